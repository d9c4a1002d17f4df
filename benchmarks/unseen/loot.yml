game: loot
cases:

# Prep: the harbour town
- name: "new deckhand"
  turns:
  - say: "New character Sable, she's wearing a wool cap and an oilskin coat, with a gaff in her hand and a lantern in her pack"
    sheets: {"Sable": {"side": "party"}}
    holds: {"Sable": ["cap", "coat", "gaff", "lantern"]}
- name: "two smugglers"
  turns:
  - say: "two smugglers, each with a cutlass and a leather vest"
    sheets: {"Smuggler 1": {"side": "foes"}, "Smuggler 2": {"side": "foes"}}
    holds: {"Smuggler 1": ["cutlass", "vest"], "Smuggler 2": ["cutlass"]}
- name: "pasted bosun"
  turns:
  - say: |
      Bosun Grell (foe)
      1: tricorn hat
      2: leather coat (armor)
      4: sea boots
      6: belaying pin (melee, small)
      8: rum bottle (rigid)
    sheets: {"Bosun Grell": {"side": "foes"}}
    holds: {"Bosun Grell": ["tricorn", "pin", "rum"]}
- name: "zones"
  turns:
  - say: "the quay zone is next to the fish market, and Wren's on the quay"
    sheets: {"Wren": {}}
    holds: {"Wren": ["quay"]}
- name: "fill a slot"
  turns:
  - say: "put a crowbar in Brom's slot 11"
    holds: {"Brom": ["crowbar"]}

# Play: the harbour town
- name: "rigging"
  turns:
  - say: "Wren scrambles up the rigging, terrain check"
    dice: any
    rulings: [{"kind": "check", "who": "Wren", "tested": "terrain"}]
    sheets: {"Wren": {}}
- name: "swim"
  turns:
  - say: "brom's gone in the harbour in chainmail lol, terrain check with disadvantage"
    dice: any
    rulings: [{"kind": "check", "who": "Brom", "tested": "terrain"}]
    sheets: {"Brom": {}}
    mentions: ["disadvantage"]
- name: "smuggle"
  turns:
  - say: "Wren tries to smuggle the glass vial past the customs men"
    dice: any
    rulings: [{"kind": "check", "who": "Wren", "tested": "smuggling"}]
    sheets: {"Wren": {}}
- name: "all sneak"
  turns:
  - say: "okay you're all creeping along behind the net racks so stealth from everyone"
    dice: any
    rulings: [{"kind": "check", "who": "Wren", "tested": "stealth"}, {"kind": "check", "who": "Brom", "tested": "stealth"}, {"kind": "check", "who": "Odo", "tested": "stealth"}]
    sheets: {"Wren": {}, "Brom": {}, "Odo": {}}
    never: [{"who": "Goblin 1"}]
- name: "mace"
  turns:
  - say: "Brom smashes goblin 1 with his mace"
    dice: any
    rulings: [{"kind": "attack", "who": "Brom", "against": "Goblin 1"}]
    sheets: {"Brom": {}, "Goblin 1": {}}
- name: "cleaver"
  turns:
  - say: "Goblin 1 darts out from the barrels and hacks at Wren"
    dice: any
    rulings: [{"who": "Wren"}]
    sheets: {"Wren": {}, "Goblin 1": {}}
- name: "buy fish"
  set: {"Odo": {"counters": {"silver": 9}}}
  turns:
  - say: "Odo buys a smoked herring for 2 silver"
    sheets: {"Odo": {"counters": {"silver": 7}}}
    holds: {"Odo": ["herring"]}
- name: "lose tambourine"
  turns:
  - say: "Wren chucks the tambourine off the end of the pier"
    lacks: {"Wren": ["tambourine"]}
- name: "drowning"
  turns:
  - say: "Brom's gone under, he's drowning"
    sheets: {"Brom": {"asphyxiation": [1]}}
- name: "slot lookup"
  turns:
  - say: "what's in Odo's slot 9"
    mentions: ["idol"]
- name: "drop pack"
  turns:
  - say: "Brom drops his backpack"
    sheets: {"Brom": {"pack_dropped": true}}
- name: "chat"
  turns:
  - say: "I'm putting the kettle on, anybody want one"
    status: ["done", "refused", "ignored"]

# Prep: the mountain monastery
- name: "spoken pilgrim"
  turns:
  - say: "uh add a new guy to the party called Lobsang he has a robe and sandals and a walking stick and there's a rice bowl in his backpack"
    sheets: {"Lobsang": {"side": "party"}}
    holds: {"Lobsang": ["robe", "sandal", "stick", "bowl"]}
- name: "a wolf"
  turns:
  - say: "add a wolf, it hunts by smell"
    sheets: {"Wolf": {"side": "foes"}}
    holds: {"Wolf": ["smell"]}
- name: "mittens"
  turns:
  - say: "Odo should have wool mittens on his hands, they're warm"
    holds: {"Odo": ["mitten"]}
- name: "later"
  turns:
  - say: "save an encounter for later called Bell Tower, three cultists"
    sheets: {"Cultist 1": null, "Cultist 2": null, "Cultist 3": null}
  - say: "bring on Bell Tower"
    dice: any
    sheets: {"Cultist 1": {}, "Cultist 2": {}, "Cultist 3": {}}
- name: "swap"
  turns:
  - say: "swap Wren's cheese for a bag of barley"
    holds: {"Wren": ["barley"]}
    lacks: {"Wren": ["cheese"]}

# Play: the mountain monastery
- name: "scree"
  turns:
  - say: "Odo and Brom both need terrain checks for the scree"
    dice: any
    rulings: [{"kind": "check", "who": "Odo", "tested": "terrain"}, {"kind": "check", "who": "Brom", "tested": "terrain"}]
    sheets: {"Odo": {}, "Brom": {}}
    never: [{"who": "Wren"}]
