# Rolls, pushes, rests and dying.
terms:
  check_word: check; test; save; saving throw; (make|give me|need|do|try) (a|an|another) roll
  skill_verb:
    sneaking: sneak; creep; hide; tiptoe; slip past
    acrobatics: climb; leap; jump; vault; balance; tumble
    persuasion: persuade; convince
    bluffing: bluff; deceive; fool
    bartering: haggle; barter
    spot hidden: search
    swimming: swim
    sleight of hand: pickpocket; pick (the|a|his|her) (lock|pocket)
    awareness: notice; listen; keep watch
  boon:
    1: |
      [#] [extra|more] (boon|advantage)
    2: double boon
  bane:
    1: |
      [#] [extra|more] (bane|disadvantage)
    2: double bane
  versus: against @; versus; vs; opposed by; contested by
  opposed: opposed [roll]; contest; contested; <skill> against
  difficulty: hard; easy; difficult; tough; tricky
  read_out: and gets
  twice: twice
  if_pushed: |
    if @ push; with a push; (counting|including|allowing for) a push; pushing if (need be|needed|necessary)
  push: |
    push [it|that|the roll]; reroll; re roll; push (his|her|their|my) (roll|luck)
  death_roll: |
    death (roll|save|check|saving throw|test); (roll|save) (for|against|versus|vs) death; dying roll
    roll (to|for) (survive|survival|stay alive|dying|not die)
  survives: survive; pull through; lives; stay alive; make it
  rallies: rally
  advancement: |
    advancement; advance; (improvement|experience) roll; level up; improve; roll [for] (@ 's|his|her|their|the) marks
  rests: |
    rest; sleep; slept; nap; breather; (make|set up|pitch) camp; camp; catch (his|her|their|our|my|your) breath
    bed down; turn in for; (take|have) a break
  span:
    round: round; (ten|10) seconds; catch (his|her|their|our|my|your) breath
    stretch: stretch; short rest; 15 minute; quarter [of an] hour
    shift: shift; (long|full) rest; night; overnight; 6 hour; sleep; slept; till morning; until morning
  tends: |
    tend; (care|caring) for; cared for; look after; bandage; patch; nurse; treat; (care|tending|help) from; first aid
  minutes:
    1: "# (minute|min)"
    15: "[#] stretch; quarter [of an] hour"
    30: half [an] hour
    60: "[#] hour"
    360: "[#] shift"
    1440: "[#] day"
modifiers: [boon, bane, difficulty, twice]
everyday: [difficulty]
loose: [rests, span]
