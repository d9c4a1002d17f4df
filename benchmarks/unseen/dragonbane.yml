game: dragonbane
cases:
# ---- Table 1: a terse typist. A barrow under the moor.
- name: barrow door, the party listens
  turns:
  - say: "awareness pls, whole party"
    dice: any
    rulings:
    - {kind: check, who: Brenna, tested: awareness}
    - {kind: check, who: Tilda, tested: awareness}
    - {kind: check, who: Oswin, tested: awareness}
    never: [{who: Goblin 1}, {who: Goblin 2}, {who: Troll}]
    sheets: {Brenna: {}, Tilda: {}, Oswin: {}}
- name: a lock without picks
  turns:
  - say: "tilda sleight of hand on the lock, no picks so bane"
    dice: {d20: [4, 13]}
    ruling: {kind: check, who: Tilda, tested: sleight of hand, outcome: failure}
    sheets: {Tilda: {hp: 12}}
- name: the slab is pushed
  turns:
  - say: "brenna STR to shift the slab"
    dice: {d20: [19]}
    ruling: {kind: check, who: Brenna, tested: strength}
  - say: "pushing, takes exhausted"
    dice: any
    ruling: {kind: check, who: Brenna, tested: strength}
    sheets: {Brenna: {conditions: {has: [exhausted]}}}
- name: cards, then the first swing
  turns:
  - say: "draw initiative"
    dice: any
    sheets: {Brenna: {}, Tilda: {}, Oswin: {}, Goblin 1: {}, Goblin 2: {}, Troll: {}}
  - say: "brenna broadsword vs goblin 2"
    dice: any
    ruling: {kind: attack, who: Brenna, against: Goblin 2}
    sheets: {Brenna: {}, Tilda: {}, Oswin: {}, Goblin 1: {}, Goblin 2: {}, Troll: {}}
- name: two lots of damage in shorthand
  turns:
  - say: "goblin 1 takes 6, troll takes 11"
    sheets: {Goblin 1: {hp: 3}, Troll: {hp: 27}}
- name: power level abbreviated
  turns:
  - say: "oswin frost lance on troll, PL2"
    dice: {d20: [9], d6: [4, 3, 5]}
    ruling: {kind: cast, who: Oswin}
    sheets: {Oswin: {wp: 12}, Troll: {hp: 29}}
- name: the wrong goblin
  turns:
  - say: "goblin 1 takes 4"
    sheets: {Goblin 1: {hp: 5}}
  - say: "sry that was goblin 2"
    sheets: {Goblin 1: {hp: 9}, Goblin 2: {hp: 5}}
- name: how hurt is the troll
  set: {Troll: {hp: 17}}
  turns:
  - say: "troll hp left?"
    mentions: [17]
- name: grave goods
  set: {Tilda: {counters: {silver: 6}}}
  turns:
  - say: "tilda +14 silver and a bronze circlet"
    sheets: {Tilda: {counters: {silver: 20}}}
    holds: {Tilda: [circlet]}
- name: prep, skeletons in shorthand
  turns:
  - say: "add 3 skeletons, 8 hp, armor 2, rusty sword 1d8, swords 12"
    sheets:
      Skeleton 1: {hp: 8, armor: 2, side: foes}
      Skeleton 2: {hp: 8, armor: 2, side: foes}
      Skeleton 3: {hp: 8, armor: 2, side: foes}
    holds: {Skeleton 1: [sword, d8], Skeleton 3: [sword, d8]}
- name: prep, skills after last week
  turns:
  - say: "from last week: brenna swords 15, tilda evade 14"
    sheets: {Brenna: {skills: {swords: 15, axes: 12}}, Tilda: {skills: {evade: 14, bows: 14}}}
- name: prep, a wight kept for later
  turns:
  - say: "bestiary: Barrow Wight, 26 hp, armor 4, ferocity 2"
    sheets: {Barrow Wight: null}
  - say: "ok bring in the wight"
    sheets: {Barrow Wight: {hp: 26, armor: 4, side: foes}}
- name: prep, one more goblin
  turns:
  - say: "need 1 more goblin, same stats as the others"
    sheets: {Goblin 3: {hp: 9, armor: 1, side: foes}}
    holds: {Goblin 3: [scimitar]}

