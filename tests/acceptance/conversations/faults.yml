# Sentences that were once taken wrongly in play, each with its right result.
game: dragonhead
casts:
- &able {muscle: 12, constitution: 12, dexterity: 12, intellect: 9, wisdom: 12, charisma: 15, spirit: 12, magic: 12, luck: 12}
- &hero {abilities: *able, hp: 60, stun: 40, ac: 12, dc: 8, attacks: [{name: sword, hit: 12, damage: 1d8, type: sharp}]}
- &goblin {<<: *hero, side: foes, pronoun: it}
- &raid
  Thora: {<<: *hero, pronoun: she, classes: {warlord: 2}}
  Pip: {<<: *hero, pronoun: he, classes: {thief: 2}, attacks: [{name: short bow, hit: 12, damage: 1d6, type: piercing}]}
  Ilyan: {<<: *hero, pronoun: he, classes: {wizard: 2}, attacks: [{name: sleep, hit: 30, spell_level: 1}]}
  Goblin 1: *goblin
  Goblin 2: *goblin
  Goblin 3: *goblin
  Goblin 4: *goblin
  Goblin 5: *goblin
- &band
  Brunna: {pronoun: she, skills: {healing: 14, awareness: 12}}
  Orla: {pronoun: she, skills: {awareness: 12}}
  Aodhan: {pronoun: he, skills: {elementalism: 14, awareness: 12}}
- &dying
  Brunna: {pronoun: she, skills: {healing: 14}}
  Orla: {pronoun: she, hp: 0, max_hp: 12, conditions: [dying]}
cases:

# One word decides
- name: an effort die kills nobody
  game: agama
  turns:
  - say: Give everyone an effort die
    sheets: {Ralph: &effort {effort: 1, conditions: []}, Grudge: *effort, Jouicelle: *effort, Zitto: *effort}
- name: a villain's cry kills nobody
  turns:
  - {say: Ralph is up}
  - {say: '"Die!" Make a dexterity save.', dice: any, ruling: {who: Ralph, tested: dexterity}}
- name: minutes are added to a timer
  turns:
  - {say: the torch burns for an hour}
  - {say: add ten minutes to the torch, mentions: [1 hour and 10 minutes]}
- name: two abilities are swapped
  turns:
  - {say: Ralph is up}
  - {say: swap his charisma and his intellect, sheets: {Ralph: {abilities: {charisma: 7, intellect: 8}}}}
- name: what a failed save would bring is not brought
  empty: true
  set: *raid
  turns:
  - say: Thora's had six ales, con save or she's drunk
    dice: {d20: [20], d6: [6]}
    ruling: {who: Thora, tested: constitution}

# The wrong one
- name: a scroll's reader is not its victim
  empty: true
  set: *raid
  turns:
  - say: 'Ilyan reads a fireball scroll: 4d6 fire damage to all the goblins'
    dice: any
    rulings: [{kind: damage, who: Goblin 1}, {kind: damage, who: Goblin 5}]
    sheets: &goblins {Goblin 1: any, Goblin 2: any, Goblin 3: any, Goblin 4: any, Goblin 5: any}
- name: after a fight, the party loots
  empty: true
  set: *raid
  turns:
  - {say: the goblins are dead, sheets: *goblins}
  - say: They loot the bodies and find 3d6 copper each
    dice: {d6: [1, 1, 1, 2, 2, 2, 3, 3, 3]}
    sheets: {Thora: {counters: {copper: 3}}, Pip: {counters: {copper: 6}}, Ilyan: {counters: {copper: 9}}}
- name: one roller's bane is hers alone
  game: dragonbane
  empty: true
  set: *band
  turns:
  - say: Everyone roll awareness, Brunna has a bane because of her helmet
    dice: {d20: [5, 6, 7, 15]}
    rulings: [{who: Orla, dice: [[20, 5]]}, {who: Aodhan, dice: [[20, 6]]}, {who: Brunna, dice: [[20, 7], [20, 15]]}]
- name: whoever is not here draws no card
  game: dragonbane
  empty: true
  set: {<<: *band, Troll: {side: foes, pronoun: it}}
  turns:
  - say: Draw initiative, the troll's not here yet
    dice: any
    ruling: {order: [Brunna, Orla, Aodhan]}
    sheets: {Brunna: any, Orla: any, Aodhan: any}
- name: two goblins by number, and the last
  empty: true
  set: *raid
  turns:
  - say: goblins 1 and 2 attack Thora
    dice: any
    rulings: [{who: Goblin 1, against: Thora}, {who: Goblin 2, against: Thora}]
    never: [{who: Goblin 3}, {who: Goblin 4}, {who: Goblin 5}]
    sheets: {Thora: any, Goblin 1: any, Goblin 2: any}
  - say: the last goblin goes after the wizard
    dice: any
    ruling: {who: Goblin 5, against: Ilyan}
    sheets: {Ilyan: any, Goblin 5: any}
