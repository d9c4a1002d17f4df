game: dragonbane
cases:

# Prep: the harbour town
- name: "new mariner"
  turns:
  - say: "New character, Halvard. STR 14, CON 13, AGL 12, INT 10, WIL 9, CHA 11. Seamanship 14, axes 12. He's got a handaxe, 2d6, and a lantern."
    dice: any
    sheets: {"Halvard": {"side": "party", "attributes": {"str": 14, "con": 13}}}
    holds: {"Halvard": ["seamanship", "axe", "lantern"]}
- name: "wreckers"
  turns:
  - say: "3 wreckers, 10 hp, armor 1, swords 11, short sword d10"
    dice: any
    sheets: {"Wrecker 1": {"hp": 10, "armor": 1, "side": "foes"}, "Wrecker 2": {"hp": 10, "armor": 1, "side": "foes"}, "Wrecker 3": {"hp": 10, "armor": 1, "side": "foes"}}
    holds: {"Wrecker 1": ["sword"]}
- name: "pasted mate"
  turns:
  - say: |
      Black Anna (boss)
      Movement: 12  Armor: 2  HP: 16  WP: 12
      Skills: Swords 15, Evade 12, Awareness 13
      Weapon: Cutlass (Swords, 2D6)
    dice: any
    sheets: {"Black Anna": {"side": "foes", "hp": 16, "armor": 2}}
    holds: {"Black Anna": ["cutlass", "awareness"]}
- name: "money and arrows"
  turns:
  - say: "tilda has 18 arrows and 22 silver"
    sheets: {"Tilda": {"counters": {"arrows": 18, "silver": 22}}}
- name: "swimming"
  turns:
  - say: "Put Brenna's swimming at 12, I forgot it last time"
    sheets: {"Brenna": {"skills": {"swimming": 12}}}

# Play: the harbour town
- name: "sneak aboard"
  turns:
  - say: "Tilda shins up the mooring line while the watch is looking the other way, roll sneaking"
    dice: any
    rulings: [{"kind": "check", "who": "Tilda", "tested": "sneaking"}]
    sheets: {"Tilda": {}}
- name: "persuade with boon"
  turns:
  - say: "Brenna persuasion on the harbourmaster, give her a boon for the bottle of brandy"
    dice: any
    rulings: [{"kind": "check", "who": "Brenna", "tested": "persuasion"}]
    sheets: {"Brenna": {}}
    mentions: ["boon"]
- name: "awareness all"
  turns:
  - say: "everybody roll awareness"
    dice: any
    rulings: [{"kind": "check", "who": "Brenna", "tested": "awareness"}, {"kind": "check", "who": "Tilda", "tested": "awareness"}, {"kind": "check", "who": "Oswin", "tested": "awareness"}]
    sheets: {"Brenna": {}, "Tilda": {}, "Oswin": {}}
    never: [{"who": "Goblin 1"}]
- name: "swim with bane"
  turns:
  - say: "so Brenna's gone off the jetty in all that armour, uh, swimming with a bane"
    dice: any
    rulings: [{"kind": "check", "who": "Brenna", "tested": "swimming"}]
    sheets: {"Brenna": {}}
    mentions: ["bane"]
- name: "buy oil"
  set: {"Oswin": {"counters": {"silver": 30}}}
  turns:
  - say: "Oswin buys a spyglass for 12 silver"
    sheets: {"Oswin": {"counters": {"silver": 18}}}
    holds: {"Oswin": ["spyglass"]}
- name: "initiative"
  turns:
  - say: "Knives come out. Draw initiative."
    dice: any
    sheets: {"Brenna": {}, "Tilda": {}, "Oswin": {}, "Goblin 1": {}, "Goblin 2": {}, "Troll": {}}
- name: "broadsword"
  turns:
  - say: "brenna attacks goblin 1"
    dice: any
    rulings: [{"kind": "attack", "who": "Brenna", "against": "Goblin 1"}]
    sheets: {"Brenna": {}, "Goblin 1": {}}
- name: "goblin on mage"
  turns:
  - say: "the second goblin hops off a crate and slashes at Oswin"
    dice: any
    rulings: [{"kind": "attack", "who": "Goblin 2", "against": "Oswin"}]
    sheets: {"Goblin 2": {}, "Oswin": {}}
- name: "crane hook"
  turns:
  - say: "Tilda takes 4 from the swinging cargo hook"
    sheets: {"Tilda": {"hp": 8}}
- name: "angry"
  turns:
  - say: "being laughed at by the whole tavern leaves Brenna angry"
    sheets: {"Brenna": {"conditions": {"has": ["angry"]}}}
- name: "push rule"
  turns:
  - say: "can you push a roll if you got a demon?"
    rulings: [{"topic": {"any": ["pushing", "demon"]}}]