- name: "chanting"
  turns:
  - say: "The chanting covers a lot, so Wren can roll stealth with advantage"
    dice: any
    rulings: [{"kind": "check", "who": "Wren", "tested": "stealth"}]
    sheets: {"Wren": {}}
    mentions: ["advantage"]
- name: "fall"
  turns:
  - say: "the rope snaps and Odo falls twenty feet"
    dice: any
    sheets: {"Odo": {}}
- name: "cold"
  turns:
  - say: "Wren's been out in the blizzard too long, she's exposed to extreme cold"
    sheets: {"Wren": {"hypothermia": {"has": [4]}}}
- name: "tired"
  turns:
  - say: "that climb gives Brom a level of exhaustion"
    sheets: {"Brom": {"exhaustion": [4]}}
- name: "aimed shot"
  turns:
  - say: "Odo takes his time, aims, and looses an arrow at goblin 2"
    dice: any
    rulings: [{"kind": "attack", "who": "Odo", "against": "Goblin 2"}]
    sheets: {"Odo": {}, "Goblin 2": {}}
- name: "parry"
  turns:
  - say: "goblin 2 swings its club at Brom and he tries to parry with the shield"
    dice: any
    rulings: [{"who": "Brom"}]
    sheets: {"Brom": {}, "Goblin 2": {}}
- name: "leg wound"
  turns:
  - say: "Odo takes a wound in slot 4"
    sheets: {"Odo": {"open_wounds": [4]}}
- name: "bandage"
  set: {"Wren": {"open_wounds": [3], "bleeding": [3]}}
  turns:
  - say: "the infirmarian treats Wren's wound"
    sheets: {"Wren": {"open_wounds": [], "treated_wounds": [3]}}
- name: "rest"
  set: {"Brom": {"exhaustion": [4]}}
  turns:
  - say: "they all rest for a bit by the stove"
    dice: any
    sheets: {"Wren": {}, "Odo": {}, "Brom": {"exhaustion": []}}
- name: "bleed rule"
  turns:
  - say: "how does bleeding work again"
    mentions: ["bleeding"]
- name: "give rope"
  turns:
  - say: "Wren passes her rope to Odo"
    holds: {"Odo": ["rope"]}
    lacks: {"Wren": ["rope"]}

# Prep: the desert tomb
- name: "mummy"
  turns:
  - say: "I need a mummy, flammable wrappings in slots 2 and 3, and a khopesh in its grip"
    sheets: {"Mummy": {"side": "foes"}}
    holds: {"Mummy": ["wrapping", "khopesh"]}
- name: "third goblin"
  turns:
  - say: "one more goblin, this one's got a spear"
    sheets: {"Goblin 3": {"side": "foes"}}
    holds: {"Goblin 3": ["spear"]}
- name: "bestiary"
  turns:
  - say: "add a tomb guard to the bestiary with a bronze helm and a spear, don't bring it on yet"
    sheets: {"Tomb Guard": null}
- name: "coins"
  turns:
  - say: "everyone in the party starts with 15 gold"
    sheets: {"Wren": {"counters": {"gold": 15}}, "Brom": {"counters": {"gold": 15}}, "Odo": {"counters": {"gold": 15}}}
- name: "note"
  turns:
  - say: "note: the sarcophagus opens with the sun disc"
  - say: "show my notes"
    mentions: ["sarcophagus"]

# Play: the desert tomb
- name: "past the worm"
  turns:
  - say: "Wren holds her breath and sneaks past the worm"
    dice: any
    rulings: [{"kind": "check", "who": "Wren", "tested": "stealth"}]
    sheets: {"Wren": {}}
- name: "plain check"
  turns:
  - say: "The ceiling's coming down. Give me a check for Odo."
    dice: any
    rulings: [{"kind": "check", "who": "Odo"}]
    sheets: {"Odo": {}}
- name: "same"
  turns:
  - say: "terrain check for Wren to jump the pit"
    dice: any
    rulings: [{"kind": "check", "who": "Wren", "tested": "terrain"}]
    sheets: {"Wren": {}}
  - say: "now Brom, same thing"
    dice: any
    rulings: [{"kind": "check", "who": "Brom", "tested": "terrain"}]
    sheets: {"Brom": {}}
- name: "worm bites"
  turns:
  - say: "the worm bursts out of the sand and bites at Odo"
    dice: any
    rulings: [{"who": "Odo"}]
    sheets: {"Odo": {}, "Worm": {}}
- name: "stab worm"
  turns:
  - say: "wren stabs the worm w/ short sword"
    dice: any
    rulings: [{"kind": "attack", "who": "Wren", "against": "Worm"}]
    sheets: {"Wren": {}, "Worm": {}}
- name: "on fire"
  turns:
  - say: "Odo leans over the brazier and his straw hat catches fire"
    sheets: {"Odo": {"fire": {"has": [1]}}}
- name: "treasure"
  turns:
  - say: "Odo stuffs a heavy golden mask into his pack"
    holds: {"Odo": ["mask"]}
- name: "time"
  turns:
  - say: "three trys go by while they dig out the doorway"
    dice: any
- name: "prone"
  turns:
  - say: "Brom's knocked prone"
    sheets: {"Brom": {"conditions": {"has": ["prone"]}}}
  - say: "no, scratch that"
    sheets: {"Brom": {"conditions": {"lacks": ["prone"]}}}
- name: "carrying"
  turns:
  - say: "what has Wren got on her?"
    mentions: ["rope", "dagger"]
- name: "fight"
  turns:
  - say: "Okay it's a fight, the party goes first"
    dice: any
