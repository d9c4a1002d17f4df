game: dragonbane
cases:
# PLAY. Table one: terse, the barrow
- name: "sneak"
  turns:
  - say: "tilda sneaking"
    dice: any
    ruling: {kind: check, who: Tilda, tested: sneaking}
    sheets: {Tilda: {}}
- name: "awareness"
  turns:
  - say: "awareness, everybody"
    dice: any
    rulings: [{kind: check, who: Brenna, tested: awareness}, {kind: check, who: Tilda, tested: awareness}, {kind: check, who: Oswin, tested: awareness}]
    never: [{who: Troll}, {who: Goblin 1}]
    sheets: {Brenna: {}, Tilda: {}, Oswin: {}}
- name: "slab"
  turns:
  - say: "brenna STR w/ a bane"
    dice: any
    ruling: {kind: check, who: Brenna, tested: strength}
    mentions: [bane]
    sheets: {Brenna: {}}
- name: "cards"
  turns:
  - say: "cards out, initiative"
    dice: any
    sheets: {Brenna: {}, Tilda: {}, Oswin: {}, Goblin 1: {}, Goblin 2: {}, Troll: {}}
- name: "sword"
  turns:
  - say: "brenna broadsword on goblin 2"
    dice: any
    ruling: {kind: attack, who: Brenna, against: Goblin 2}
    sheets: {Brenna: {}, Goblin 2: {}}
- name: "troll"
  turns:
  - say: "troll goes for brenna"
    dice: any
    ruling: {kind: attack, who: Troll, against: Brenna}
    sheets: {Troll: {}, Brenna: {}}
- name: "four damage"
  turns:
  - say: "tilda takes 4"
    sheets: {Tilda: {hp: 8}}
- name: "through the mail"
  turns:
  - say: "brenna is hit for 9"
    sheets: {Brenna: {hp: 10}}
- name: "troll hp"
  set: {Troll: {hp: 23}}
  turns:
  - say: "troll hp left?"
    mentions: [23]
- name: "grave goods"
  set: {Tilda: {counters: {silver: 8}}}
  turns:
  - say: "tilda loots 15 silver + a bronze amulet"
    sheets: {Tilda: {counters: {silver: 23}}}
    holds: {Tilda: [amulet]}
# Table two: a rambler, the misty ford
- name: "old carving"
  turns:
  - say: "Oswin squints at the carving on the standing stone, and he's read about these, so he can roll myths and legends with a boon."
    dice: any
    ruling: {kind: check, who: Oswin, tested: myths & legends}
    mentions: [boon]
    sheets: {Oswin: {}}
- name: "the reeve"
  turns:
  - say: "Brenna takes off her helmet and asks the reeve very nicely to lend them the boat. Let's see a persuasion roll."
    dice: any
    ruling: {kind: check, who: Brenna, tested: persuasion}
    sheets: {Brenna: {}}
- name: "pushing"
  turns:
  - say: "Tilda rolls acrobatics"
    dice: {d20: [16]}
    ruling: {kind: check, who: Tilda, tested: acrobatics}
  - say: "She's not having that, she's going to push the roll and take angry."
    dice: any
    ruling: {kind: check, who: Tilda, tested: acrobatics}
    sheets: {Tilda: {conditions: {has: [angry]}}}
- name: "frost lance"
  turns:
  - say: "The air goes bitterly cold as Oswin hurls a frost lance at the troll, power level 2."
    dice: {d20: [9], d6: [3, 4, 2]}
    ruling: {kind: cast, who: Oswin, against: Troll}
    sheets: {Oswin: {wp: 12}, Troll: {hp: 32}}
- name: "from the reeds"
  set: {Tilda: {counters: {arrows: 20}}}
  turns:
  - say: "Tilda pops up out of the reeds and shoots the first goblin with her short bow."
    dice: any
    ruling: {kind: attack, who: Tilda, against: Goblin 1}
    sheets: {Tilda: {counters: {arrows: 19}}, Goblin 1: {}}
- name: "soaked"
  turns:
  - say: "After an hour of wading through that freezing muck, Brenna and Oswin are both exhausted."
    sheets: {Brenna: {conditions: {has: [exhausted]}}, Oswin: {conditions: {has: [exhausted]}}}