- name: "chat"
  turns:
  - say: "whose dice are these, they've been here since last week"
    status: ["done", "refused", "ignored"]

# Prep: the mountain monastery
- name: "spoken mage"
  turns:
  - say: "okay add Ysolde to the party she's got willpower 17 intelligence 15 con 10 animism 13 and she carries a staff and a pouch of herbs"
    dice: any
    sheets: {"Ysolde": {"side": "party", "attributes": {"wil": 17, "int": 15}}}
    holds: {"Ysolde": ["animism", "staff", "herb"]}
- name: "harpies for later"
  turns:
  - say: "keep a harpy ready for later, 12 hp, no armor, talons 2d6"
    sheets: {"Harpy": null}
  - say: "A harpy drops off the bell tower"
    dice: any
    sheets: {"Harpy": {"hp": 12, "side": "foes"}}
- name: "troll tougher"
  turns:
  - say: "make the troll 45 hp with armor 4"
    sheets: {"Troll": {"hp": 45, "armor": 4}}
- name: "new spell"
  turns:
  - say: "Oswin's learned fireball, elementalism, 2d6 damage"
    holds: {"Oswin": ["fireball"]}
- name: "furs"
  turns:
  - say: "all three of them get a sleeping fur from the lay brothers"
    holds: {"Brenna": ["fur"], "Tilda": ["fur"], "Oswin": ["fur"]}

# Play: the mountain monastery
- name: "mural"
  turns:
  - say: "Does Oswin recognise the saint in the mural? Myths and legends."
    dice: any
    rulings: [{"kind": "check", "who": "Oswin", "tested": "myths & legends"}]
    sheets: {"Oswin": {}}
- name: "two skills"
  turns:
  - say: "acrobatics for Tilda on the ledge and a strength roll for Brenna holding the rope"
    dice: any
    rulings: [{"kind": "check", "who": "Tilda", "tested": "acrobatics"}, {"kind": "check", "who": "Brenna", "tested": "strength"}]
    sheets: {"Tilda": {}, "Brenna": {}}
- name: "cold"
  turns:
  - say: "con rolls against the cold, Oswin and Tilda"
    dice: any
    rulings: [{"who": "Oswin", "tested": "constitution"}, {"who": "Tilda", "tested": "constitution"}]
    sheets: {"Oswin": {}, "Tilda": {}}
    never: [{"who": "Brenna"}]
- name: "frost lance"
  turns:
  - say: "Oswin casts frost lance at the troll, power level 2"
    dice: any
    rulings: [{"kind": "cast", "who": "Oswin", "against": "Troll"}]
    sheets: {"Oswin": {"wp": 12}, "Troll": {}}
- name: "troll attacks"
  turns:
  - say: "the troll lumbers through the gate and goes for Brenna"
    dice: any
    rulings: [{"kind": "attack", "who": "Troll", "against": "Brenna"}]
    sheets: {"Troll": {}, "Brenna": {}}
- name: "bow"
  set: {"Tilda": {"counters": {"arrows": 10}}}
  turns:
  - say: "tilda shoots the troll with her short bow"
    dice: any
    rulings: [{"kind": "attack", "who": "Tilda", "against": "Troll"}]
    sheets: {"Tilda": {"counters": {"arrows": 9}}, "Troll": {}}
- name: "soothe"
  set: {"Brenna": {"hp": 6}}
  turns:
  - say: "Oswin casts soothe on Brenna"
    dice: any
    rulings: [{"kind": "cast", "who": "Oswin"}]
    sheets: {"Oswin": {}, "Brenna": {}}
- name: "troll hp"
  set: {"Troll": {"hp": 17}}
  turns:
  - say: "how's the troll doing on hit points"
    mentions: [17]
- name: "stretch"
  set: {"Brenna": {"hp": 9}, "Tilda": {"hp": 7}}
  turns:
  - say: "the party takes a stretch rest in the refectory"
    dice: any
    sheets: {"Brenna": {}, "Tilda": {}, "Oswin": {}}
- name: "calm again"
  set: {"Tilda": {"conditions": ["scared"]}}
  turns:
  - say: "Tilda's not scared anymore"
    sheets: {"Tilda": {"conditions": {"lacks": ["scared"]}}}
- name: "wp drain"
  turns:
  - say: "the bell's note drains Oswin, he loses 3 WP"
    sheets: {"Oswin": {"wp": 13}}
- name: "shift"
  set: {"Brenna": {"hp": 4}, "Oswin": {"wp": 2}}
  turns:
  - say: "They bed down in the guest cells for a shift rest"
    dice: any
    sheets: {"Tilda": {}, "Brenna": {"hp": 15}, "Oswin": {"wp": 16}}

