game: dragonhead
cases:

# Prep: the harbour town
- name: "new sailor hero"
  turns:
  - say: "Jo's joining us tonight, her character is Nerys, muscle 12, dex 15, 13 hit points, with a cutlass, hit 13, 1d8 sharp, and a spyglass"
    dice: any
    sheets: {"Nerys": {"side": "party", "hp": 13, "abilities": {"muscle": 12, "dexterity": 15}}}
    holds: {"Nerys": ["cutlass", "1d8", "spyglass"]}
- name: "three smugglers"
  turns:
  - say: "3 smugglers, hp 8 ac 10, knives hit 11 1d4 piercing"
    dice: any
    sheets: {"Smuggler 1": {"side": "foes", "hp": 8, "ac": 10}, "Smuggler 2": {"side": "foes", "hp": 8, "ac": 10}, "Smuggler 3": {"side": "foes", "hp": 8, "ac": 10}}
    holds: {"Smuggler 2": ["1d4"]}
- name: "captain boss"
  turns:
  - say: "the boss for tonight is Captain Vane, she's got 26 hit points, AC 14, and a sabre that hits on 15 for 1d10 sharp"
    dice: any
    sheets: {"Captain Vane": {"side": "foes", "hp": 26, "ac": 14}}
    holds: {"Captain Vane": ["sabre", "1d10"]}
- name: "pasted crab"
  turns:
  - say: |
      Giant Crab (monster)
      HP 18, Stun 8, AC 15, DC 7
      Armor 1d8, Move 1d6
      Muscle 17, Dexterity 7
      Claw: hit 12, 1d10 sharp
    dice: any
    sheets: {"Giant Crab": {"side": "foes", "hp": 18, "ac": 15}}
    holds: {"Giant Crab": ["claw", "1d10"]}
- name: "eel for later"
  turns:
  - say: "save a monster for later, harbour eel, 12 hp, AC 9, bite hit 12 1d6 piercing"
    sheets: {"Harbour Eel": null}
  - say: "ok two harbour eels come up out of the bilge"
    dice: any
    sheets: {"Harbour Eel 1": {"hp": 12, "side": "foes"}, "Harbour Eel 2": {"hp": 12}}
- name: "warehouse encounter"
  turns:
  - say: "prep an encounter called Warehouse Ambush with three thugs, 9 hp each"
    sheets: {"Thug 1": null, "Thug 2": null, "Thug 3": null}
  - say: "run the warehouse ambush"
    dice: any
    sheets: {"Thug 1": {"hp": 9}, "Thug 2": {"hp": 9}, "Thug 3": {"hp": 9}}
- name: "starting purses"
  turns:
  - say: "before we start, Megan has 40 gold, Ralph has 25 and Zitto has 12"
    sheets: {"Megan": {"counters": {"gold": 40}}, "Ralph": {"counters": {"gold": 25}}, "Zitto": {"counters": {"gold": 12}}}
- name: "new skill"
  turns:
  - say: "Megan picked up sailing over the break, put it down at 2"
    holds: {"Megan": ["sailing"]}
- name: "fix two figures"
  turns:
  - say: "I copied Ralph's sheet wrong, AC should be 15 and hit points 22"
    sheets: {"Ralph": {"ac": 15, "hp": 22}}
- name: "note about the harbourmaster"
  turns:
  - say: "note to self: the harbourmaster is taking bribes from the Grey Gulls"
  - say: "what notes have I got"
    mentions: ["harbourmaster"]
- name: "just a name"
  turns:
  - say: "add a character called Pell, I'll do his stats later"
    dice: any
    sheets: {"Pell": {"side": "party"}}

# Play: the harbour town
- name: "gangplank"
  turns:
  - say: "The gangplank's slick with fish guts and the boat's already pulling away. Ralph, dexterity check."
    dice: any
    rulings: [{"kind": "check", "who": "Ralph", "tested": "dexterity"}]
- name: "sweet talk"
  turns:
  - say: "megan cha check to sweet talk the customs guy"
    dice: any
    rulings: [{"kind": "check", "who": "Megan", "tested": "charisma"}]
