# Checks, saves, contests and mojo.
terms:
  check_word: check; test; roll; give me; gimme; make; attempt; try
  difficulty:
    4: quadruple easy; quad easy
    3: triple easy; triply easy
    2: double easy; doubly easy
    1: easy
    0: (normal|regular|plain|straight|standard|unmodified) (difficulty|check|roll)
    -1: hard; difficult; tough
    -2: double hard; doubly hard
    -3: triple hard; triply hard
    -4: quadruple hard; quad hard
  die_modifier:
    1: |
      plus # [d|die|dice]
      (plus|add|up|with) (a|an|another) [extra|bonus] die
      (add|up) # (d|die|dice|branches)
      # (extra|bonus|more) (die|dice)
      (an|one) (extra|bonus) die
      # (d|die|dice) bonus
      bonus of [plus] # [d|die|dice]
    -1: |
      minus # [d|die|dice] [penalty]
      (minus|less|down|drop|lose|dock) a die
      (less|down|drop|lose|dock|subtract) # (d|die|dice|branches)
      # (fewer|less) (die|dice)
      # (d|die|dice) (penalty|down|fewer|less|off)
      a die (down|off|less|penalty)
      penalty of [minus] # [d|die|dice]
  try_hard: |
    try [really|extra|very|real] (hard|harder); try (his|her|its|their|your|my) (hardest|best)
    (with|use|add) (his|her|its|their|your|my|the) try [bonus|modifier]
    give it (his|her|its|their|your|my) all; give it everything; go all out
  pow_spent: (spend|burn|drop|use|drain|with) (a|one) (pow|pp|power) [point]
  play_safe: play [it|this|that] safe; take the safe (roll|option|dice)
  rise_above: "[# to] rise above [it]; rose above"
  mojo_count: |
    (#|a) [of his|of her|of their|of my] (mojo|mojo coin|mojo point)
  haste: |
    (trade|swap|give up|drop) (#|a) (d|die|dice) for [more|extra] (snap|speed)
    (#|a) (d|die|dice) [traded] for snap
    [trade|take] minus # d for [plus] # [i] snap
  called_strength: |
    (for|with|got|rolled|gets|scores|at) [a] strength [of] #
  to_beat: |
    (against|versus|beat|to beat|needs to beat) [a] [strength|strength of|grab of|hold of] #
  cast: cast; conjure
  pack: |
    pack (check|roll); (check|search|rummage|dig|look|root) [around] [in|through] (his|her|its|their|your|my) (pack|backpack|bag)
  save_word: save; saving throw; resist
  hazard:
    poison: "[versus|against] (poison|venom|toxin)"
    blindness: "[versus|against] (blind|blindness|being blinded)"
    fire: "[versus|against] (fire|flames|catching fire|burning)"
    shock: "[versus|against] [accidental] (shock|electricity|lightning)"
  of_damage: |
    (of|for|from|on) # [points of] damage
    (blow|hit|attack|blast|bolt) (of|was|did) #
  paralytic: paralytic; paralyzing; paralysing; paralysis
  break_free: |
    (break|get|wriggle|struggle|pull|squirm|twist|tear|wrench) (free|loose)
    (break|escape|slip) [out of|from] (the|its|his|her|that) (grab|grip|hold|grapple|net|web)
    (break|escape|slip) [out of|from] @ 's (grab|grip|hold|grapple)
  contest_word: contest; opposed; oppose; head to head; face off; (to match|to beat) @; roll off; compete
  versus: versus; against
  struggle:
    muscle: arm wrestle; tug of war
    mass: grapple; wrestle; shove; tackle
  goes_first: |
    who (goes|acts|strikes|hits|is|'s|gets there|gets it off|moves) first; who (is|'s|was) (faster|quicker)
    which [one] (goes|is|lands|hits) first; initiative; snap (contest|check|off|strength); (go|act) first; goes before
  spend: spend; spent; burn; use; pay; cash in; drop; drain; mark off; blow
  pow: pow; pp; power point
  mojo: mojo
  mojo_roll: mojo roll; roll [for] [his|her|their|your|some] [starting] mojo; mojo (die|dice)
  new_session: (new|start of the|start the|beginning of the) (session|game|evening); starting; to start [with]
  reroll: |
    reroll; re roll; (roll|try) [that|it|this] again; shake the tree; another (roll|go|try)
  miracle:
    act of fate: act of fate; twist of fate
    gift of the gods: gift (of|from) the gods
    act of god: act of god
modifiers: [difficulty, die_modifier, try_hard, play_safe, rise_above, haste, vantage, called_strength]
everyday: [difficulty]
loose: [check_word, versus, spend, pow, mojo, new_session]
