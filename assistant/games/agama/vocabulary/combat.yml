# Attacks, defences and damage.
terms:
  shoots: |
    shoot; shot; fire; snipe; loose; (put|send) (an|another) arrow; let fly; hurl; throw; threw; thrown; lob; fling; chuck; toss
    pitch; arrow
  hands:
    each: |
      [one] in (each|either) hand; dual wield; (both|two) [of] [his|her|its|their] (weapons|blades|<weapon>); a pair of
    both: "[in|with|using] (both|two) hands; two handed; double handed; 2 h; 2h"
    one: (in|with|using|to) [just|only] one hand; one handed; single handed; one hand
  charge: charge; at a gallop; gallop
  at_speed: |
    [at] [a] speed [of] #
    [at] # (spr|steps a round|steps per round|miles an hour|mph)
  steps: |
    # (steps|squares|hexes|paces|yards|metres|meters) [away|off|out]
    (range|distance) [of|is] #
  feet: "# (feet|foot|ft) [away|off|out]"
  height: "(#|a) (feet|foot|ft|steps|yards|metres|meters|storeys|stories|floors)"
  widening: |
    (expand|widen|enlarge|extend|stretch|increase|grow|spread) [the|its] [radius|blast|area|it] by # [steps]
    # [extra|more] steps (wider|of radius|of extra radius); radius plus #
  extra_damage:
    1: |
      plus # [to] [the] (damage|dmg)
      (damage|dmg) plus #
      # (extra|bonus) damage
    -1: |
      minus # [to|from] [the] (damage|dmg)
      (damage|dmg) minus #
  single_shot: (single|one) shot; no burst
  short_burst: burst [of] %; % burst
  bursting: "[short|medium|long|full] burst; full auto"
  surprise: surprise; unawares; unaware; ambush; sneak attack; from hiding; unseen; off guard; sucker punch
  same_target: same (target|targets|people|ones); as before; as last (time|round); (attacked|hit|were on|were fighting) before
  facing: (face|facing|turn to|turn to face|turn on) @
  defense: &defense
    dodge: |
      dodge; duck; evade; sidestep; (jump|leap|dive|roll|get|twist|step|spring) (out of the way|aside|clear|away)
      (fling|throw) (himself|herself|itself|themselves) aside
    parry: parry; parrys; block; deflect; fend [it] off; (turn|knock|bat) (it|the blow) aside
    counter: |
      counter [strike|attack]; counterstrike; counterattack; riposte; (strike|hit|swing|shoot) first
      beat @ to the punch; get (his|her|its|their|my) blow in first
    dive: |
      (dive|duck|dash|scramble|go|run|leap|jump) (for|into|behind) cover; take cover; hit the (deck|dirt)
      (fling|throw) (himself|herself|itself|themselves) (behind cover|flat|down)
  guard: *defense  # in another request, where it counts only if the reader has marked it
  armor:
    suck: |
      [against|versus|on|to|using|with|at] [his|her|its|their] (suck|sack) (ac|armor|armour) [class]; sac
    full: |
      (against|versus|on|using|with) [his|her|its|their] [full] (ac|armor|armour) [class]; full (ac|armor|armour)
      (before|less|minus|apply|subtract) [his|her|its|their] (ac|armor|armour)
    none: |
      (ignore|bypass|no|without) [his|her|its|their|any] (ac|armor|armour); nac
      (armor|armour|ac) (does n't|does not|wo n't) (apply|count|help)
    passed: "[straight] (after|past|through) [his|her|its|their|the] (ac|armor|armour); straight to (hp|hit points)"
  exposed: from behind; in the back; behind; from the rear; backstab; prone; flanking; flanked; from the flank
  suffers: take; took; suffer; lose; lost; mark
  struck: |
    hit; struck; deal; dealt; inflict; (do|does|did) (#|%); (for|with) [another] (#|%); (take|took) a (hit|blow)
  damage_word: damage; dmg
  scale:
    "1/2": half [damage]; halved; halve; resistant; resistance; resists
    "1/4": "[a] quarter [damage]; quartered"
    "2": double [damage]; doubled; twice; vulnerable; vulnerability; times 2
    "3": triple [damage]; tripled
  save_for_half: |
    [save|saves|saving] for half [damage]; half [damage] (on|with) a (save|success|pass|successful save)
    half [damage] (if|for those who|to those who|for anyone who|for whoever) [@] (save|saved|made it|make it|pass|succeed)
    (save|success) halves [it]
  element:
    energy: energy; electric; electrical; lightning; shock
    necrotic: necrotic
    other: |
      fire; flame; acid; cold; frost; ice; falling; fall; poison; magic; magical; psychic; force; radiant; holy; thunder; sonic
      blast; heat; burn
  tally:
    hit points: hit point; hp; hitpoint; health; life
    wounds: wound [point]; wp
    pow: (pow|power) point; pow; pp; willpower
  counted_tally:  # these count even where the reader has not marked them
    hit points: "(#|%) [more] (hit points|hp)"
    wounds: "(#|%) [more] [necrotic] (wound|wp); (take|heal|get|gain|mark) (a|another) wound"
    pow: "(#|%) [more] (pow|pp)"
  one_point: (a|another) (wound|pow|pp|point|hit point)
modifiers: [hands, at_speed, steps, widening, extra_damage, armor, damage_type, single_shot, short_burst]
everyday: [charge, guard, exposed, surprise, scale, tally]
loose: [damage_word, element, height, one_point, counted_tally, shoots]