- name: "everyone notices"
  turns:
  - say: "okay um can I get a wisdom check from everybody as you come down the quay"
    dice: any
    rulings: [{"kind": "check", "who": "Megan", "tested": "wisdom"}, {"kind": "check", "who": "Ralph", "tested": "wisdom"}, {"kind": "check", "who": "Zitto", "tested": "wisdom"}]
    never: [{"who": "Orc 1"}, {"who": "Giant"}]
- name: "hard haul"
  turns:
  - say: "Hauling that anchor chain up alone is going to be a hard muscle check for Ralph"
    dice: any
    rulings: [{"kind": "check", "who": "Ralph", "tested": "muscle"}]
    mentions: ["hard"]
- name: "manifest"
  turns:
  - say: "the wizard goes through the ship's manifest, easy intellect check"
    dice: any
    rulings: [{"kind": "check", "who": "Zitto", "tested": "intellect"}]
    mentions: ["easy"]
- name: "fishwife haggle"
  turns:
  - say: "Megan's haggling with the fishwife, her charisma against the fishwife's wisdom of 12"
    dice: any
    rulings: [{"kind": "contest", "who": "Megan"}]
    sheets: {"Fishwife": null}
- name: "arm wrestling"
  turns:
  - say: "Ralph and Orc 1 arm wrestle for the bar tab, muscle against muscle"
    dice: any
    rulings: [{"kind": "contest", "who": "Ralph", "against": "Orc 1"}]
- name: "rum save"
  turns:
  - say: "that rum is basically lamp fuel. con saves, Ralph and Megan"
    dice: any
    rulings: [{"kind": "save", "who": "Ralph", "tested": "constitution"}, {"kind": "save", "who": "Megan", "tested": "constitution"}]
    never: [{"who": "Zitto"}]
- name: "chandler"
  set: {"Megan": {"counters": {"gold": 20}}}
  turns:
  - say: "Megan buys a grappling hook at the chandler's for 4 gold"
    sheets: {"Megan": {"counters": {"gold": 16}}}
    holds: {"Megan": ["hook"]}
- name: "ferryman"
  set: {"Zitto": {"counters": {"silver": 11}}}
  turns:
  - say: "Zitto slips the ferryman 3 silver"
    sheets: {"Zitto": {"counters": {"silver": 8}}}
- name: "lend money"
  set: {"Ralph": {"counters": {"gold": 18}}, "Zitto": {"counters": {"gold": 1}}}
  turns:
  - say: "Ralph spots Zitto five gold for the room"
    sheets: {"Ralph": {"counters": {"gold": 13}}, "Zitto": {"counters": {"gold": 6}}}
- name: "what is in the purse"
  set: {"Megan": {"counters": {"gold": 37}}}
  turns:
  - say: "how much gold has Megan got left"
    mentions: [37]
- name: "customs lock"
  turns:
  - say: "Ralph has a go at the customs house door, dex check with his lockpicking"
    dice: any
    rulings: [{"who": "Ralph"}]
    mentions: ["lockpicking"]
- name: "secret tail"
  turns:
  - say: "roll wisdom for Megan behind the screen, somebody's tailing them"
    dice: any
    rulings: [{"kind": "check", "who": "Megan", "tested": "wisdom", "secret": true}]
- name: "dockers brawl"
  turns:
  - say: "The door bangs open and four dockers pile in, 7 hit points each. Roll initiative!"
    dice: any
    sheets: {"Docker 1": {"hp": 7, "side": "foes"}, "Docker 2": {"hp": 7, "side": "foes"}, "Docker 3": {"hp": 7, "side": "foes"}, "Docker 4": {"hp": 7, "side": "foes"}}
- name: "hammer swing"
  turns:
  - say: "ralph hammers orc 1"
    dice: any
    rulings: [{"kind": "attack", "who": "Ralph", "against": "Orc 1"}]
    sheets: {"Ralph": {}, "Orc 1": {}}
- name: "over the table"
  turns:
  - say: "Megan vaults the table, beer going everywhere, and swings her sword at the second orc"
    dice: any
    rulings: [{"kind": "attack", "who": "Megan", "against": "Orc 2"}]
    sheets: {"Megan": {}, "Orc 2": {}}
