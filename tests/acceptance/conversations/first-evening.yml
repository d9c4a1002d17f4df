# From an empty campaign to three equipped heroes and a prepared fight, in five turns.
game: dragonhead
cases:
- name: dragonhead
  game: dragonhead
  empty: true
  turns:
  - say: "First hero is Maren, a level 2 warlord, muscle 14, dex 11, con 13, 18 hit points, AC 13. She has a longsword, hit 14, 1d8 sharp, and wears chainmail, 1d6."
    sheets: {Maren: {side: party, classes: {warlord: 2}, hp: 18}}
    holds: {Maren: [longsword, 1d6]}
  - say: "Next, Tobbin the halfling thief, level 2, dex 16, luck 14, 11 hp, AC 14, with a dagger, hit 12, 1d4 piercing, a rope and 12 gold"
    sheets: {Tobbin: {side: party, counters: {gold: 12}}}
    holds: {Tobbin: [dagger, rope]}
  - say: "and add Sefa, she's a third level wizard with intellect 16, magic 15, 8 hit points and AC 9. She carries a staff, hit 9, 1d6 blunt, and 2 healing potions"
    sheets: {Sefa: {side: party, classes: {wizard: 3}}}
    holds: {Sefa: [staff, potion]}
  - say: "prep an encounter called the ford with three bandits, 8 hp each, AC 11, armed with clubs, hit 11, 1d6 blunt"
  - say: "start the ford"
    sheets: {Bandit 1: {side: foes}, Bandit 2: {side: foes}, Bandit 3: {side: foes}}
    holds: {Bandit 3: [club]}
- name: agama
  game: agama
  empty: true
  turns:
  - say: "Add Kesh, a warrior, muscle 2d8, agility 2d6, attack 2d8, 24 hit points, AC 3. He has an axe, 1d10 slashing, and a shield"
    sheets: {Kesh: {side: party, hp: 24}}
    holds: {Kesh: [axe, shield]}
  - say: "Second hero: Luma, a rogue with agility 2d10, attack 2d6 and 16 hit points, carrying a dagger, 1d6 piercing, and 20 gold"
    sheets: {Luma: {side: party, counters: {gold: 20}}}
    holds: {Luma: [dagger]}
  - say: "New character Brother Odo, priest, spirit 2d10, 18 hp, 12 pow. He's got a mace, 1d8 blunt, and three torches"
    sheets: {Brother Odo: {side: party, counters: {torches: 3}}}
    holds: {Brother Odo: [mace]}
  - say: "Get an encounter ready called the old well: two ghouls with 14 hit points and claws for 1d6"
  - say: "begin the old well"
    sheets: {Ghoul 1: {side: foes}, Ghoul 2: {side: foes}}
    holds: {Ghoul 2: [claw]}
- name: dragonbane
  game: dragonbane
  empty: true
  turns:
  - say: "Our first character is Ragna, a dwarf fighter, STR 16, CON 15, AGL 10, INT 9, WIL 12, CHA 8, axes 14, with a battleaxe, 2d8 slashing, and chainmail, armor 4"
    sheets: {Ragna: {side: party, armor: 4}}
    holds: {Ragna: [battleaxe]}
  - say: "add Finch, halfling thief, AGL 17, CON 10, WIL 11, knives 14, sneaking 15. He carries a dagger 1d8 and lockpicks"
    sheets: {Finch: {side: party, skills: {knives: 14}}}
    holds: {Finch: [dagger, lockpick]}
  - say: "Then there's Elowen, an elf mage, INT 16, WIL 17, CON 9, elementalism 14, she knows fireball and has a staff, 1d8 bludgeoning"
    sheets: {Elowen: {side: party, wp: 17}}
    holds: {Elowen: [fireball, staff]}
  - say: "set up an encounter called toll bridge, four goblins with 9 HP, swords 12 and scimitars, 1d10"
  - say: "run the toll bridge encounter"
    sheets: {Goblin 1: {side: foes}, Goblin 2: {side: foes}, Goblin 3: {side: foes}, Goblin 4: {side: foes}}
    holds: {Goblin 4: [scimitar]}
- name: loot
  game: loot
  empty: true
  turns:
  - say: "Add a hero called Nim with a sword, a torch and a rope"
    dice: any
    sheets: {Nim: {side: party}}
    holds: {Nim: [sword, torch, rope]}
  - say: "Add Garrick, he carries an axe, a shield and 3 rations"
    dice: any
    sheets: {Garrick: {side: party}}
    holds: {Garrick: [axe, shield, ration]}
  - say: "Our third is Petra, who has a bow, a lantern and a crowbar"
    dice: any
    sheets: {Petra: {side: party}}
    holds: {Petra: [bow, lantern, crowbar]}
  - say: "prepare an encounter called the cistern with five rats"
  - say: "start the cistern"
    dice: any
    sheets: {Rat 1: {side: foes}, Rat 2: {side: foes}, Rat 3: {side: foes}, Rat 4: {side: foes}, Rat 5: {side: foes}}
- name: dragon
  game: dragon
  empty: true
  turns:
  - say: "Add Shen, body 5, reflexes 6, mind 3, sword 3, dodge 2. He carries a sword"
    sheets: {Shen: {side: party, skills: {sword: 3, dodge: 2}}}
    holds: {Shen: [sword]}
  - say: "New hero Lotus, reflexes 7, social 5, with bow 3 and perception 2, she has a bow and 20 arrows"
    sheets: {Lotus: {side: party, skills: {archery: 3}, counters: {arrows: 20}}}
    holds: {Lotus: [bow]}
  - say: "add Old Wu, a monk, body 4, mind 6, tao 4, staff 2, armed with a staff"
    sheets: {Old Wu: {side: party, stats: {wit: 6}}}
    holds: {Old Wu: [staff]}
  - say: "prep an encounter called the tea house: four thugs, body 4, reflexes 3, with clubs"
  - say: "start the tea house fight"
    sheets: {Thug 1: {side: foes}, Thug 2: {side: foes}, Thug 3: {side: foes}, Thug 4: {side: foes}}
    holds: {Thug 4: [club]}
