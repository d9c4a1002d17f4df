# What is on a sheet. The campaign's own sheets add their classes, skills, weapons and spells.
names:
  ability:
    muscle: strength; str; mus; might; brawn
    constitution: con; stamina; endurance; fortitude; toughness
    dexterity: dex; agility; reflex; reflexes
    intellect: intelligence; int; smarts
    wisdom: wis; perception
    charisma: cha; chr
    spirit: spi; willpower
    magic: mag
    luck: luc; lck
  class: |
    fighter; warrior; warlord; thief; rogue; barbarian; knight; scout; soldier; monk; archer; ranger; paladin; bard; wizard; mage
    illusionist; necromancer; sorcerer; warlock; witch; cleric; priest; druid; shaman; werewolf; vampire
  skill: |
    acrobatics; appraise; astrology; athletics; bartering; brewing; carpentry; climbing; cooking; deception; disguise; etiquette
    fishing; forgery; gambling; haggling; heraldry; herbalism; herb lore; history; hunting; intimidation; knots; lockpicking; lore
    medicine; mining; navigation; persuasion; pick pockets; riding; sailing; singing; smithing; sneaking; stealth; streetwise
    survival; swimming; tracking; elvish; dwarvish; orcish; draconic
  inclination:
    lawful good: lg
    neutral good:
    chaotic good: cg
    lawful neutral: ln
    true neutral: tn
    chaotic neutral: cn
    lawful evil:
    neutral evil:
    chaotic evil: ce
  field:
    hit_die: hit dice
    helmet:
    inclination: alignment
    vision:
    size:
    spell_limit: spell level limit
    hp: hit points; hitpoints; health; max hp
    stun: stun point; stun threshold
    morale: morale point; ml
    ac: armor class; armour class
    dc: defense class; defence class
    armor: armour; armor die
    shield: shield die
    move: movement; move roll; move die; mv; speed
    move_penalty: movement penalty; encumbrance
    wear:
    tear:
    scars: scar
    rests: rests taken; rest count
    xp: experience; experience points; exp
    combat: combat score; combat ability
  size: tiny; little; compact; small; medium; large; extra; big; huge; massive; enormous; humongous; colossal; gigantic; titanic; gargantuan
  condition:
    grappled:
    grappling:
    burning: on fire; ablaze; aflame; in flames
    frozen: frozen solid
    fire-resistant: fire resistant; resistant to fire; fire resistance
    fire-proof: fire proof; fireproof; immune to fire
    cold-resistant: cold resistant; resistant to cold; cold resistance
    cold-proof: cold proof; coldproof; immune to cold
terms:
  vision:
    normal: normal (vision|sight|eyesight)
    infravision: infravision; infra vision; heat vision; darkvision; dark vision; see in the dark
    ultravision: ultravision; ultra vision
everyday: [size, ability, class, skill]