# ---- Table 2: a rambler who narrates round the request. A toll bridge.
- name: talking past the tollkeeper
  turns:
  - say: "The tollkeeper looks the three of you up and down and doesn't seem to think much of it. Still, that was a fine speech, so Brenna can roll Persuasion with a boon."
    dice: any
    ruling: {kind: check, who: Brenna, tested: persuasion}
    never: [{who: Tilda}, {who: Oswin}]
    mentions: [boon]
    sheets: {Brenna: {}}
- name: the next one across the beam
  turns:
  - say: "Tilda goes out along the beam first, so that's an Acrobatics roll for her."
    dice: any
    ruling: {kind: check, who: Tilda, tested: acrobatics}
    sheets: {Tilda: {}}
  - say: "And now poor Oswin has to do the same, robes and all."
    dice: any
    ruling: {kind: check, who: Oswin, tested: acrobatics}
    never: [{who: Tilda}]
    sheets: {Oswin: {}, Tilda: {}}
- name: the troll climbs out
  turns:
  - say: "A huge grey hand comes over the parapet, and then the rest of it follows. The troll goes straight for Brenna, roll on its table and see what it does to her."
    dice: any
    ruling: {kind: attack, who: Troll, against: Brenna}
    sheets: {Troll: {}, Brenna: {}}
- name: a shield comes up after the hit
  turns:
  - say: "Goblin 1 attacks Brenna with its scimitar."
    dice: {d20: [6], d8: [7]}
    ruling: {kind: attack, who: Goblin 1, against: Brenna}
    sheets: {Goblin 1: {}, Brenna: {hp: 12}}
  - say: "Oh, hang on, she wants to get her shield in the way of that one."
    dice: {d20: [5]}
    ruling: {who: Brenna, outcome: success}
    sheets: {Goblin 1: {}, Brenna: {hp: 15}}
- name: falling masonry meets armour
  turns:
  - say: "Half the gatehouse roof comes down on top of her, and Brenna is hit for 10, though her armor will take some of that."
    sheets: {Brenna: {hp: 9}}
- name: the roar scares two
  turns:
  - say: "That roar goes right through you. Tilda and Oswin are both Scared now, and honestly who could blame them."
    sheets: {Tilda: {conditions: {has: [scared]}}, Oswin: {conditions: {has: [scared]}}}
- name: wolves narrated in
  turns:
  - say: "And because things weren't bad enough, two wolves come loping out of the treeline, ten hit points each."
    sheets: {Wolf 1: {hp: 10, side: foes}, Wolf 2: {hp: 10, side: foes}}
  - say: "Tilda swings round and puts an arrow from her short bow at the second wolf."
    dice: any
    ruling: {kind: attack, who: Tilda, against: Wolf 2}
    sheets: {Tilda: {}, Wolf 1: {hp: 10}, Wolf 2: {}}
- name: scenery only
  turns:
  - say: "By the time it's over the sun is low, the river has gone the colour of copper, and somewhere downstream a dog is barking."
    status: [done, refused, ignored]
- name: a night at the inn
  set: {Brenna: {hp: 4, conditions: [exhausted]}, Oswin: {wp: 3}, Tilda: {hp: 7, conditions: [scared]}, Troll: {hp: 20}}
  turns:
  - say: "You get a room above the stables, with real beds for once, and the whole party takes a shift rest."
    sheets:
      Brenna: {hp: 15, conditions: {lacks: [exhausted]}}
      Tilda: {hp: 12, conditions: {lacks: [scared]}}
      Oswin: {wp: 16}
- name: prep, a guest player's dwarf
  turns:
  - say: "My brother is sitting in on Friday, so let's make him a character. He's a dwarf called Hrolf, with strength 16, constitution 14, agility 9, intelligence 10, willpower 12 and charisma 8. He has Hammers at 14 and carries a warhammer that does 2d6."
    sheets:
      Hrolf: {side: party, attributes: {str: 16, con: 14, agl: 9, int: 10, wil: 12, cha: 8}, max_hp: 14, max_wp: 12, skills: {hammers: 14}}
    holds: {Hrolf: [warhammer, 2d6]}
- name: prep, toughening the troll
  turns:
  - say: "I think they'll go through that troll too quickly, so put its armor up to 5."
    sheets: {Troll: {armor: 5}}
  - say: "Hmm, no, that's a bit cruel. Make it 4."
    sheets: {Troll: {armor: 4, hp: 38}}
