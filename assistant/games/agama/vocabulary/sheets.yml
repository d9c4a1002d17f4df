# What is written on a sheet, and the words for changing it.
names:
  ability:
    vitality: vit
    muscle: mus
    reflex: reflexes; ref
    sense: sen
    spirit: spi
    intellect: int
    charisma: cha
    luck:
  derived:
    agility: agi
    attack: atk; att; attack dice; attack roll; to hit
    mass: muscle mass; weight check
  # These are known from the start. Any other calling, feat or vantage is learnt from the sheets.
  calling: warrior; rogue; ranger; wizard; warlock; cleric; illusionist; bard; druid; paladin; monk; barbarian
  feat:
    pick locks: (pick|picking) (the|a|that|this) lock; lock picking; lockpicking; picking locks; lockpick
    missile parry:
  size: teeny; tiny; small; medium; large; extra; big; huge; massive; gigantic; titanic; gargantuan
  inclination: |
    violent good; violent neutral; violent evil; neutral good; true neutral; neutral evil
    peaceful good; peaceful neutral; peaceful evil
  locomotion:
    walk: walking; walks; walk speed; walking speed; on foot
    swim: swimming; swim speed; swimming speed
    fly: flying; flies; flight; fly speed; flying speed
    dig: digging; burrow
    climb: climbing; climb speed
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
    suck_ac: suck armor [class]; suck armour [class]; sac; suck
    hp: hit points; hitpoints; (max|maximum|permanent) (hp|hit points); health
    hp_left: |
      hit points (left|remaining); hp remaining; (hp|hit points) (does|do|has) @ [still] (have|got) [left]
      (down|back|up) to # (hp|hit points)
    pow_left: pow points left; pp left; (pow|pow points|pp) (does|do|has) @ [still] (have|got) [left]
    hp_damage: damage; hit point damage
    stun: stun point; stun threshold
    wp: wound points
    wounds:
    necrotic: necrotic wounds
    break: break point; break threshold; brk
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
    encumbrance: enc
    bulk:
    lift: lift bonus
    intensity: intensity level
    effort: effort dice
    parry: parry points
    dodge:
    attacks: weapons
    feats:
    abilities:
    callings:
    vantages: advantages
    speeds:
  condition:
    mortally wounded:
    grabbed: grappled; entangled; held fast
    burning: on fire; ablaze; alight
    sprinting: sprint
    flanked:
    frozen:
terms:
  field:
    abilities.muscle: strength; str
    abilities.reflex: dexterity; dex
    abilities.vitality: constitution; con
    abilities.sense: wisdom; wis; perception
    abilities.intellect: intelligence
    abilities.spirit: willpower
    ac/suck_ac: "(ac|armor class|armour class|armor|armour) [/ sac|/ suck ac] [:|is|of|=|to] # / #"
    speeds.walk: speed; move; movement
  state:
    grabbed: grab; grapple; held
    burnt by acid: acid
  ends_condition:
    burning: (put|beat|stamp|smother) out the (fire|flames); (fire|flames) (is|are|goes|go) out
    grabbed: free; freed; loose; released; let go
    poisoned: cured
  sheds: |
    sober; (lose|lost|shed|shake off|remove|clear|no more|no longer|rid of|off) [all] [of] [his|her|its|their|the|your] <whole>
    (lose|lost|shed|remove) (#|a) [d|die|dice] [of] [his|her|its|their|the] <whole>
    (wears|wore|worn) off; <whole> (is gone|'s gone|fades|ends|lifts|passes|clears|is over|drops by|goes down)
  shed_word: lose; lost; shed; shake off; shaken off; gone; remove; clear; fade; knock; end; over; lift; drop; ease; no more
  effort_change:
    spend: spend; spent; use; cash in; cross off; burn; put
    lose: take (away|back); lose; remove
    look: how many; have left; has left
  effort_word: gain; get; got; earn; give; award; chuck; receive; to; for; has; have
  gear_word:
    feat: feat; spell
    calling: calling; class
    vantage: vantage; advantage; adv; specialization; specialisation; specialty; speciality
    disadvantage: disadvantage; disadv; flaw
everyday: [size, locomotion, derived, calling, feat, shed_word, effort_word]
loose: [sheds, shed_word, effort_change, effort_word, gear_word]
own: |
  dice tree; top roll; pow point; super sprint; suck ac; play it safe; plays it safe; counter strike; break point; zeal; angst
