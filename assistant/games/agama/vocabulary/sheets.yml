# What is written on a sheet, and the words for changing it.
names:
  ability:
    vitality: vit
    muscle: mus
    reflex: reflexes
    sense:
    spirit:
    intellect: int
    charisma: cha
    luck:
  derived:
    agility: agi
    attack:
    mass: muscle mass; weight check
  # These are known from the start. Any other calling, feat, vantage or weapon is learnt from the sheets.
  calling: warrior; rogue; ranger; wizard; warlock; cleric; illusionist; bard; druid; paladin; monk; barbarian
  feat:
    pick locks: (pick|picking) (the|a|that|this) lock; lock picking; lockpicking; picking locks; lockpick
    missile parry:
  vantage: forgery
  weapon: |
    sword; axe; dagger; knife; mace; club; spear; hammer; staff; bow; crossbow; sling; lance; halberd; whip; shield
    flail; scimitar; rapier; javelin; pike; trident; pistol; rifle; shotgun; grenade; fireball
    short sword; long sword; broad sword; great sword; bastard sword; battle axe; war hammer; morning star
    short bow; long bow
  unarmed:
    punch: fist; bare hands; unarmed
    kick:
    bite: jaws
    claw:
    headbutt: head butt
  damage_type:
    piercing: pierce damage
    sharp: slashing; cutting damage
    blunt: bludgeoning; crushing damage; flat of (the|his|her|its|their) (blade|sword|axe)
    impact: pommel
  size: teeny; tiny; small; medium; large; extra; big; huge; massive; gigantic; titanic; gargantuan
  locomotion:
    walk: walking; walk speed; walking speed; on foot
    swim: swimming; swim speed; swimming speed
    fly: flying; fly speed; flying speed
    dig: digging
    climb: climbing
    cling:
    hop:
    hover:
  whole:
    zeal:
    angst:
    delirium: delirious; sobers up; sobered up
    encumbrance: enc; encumberment; encumbered; overloaded
  field:
    ac: armor class; armour class; full ac; armor; armour; fac
    suck_ac: suck armor [class]; suck armour [class]; sac
    hp: hit points; hitpoints; (max|maximum|permanent) (hp|hit points); health
    hp_left: |
      hit points (left|remaining); hp remaining; (hp|hit points) (does|do|has) @ [still] (have|got) [left]
      (down|back|up) to # (hp|hit points)
    pow_left: pow points left; pp left; (pow|pow points|pp) (does|do|has) @ [still] (have|got) [left]
    hp_damage: damage; hit point damage
    stun: stun point
    wp: wound points
    wounds:
    break: break point
    pp: pow; pow points; power points
    pp_spent: pow spent; spent pow
    try: try bonus
    mp: muscle power
    snap:
    mojo:
    injury:
    zeal:
    angst:
    delirium:
    encumbrance:
    parry: parry points
    attacks: weapons
    feats:
    abilities:
  condition:
    mortally wounded:
    grabbed: grappled; entangled; held fast
    burning: on fire; ablaze; alight
terms:
  ends_condition:
    burning: (put|beat|stamp|smother) out the (fire|flames); (fire|flames) (is|are|goes|go) out
  bestows: get; gain; give; grant; take; suffer; receive; pick up; bless; inspire; (hit|fill) @ with
  sheds: sober; lose; lost; shed; (wears|wore) off; shake off; (is|'s) gone; remove; clear; fade; no (more|longer)
  gear_word:
    attack: (new|a) weapon; (weapon|attack|spell) (called|named); (new|a) (attack|spell)
    feat: feat
    calling: calling
    vantage: vantage; advantage; specialization; specialisation; specialty; speciality
    disadvantage: disadvantage
  equips: |
    give; hand; (arm|equip); (is|'s|are) (armed|equipped) with; has; have; get; own; add; know; learn
    (carry|wield|buy|bought|find|found|acquire|receive|gain); (pick|take) up; fights with
  learns: learn; master; train in
  discards: |
    (lose|lost|sell|sold|discard|remove|break|broke|shatter|forget); (throw|give|take) away
    (is|'s|gets) (broken|destroyed); no longer (has|knows)
  no_muscle: no muscle [power]; not muscle powered; without muscle [power]; mechanical
  aspect:
    range: "range [of] #"
    reach: "reach [of] #"
    snap: "snap [plus|minus] #"
    quality: "quality [plus] # [d]"
    poison: "poison [minus # d]; venomous"
    area: "(area|radius|blast) #"
    cone: "cone #"
    stream: "stream #"
    funnel: "funnel #"
    wall: "wall #"
    pour: "pour #"
    dome: "dome #"
    burst: burst %
    match: match (<ability>|<derived>)
    beat: beat (<ability>|<derived>)
    2hds: 2hds; two handed; needs (two|both) hands
    2nd: 2nd; off hand
    bastard: bastard tag
    shield: shield tag
    sl: sl; size locked
    sac: sac; against suck ac
    nac: nac
    flexible: flexible
    grab: grab
    fire: fire tag; sets fire
    energy: energy
    blinding: blinding
    explosive: explosive
    assist: assist
    dodge: dodge tag
everyday: [size, locomotion, damage_type]
loose: [bestows, sheds, equips, learns, discards, aspect]
own: |
  dice tree; top roll; pow point; super sprint; suck ac; play it safe; plays it safe; counter strike; break point; zeal; angst
