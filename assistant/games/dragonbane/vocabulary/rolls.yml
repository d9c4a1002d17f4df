# Rolls, pushes, dying and advancement.
terms:
  deed:    # gives the skill, where none is named
    sneaking: sneak; snuck; creep; crept; hide; tiptoe; slip past; move (quietly|silently); skulk
    acrobatics: climb; leap; jump; vault; balance; tumble; scale; clamber
    persuasion: persuade; convince; talk (down|round); intimidate; threaten; charm; plead; negotiate
    bluffing: bluff; deceive; fool; lie to; fib; disguise
    bartering: haggle; barter
    spot hidden: search; look for (traps|clues|secret doors); investigate
    swimming: swim; dive
    sleight of hand: pickpocket; pick (the|a|his|her) (lock|pocket); disarm the trap; palm; steal
    awareness: notice; listen; keep watch; look around
    bushcraft: navigate; forage; (make|pitch) camp; lead the way; pathfinder; track
    hunting & fishing: hunt; fish
    performance: sing; perform; dance
    riding: ride
    crafting: repair; mend; forge
    healing: bandage; stabilize; stabilise; first aid
    str: (force|bash|break|kick) (open|down); arm wrestle; heave
    wil: (resist|against) [the] fear; fear (roll|check|save|attack)
  edge:
    1: |
      [#] [extra|more] (boon|advantage); (with|w|at|has) adv
    2: double (boon|advantage); couple of boons
    -1: |
      [#] [extra|more] (bane|disadvantage|disadv)
    -2: double (bane|disadvantage); couple of banes
  further_edge:    # on top of what the roll had
    1: (forgot|also has|also had|also gets|add) [a|the|his|her|their] boon; another boon; boon (too|as well)
    -1: (forgot|also has|also had|also gets|add) [a|the|his|her|their] bane; another bane; bane (too|as well)
  difficulty:
    -1: hard; difficult; tough; tricky; very hard
    1: easy; simple; very easy
  twice: twice
  if_pushed: |
    [if @] push; with a push; (counting|including|allowing for) a push; pushing if (need be|needed|necessary)
  survives: survive; pull through; lives; stay alive; make it; live through
  bandages: bandages; healer 's kit; surgical instruments; herbs
  no_bandages: (no|without|without any|out of|has no) bandages
  unmarks: |
    unmark; untick; erase; remove; clear; wipe; delete; rub [it|that] out; cross [it|that] (out|off); take [it|that] (off|away|back)
    (should n't|should not|does n't) (have|get); lose
modifiers: [edge, further_edge, difficulty, twice]
everyday: [difficulty, twice, if_pushed]
loose: [survives, unmarks, deed]
