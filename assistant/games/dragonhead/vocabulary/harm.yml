# Damage, healing, rest and sleep.
names:
  damage_type:
    piercing: pierce; puncture; stabbing damage
    sharp: slashing; cutting; slash damage; edged
    mixed:
    blunt: bludgeoning; crushing; bashing; bludgeon damage
    impact:
  element:
    fire: flame; heat; burn damage; burning damage
    cold: frost; ice; freezing
    poison: toxic
    acid:
    lightning: electric; electrical; shock
    necrotic:
    radiant: holy
    psychic:
    force:
    thunder: sonic
terms:
  suffer: take; took; suffer; lose; receive; sustain; eat; soak up; is dealt; are dealt; gets dealt
  hits: |
    hit; struck; smack; wallop; clobber; (take|took) a (hit|blow); caught in; engulf; (land|lands) a (hit|blow) on; connect with
  deal: "deal; dealt; inflict; apply; do #; does #; do %; does %; hurt; mark (off|down); damage @; that 's # to; knock # off"
  harm_word: damage; dmg; wear
  tear_count: "# [more] [point of] tear"
  reduced_to: "(halved|reduced|cut|cut in half|brought down|down|rounded down) to #"
  halved: "halved; half of; cut in half; half damage"
  scarring: scarring; scar damage; (that|which) scars
  armor_counts:
    full: |
      (before|less|minus|against) [his|her|its|their|your] (armor|armour); (armor|armour) (counts|applies|helps)
      roll [his|her|its|their|your] (armor|armour)
    half: half (armor|armour|defence|defense); (armor|armour) (counts|at) half; hd
    none: |
      (after|ignoring|bypassing|through|thru|no|past) [his|her|its|their|your|the] (armor|armour|defence|defense)
      (ignore|bypass) [his|her|its|their|your] (armor|armour); (armor|armour) (does not|doesn't|won't) (count|help|apply); nd
  area: |
    blast; explosion; fireball; area (attack|effect|damage); cone; cloud; shockwave; eruption; detonation
    (dragon|dragon 's|fire|fiery|frost|acid) breath; breath weapon; bomb; grenade
  edge: (on|at|straddle) the [very] (edge|fringe|rim); edge save; half in
  area_size:
    dinky: dinky (area|blast|cone|cloud)
    small: small (area|blast|cone|cloud)
    medium: medium (area|blast|cone|cloud)
    large: large (area|blast|cone|cloud)
    big: big (area|blast|cone|cloud)
    huge: huge (area|blast|cone|cloud)
    massive: massive (area|blast|cone|cloud)
  radius: radius; how (big|wide|large) (is|'s) (the|a|an) [# damage|# point] (area|blast|explosion)
  missile:
    ranged: (by|with) (a|an|the) (arrow|bolt|crossbow bolt|bullet|sling stone|dart); (a|an|the) (arrow|bolt|dart)
    thrown: (a|an|the) (thrown|hurled); javelin
    unarmed: (by|with) (a|an|the) (punch|fist|headbutt)
  heal_word: |
    heal; healing; cure; mend; recover; regain; restore; patch [@] up; (get|got|gain) back; (get|got|gain) # [wear|hp|hit points] back
  fully:
    all: |
      fully; completely; to full [health]; in full; all [of] (his|her|its|their|your|the) (damage|wounds|wear and tear); all damage
    wear: all [of] [his|her|its|their|your|the] wear
  downtime: |
    downtime; down time; between adventures; off duty; (day to day|everyday|daily) life; not on [an] adventure; (from|after) sparring
  rest_word: |
    rest; [take|took] (a|another) [short|quick|brief|little] (rest|breather); short rest; (take|took) a break
    (catch|caught) (his|her|its|their|your|my|our) breath; (get|got) (his|her|its|their|your) (breath|wind) back; rest (roll|save|check)
  sleep_word: |
    sleep; slept; [take|took] a long rest; long rest; (go|went) to (bed|sleep); (bed|bunk|hunker) down; turn in; make camp
    (camp|rest|stay|stop) (for the night|overnight|the night|until morning|till morning|until dawn); call it a night
    night ['s] (sleep|rest); spend the night; shut eye; hit the (hay|sack)
  sleep_hours: "# hours"
  in_armor: |
    (in|wearing|with) [his|her|its|their|your|full] (armor|armour|mail|plate) [on]; armored; armoured
    (keep|kept|leave|left) (his|her|its|their|your) (armor|armour) on; without (removing|taking off) [his|her|their] (armor|armour)
  unsafe: |
    unsafe; dangerous; (not|n't) [very|a|really|exactly] (safe|secure); (hostile|enemy) (territory|ground|country); in danger; perilous
    no safe
modifiers: [armor_counts, edge, in_armor, unsafe, downtime, halved]
loose: [harm_word, deal, missile, area_size, sleep_hours]