- name: prep, an ambush for next time
  turns:
  - say: "For next session, not now, I'd like an encounter ready called Ferry Ambush, with four bandits who have 11 hit points each."
    sheets: {Bandit 1: null, Bandit 4: null}

# ---- Table 3: speech, with fillers and no punctuation. An old mine.
- name: two sneak, one waits
  turns:
  - say: "okay so um tilda and brenna both roll sneaking oswin's hanging back by the cart"
    dice: any
    rulings:
    - {kind: check, who: Tilda, tested: sneaking}
    - {kind: check, who: Brenna, tested: sneaking}
    never: [{who: Oswin}]
    sheets: {Tilda: {}, Brenna: {}}
- name: a secret search
  turns:
  - say: "uh can you roll spot hidden for tilda behind the screen"
    dice: any
    ruling: {kind: check, who: Tilda, tested: spot hidden, secret: true}
    sheets: {Tilda: {}}
- name: a little light
  turns:
  - say: "it's pitch black down here so oswin's gonna do his glimmer trick"
    ruling: {kind: cast, who: Oswin}
    sheets: {Oswin: {wp: 15}}
- name: she shoots from the spotlight
  set: {Tilda: {counters: {arrows: 12}}}
  turns:
  - say: "alright tilda you're up"
  - say: "yeah she's gonna shoot the first goblin with the short bow"
    dice: any
    ruling: {kind: attack, who: Tilda, against: Goblin 1}
    sheets: {Tilda: {counters: {arrows: 11}}, Goblin 1: {}}
- name: attack and dodge in one breath
  turns:
  - say: "so goblin two takes a swing at tilda and she's gonna try and dodge it"
    dice: {d20: [7, 10]}
    rulings:
    - {kind: attack, who: Goblin 2, against: Tilda}
    - {who: Tilda, tested: evade}
    sheets: {Goblin 2: {}, Tilda: {hp: 12}}
- name: damage corrected aloud
  turns:
  - say: "oswin takes five from the rockfall"
    sheets: {Oswin: {hp: 4}}
  - say: "no wait sorry it was three not five"
    sheets: {Oswin: {hp: 6}}
- name: down, then the death roll
  set: {Tilda: {hp: 4}}
  turns:
  - say: "ouch okay tilda takes six"
    sheets: {Tilda: {hp: 0, conditions: {has: [dying]}}}
  - say: "right let's have a death roll for her"
    dice: {d20: [15]}
    ruling: {who: Tilda}
    sheets: {Tilda: {hp: 0, death_failures: 1, death_successes: 0}}
- name: a healing spell
  set: {Brenna: {hp: 6}}
  turns:
  - say: "um oswin casts soothe on brenna just power level one"
    dice: {d20: [8], d8: [5]}
    ruling: {kind: cast, who: Oswin}
    sheets: {Oswin: {wp: 14}, Brenna: {hp: 11}}
- name: a rule asked aloud
  turns:
  - say: "wait how does a stretch rest work again what do you get back"
    ruling: {topic: stretch-rest}
- name: prep, dictated gear
  turns:
  - say: "okay before we start give oswin a lantern a rope and uh a bedroll"
    holds: {Oswin: [lantern, rope, bedroll]}
- name: prep, a spider built in two breaths
  turns:
  - say: "um make me a giant spider with twenty two hit points"
    sheets: {Giant Spider: {hp: 22, side: foes}}
  - say: "and give it armor two and ferocity two"
    sheets: {Giant Spider: {hp: 22, armor: 2, ferocity: 2}}
- name: prep, a new spell
  turns:
  - say: "so oswin learned a new spell between sessions it's called fireball elementalism does 2d6"
    holds: {Oswin: [fireball, frost lance]}

# ---- Table 4: real dice on the table, and a DM who keeps the books. A market town.
- name: a die read out
  turns:
  - say: "Tilda rolled a 9 for Acrobatics."
    ruling: {kind: check, who: Tilda, tested: acrobatics, outcome: success}