- name: "under the willow"
  set: {Brenna: {hp: 8}, Oswin: {wp: 6}}
  turns:
  - say: "They flop down under a willow and the whole party takes a stretch rest."
    dice: any
    sheets: {Brenna: {stretch_rest_used: true}, Tilda: {stretch_rest_used: true}, Oswin: {stretch_rest_used: true}}
- name: "mist"
  turns:
  - say: "The mist closes in behind you, and for a long while there's nothing but frogs."
    status: [done, refused, ignored]
- name: "at the inn"
  set: {Brenna: {hp: 5, conditions: [scared]}, Oswin: {wp: 2}}
  turns:
  - say: "Safe at the Three Stags at last, everyone gets a shift rest."
    sheets: {Brenna: {hp: 15, conditions: {lacks: [scared]}}, Oswin: {wp: 16}, Tilda: {}}
# Table three: spoken, the goblin camp
- name: "spot hidden"
  turns:
  - say: "okay tilda um roll spot hidden for me"
    dice: any
    ruling: {kind: check, who: Tilda, tested: spot hidden}
    never: [{secret: true}]
    sheets: {Tilda: {}}
- name: "dodge"
  turns:
  - say: "so goblin one slashes at tilda and she's gonna try and dodge"
    dice: any
    ruling: {kind: attack, who: Goblin 1, against: Tilda}
    sheets: {Goblin 1: {}, Tilda: {}}
- name: "shield up"
  turns:
  - say: "Goblin 2 attacks Brenna"
    dice: {d20: [5], d8: [7]}
    ruling: {kind: attack, who: Goblin 2, against: Brenna}
    sheets: {Goblin 2: {}, Brenna: {hp: 12}}
  - say: "oh wait she wants to parry that with her shield"
    dice: {d20: [6]}
    ruling: {who: Brenna}
    sheets: {Goblin 2: {}, Brenna: {hp: 15}}
- name: "soothe"
  set: {Tilda: {hp: 3}}
  turns:
  - say: "uh oswin runs over and casts soothe on tilda"
    dice: any
    ruling: {kind: cast, who: Oswin}
    sheets: {Oswin: {}, Tilda: {}}
- name: "death roll"
  set: {Tilda: {hp: 0, conditions: [dying, prone]}}
  turns:
  - say: "alright tilda i need a death roll from you"
    dice: any
    ruling: {who: Tilda}
    sheets: {Tilda: {}}
- name: "willpower spent"
  turns:
  - say: "brenna's spending three willpower on that"
    sheets: {Brenna: {wp: 8}}
- name: "wrong number"
  turns:
  - say: "The troll takes 7"
    sheets: {Troll: {hp: 31}}
  - say: "no sorry it was eleven"
    sheets: {Troll: {hp: 27}}
- name: "her evade"
  turns:
  - say: "what's tilda's evade again"
    mentions: [13]
- name: "own die"
  turns:
  - say: "oswin's rolling healing and he got a nine"
    ruling: {kind: check, who: Oswin, tested: healing, total: 9}
- name: "snacks"
  turns:
  - say: "are there any of those crisps left"
    status: [done, refused, ignored]
# Table four: brisk, the troll's cave
- name: "two rolls"
  turns:
  - say: "Brenna rolls swimming, Oswin rolls willpower with a bane."
    dice: any
    rulings: [{kind: check, who: Brenna, tested: swimming}, {kind: check, who: Oswin, tested: willpower}]
    mentions: [bane]
    sheets: {Brenna: {}, Oswin: {}}
- name: "goblins spread out"
  turns:
  - say: "Goblin 1 on Brenna, goblin 2 on Oswin, both with scimitars."
    dice: any
    rulings: [{kind: attack, who: Goblin 1, against: Brenna}, {kind: attack, who: Goblin 2, against: Oswin}]
    sheets: {Goblin 1: {}, Goblin 2: {}, Brenna: {}, Oswin: {}}
- name: "boulder"
  turns:
  - say: "The troll uses its boulder attack on Tilda."
    dice: any
    ruling: {kind: attack, who: Troll, against: Tilda}
    mentions: [boulder]
    sheets: {Troll: {last_attack: 6}, Tilda: {}}
- name: "hurt and dazed"
  turns:
  - say: "Oswin takes 3 and he's dazed."
    sheets: {Oswin: {hp: 6, conditions: {has: [dazed]}}}