- name: "both on Ralph"
  turns:
  - say: "both orcs go for Ralph"
    dice: any
    rulings: [{"kind": "attack", "who": "Orc 1", "against": "Ralph"}, {"kind": "attack", "who": "Orc 2", "against": "Ralph"}]
    sheets: {"Orc 1": {}, "Ralph": {}, "Orc 2": {}}
- name: "kick off the pier"
  turns:
  - say: "Megan kicks Orc 2"
    dice: any
    rulings: [{"kind": "attack", "who": "Megan", "against": "Orc 2"}]
    sheets: {"Megan": {}, "Orc 2": {}}
    mentions: ["kick"]
- name: "boathook"
  turns:
  - say: "Ralph catches a boathook in the shoulder, takes 4 piercing"
    sheets: {"Ralph": {"wear": 4, "tear": 4}}
- name: "wrong number"
  turns:
  - say: "Megan takes 2"
    sheets: {"Megan": {"wear": 2}}
  - say: "sorry, that should've been 4"
    sheets: {"Megan": {"wear": 4}}
- name: "fish slip"
  turns:
  - say: "Zitto slips on the herring and he's flat on his back, mark him prone"
    sheets: {"Zitto": {"conditions": {"has": ["prone"]}}}
- name: "orc gives up"
  turns:
  - say: "orc 2 drops to its knees and surrenders"
    sheets: {"Orc 2": "any"}
- name: "strongbox"
  set: {"Megan": {"counters": {"gold": 5}}}
  turns:
  - say: "In the captain's strongbox there's 60 gold and a brass sextant. Megan takes the lot."
    sheets: {"Megan": {"counters": {"gold": 65}}}
    holds: {"Megan": ["sextant"]}
- name: "pizza talk"
  turns:
  - say: "hang on that's the door, I think the pizza's here"
    status: ["done", "refused", "ignored"]
- name: "grapple rule"
  turns:
  - say: "how does grappling work again?"
    rulings: [{"topic": "grappling"}]
- name: "night at the inn"
  set: {"Megan": {"wear": 3}, "Ralph": {"wear": 5}}
  turns:
  - say: "they all get a good night's sleep at the Drowned Rat"
    dice: any
    sheets: {"Megan": {}, "Ralph": {}, "Zitto": {}}

# Prep: the mountain monastery
- name: "spoken monk"
  turns:
  - say: "okay so new character um her name is Pema she's got wisdom 16 spirit 15 eleven hit points and she carries a staff a prayer wheel and a blanket"
    dice: any
    sheets: {"Pema": {"side": "party", "hp": 11, "abilities": {"wisdom": 16, "spirit": 15}}}
    holds: {"Pema": ["staff", "wheel", "blanket"]}
- name: "two leopards"
  turns:
  - say: "Give me two snow leopards, 14 hp, AC 12, claws hit 14 for 1d6 sharp"
    dice: any
    sheets: {"Snow Leopard 1": {"hp": 14, "ac": 12, "side": "foes"}, "Snow Leopard 2": {"hp": 14}}
    holds: {"Snow Leopard 1": ["claw"]}
- name: "pasted yeti"
  turns:
  - say: |
      Yeti
      Large monster
      Muscle 22  Constitution 16  Dexterity 10  Wisdom 9
      HP 32  Stun 12  AC 11  DC 6
      Attacks: fist (hit 14, 2d6 blunt)
    dice: any
    sheets: {"Yeti": {"hp": 32, "side": "foes", "abilities": {"muscle": 22}}}
    holds: {"Yeti": ["2d6"]}
- name: "one more orc"
  turns:
  - say: "I need one more orc, same as the others"
    dice: any
    sheets: {"Orc 3": {"side": "foes", "hp": 10}}
- name: "bestiary ghost"
  turns:
  - say: "Put a hungry ghost in the bestiary: 15 hit points, AC 13, touch hit 12, 1d6. Not on the table yet."
    sheets: {"Hungry Ghost": null}
- name: "new spell"
  turns:
  - say: "Zitto learned a new spell, ice shard, level 1, hit 17, 1d8 piercing"
    holds: {"Zitto": ["ice shard", "1d8"]}
