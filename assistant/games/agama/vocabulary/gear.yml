# Weapons, armour and their aspects.
names:
  # These are known from the start. Any other is learnt from the sheets.
  weapon:
    sword: blade
    bow:
    crossbow: xbow
    axe: ax
    attack: weapon
  unarmed:
    punch: fist; bare hands; unarmed
    kick:
    bite: jaws; fangs; teeth
    claw: talon
    headbutt: head butt
  damage_type:
    piercing: pierce [damage]; stabbing damage
    sharp: slashing; cutting damage; slash damage
    blunt: bludgeoning; crushing [damage]; flat [of the blade]
    impact: pommel
terms:
  weapon:
    dagger: dagger
    knife: knife; knives
    mace: mace
    club: club
    spear: spear
    hammer: hammer
    staff: staff
    sling: sling
    lance: lance
    shield: shield
    pistol: pistol
    rifle: rifle
  armor_suit:
    armor: armor
    armour: armour
    mail: mail
    plate: plate
    leather: leather
    leathers: leathers
    brigandine: brigandine
    gambeson: gambeson
    lamellar: lamellar
    hauberk: hauberk
    cuirass: cuirass
  armor_piece:
    shield: shield
    buckler: buckler
    helm: helm
    helmet: helmet
    bracer: bracer
    greave: greave
    gauntlet: gauntlet
    cloak: cloak
    ring: ring
    amulet: amulet
  ac_figure: "[full] (ac|fac|armor class|armour class)"
  suck_figure: suck (ac|armor|armour) [class]; sac
  ac_bonus: |
    plus # [to] (ac|fac|armor class|armour class); (ac|fac|armor class|armour class) plus #
  suck_bonus: |
    plus # [to] (suck ac|sac); (suck ac|sac) plus #
  no_muscle: (no|without) (muscle|mp) [power]; not muscle powered; mechanical
  aspect_range: "(range|rng) [of] [#]"
  aspect_reach: "reach [of] [#]"
  aspect_ammo: "(ammo|ammunition) [#]; # shots"
  aspect_reload: "reload [#]"
  aspect_time: "[casting] time [#]"
  aspect_duration: "(duration|dur) [#]"
  aspect_bulk: "bulk [#]"
  aspect_quality: "quality; quality [plus] # [d]"
  aspect_difficulty: difficulty
  aspect_rof: "once every # rounds; every # rounds; (rof|rate of fire) 1 / #"
  aspect_snap:
    true: "snap; snap [plus] # [i]"
    -1: "snap minus # [i]"
  aspect_poison:
    -1: "poison minus # [d]"
  aspect_radius: "(area|radius|blast|cone|stream|funnel|wall|pour|dome) [#]; (area|radius|blast) of #"
  aspect_burst: burst [%]
  shape:
    cone: cone [#]
    stream: stream [#]
    funnel: funnel [#]
    wall: wall [#]
    pour: pour [#]
    dome: dome [#]
  opposed:
    match: match
    beat: beat
  resisted_by:
    muscle: (match|beat) (muscle|mus)
    agility: (match|beat) (agility|agi)
    mass: (match|beat) (mass|mas)
    agi mas: (match|beat) (agility|agi) [or] (mass|mas)
    vitality: (match|beat) (vitality|vit)
    reflex: (match|beat) (reflex|ref)
    sense: (match|beat) (sense|sen)
    spirit: (match|beat) (spirit|spi)
    intellect: (match|beat) (intellect|int)
    charisma: (match|beat) (charisma|cha)
    luck: (match|beat) luck
  aspect:
    2hds: 2hds; 2 hds; two handed; (two|both) hands
    2nd: 2nd; off hand
    bastard: bastard
    shield: shield tag
    sl: sl; size locked
    sac: against suck ac; sac
    nac: nac; ignores (armor|armour)
    flexible: flexible
    fragile: fragile
    grab: grab; entangling
    poison: poison; poisoned; venomous; venom
    fire: fire; flaming
    energy: energy; lightning; electric
    acid: acid
    cold: cold
    necrotic: necrotic
    bolt: bolt
    touch: touch
    blinding: blinding
    explosive: explosive
    assist: assist
    dodge: dodge tag
everyday: [weapon, damage_type, aspect, shape, opposed, armor_suit, armor_piece]
loose: [armor_suit, armor_piece, shape, opposed, resisted_by, aspect_time, aspect_radius, aspect_reach]
