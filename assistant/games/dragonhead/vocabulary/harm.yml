# Damage, healing, rest and sleep.
names:
  damage_type:
    piercing: pierce; puncture; stabbing; pointy
    sharp: slashing; cutting; slash; edged
    mixed:
    blunt: bludgeoning; crushing; bashing; bludgeon
    impact: concussive
  element:
    fire: flame; heat; burn; burning
    cold: frost; ice; freezing
    poison: toxic; venom
    acid: corrosive
    lightning: electric; electrical; electricity; shock; elec
    necrotic: unholy
    radiant: holy
    psychic: mental
    force:
    thunder: sonic
    falling: fall
terms:
  suffer: take; took; suffer; lose; receive; sustain; eat; mark (off|down)
  hits: hit; struck; smack; wallop; clobber; (take|took) a (hit|blow); caught in; engulf; @ for
  tear_word: tear
  wear_word: wear [only]; (only|just) wear; nonlethal; non lethal; subdual; hit points; hp
  magical: magic; magical; magically; spell; potion
  reduced_to: "(halved|reduced|cut|cut in half|brought down|rounded down|doubled) to #"
  halved: halved; halve; half; cut in half; half damage; resisted; resistance; resistant
  doubled: double; doubled; twice that; vulnerable; vulnerability; times (two|2)
  save_for_half: (save|saves|saving throw) for half; half (on|with) a [successful] save; save to halve [it]; save halves
  scarring: scarring; scar damage; (that|which) scars
  armor_counts:
    full: |
      (before|less|minus|against) [his|her|its|their|your] (armor|armour); (armor|armour) (counts|applies|helps|soak)
      roll [his|her|its|their|your] (armor|armour)
    half: half (armor|armour|defence|defense); (armor|armour) (counts|at) half; hd
    none: |
      (after|ignoring|bypassing|through|thru|no|past) [his|her|its|their|your|the] (armor|armour|defence|defense)
      (ignore|bypass) [his|her|its|their|your] (armor|armour); (armor|armour) (does not|doesn't|won't) (count|help|apply); nd
  area: |
    blast; explosion; fireball; area [attack|effect|damage]; cone; cloud; shockwave; eruption; detonation
    (dragon|dragon 's|fire|fiery|frost|acid) breath; breath weapon; bomb; grenade
  edge: (on|at|straddle) the [very] (edge|fringe|rim); edge save; half in
  area_size:
    dinky: dinky
    small: small
    medium: medium
    large: large
    big: big
    huge: huge
    massive: massive
  missile:
    ranged: (a|an|the) (arrow|bolt|crossbow bolt|bullet|sling stone|dart)
    thrown: (a|an|the) (thrown|hurled); javelin
    unarmed: (by|with) (a|an|the) (punch|fist|headbutt)
  fully:
    all: fully; completely; [to] full [health|hp|hit points]; in full; all; everything; good as new; to max; all the way
    wear: all [of] [his|her|its|their|your|the] wear
  downtime: |
    downtime; down time; between adventures; off duty; (day to day|everyday|daily) life; not on [an] adventure; (from|after) sparring
  long_rest: long rest; full rest; rest (for the night|overnight|the night|until morning|till morning|until dawn)
  shelter: inn; tavern; bed; safe; safely; short [rest]; quick; camp
  in_armor: |
    (in|wearing|with) [his|her|its|their|your|full] (armor|armour|mail|plate) [on]
    (keep|kept|leave|left) (his|her|its|their|your) (armor|armour) on; without (removing|taking off) [his|her|their] (armor|armour)
  unsafe: |
    unsafe; dangerous; (not|n't) [very|a|really|exactly] (safe|secure); (hostile|enemy) (territory|ground|country); in danger; perilous
    no safe; in the (swamp|dungeon)
  worn:
    armor: armor; armour; helmet; helm; mail; chainmail; breastplate; plate; leathers
    shield: shield; buckler
modifiers: [armor_counts, edge, in_armor, unsafe, downtime, halved, doubled]
everyday: [damage_type, element, halved, doubled, magical, shelter, area_size]
loose: [missile, area_size, suffer, hits, shelter, magical, wear_word, fully, worn, save_for_half]