- name: "winter kit"
  turns:
  - say: "give everyone in the party a fur cloak and snowshoes"
    holds: {"Megan": ["cloak", "snowshoe"], "Ralph": ["cloak", "snowshoe"], "Zitto": ["cloak", "snowshoe"]}
- name: "tougher giant"
  turns:
  - say: "giant's too soft for tonight, bump it to 60 hp"
    sheets: {"Giant": {"hp": 60}}
- name: "clear the orcs"
  turns:
  - say: "take both orcs off the table, I won't need them up the mountain"
    sheets: {"Orc 1": null, "Orc 2": null}
- name: "abbot as foe"
  turns:
  - say: "Add Dorje as a foe. Spirit 18, magic 14, 20 hp. He has a jade rosary on him."
    dice: any
    sheets: {"Dorje": {"side": "foes", "hp": 20, "abilities": {"spirit": 18, "magic": 14}}}
    holds: {"Dorje": ["rosary"]}
- name: "bolts counted"
  turns:
  - say: "let's start counting ammo, Ralph has 15 bolts"
    sheets: {"Ralph": {"counters": {"bolts": 15}}}

# Play: the mountain monastery
- name: "thousand steps"
  turns:
  - say: "Nine hundred steps and the air's getting thin. Constitution checks, all three of you."
    dice: any
    rulings: [{"kind": "check", "who": "Megan", "tested": "constitution"}, {"kind": "check", "who": "Ralph", "tested": "constitution"}, {"kind": "check", "who": "Zitto", "tested": "constitution"}]
- name: "climb the tower"
  turns:
  - say: "Megan goes up the outside of the bell tower, muscle check, her climbing applies"
    dice: any
    rulings: [{"who": "Megan"}]
    mentions: ["climbing"]
- name: "tries hard on the gate"
  turns:
  - say: "Ralph puts his shoulder to the frozen gate, muscle, and he's trying harder"
    dice: any
    rulings: [{"kind": "check", "who": "Ralph", "tested": "muscle"}]
    sheets: {"Ralph": {"wear": 1}}
- name: "two different checks"
  turns:
  - say: "intellect for Zitto on the sutras and charisma for Megan with the gatekeeper"
    dice: any
    rulings: [{"kind": "check", "who": "Zitto", "tested": "intellect"}, {"kind": "check", "who": "Megan", "tested": "charisma"}]
    never: [{"who": "Ralph"}]
- name: "same for Ralph"
  turns:
  - say: "Megan, dex check for the rope bridge"
    dice: any
    rulings: [{"kind": "check", "who": "Megan", "tested": "dexterity"}]
  - say: "same for Ralph"
    dice: any
    rulings: [{"kind": "check", "who": "Ralph", "tested": "dexterity"}]
- name: "all but Zitto"
  turns:
  - say: "the great gong goes off, everyone except Zitto make a spirit save"
    dice: any
    rulings: [{"kind": "save", "who": "Megan", "tested": "spirit"}, {"kind": "save", "who": "Ralph", "tested": "spirit"}]
    never: [{"who": "Zitto"}]
- name: "spotlight you"
  turns:
  - say: "Zitto, you're up"
  - say: "you sit down across from the old monk and try to empty your mind, give me a spirit check"
    dice: any
    rulings: [{"kind": "check", "who": "Zitto", "tested": "spirit"}]
- name: "sneak past novice"
  turns:
  - say: "Zitto tiptoes past the novice on night watch, his dex versus the novice's wisdom 9"
    dice: any
    rulings: [{"kind": "contest", "who": "Zitto"}]
    sheets: {"Novice": null}
- name: "odds on ledge"
  turns:
  - say: "what are Ralph's chances on a hard dex check?"
    mentions: ["hard"]
    rulings: [{"who": "Ralph"}]
- name: "fall off the wall"
  turns:
  - say: "the ledge goes and Ralph falls 20 feet onto stone"
    dice: any
    sheets: {"Ralph": {}}
    rulings: [{"who": "Ralph"}]
