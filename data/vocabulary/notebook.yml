# The DM's notebook. Most kinds are loose or ordinary, and things are listed with the word before them, so that "a torch" and "gold"
# keep whatever meaning a game gives them. A game adds its own units to `duration`, and to `resource` what it counts
# itself without a field on the sheet.
names:
  note_this:
    note: |
      note (that|down|down that|this|this down|to self|to self that|for later|for me|for me that); (write|jot) [this|that] down [that]
      (make|take|add|leave|save|keep|write) [me] a [quick|new|little] note [that|of|about|saying|to self|for me|for me that]
      (new|dm|gm|quick|private|secret) note; (add|put) [this] (to|in) (my|the) (notes|notebook) [that]; for (my|the) notes
      memo [to self]
terms:
  next_round: (next|new|another) round; end [of] [the] round; round (is|'s) (over|done); round ends; top of the round
  elapses: pass; (go|goes|went|gone|tick|roll) by; later; elapse; wait; skip; advance; forward; spend; travel; after
  ask_notes: |
    what (do|did) (i|we) (know|have|note|note down|write|write down|jot down) (about|on)
    what (have i|'ve i) (got|noted|written|written down) (about|on)
    what (do|does) (my|the) notes say [about|on]; what ('s|is) in (my|the) (notes|notebook) [about|on]
    (read|show|list|open|search|give|find|pull up|bring up) [me|back|out] [all] (my|the) [last|latest] (notes|notebook) [about|on|for]
    (show|list|read|search) notes [about|on|for]; (do i have|have i got|are there) (any|a) notes [about|on|for]
    any notes (about|on|for); what (notes do i have|are my notes) [about|on]; did i (note|write) anything [down] (about|on)
  notes_word: notes (about|on|for); my notes
  drop_note: (delete|remove|forget|erase|scrap|drop|cross out|strike) (the|my|that) [last|latest] note [about|on|that]
  catch_up: |
    where (were|was) (we|i); where (did|had) (we|i) (leave|left) (off|things|it); where did we (stop|get to|end)
    recap; catch (me|us) up; (the|our) story so far; bring (me|us) up to (speed|date); where we (left off|were)
    where do (we|things) stand; what happened last (time|session|week)
  keep_as: |
    (remember|save|store|keep|memorize|memorise|file) [this|that] @ ['s stats|'s sheet] (as|for later|for next time|for reuse)
  kept_foes: |
    (saved|remembered|stored) (foes|monsters|enemies|creatures); bestiary
    (what|which) (foes|monsters|enemies|creatures) (do you remember|have i saved|have you saved|are saved)
  table_word: table; chart
  table_row: what ('s|is) [a|an|entry|number|row] # (on|in)
loose: [ask_notes, notes_word, drop_note, keep_as, table_row, resource]
ordinary: [note_this, elapses, table_word, table]
