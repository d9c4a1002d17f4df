# Plain dice, and going back over what was done.
terms:
  roll: roll; throw; toss; give me; gimme
  calls_for_dice: check; save; saving throw; test; roll; rolling; give me; gimme; make
  undo: |
    undo; back (how|the way|as) it was; take [all] [of] (that|it) back
    (scratch|strike|cancel|revert|reverse|forget|scrap|erase|rewind|ignore) (that|it|the last|all that|all of that)
    roll (that|it) back; go back [one|a step]; rewind; revert; that (didn't|never) happen; back up
  redo: redo; put (that|it) back; (restore|reapply|reinstate) (that|it); undo the undo; bring (that|it) back
  why: |
    why; how come; explain; how did (you|that|it|@)
    show (me|us|your) [the] (math|maths|work|working|arithmetic|numbers); break (that|it) down; breakdown
    walk me through; where did that; what were the dice; what did @ roll
  repeat: |
    say (that|it) again; repeat; come again; what (was|'s) that; what did you [just] say; pardon
    (didn't|did not) (hear|catch); read (that|it) (back|again|out); (missed|miss) that; say again
    what was the (result|last)
  same: same; likewise; ditto; too; as well; also; so does; another one; (what|how) about @
  go_ahead: (roll|do|try) (it|that); go for it; make the roll
  amend: |
    should have been; should 've been; should be; (that|it) (was|'s|is); make (that|it); (i|we) (mean|meant)
    change (that|it) to; instead; actually; rather; correction; sorry; oops; supposed to be; no ,; nope; wait
    forgot; not #; not @; , not; my (mistake|bad); wrong
  help: |
    help; what can (i|you|we) (say|do|ask); how do (i|you) (use|talk to) (this|you); commands
    how does this (work|thing work); what do you (do|know); i 'm (lost|stuck); examples; where do i start
  greeting: hello; hi; hey; good (morning|evening|afternoon); thanks; thank you; cheers; are you there
  answer:
    "yes": |
      yes; yeah; yep; yup; sure; right; correct; ok; okay; do it; go ahead; go on; go for it; please do; exactly
      indeed; aye; y; confirm; absolutely; of course
    "no": no; nope; nah; n; wrong; don't; do not; negative
    cancel: |
      never mind; nevermind; forget (it|that|about it); cancel [that|it]; skip (it|that); leave it; drop it; nobody
      no one; neither; none; scratch that
  question: |
    what; how; when; why; which; who; where; can; could; do; does; is; are; am; should; may; will; would; explain
    rule; tell me about; remind me; describe; define; meaning; ?; i (don't|do not) (get|understand); i wonder
    confused
loose: [roll, calls_for_dice, undo, redo, why, repeat, same, go_ahead, amend, help, greeting, answer, question]
