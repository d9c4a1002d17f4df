game: loot
cases:
# ---- Table 1: a terse typist. A flooded cellar.
- name: over the wet stones
  turns:
  - say: "terrain, odo"
    dice: any
    ruling: {kind: check, who: Odo, tested: terrain}
    sheets: {Odo: {}}
- name: the party creeps
  turns:
  - say: "stealth for all 3 pcs"
    dice: any
    rulings:
    - {kind: check, who: Wren, tested: stealth}
    - {kind: check, who: Brom, tested: stealth}
    - {kind: check, who: Odo, tested: stealth}
    never: [{who: Goblin 1}, {who: Goblin 2}, {who: Worm}]
    sheets: {Wren: {}, Brom: {}, Odo: {}}
- name: advantage abbreviated
  turns:
  - say: "brom maces goblin 1 w/ adv"
    dice: {d12: [12, 4]}
    ruling: {kind: attack, who: Brom, against: Goblin 1}
    sheets: {Brom: {}, Goblin 1: {open_wounds: [4]}}
- name: the other goblin too
  turns:
  - say: "goblin 1 attacks wren"
    dice: any
    ruling: {kind: defend, who: Wren}
    sheets: {Wren: {}, Goblin 1: {}}
  - say: "other one goes for odo"
    dice: any
    ruling: {kind: defend, who: Odo}
    never: [{kind: defend, who: Wren}]
    sheets: {Odo: {}, Wren: {}, Goblin 1: {}, Goblin 2: {}}
- name: a wound in shorthand
  turns:
  - say: "odo open wound slot 5"
    sheets: {Odo: {open_wounds: [5], bleeding: [5]}}
- name: the wrong slot
  turns:
  - say: "wren takes a wound in 3"
    sheets: {Wren: {open_wounds: [3]}}
  - say: "oops, 4 not 3"
    sheets: {Wren: {open_wounds: [4], bleeding: [4]}}
- name: a pack hits the floor
  turns:
  - say: "brom drops pack"
    sheets: {Brom: {pack_dropped: true}}
  - say: "ok he picks it back up"
    sheets: {Brom: {pack_dropped: false}}
    holds: {Brom: [tent, greataxe]}
- name: what is in a slot
  turns:
  - say: "wren slot 9?"
    mentions: [cheese]
- name: a search takes a try
  turns:
  - say: "they search the cellar, 1 try"
    dice: {d10: [6]}
    ruling: {outcome: quiet}
- name: prep, rats
  turns:
  - say: "add 3 giant rats"
    sheets: {Giant Rat 1: {side: foes}, Giant Rat 2: {side: foes}, Giant Rat 3: {side: foes}}
- name: prep, two slots filled
  turns:
  - say: "odo: crowbar in 10, bedroll in 11"
    holds: {Odo: [crowbar, bedroll, idol]}
- name: prep, a goblin rearmed
  turns:
  - say: "swap goblin 1's cleaver for a spear"
    holds: {Goblin 1: [spear]}
    lacks: {Goblin 1: [cleaver]}
- name: prep, an ogre for later
  turns:
  - say: "save to bestiary: Ogre, maul in slot 6, bearskin in slot 2"
    sheets: {Ogre: null}
  - say: "bring on an ogre"
    sheets: {Ogre: {side: foes}}
    holds: {Ogre: [maul, bearskin]}

# ---- Table 2: a rambler. A mountain pass and the worm's cave.
- name: the chasm, one after another
  turns:
  - say: "The gap is about eight feet across and you can't see the bottom. Wren takes a run at it, so let's have a terrain check from her."
    dice: any
    ruling: {kind: check, who: Wren, tested: terrain}
    sheets: {Wren: {}}
  - say: "Brom's next, same thing, but he's got no room for a run-up so it's at disadvantage."
    dice: any
    ruling: {kind: check, who: Brom, tested: terrain}
    never: [{who: Wren}]
    mentions: [disadvantage]
    sheets: {Brom: {}, Wren: {}}
- name: the ledge gives way
  turns:
  - say: "The ledge crumbles away under his feet, and Odo falls twenty feet onto the scree below."
    dice: {d12: [4, 10]}
    ruling: {who: Odo}
    sheets: {Odo: {open_wounds: [4]}}
- name: cheese and a keen nose
  turns:
  - say: "It's coiled up in the middle of the cave, snuffling in its sleep. Wren holds her breath and tries to sneak past the Worm."
    dice: {d12: [9]}
    ruling: {kind: check, who: Wren, tested: stealth, outcome: fail}
    sheets: {Wren: {}}
- name: an aimed arrow
  turns:
  - say: "Odo plants his feet, takes careful aim down the length of the cave, and lets fly at the Worm with his longbow."
    dice: any
    ruling: {kind: attack, who: Odo, against: Worm}
    sheets: {Odo: {}, Worm: {}}