- name: buying rope
  set: {Brenna: {counters: {silver: 25}}}
  turns:
  - say: "Brenna buys a grappling hook for 8 silver."
    sheets: {Brenna: {counters: {silver: 17}}}
    holds: {Brenna: [grappling hook]}
  - say: "How much does that leave her?"
    mentions: [17]
    sheets: {Brenna: {counters: {silver: 17}}}
- name: the reward shared out
  set: {Brenna: {counters: {gold: 2}}, Tilda: {counters: {gold: 7}}, Oswin: {counters: {gold: 0}}}
  turns:
  - say: "The reeve pays up: 5 gold to each of the party."
    sheets: {Brenna: {counters: {gold: 7}}, Tilda: {counters: {gold: 12}}, Oswin: {counters: {gold: 5}}}
- name: a potion found and passed on
  set: {Brenna: {hp: 5}}
  turns:
  - say: "Tilda finds a healing potion."
    holds: {Tilda: [potion]}
  - say: "She hands it to Brenna."
    holds: {Brenna: [potion]}
    lacks: {Tilda: [potion]}
  - say: "Brenna drinks it and gets 7 HP back."
    sheets: {Brenna: {hp: 12}}
    lacks: {Brenna: [potion], Tilda: [potion]}
- name: willpower for an ability
  turns:
  - say: "Mark off 3 WP for Brenna, she's using her heroic ability."
    sheets: {Brenna: {wp: 8}}
- name: one condition off, one stays
  set: {Oswin: {conditions: [angry, dazed]}}
  turns:
  - say: "Oswin has calmed down, so take Angry off him."
    sheets: {Oswin: {conditions: [dazed]}}
- name: prep, a pasted stat block
  turns:
  - say: |
      Add this enemy:
      Orc Chieftain
      Movement: 10   Damage Bonus STR: +D6   HP: 24
      Armor: Chainmail (4)
      Skills: Awareness 14, Evade 12
      Weapons: Battleaxe (skill level 16, damage 2D8)
    sheets: {Orc Chieftain: {side: foes, hp: 24, armor: 4, skills: {awareness: 14, evade: 12}}}
    holds: {Orc Chieftain: [battleaxe, 2d8]}
- name: prep, a pasted hero in a new campaign
  empty: true
  turns:
  - say: |
      New player character:
      Ysolde
      STR 10, CON 13, AGL 17, INT 12, WIL 14, CHA 9
      Skills: Bows 14, Bushcraft 12, Awareness 10
      Weapon: longbow, D12
      Gear: tinderbox, snare, 9 silver
    sheets:
      Ysolde: {side: party, attributes: {str: 10, con: 13, agl: 17, int: 12, wil: 14, cha: 9}, max_hp: 13, max_wp: 14, skills: {bows: 14, bushcraft: 12, awareness: 10}, counters: {silver: 9}}
    holds: {Ysolde: [longbow, d12, tinderbox, snare]}
- name: prep, starting purses
  turns:
  - say: "Set Tilda's silver to 12."
    sheets: {Tilda: {counters: {silver: 12}}}
  - say: "Same for Oswin."
    sheets: {Tilda: {counters: {silver: 12}}, Oswin: {counters: {silver: 12}}}

# ---- Table 5: a new DM who asks politely. A ruined tower.
- name: a weak spot
  turns:
  - say: "Could you roll Brenna's attack on the troll? She's aiming for a weak spot."
    dice: {d20: [5, 11], d6: [4, 4, 4]}
    ruling: {kind: attack, who: Brenna, against: Troll}
    sheets: {Brenna: {}, Troll: {hp: 26}}
- name: a look-up, then the roll
  turns:
  - say: "What's Oswin's Healing skill, please?"
    mentions: [13]
  - say: "Great, have him roll it."
    dice: any
    ruling: {kind: check, who: Oswin, tested: healing}
    sheets: {Oswin: {}}
- name: prep, an encounter saved and begun
  turns:
  - say: "Can you save an encounter for later called Tower Roof? It's two harpies with 12 HP each."
    sheets: {Harpy 1: null, Harpy 2: null}
  - say: "They've reached the top, so please bring on Tower Roof."
    dice: any
    sheets: {Harpy 1: {hp: 12, side: foes}, Harpy 2: {hp: 12, side: foes}}
- name: prep, clearing the goblins
  turns:
  - say: "I won't be needing the two goblins after all, could you delete them?"
    sheets: {Goblin 1: null, Goblin 2: null}