- name: "frostbite"
  turns:
  - say: "it's a bitter night, everybody takes 2 wear from the cold"
    sheets: {"Megan": {"wear": 2}, "Ralph": {"wear": 2}, "Zitto": {"wear": 2}}
- name: "initiative"
  turns:
  - say: "right, initiative"
    dice: any
- name: "fire bolt"
  turns:
  - say: "Zitto lets rip with a fire bolt at the giant"
    dice: any
    rulings: [{"kind": "cast", "who": "Zitto", "against": "Giant"}]
    sheets: {"Zitto": {}, "Giant": {}}
- name: "giant clubs"
  turns:
  - say: "The giant roars, snow sliding off the roof, and brings its club down on Megan"
    dice: any
    rulings: [{"kind": "attack", "who": "Giant", "against": "Megan"}]
    sheets: {"Giant": {}, "Megan": {}}
- name: "dwarf shoots"
  turns:
  - say: "the dwarf shoots the giant"
    dice: any
    rulings: [{"kind": "attack", "who": "Ralph", "against": "Giant"}]
    sheets: {"Ralph": {}, "Giant": {}}
    mentions: ["crossbow"]
- name: "two heroes one giant"
  turns:
  - say: "megan and ralph both attack the giant"
    dice: any
    rulings: [{"kind": "attack", "who": "Megan", "against": "Giant"}, {"kind": "attack", "who": "Ralph", "against": "Giant"}]
    sheets: {"Megan": {}, "Giant": {}, "Ralph": {}}
- name: "giant takes"
  turns:
  - say: "they drop the bell on it, giant takes 15"
    sheets: {"Giant": {"wear": 15}}
- name: "back up"
  set: {"Megan": {"conditions": ["prone"]}}
  turns:
  - say: "Megan gets back on her feet"
    sheets: {"Megan": {"conditions": {"lacks": ["prone"]}}}
- name: "snow blind"
  turns:
  - say: "Ralph's blind from the glare"
    sheets: {"Ralph": {"conditions": {"has": ["blind"]}}}
- name: "butter tea"
  set: {"Megan": {"wear": 8}}
  turns:
  - say: "the monks' tea is doing its work, Megan heals 5"
    sheets: {"Megan": {"wear": 3}}
- name: "breather"
  set: {"Ralph": {"wear": 6}}
  turns:
  - say: "Ralph sits down on the steps and takes a rest"
    dice: any
    sheets: {"Ralph": {}}
    rulings: [{"who": "Ralph"}]
- name: "gift"
  turns:
  - say: "The abbot gives Zitto a silver bell and a scroll"
    holds: {"Zitto": ["bell", "scroll"]}
- name: "giant ac"
  turns:
  - say: "whats the giants AC"
    mentions: [12]
- name: "undo"
  turns:
  - say: "Zitto takes 2"
    sheets: {"Zitto": {"wear": 2}}
  - say: "no wait, undo that"
    sheets: {"Zitto": {"wear": 0}}
- name: "scenery"
  turns:
  - say: "Below you the clouds fill the whole valley, and somewhere inside, the monks have started chanting."
    status: ["done", "refused", "ignored"]
- name: "xp"
  turns:
  - say: "that's 300 xp each for the party"
    sheets: {"Megan": {"xp": 300}, "Ralph": {"xp": 300}, "Zitto": {"xp": 300}}

# Prep: the desert tomb
- name: "six skeletons"
  turns:
  - say: "four skeletons with 6 hp and AC 10, each with a khopesh, hit 11, 1d6 sharp"
    dice: any
    sheets: {"Skeleton 1": {"hp": 6, "ac": 10, "side": "foes"}, "Skeleton 2": {"hp": 6, "ac": 10, "side": "foes"}, "Skeleton 3": {"hp": 6, "ac": 10, "side": "foes"}, "Skeleton 4": {"hp": 6, "ac": 10, "side": "foes"}}
    holds: {"Skeleton 4": ["khopesh"]}
- name: "pasted mummy"
  turns:
  - say: |
      Mummy
      HP: 28
      Stun: 14
      AC: 10
      DC: 8
      Armor: 1d4
      Muscle: 19
      Attack: slam, hit 14, 1d12 blunt
    dice: any
    sheets: {"Mummy": {"hp": 28, "ac": 10, "side": "foes"}}
    holds: {"Mummy": ["slam", "1d12"]}
