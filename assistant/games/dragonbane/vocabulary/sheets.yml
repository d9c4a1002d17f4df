# What is written on a sheet, and the words for changing it.
names:
  attribute:
    str: strength; might; muscle; brawn
    con: constitution; endurance; fortitude; stamina; toughness
    agl: agility; agi; dexterity; dex; reflex; reflexes
    int: intelligence; intellect; smarts
    wil: willpower; will power; wisdom; wis; will (roll|save|check); morale; concentration
    cha: charisma
  skill:
    acrobatics: athletics; climbing; jumping; acro
    awareness: perception; insight
    bartering: barter; haggling
    beast lore: beastlore; animal lore; animal handling; monster lore
    bluffing: bluff; deception
    bushcraft: bush craft; survival; nature; wilderness; tracking
    crafting: craft
    evade: evasion; dodge
    healing: medicine; first aid
    hunting & fishing: hunting and fishing; hunt and fish; hunting; fishing
    languages: linguistics
    myths & legends: myths and legends; myths; legends; history; arcana; religion; lore
    performance: perform; music
    persuasion: intimidation; diplomacy; persuade
    riding: horsemanship
    seamanship: sailing
    sleight of hand: slight of hand; lockpicking; soh; thievery; thieves' tools; pickpocketing
    sneaking: sneak; stealth
    spot hidden: spot; investigation; spot hidden things
    swimming: swim
    axes:
    bows: archery
    brawling: brawl; grappling; wrestling; unarmed combat
    crossbows:
    hammers:
    knives:
    slings:
    spears:
    staves:
    swords:
    animism:
    elementalism:
    mentalism:
  weapon:
    bare hands: fist; unarmed; barehanded; bare handed
    sword:
    blade:
    broadsword: broad sword
    longsword: long sword
    short sword: shortsword
    greatsword: great sword
    scimitar:
    knife:
    dagger:
    axe: ax
    handaxe: hand axe
    battleaxe: battle axe
    hammer:
    warhammer: war hammer
    mace:
    morningstar: morning star
    flail:
    club:
    staff: quarterstaff
    spear:
    halberd:
    trident:
    bow:
    short bow: shortbow
    longbow: long bow
    crossbow: cross bow
    sling:
  condition:
    exhausted: exhaustion; tired; fatigued; worn out; weary
    sickly: sick; nauseous; nauseated; ill; queasy
    dazed: dizzy; groggy
    angry: anger; furious; mad; enraged
    scared: frightened; afraid; terrified; fearful
    disheartened: discouraged; demoralized; demoralised; dispirited; dejected
    dying:
    rallied:
    gagged:
    bound: tied; tied up; hands [are] (tied|bound); shackled; (can't|cannot) move (his|her|their) hands
  field:
    hp: hit points; hitpoints; health; h p; life
    max_hp: (max|maximum|total) (hp|hit points|health)
    wp: willpower points; will power points; will points; much willpower; willpower left; w p
    max_wp: (max|maximum|total) (wp|willpower points)
    armor: armour; (armor|armour) (rating|value|class); arm; ac; ar
    movement: speed; move; mov; mv; movement rate
    ferocity: fer
    damage_bonus: dmg bonus; db
    damage_bonus.str: (strength|str) (damage|dmg) bonus; (damage|dmg) bonus (strength|str)
    damage_bonus.agl: (agility|agl) (damage|dmg) bonus; (damage|dmg) bonus (agility|agl)
    death_successes: death successes; successes
    death_failures: death failures; failures; failed death rolls
    marks: advancement marks; marked skills; marked; ticks
    skills:
    attributes:
    spells:
    weapons:
    monster_attacks: attacks; attack table
    abilities: heroic abilities; kin abilities
    prepared: prepared spells
    initiative: card; initiative card
    metal:
    shield: shield durability
    size:
    regeneration: regenerates; regen
terms:
  nature:
    true: monster; mon; monstrous
    false: npc
  age:
    young: young
    adult: adult
    old: old; elderly
  shield:
    shield: shield; buckler
  damage_type:
    slashing: slashing; slash; cutting; sharp; edged
    piercing: piercing; pierce; stabbing
    bludgeoning: bludgeoning; blunt; crushing; bashing; bludgeon
  weapon_skill:
    axes: axes
    bows: bows
    brawling: brawling
    crossbows: crossbows
    hammers: hammers
    knives: knives
    slings: slings
    spears: spears
    staves: staves
    swords: swords
  skill_level: skill [level]; [to] hit; attack; level
  durability: durability; dur
  needs_strength: (strength|str) [requirement|required|req|min]; (min|minimum) (strength|str)
  reach: "range; reach; # (meter|metre|m)"
  thrown_range: thrown [range]; throwing range
  rating: "[armor|armour] (rating|value); armor; armour; ac; ar; protection"
  no_bonus: (no|without) [a|the] [damage|dmg] bonus
  hampered:
    ranged attacks: ranged [attacks]; shooting; missile attacks
  repair:
    broken: break; broke; broken; shatter; snap; (is|was|gets) damaged; split; cracked; ruined; bent; busted
    mended: |
      repair; mend; fix; reforge; (no longer|not|n't) broken; whole [again]; back (into|in) shape; good as new; restored
  any_metal: metal; iron
  metal:
    true: has; got; wear; hold; carry; pick up; put on; touch; at hand; in hand
    false: |
      away; aside; no [more] [metal]; (put|set|lay) down; stow; drop; remove; take off; [get] rid of; ditch; leave; shed; free of
      clear of; without; none; no longer; discard
everyday: [nature, age, repair, metal, weapon_skill, damage_type]
loose: [shield, nature, age, skill_level, needs_strength, rating, any_metal, metal, weapon_skill, reach, damage_type]
own: push the roll; (stretch|shift) rest; power from (the|his|her) body; death roll; with a (boon|bane)
