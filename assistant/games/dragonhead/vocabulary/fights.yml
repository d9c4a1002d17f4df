# Attacks, defences, spells, wrestling, morale and the round.
terms:
  strike:
    any: (throw|threw|hurl|fling) (himself|herself|itself|themselves|myself|yourself)
    shoot: |
      shoot; sling a; shot; (take|took) aim; fire (at|his|her|its|their|your|my|a|an|the|again|off|into|with|on|@); loose; let fly; snipe
      open fire; spray; arrow; (a|another) (bolt|quarrel); plink; volley
    throw: throw; threw; hurl; fling; lob; chuck; toss
    cast: zap; blast @; cast
    kick: kick; stomp
    punch: punch; slug
    bite: bite; snap at; chomp
    claw: claw
    trample: trample; (run|ran|ride|rode) @ (over|down); (run|ran|ride|rode) (over|down) @
  behind: |
    from (behind|the rear|the back); in (the|his|her|its|their|your) back; back attack; behind (him|her|it|them); backstab; (at|on|into) (his|her|its|their) back
    (his|her|its|their|your) back (is|'s) turned; with (his|her|its|their) back turned
  vantage: from behind (the|some); from behind (a|an|the|some) (tree|wall|pillar|battlement|wagon|cart|rock|table|barrel|crate|bush|door); from [behind] [partial|full|half] cover
  surprised: |
    surprise; surprised; unawares; unaware; off guard; flat footed; unsuspecting; sneak attack; from hiding; (against|versus) [his|her|its|their|@ 's] dc
    (does|did) n't see it coming; fleeing; the sleeping
  metal_armor: (metal|steel|iron|plate|chain) (armor|armour|mail); chainmail
  size_bonus: |
    size (bonus|advantage|difference|modifier); (bonus|plus 4|plus #) for (size|being smaller|the size difference|a bigger foe)
    [the] (bonus|plus 4) (because|since|as|cos) (he|she|it|its) ['s|is] (bigger|larger|smaller)
    (bigger|larger) (foe|opponent|enemy) bonus; bonus against [a] (bigger|larger) (foe|opponent|enemy)
  risked_defence:
    ac: |
      (risk|risk roll|roll) [his|her|its|their|your|the|@ 's] (ac|armor class|armour class); ac [is] risk rolled; risk rolled ac
    dc: (risk|risk roll|roll) [his|her|its|their|your|the|@ 's] dc; dc [is] risk rolled; risk rolled dc
  distance: "# (steps|paces|squares); (range|distance) [of|is] #"
  long_range: (long|extreme|far) (range|distance); long shot; (far|a long way) (away|off)
  cover:
    1: |
      (partial|half|some|light|partly in|three quarters) cover; (behind|in|has|have|with|taking|under|for) cover; arrow slit
      (partly|partially|half) (covered|hidden|concealed); [down] behind (a|the) (tree|wall|pillar|battlement|wagon|cart|rock|table|barrel|crate)
    2: "[behind|in|has|have|with|under] (full|total|complete|heavy) cover; (fully|completely|totally) (covered|hidden|concealed)"
  in_the_way: in (the way|the line of fire|between); (past|through|thru) @; (blocks|blocking) the shot; between
  times:
    2: twice
    3: thrice
    1: "# (times|attacks|swings|shots)"
  two_hands: (both|two|2) hands; (two|2) handed
  burst:
    light: light burst
    small: small burst
    medium: medium burst
    large: large burst
    heavy: heavy burst
    any: (a|the|his|her|its) burst
  spread:
    1: (tight|narrow) (spread|concentration|arc|fan); tightly; 15 degree [spread|arc|angle]
    2: loose (spread|concentration|arc|fan); loosely; 45 degree [spread|arc|angle]
    4: (wide|broad) (spread|arc|fan|area); widely; (spread|spray|fan) [it] wide; 90 degree [spread|arc|angle]
  legs: "# (legs|legged|hooves)"
  damage_roll: "# (for|on) [the] damage [die|dice|roll]; damage (roll|die) (is|was|of|shows) [a] #; # [point of] (damage|dmg); for #"
  evade:
    dodge: dodge; sidestep; duck; evade; doges; (jump|leap|get|twist|roll|step) (aside|out of the way|clear)
    dive: |
      (dive|dove|duck|leap|jump|scramble|run) (for|behind|into|to) cover; dive; dove
      hit the (deck|dirt); (throw|fling|hurl) (himself|herself|itself|themselves|yourself) (behind|flat|clear)
    parry: parry; deflect; fend [it] off; block; ward [it] off; turn (the blow|it aside); on the defensive
  that_blow: that; it; this; the (blow|attack|hit)
  takedown:
    trip: trip; sweep; off (his|her|its|their) feet
    throw: throw; threw; hurl; fling; toss; chuck; flip; slam; suplex
    tackle: tackle; (push|shove|knock) @ (over|down); bowl [@] over; to the (ground|floor)
  resolve: resolve [bonus|talent]
  resolve_starts: "resolve (from|at|starts at|starting at) [level] #"
  swing:
    true: swing; alternating
    false: (normal|regular|ordinary|side) initiative
  run_word: run; sprint; dash; leg it; flat out
  leap:
    half: jump; leap
    whole: hop; glide
  melee: point blank; melee; up close; charge; flanking; overhead; one handed; off hand; opportunity
  same_target: same (target|one|ones|guy); (attacked|hit|fought) (before|last); keep (attacking|fighting|at it); as before
  helpless:
    prone: prone; down; on the (ground|floor); flat on (his|her|its) back
    held: held; grappled; pinned; restrained; tied up; bound
    helpless: helpless; asleep; sleeping; paralyzed; paralysed; unconscious
  pile: dog pile; dogpile; pile
  fear: fear; terror; fright; horror
  leadership: leadership; leader; led; leading; rallies; command
modifiers: [behind, size_bonus, risked_defence, long_range, cover, two_hands, spread, resolve]
loose: [times, that_blow, run_word, strike, same_target, in_the_way, takedown, leap, melee, fear]
everyday: [helpless, melee]