- name: "scorpion"
  turns:
  - say: "add a giant scorpion"
    dice: any
    sheets: {"Giant Scorpion": {"side": "foes"}}
- name: "guide"
  turns:
  - say: "Tariq is their guide and he's in the party. Wisdom 15, con 13, 12 hp, has a waterskin and a sling, hit 12, 1d4 blunt."
    dice: any
    sheets: {"Tariq": {"side": "party", "hp": 12, "abilities": {"wisdom": 15, "constitution": 13}}}
    holds: {"Tariq": ["waterskin", "sling"]}
- name: "burial chamber encounter"
  turns:
  - say: "for later, an encounter named Burial Chamber: two ghouls and a jackal"
    sheets: {"Ghoul 1": null, "Ghoul 2": null, "Jackal": null}
  - say: "they break the seal. bring in Burial Chamber"
    dice: any
    sheets: {"Ghoul 1": {}, "Ghoul 2": {}, "Jackal": {}}
- name: "rolled hit points"
  turns:
  - say: "three cultists, roll 2d6 hit points for each"
    dice: any
    sheets: {"Cultist 1": {"side": "foes"}, "Cultist 2": {"side": "foes"}, "Cultist 3": {"side": "foes"}}
- name: "packing list"
  turns:
  - say: "Ralph's packing a shovel, a crowbar and 50 feet of rope"
    holds: {"Ralph": ["shovel", "crowbar", "rope"]}
- name: "ability raise"
  turns:
  - say: "set zitto's con to 10 and megan's luck to 14"
    sheets: {"Zitto": {"abilities": {"constitution": 10}}, "Megan": {"abilities": {"luck": 14}}}
- name: "new weapon"
  turns:
  - say: "Give Megan a spear as well, hit 13, 1d8 piercing"
    holds: {"Megan": ["spear", "sword"]}
- name: "rename the giant"
  turns:
  - say: "rename the giant to Sand Colossus"
    sheets: {"Giant": null, "Sand Colossus": {"hp": 45}}
- name: "cobra in the bestiary"
  turns:
  - say: "bestiary entry: cobra, 4 hp, ac 13, bite hit 14 1d4 piercing"
    sheets: {"Cobra": null}
  - say: "a cobra slides out of the urn"
    dice: any
    sheets: {"Cobra": {"hp": 4, "ac": 13}}

# Play: the desert tomb
- name: "hieroglyphs"
  turns:
  - say: "Zitto holds the torch up to the glyphs and tries to make sense of them, that's intellect, and it's hard"
    dice: any
    rulings: [{"kind": "check", "who": "Zitto", "tested": "intellect"}]
    mentions: ["hard"]
- name: "luck in the corridor"
  turns:
  - say: "uh Megan you're in front so give me a luck save"
    dice: any
    rulings: [{"kind": "save", "who": "Megan", "tested": "luck"}]
- name: "lid"
  turns:
  - say: "Ralph shoves the sarcophagus lid. Muscle against 15."
    dice: any
    rulings: [{"who": "Ralph"}]
    mentions: [15]
- name: "they save"
  turns:
  - say: "Sand starts pouring from the ceiling and they all need to make dexterity saves"
    dice: any
    rulings: [{"kind": "save", "who": "Megan", "tested": "dexterity"}, {"kind": "save", "who": "Ralph", "tested": "dexterity"}, {"kind": "save", "who": "Zitto", "tested": "dexterity"}]
    never: [{"who": "Orc 1"}, {"who": "Orc 2"}, {"who": "Giant"}]
- name: "change of ability"
  turns:
  - say: "Megan wisdom check"
    dice: any
    rulings: [{"kind": "check", "who": "Megan", "tested": "wisdom"}]
  - say: "actually make that intellect"
    dice: any
    rulings: [{"kind": "check", "who": "Megan", "tested": "intellect"}]
- name: "blade trap"
  turns:
  - say: "a blade swings out of the wall and Ralph is hit for 9 sharp"
    dice: any
    sheets: {"Ralph": {}}
    rulings: [{"who": "Ralph"}]