- name: acid, evaded or not
  turns:
  - say: "The Worm rears back and sprays acid at Wren. That's a blast, and she's going to try to evade it."
    dice: {d12: [4]}
    ruling: {kind: defend, who: Wren, outcome: evaded}
    sheets: {Wren: {open_wounds: []}, Worm: {}}
- name: a gash, then a bandage
  turns:
  - say: "A splinter of rock lays his arm open, so Brom takes a wound in slot 5."
    sheets: {Brom: {open_wounds: [5], bleeding: [5]}}
  - say: "Wren hurries over and treats that wound for him."
    sheets: {Brom: {open_wounds: [], treated_wounds: [5]}}
- name: the long climb tells
  turns:
  - say: "It's been nine hours of climbing with barely a stop, and it's starting to tell. Everyone in the party takes exhaustion."
    sheets: {Wren: {exhaustion: [4]}, Brom: {exhaustion: [4]}, Odo: {exhaustion: [4]}}
- name: a breather
  set: {Wren: {exhaustion: [4]}, Brom: {marked: [5]}}
  turns:
  - say: "You find a dry spot out of the wind, and the party sits down to rest for half an hour."
    dice: any
    sheets: {Wren: {exhaustion: []}, Brom: {marked: []}}
- name: scenery only
  turns:
  - say: "From up here you can see the whole valley, with the smoke from the village going straight up. It's really rather lovely."
    status: [done, refused, ignored]
- name: prep, a new player's herbalist
  turns:
  - say: "We've got someone new joining us, and her character is called Isolt. She wears a felt cap on her head and a wool cloak on her torso, she has a sickle in her hand, and there's a kettle in her backpack."
    sheets: {Isolt: {side: party}}
    holds: {Isolt: [cap, cloak, sickle, kettle]}
- name: prep, a bear with a nose
  turns:
  - say: "I'm going to want something guarding the mouth of the cave, so add a cave bear."
    sheets: {Cave Bear: {side: foes}}
  - say: "Its senses should be smell and hearing, the old thing is quite blind."
    sheets: {Cave Bear: {senses: [smell, hearing]}}
- name: prep, an encounter for the way down
  turns:
  - say: "For the way back down, which won't be until next week, prepare an encounter called Switchback with three wolves in it."
    sheets: {Wolf 1: null, Wolf 3: null}

# ---- Table 3: speech, with fillers and no punctuation. A goblin kitchen.
- name: two swim
  turns:
  - say: "okay so brom and odo are swimming the moat uh terrain checks for both of them"
    dice: any
    rulings:
    - {kind: check, who: Brom, tested: terrain}
    - {kind: check, who: Odo, tested: terrain}
    never: [{who: Wren}]
    sheets: {Brom: {}, Odo: {}}
- name: under the water and out
  turns:
  - say: "oh no okay brom's gone under he's drowning"
    sheets: {Brom: {asphyxiation: [1]}}
  - say: "they haul him out and he can breathe again"
    sheets: {Brom: {asphyxiation: []}}
- name: she stabs from the spotlight
  turns:
  - say: "wren you're up"
  - say: "um she stabs goblin two with the dagger"
    dice: any
    ruling: {kind: attack, who: Wren, against: Goblin 2}
    sheets: {Wren: {}, Goblin 2: {}}
- name: a shield parry
  turns:
  - say: "so the second goblin swings its club at brom and he's gonna parry with the shield"
    dice: {d12: [3], d6: [3, 6]}
    ruling: {kind: defend, who: Brom, outcome: parried}
    sheets: {Brom: {open_wounds: [], treated_wounds: []}, Goblin 2: {}}
- name: a hat alight
  turns:
  - say: "ha okay odo's straw hat catches fire"
    sheets: {Odo: {fire: [1]}}
  - say: "he dunks his head in the wash tub so the fire's out"
    sheets: {Odo: {fire: []}}
- name: knocked flat
  turns:
  - say: "yeah so wren slips in the grease and she's prone"
    sheets: {Wren: {conditions: {has: [prone]}}}
- name: the goblins start it
  turns:
  - say: "alright we're in combat and uh the goblins' side goes first"
    ruling: {side: foes}
    sheets: {Wren: {}, Brom: {}, Odo: {}, Goblin 1: {}, Goblin 2: {}, Worm: {}}
- name: a rule asked aloud
  turns:
  - say: "hang on remind me how does bleeding work in this"
    ruling: {topic: bleeding}
- name: looting turnips
  turns:
  - say: "odo takes the turnips off goblin one and sticks them in his backpack"
    holds: {Odo: [turnip]}
    lacks: {Goblin 1: [turnip]}
- name: prep, cooks with ladles
  turns:
  - say: "uh give me two kobolds and they've each got a ladle and an apron"
    sheets: {Kobold 1: {side: foes}, Kobold 2: {side: foes}}
    holds: {Kobold 1: [ladle, apron], Kobold 2: [ladle, apron]}
