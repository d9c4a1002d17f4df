# Attacks, defences, spells, wrestling, morale and the round.
names:
  arms: |
    sword; longsword; shortsword; greatsword; rapier; scimitar; axe; battleaxe; hatchet; hammer; warhammer; mace; club; flail
    spear; pike; halberd; lance; staff; quarterstaff; dagger; knife; whip; bow; longbow; shortbow; crossbow; sling; javelin
terms:
  strike:
    any: |
      attack; swing; swung; strike; stab; slash; slice; hack; chop; cleave; smash; bash; whack; thrust; lunge; jab; charge; lash out
      (go|went) (for|at) @; (go|went) after; cut (at|@); retaliate; counterattack; knife @; skewer; impale; clout; pummel
      batter; assault; finish (off|@ off); (run|ran) @ through; hit back; strike back; lay into; (have|has|take|took) a (go|swing|swipe|stab|crack) at; swipe; to hit; attack roll; backstab
      bring (his|her|its|their) <arms> down; maul; gore; tear into; smite
    shoot: shoot; sling a; shot; (take|took) (a shot|aim); fire (at|his|her|its|their|your|my|a|an|the|again|off|into|with|@); loose (a|an|his|her); let fly; snipe; open fire; spray
    throw: throw; threw; hurl; fling; lob; chuck; toss
    cast: zap; blast @
    kick: kick; boot; stomp
    punch: punch; slug
    bite: bite; snap at; chomp
    claw: claw; rake
    trample: trample; (run|ran|ride|rode) @ (over|down); (run|ran|ride|rode) (over|down) @
  cast_word: cast; conjure; invoke; (use|try) a spell
  behind: |
    from (behind|the rear|the back); in (the|his|her|its|their|your) back; back attack; backstab; (at|on|into) (his|her|its|their) back
    (his|her|its|their|your) back (is|'s) turned; with (his|her|its|their) back turned
  vantage: from behind (a|an|the|some); from [behind] [partial|full|half] cover; from (partial|full) cover
  surprised: |
    (by|with) surprise; surprise attack; surprised; unawares; unaware; off guard; flat footed; unsuspecting; sneak attack
    @ 's dc; (against|versus|using|use|on) [his|her|its|their|the|@ 's] dc; (does|did) n't see it coming; fleeing; helpless; the sleeping
  described: (who|which) (is|'s) [already|still|lying|now] <condition>
  metal_armor: (metal|steel|iron|plate|chain) (armor|armour|mail); chainmail
  size_bonus: |
    size (bonus|advantage|difference|modifier); (bonus|plus 4|plus #) for (size|being smaller|the size difference|a bigger foe)
    (bigger|larger) (foe|opponent|enemy) bonus; bonus against [a] (bigger|larger) (foe|opponent|enemy)
  risked_defence:
    ac: |
      (risk|risk roll|roll) [his|her|its|their|your|the|@ 's] (ac|armor class|armour class); ac [is] risk rolled; risk rolled ac
    dc: (risk|risk roll|roll) [his|her|its|their|your|the|@ 's] dc; dc [is] risk rolled; risk rolled dc
  distance:
    steps: "# (steps|paces|yards|meters|metres); (range|distance) [of|is] #"
    feet: "# (feet|foot|ft)"
  long_range: (long|extreme|far) (range|distance); long shot; (far|a long way) (away|off)
  cover:
    1: |
      (partial|half|some|light|partly in) cover; (behind|in|has|have|with|taking|under) cover; (partly|partially) (covered|hidden|concealed)
    2: "[behind|in|has|have|with|under] (full|total|complete|heavy) cover; (fully|completely|totally) (covered|hidden|concealed)"
  in_the_way: |
    @ [is|'s] [standing|stands|right] in (the way|the line of fire|between); @ (stands|gets|is|'s) [in] between
    (past|through|thru) @; @ (blocks|is blocking) the shot
  times:
    2: twice
    3: thrice
    1: "# (times|attacks|swings|shots)"
  two_hands: (with|in|using) (both|two|2) hands; (two|2) handed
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
  damage_roll: "# (for|on) [the] damage [die|dice|roll]; damage (roll|die) (is|was|of|shows) [a] #"
  evade:
    dodge: dodge; sidestep; duck; evade; (jump|leap|get|twist|roll) (aside|out of the way|clear)
    dive: |
      (dive|dove|duck|leap|jump|scramble|run) (for|behind|into|to) cover; (dive|dove) (behind|clear|away|aside|out of the way|under)
      hit the (deck|dirt); (throw|fling|hurl) (himself|herself|itself|themselves|yourself) (behind|flat|clear)
  parry_word: parry; deflect; fend off; block; ward off; (go|goes) on the defensive
  that_blow: (parry|deflect|block) (that|it|this|the blow|the attack|the hit)
  sacrifice_word: |
    sacrifice; (give|gave) up (his|her|its|their|your|my); (take|takes|soak|soaks|absorb|absorbs) (the|that|those) [#] tear
    (soak|absorb) # tear; take (it|the blow|the hit) (on|with) (his|her|its|their|the)
  helmet: helmet; helm
  grapple_word: |
    grapple; grab; wrestle; seize; pin; bear hug; headlock; dog pile; dogpile; pile (on|onto); (get|take) hold of; hold @ down
    tighten (his|her|its|their) (grip|hold)
  escape_word: |
    escape; (break|broke|get|wriggle|struggle|twist|pull|squirm|slip|wrench) (free|loose); break out; break the (grapple|hold|grip)
    (get|wriggle|squirm|slip) out of (the|@ 's|its|his|her) (grapple|hold|grip|grasp|ice)
  let_go: let ['s] go; let ['s] @ go; release; (drop|end|loosen) (the|his|her|its|their) (grapple|hold|grip)
  takedown:
    trip: trip; leg sweep; sweep (@ 's|his|her|its|the) (legs|feet); knock @ off (his|her|its) feet
    throw: (throw|threw|hurl|fling|toss|flip) @; body slam; slam @; suplex; (a|judo|hip) throw
    tackle: tackle; (push|shove|bear|bring|knock) @ to the (ground|floor); (push|shove) @ (over|down); bowl [@] over; bull rush @ to the ground
  morale_word: |
    morale (check|test|roll|save|for); (check|test|roll|reroll) [for|the|his|her|its|their] morale; (lose|keep|hold|check|test) (his|her|its|their) nerve
    @ morale; morale @; let 's (see|get|have) @ 's morale
    morale is (tested|checked); (do|does|will) @ (flee|run away|break|rout|keep fighting|fight on)
    (stand|hold) (his|her|its|their) ground
  fear_word: |
    (fear|terror|fright|horror) (check|test|roll|save|saving throw); (check|test|roll|save|saving throw) (for|against|versus) fear
    roll fear
  leader: |
    @ ['s] leadership [bonus]; led by @; @ (leads|is leading|leading|rallies|in command); (leadership|leader) [bonus] (from|of|is) @
    @ as [their|his|her|the] leader; under @ 's command
  resolve: resolve [bonus|talent]
  resolve_starts: "resolve (from|at|starts at|starting at) [level] #"
  initiative_word: initiative; init; who (goes|acts|moves|strikes) first; (start|begin) (the fight|a fight|combat|the battle)
  swing:
    true: swing initiative; swing order; alternating
    false: (normal|regular|ordinary|side) initiative
  fight_over: |
    (fight|combat|battle|encounter) (is|'s) (over|done|finished|won); end [of] [the] (fight|combat|battle|encounter)
    (fight|combat|battle) ends; out of (combat|initiative)
  move_word: |
    (move|movement) (roll|die|dice); roll [for|his|her|its|their|your|my|the|a|@ 's] (move|movement)
    how (far|fast|many steps) (can|does|do) @ (move|go|get|run|walk|sprint)
  run_word: run; sprint; dash; leg it
  leap:
    half: (jump|jumping|leap) distance; how (far|many steps) (can|does|do) @ (jump|leap)
    whole: (hop|glide) distance; how (far|many steps) (can|does|do) @ (hop|glide)
  study_word: |
    study; relearn; memorize; memorise; rememorize; meditate; pray; spellbook; spell book; (recover|regain|refresh) (his|her|its|their) spells
    (get|gets|got) (his|her|its|their|the) spells back
  study_hours: "# hours; (an|one) hour"
  forget_word: forget; forgot; forgotten; lose
  hit_score: "hit [score] [of|is|to] #; # to hit"
  spell_level: "level # spell; spell level [of|is|to] #"
  discard: remove; delete; lose; discard; sell; (take|cross) off; no longer has; get rid of
  aspect:
    rng: "(rng|range) [of|is|to] #"
    rld: "(rld|reload) [of|is|to] #"
    reach: reach [#]
    burst: burst %
    blast: "blast #"
    cone: "cone #"
    poison: "(poison|venom) #"
    time: "[casting] time #"
    dur: "(dur|duration) #"
    save: save <ability>; with a <ability> save
    def: def <ability>
    hd: hd; half (defence|defense)
    nd: nd; no (defence|defense)
    bal: bal; balanced
    2hds: 2hds
    bastard: bastard
    scar: scar aspect; scarring
    fire: fire aspect
    cold: cold aspect
    elec: elec
    grapple: grapple aspect
modifiers: [behind, size_bonus, risked_defence, long_range, cover, two_hands, spread, leader, resolve]
loose: [times, that_blow, study_hours, forget_word, discard, aspect, run_word]