# Prep: the desert tomb
- name: "skeletons"
  turns:
  - say: "two skeletons, 8 hit points apiece, armor 2, spears 12, spear does 1d10"
    dice: any
    sheets: {"Skeleton 1": {"hp": 8, "armor": 2, "side": "foes"}, "Skeleton 2": {"hp": 8}}
    holds: {"Skeleton 2": ["spear"]}
- name: "pasted guardian"
  turns:
  - say: |
      Tomb Guardian
      Ferocity: 2  Movement: 8  Armor: 5  HP: 42
      Monster attacks:
      1. Stone fist: 2D8
      2. Sand blast: D10
      3. Dread gaze: scared
      4. Stomp: D12, prone
      5. Sweep: 2D6
      6. Crush: 3D6
    dice: any
    sheets: {"Tomb Guardian": {"hp": 42, "armor": 5, "ferocity": 2, "side": "foes"}}
    holds: {"Tomb Guardian": ["sand blast"]}
- name: "encounter"
  turns:
  - say: "prepare an encounter, call it Well Room, two scorpions with 6 hp each"
    sheets: {"Scorpion 1": null, "Scorpion 2": null}
  - say: "start Well Room"
    dice: any
    sheets: {"Scorpion 1": {"hp": 6}, "Scorpion 2": {"hp": 6}, "Brenna": {}, "Tilda": {}, "Oswin": {}, "Goblin 1": {}, "Goblin 2": {}, "Troll": {}}
- name: "more goblins"
  turns:
  - say: "two more goblins please"
    dice: any
    sheets: {"Goblin 3": {"side": "foes"}, "Goblin 4": {"side": "foes"}}
- name: "kit"
  turns:
  - say: "Brenna's gear for the dig: a pickaxe, a waterskin and a rope"
    holds: {"Brenna": ["pickaxe", "waterskin", "rope"]}

# Play: the desert tomb
- name: "spot hidden"
  turns:
  - say: "Tilda runs her fingers along the wall looking for a seam, spot hidden"
    dice: any
    rulings: [{"kind": "check", "who": "Tilda", "tested": "spot hidden"}]
    sheets: {"Tilda": {}}
- name: "same for"
  turns:
  - say: "Brenna rolls evade as the slab drops"
    dice: any
    rulings: [{"who": "Brenna"}]
    sheets: {"Brenna": {}}
  - say: "Oswin too"
    dice: any
    rulings: [{"who": "Oswin"}]
    sheets: {"Oswin": {}}
- name: "dagger"
  turns:
  - say: "Tilda's up"
  - say: "she stabs goblin 2 with the dagger"
    dice: any
    rulings: [{"kind": "attack", "who": "Tilda", "against": "Goblin 2"}]
    sheets: {"Tilda": {}, "Goblin 2": {}}
    mentions: ["dagger"]
- name: "both goblins"
  turns:
  - say: "both goblins rush Brenna"
    dice: any
    rulings: [{"kind": "attack", "who": "Goblin 1", "against": "Brenna"}, {"kind": "attack", "who": "Goblin 2", "against": "Brenna"}]
    sheets: {"Goblin 1": {}, "Brenna": {}, "Goblin 2": {}}
- name: "curse"
  turns:
  - say: "the curse hits Oswin, 3 damage and he's sickly"
    sheets: {"Oswin": {"hp": 6, "conditions": {"has": ["sickly"]}}}
- name: "correction"
  turns:
  - say: "Tilda takes 6"
    sheets: {"Tilda": {"hp": 6}}
  - say: "sorry I misread, it's 2"
    sheets: {"Tilda": {"hp": 10}}
- name: "death roll"
  set: {"Oswin": {"hp": 0, "conditions": ["dying"]}}
  turns:
  - say: "death roll for Oswin"
    dice: any
    rulings: [{"who": "Oswin"}]
    sheets: {"Oswin": {}}
- name: "loot"
  set: {"Tilda": {"counters": {"gold": 2}}}
  turns:
  - say: "Tilda comes out of the niche with 35 gold and an ivory comb"
    sheets: {"Tilda": {"counters": {"gold": 37}}}
    holds: {"Tilda": ["comb"]}
- name: "hand over"
  turns:
  - say: "Brenna finds an amulet in the wrappings"
    holds: {"Brenna": ["amulet"]}
  - say: "she hands the amulet to Oswin"
    holds: {"Oswin": ["amulet"]}
    lacks: {"Brenna": ["amulet"]}
- name: "flee"
  turns:
  - say: "goblin 1 has had enough and runs away"
    sheets: {"Goblin 1": "any"}
- name: "scenery"
  turns:
  - say: "Every one of the painted faces on the ceiling has had its eyes chiselled out."
    status: ["done", "refused", "ignored"]