- name: prep, one more goblin, then its kit
  turns:
  - say: "let's add one more goblin"
    sheets: {Goblin 3: {side: foes}}
  - say: "and um put a lantern in its slot nine"
    holds: {Goblin 3: [lantern]}
- name: prep, tidying a sheet
  turns:
  - say: "oh before we start take the tambourine off wren's sheet she left it at the inn"
    lacks: {Wren: [tambourine]}
    holds: {Wren: [rope, cheese]}

# ---- Table 4: real dice, and a DM who keeps the books. A walled town.
- name: a die read out
  turns:
  - say: "Brom rolled a 5 on his terrain check."
    ruling: {kind: check, who: Brom, tested: terrain, outcome: success}
    sheets: {Brom: {marked: [5]}}
- name: past the gate guards
  turns:
  - say: "Odo tries to smuggle the stone idol past the gate guards."
    dice: any
    ruling: {kind: check, who: Odo, tested: smuggling}
    sheets: {Odo: {}}
- name: the judge overrules
  turns:
  - say: "Stealth check for Wren, she rolled a 4."
    ruling: {kind: check, who: Wren, tested: stealth, outcome: success}
  - say: "No, those boots are soaked and they squelch. I'm ruling that a fail."
    ruling: {kind: check, who: Wren, outcome: fail}
- name: a purchase, then the purse
  set: {Brom: {counters: {gold: 18}}}
  turns:
  - say: "Brom buys a lantern for 7 gold and puts it in slot 11."
    sheets: {Brom: {counters: {gold: 11}}}
    holds: {Brom: [lantern]}
  - say: "What's he got left in gold?"
    mentions: [11]
    sheets: {Brom: {counters: {gold: 11}}}
- name: selling the idol
  set: {Odo: {counters: {gold: 4}}}
  turns:
  - say: "Odo sells the stone idol to the fence for 35 gold."
    sheets: {Odo: {counters: {gold: 39}}}
    lacks: {Odo: [idol]}
- name: rope changes hands
  turns:
  - say: "Wren gives her rope to Odo."
    holds: {Odo: [rope]}
    lacks: {Wren: [rope]}
  - say: "And the cheese too."
    holds: {Odo: [rope, cheese]}
    lacks: {Wren: [rope, cheese]}
- name: prep, a pasted hero in a new campaign
  empty: true
  turns:
  - say: |
      New character: Fenwick
      1. leather cap (armor)
      2. padded coat (armor, warm)
      4. clogs (noisy)
      6. hatchet (melee, small)
      8. shovel (heavy)
      9. smoked eel (smelly)
    sheets: {Fenwick: {side: party}}
    holds: {Fenwick: [cap, coat, clog, hatchet, shovel, eel]}
- name: prep, a pasted foe
  turns:
  - say: |
      Add a foe:
      Watch Captain
      Head: steel helm (heavy armor)
      Torso: breastplate (heavy armor)
      Grips: sabre, buckler
      Backpack: manacles, whistle
    sheets: {Watch Captain: {side: foes}}
    holds: {Watch Captain: [helm, breastplate, sabre, buckler, manacle, whistle]}
- name: prep, wounds healed in downtime
  set: {Wren: {treated_wounds: [2]}, Odo: {treated_wounds: [4]}}
  turns:
  - say: "Between sessions, Wren's wound in slot 2 has healed completely."
    sheets: {Wren: {treated_wounds: [], open_wounds: []}}

# ---- Table 5: a new DM who asks politely. A cursed chapel.
- name: a check with a criterion
  turns:
  - say: "Could I get a check for Brom to cross the rotten floorboards? It fails on anything heavy."
    dice: {d12: [9]}
    ruling: {kind: check, who: Brom, outcome: fail}
    sheets: {Brom: {}}
- name: the altar's touch, taken back
  turns:
  - say: "Odo touched the altar, so please mark corruption on his slot 5."
    sheets: {Odo: {corruption: [5]}}
  - say: "Sorry, he says he never touched it. Can you undo that?"
    sheets: {Odo: {corruption: []}}
- name: prep, an encounter saved and begun
  turns:
  - say: "Please set up an encounter for later called Crypt, with two ghouls."
    sheets: {Ghoul 1: null, Ghoul 2: null}
  - say: "They've opened the door, so can you bring in the Crypt encounter?"
    sheets: {Ghoul 1: {side: foes}, Ghoul 2: {side: foes}}
- name: prep, starting money
  turns:
  - say: "I forgot starting money. Could you give everyone in the party 15 gold?"
    sheets: {Wren: {counters: {gold: 15}}, Brom: {counters: {gold: 15}}, Odo: {counters: {gold: 15}}}