- name: five goblins are dealt out among three heroes
  empty: true
  set: *raid
  turns:
  - say: Two goblins go for Thora, two go for Pip and the last one attacks Ilyan
    dice: any
    rulings:
    - {who: Goblin 1, against: Thora}
    - {who: Goblin 2, against: Thora}
    - {who: Goblin 3, against: Pip}
    - {who: Goblin 4, against: Pip}
    - {who: Goblin 5, against: Ilyan}
    sheets: {<<: *goblins, Thora: any, Pip: any, Ilyan: any}

# Half is lost
- name: three spells are learnt
  game: dragonbane
  empty: true
  set: *band
  turns:
  - {say: 'Aodhan knows fireball, gust of wind and pillar', holds: {Aodhan: [fireball, gust of wind, pillar]}}
- name: a pack holds all that was listed
  empty: true
  set: *raid
  turns:
  - say: Thora's pack has a rope, 5 torches, a crowbar and a healing potion
    sheets: {Thora: {counters: {torches: 5}}}
    holds: {Thora: [rope, crowbar, healing potion]}
- name: foes are narrated into a fight, and out of it
  empty: true
  set: {Thora: *hero}
  turns:
  - say: Inside are five goblins and two skeletons. Roll initiative!
    dice: any
    ruling: {kind: initiative}
    sheets: {<<: *goblins, Goblin 5: {side: foes}, Skeleton 1: {side: foes}, Skeleton 2: {side: foes}}
  - {say: goblin 1 and skeleton 1 are dead, sheets: {Goblin 1: any, Skeleton 1: any}}
  - say: The rest of the goblins surrender and the last skeleton crumbles. Fight's over
    sheets:
      Goblin 2: &yielded {conditions: [surrendered]}
      Goblin 3: *yielded
      Goblin 4: *yielded
      Goblin 5: *yielded
      Skeleton 2: {conditions: [dead]}
