# What is on a sheet. Classes, skills, weapons and spells come from the campaign's own sheets.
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
  field:
    hp: hit points; hitpoints; health; max hp
    stun: stun point; stun threshold
    morale: morale point
    ac: armor class; armour class
    dc:
    armor: armour
    shield:
    move: movement; move roll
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
    infravision: infravision; infra vision; heat vision
    ultravision: ultravision; ultra vision
everyday: [size, ability, class, skill]