- name: "rockfall on goblins"
  turns:
  - say: "Rockfall: both goblins take 5."
    sheets: {Goblin 1: {hp: 4}, Goblin 2: {hp: 4}}
- name: "patch up"
  set: {Brenna: {hp: 6, conditions: [scared]}}
  turns:
  - say: "Brenna gets 4 HP back and isn't scared any more."
    sheets: {Brenna: {hp: 10, conditions: {lacks: [scared]}}}
- name: "pass the dagger"
  turns:
  - say: "Tilda hands her dagger to Brenna."
    holds: {Brenna: [dagger]}
    lacks: {Tilda: [dagger]}
- name: "rule check"
  turns:
  - say: "Can you parry a monster's attack or only dodge it?"
    ruling: {topic: {any: [monsters, parrying, dodging]}}
- name: "more goblins"
  turns:
  - say: "Two more goblins come out of the side tunnel."
    dice: any
    sheets: {Goblin 3: {side: foes}, Goblin 4: {side: foes}}
# PREP
- name: "new hunter"
  turns:
  - say: "New character, Halvard. STR 13 CON 14 AGL 15 INT 10 WIL 9 CHA 8. Bows 14, bushcraft 12. He has a longbow that does 1d12 and 20 arrows."
    dice: any
    sheets: {Halvard: {side: party, max_hp: 14, attributes: {str: 13, agl: 15, wil: 9}, counters: {arrows: 20}}}
    holds: {Halvard: [longbow, 1d12, bushcraft]}
- name: "skeletons"
  turns:
  - say: "three skeletons please, 8 hp, armor 2, swords 11, rusty sword d8"
    dice: any
    sheets: {Skeleton 1: {side: foes, hp: 8, armor: 2}, Skeleton 2: {hp: 8, armor: 2}, Skeleton 3: {hp: 8, armor: 2}}
    holds: {Skeleton 1: [rusty sword]}
- name: "pasted orc"
  turns:
  - say: |
      ORC WARRIOR
      Movement: 10   Damage Bonus STR: +D4   HP: 12
      Armor: Studded leather (2)
      Skills: Awareness 10, Evade 8
      Weapons: Scimitar (skill level 12, damage 2D6)
    dice: any
    sheets: {Orc Warrior: {side: foes, hp: 12, armor: 2}}
    holds: {Orc Warrior: [scimitar, 2d6, awareness]}
- name: "bandit boss"
  turns:
  - say: "Add a foe called Ulfrik, he's got 18 hit points, armor 4 and a battleaxe, skill 15, 2d8."
    dice: any
    sheets: {Ulfrik: {side: foes, hp: 18, armor: 4}}
    holds: {Ulfrik: [axe, 2d8]}
- name: "wight later"
  turns:
  - say: "I'll want a wight later on, so stick one in the bestiary: 30 HP, armor 6, ferocity 2."
    dice: any
    sheets: {Wight: null}
- name: "wolves at night"
  turns:
  - say: "Make an encounter called Night Watch with two wolves, 10 hp each"
    dice: any
    sheets: {Wolf 1: null, Wolf 2: null}
  - say: "time for Night Watch, bring them in"
    dice: any
    sheets: {Wolf 1: {side: foes, hp: 10}, Wolf 2: {side: foes, hp: 10}}
- name: "skills raised"
  turns:
  - say: "Tilda's bows went up to 15 last time, and her spot hidden to 9."
    sheets: {Tilda: {skills: {bows: 15, spot hidden: 9}}}
- name: "better armour"
  turns:
  - say: "brenna armor is 6 now"
    sheets: {Brenna: {armor: 6}}
- name: "new spell"
  turns:
  - say: "Oswin learns fireball, elementalism, 2d6 damage plus 1d6 per extra power level."
    holds: {Oswin: [fireball, frost lance]}
- name: "mage's bag"
  turns:
  - say: "Oswin is carrying a grimoire, a lantern and a sleeping fur, and he has 9 silver."
    sheets: {Oswin: {counters: {silver: 9}}}
    holds: {Oswin: [grimoire, lantern, fur]}
- name: "softer troll"
  turns:
  - say: "That troll's too much for them. Drop its armor to 2 and its ferocity to 1."
    sheets: {Troll: {armor: 2, ferocity: 1}}
- name: "guest"
  turns:
  - say: "Jo's sitting in this week, so add Quill to the party."
    dice: any
    sheets: {Quill: {side: party}}