- name: a note is what came before it
  turns:
  - {say: The stranger offers them 300 iron for the ogre's head. Write that down as the quest, mentions: [300 iron]}
- name: plain dice after a check
  turns:
  - say: roll wisdom for Megan, then roll a d20
    dice: any
    rulings: [{who: Megan, tested: wisdom}, {kind: roll}]
    sheets: {Megan: any}

# A stat block is a roll
- name: a boss is described
  turns:
  - say: The boss is Grukk, a big ogre with 40 hit points, AC 12, stun 15, and a club, hit 14, 2d8 blunt
    sheets: {Grukk: {side: foes, hp: 40, ac: 12, stun: 15, attacks: [{name: club, hit: 14, damage: 2d8, type: blunt}]}}
- name: armor's dice are not rolled
  empty: true
  set: *raid
  turns:
  - {say: 'Pip wears leather armor, 1d4', sheets: {Pip: {armor: 1d4}}}
- name: regeneration heals
  game: dragonbane
  empty: true
  set: {Troll: {side: foes, hp: 20, max_hp: 38}}
  turns:
  - {say: The troll regenerates d6, dice: {d6: [4]}, sheets: {Troll: {hp: 24}}}

# An answer is a name
- name: a newcomer needs no question, and a yes is nobody
  empty: true
  turns:
  - say: Add Pip, a halfling thief, level 2, dex 16
    sheets: {Pip: {side: party, classes: {thief: 2}, abilities: {dexterity: 16}}}
  - {say: 'yes', status: refused}
- name: a newcomer's name is corrected
  turns:
  - {say: add a hero called Yes, sheets: {'Yes': {side: party}}}
  - {say: 'No, his name is Pip, not Yes', sheets: {'Yes': null, Pip: {side: party}}}

# Not heard
- name: ganging up is an attack
  empty: true
  set: *raid
  turns:
  - say: goblin 3 and goblin 4 gang up on Pip
    dice: any
    rulings: [{who: Goblin 3, against: Pip}, {who: Goblin 4, against: Pip}]
    sheets: {Pip: any, Goblin 3: any, Goblin 4: any}
- name: saving a life is a healing roll
  game: dragonbane
  empty: true
  set: *dying
  turns:
  - say: Brunna runs over and tries to save Orla's life
    dice: {d20: [5], d6: [3]}
    sheets: {Orla: {hp: 3, conditions: {lacks: [dying]}}}
- name: sobering up ends drunkenness
  empty: true
  set: {Thora: {conditions: [drunk]}}
  turns:
  - {say: Thora sobers up, sheets: {Thora: {conditions: []}}}
- name: the table is cleared of foes
  turns:
  - {say: clear the table of foes, sheets: {Orc 1: null, Orc 2: null, Giant: null}}
- name: a year passes
  turns:
  - {say: a year passes, ruling: {kind: time}, mentions: [year]}

# A rule goes unused
- name: a healing roll on the dying saves them
  game: dragonbane
  empty: true
  set: *dying
  turns:
  - say: Brunna makes a healing roll on Orla
    dice: {d20: [5], d6: [3]}
    sheets: {Orla: {hp: 3, conditions: {lacks: [dying]}}}
- name: a sleep spell takes hold
  empty: true
  set: *raid
  turns:
  - say: Ilyan casts sleep on goblin 1
    dice: any
    mentions: [Goblin 1 is asleep]
    sheets: {Ilyan: any}
  - say: the goblins attack Thora
    dice: any
    ruling: {who: Goblin 2, against: Thora}
    never: [{kind: attack, who: Goblin 1}]
    sheets: {<<: *goblins, Thora: any}
- name: a bow with no range still shoots
  empty: true
  set: *raid
  turns:
  - say: Pip shoots goblin 3
    dice: any
    ruling: {kind: attack, who: Pip, against: Goblin 3}
    mentions: [short bow]
    sheets: {Pip: any, Goblin 3: any}
- name: a newcomer's hit points are all that they have
  game: dragon
  turns:
  - {say: 'add Lian, health 7, energy 7, 30 hit points', sheets: {Lian: {hp: 30, max_hp: 30}}}
- name: the next phase is not the next turn
  game: dragon
  set: {Mei: {phases: [1, 4]}, Bandit 1: {phases: [2, 6]}}
  turns:
  - {say: next phase, ruling: {round: 2}, sheets: {Mei: {phases: [4]}}}
- name: trying hard with no try bonus costs nothing
  game: agama
  set: {Ralph: {try: 0}}
  turns:
  - {say: 'Ralph makes a muscle check, trying hard', dice: any, ruling: {who: Ralph}, mentions: [try bonus]}

# Ways of naming several
- name: a run of numbers
  empty: true
  set: {Orc 1: *goblin, Orc 2: *goblin, Orc 3: *goblin, Orc 4: *goblin, Orc 5: *goblin}
  turns:
  - {say: orcs 2 to 4 are prone, sheets: {Orc 2: &prone {conditions: [prone]}, Orc 3: *prone, Orc 4: *prone}}
- name: each of you is the party
  turns:
  - {say: Ralph is up}
  - {say: each of you takes 2 damage, sheets: {Megan: {wear: 2}, Ralph: {wear: 2}, Zitto: {wear: 2}}}
  - {say: each of you gets 5 gold, sheets: {Megan: &paid {counters: {gold: 5}}, Ralph: *paid, Zitto: *paid}}
- name: one value for three figures
  turns:
  - say: Megan's wisdom, intellect and charisma are all 7
    sheets: {Megan: {abilities: {wisdom: 7, intellect: 7, charisma: 7}}}
  - say: add Dunn, muscle 15, wisdom, intellect and charisma are all 7, luck 12
    sheets: {Dunn: {abilities: {muscle: 15, wisdom: 7, intellect: 7, charisma: 7, luck: 12}}}

# Preparing
- name: a pasted table holds several foes
  turns:
  - say: "| Name | HP | AC | Stun |\n|--|--|--|--|\n| Cultist | 7 | 9 | 3 |\n| Deacon | 15 | 11 | 6 |"
    sheets: {Cultist: {side: foes, hp: 7, ac: 9, stun: 3}, Deacon: {side: foes, hp: 15, ac: 11, stun: 6}}
  - say: "Name | HP | AC\nTunnel Warden | 18 | 12\nMudlark | 6 | 10"
    sheets: {Tunnel Warden: {side: foes, hp: 18, ac: 12}, Mudlark: {side: foes, hp: 6, ac: 10}}
  - say: "Name\tHP\nZombie\t12\nGrave Knight\t30"
    sheets: {Zombie: {side: foes, hp: 12}, Grave Knight: {side: foes, hp: 30}}
- name: a pasted block is a foe's, unless it has a class
  turns:
  - {say: "Vorrak\nHP 22\nAC 13", sheets: {Vorrak: {side: foes, hp: 22}}}
  - {say: "Isolde\nelf ranger\nHP 12\nAC 14", sheets: {Isolde: {side: party, hp: 12}}}
  - {say: 'add Roc Chick, 9 hit points', sheets: {Roc Chick: {side: foes}}}
- name: a price in two coins
  set: {Ralph: {counters: {gold: 5, silver: 9}}}
  turns:
  - {say: Ralph buys a lantern for 2 gold and 5 silver, sheets: {Ralph: {counters: {gold: 3, silver: 4}}}}
  - {say: 'Ralph sells the lantern for 1 gold, 1 silver', sheets: {Ralph: {counters: {gold: 4, silver: 5}}}}
  - {say: Ralph buys a mule for 2 gold and 8 silver, status: refused}
- name: a stated weight slows as coins do
  turns:
  - {say: Ralph picks up an anvil weighing 60 pounds, holds: {Ralph: [anvil]}}
  - {say: show me Ralph, mentions: ['Move penalty: 2']}
- name: a change after saving a copy is to the one at the table
  turns:
  - {say: save the giant to the bestiary}
  - {say: set its club to 3d12, sheets: {Giant: {attacks: [{damage: 3d12}]}}}
- name: a change to a thing that the saved monster lacks is not its
  set: {Ralph: {counters: {arrows: 5}}}
  turns:
  - {say: Ralph is up}
  - {say: 'save a cave troll to the bestiary, 30 hit points'}
  - {say: set the arrows to 12, sheets: {Ralph: {counters: {arrows: 12}}}}