- name: "two hurt"
  turns:
  - say: "Megan takes 4 sharp and Zitto takes 2 sharp"
    sheets: {"Megan": {"wear": 4, "tear": 2}, "Zitto": {"wear": 2, "tear": 1}}
- name: "sting"
  turns:
  - say: "the needle gets Zitto, he takes 1 and he's poisoned"
    sheets: {"Zitto": {"wear": 1, "conditions": {"has": ["poisoned"]}}}
- name: "poison over"
  set: {"Zitto": {"conditions": ["poisoned"]}}
  turns:
  - say: "Zitto isn't poisoned any more"
    sheets: {"Zitto": {"conditions": {"lacks": ["poisoned"]}}}
- name: "backstab"
  turns:
  - say: "Zitto creeps round the pillar and stabs orc 1 from behind with his dagger"
    dice: any
    rulings: [{"kind": "attack", "who": "Zitto", "against": "Orc 1"}]
    sheets: {"Zitto": {}, "Orc 1": {}}
    mentions: ["dagger"]
- name: "split targets"
  turns:
  - say: "orc 1 on Megan, orc 2 on Zitto"
    dice: any
    rulings: [{"kind": "attack", "who": "Orc 1", "against": "Megan"}, {"kind": "attack", "who": "Orc 2", "against": "Zitto"}]
    sheets: {"Orc 1": {}, "Megan": {}, "Orc 2": {}, "Zitto": {}}
- name: "she swings"
  turns:
  - say: "Megan's turn"
  - say: "she slashes at the first orc"
    dice: any
    rulings: [{"kind": "attack", "who": "Megan", "against": "Orc 1"}]
    sheets: {"Megan": {}, "Orc 1": {}}
- name: "orc dead"
  turns:
  - say: "the slab comes down on orc 1, it's dead"
    sheets: {"Orc 1": {"conditions": {"has": ["dead"]}}}
- name: "morale"
  turns:
  - say: "morale check for the orcs"
    dice: any
    rulings: [{"who": "Orc 1"}, {"who": "Orc 2"}]
- name: "potion"
  set: {"Ralph": {"wear": 9}}
  turns:
  - say: "Ralph finds a healing potion"
    holds: {"Ralph": ["potion"]}
  - say: "he drinks the potion and heals 6"
    sheets: {"Ralph": {"wear": 3}}
    lacks: {"Ralph": ["potion"]}
- name: "hand over scarab"
  turns:
  - say: "Zitto pockets a lapis scarab"
    holds: {"Zitto": ["scarab"]}
  - say: "he gives the scarab to Megan"
    holds: {"Megan": ["scarab"]}
    lacks: {"Zitto": ["scarab"]}
- name: "split treasure"
  set: {"Megan": {"counters": {"gold": 10}}, "Ralph": {"counters": {"gold": 10}}, "Zitto": {"counters": {"gold": 10}}}
  turns:
  - say: "There's 90 gold in the canopic jars, they split it evenly three ways"
    sheets: {"Megan": {"counters": {"gold": 40}}, "Ralph": {"counters": {"gold": 40}}, "Zitto": {"counters": {"gold": 40}}}
- name: "what does he carry"
  turns:
  - say: "Ralph picks up a bronze key"
    holds: {"Ralph": ["key"]}
  - say: "what's Ralph carrying?"
    mentions: ["key"]
- name: "torch timer"
  turns:
  - say: "the torch will burn out in an hour, remind me"
  - say: "an hour goes by"
    dice: any
    mentions: ["torch"]
- name: "plain dice"
  turns:
  - say: "roll me 3d6 for how many beetles come out"
    dice: any
- name: "falling rule"
  turns:
  - say: "remind me how falling damage works"
    rulings: [{"topic": "falling"}]
- name: "how hurt"
  set: {"Megan": {"wear": 11}}
  turns:
  - say: "how much wear is Megan on"
    mentions: [11]
- name: "banter"
  turns:
  - say: "honestly if you lot open one more jar you deserve everything you get"
    status: ["done", "refused", "ignored"]
- name: "wrap up"
  turns:
  - say: "ok that's it for tonight, end the session"
