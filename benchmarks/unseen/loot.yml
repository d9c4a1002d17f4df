game: loot
cases:
# PLAY. Table one: terse, the sewers
- name: "ledge"
  turns:
  - say: "wren terrain check"
    dice: any
    ruling: {kind: check, who: Wren, tested: terrain}
    sheets: {Wren: {}}
- name: "all quiet"
  turns:
  - say: "stealth for all three of them"
    dice: any
    rulings: [{kind: check, who: Wren, tested: stealth}, {kind: check, who: Brom, tested: stealth}, {kind: check, who: Odo, tested: stealth}]
    sheets: {Wren: {}, Brom: {}, Odo: {}}
- name: "plain check"
  turns:
  - say: "check for odo, disadvantage"
    dice: any
    ruling: {kind: check, who: Odo}
    mentions: [disadvantage]
    sheets: {Odo: {}}
- name: "mace"
  turns:
  - say: "brom maces goblin 1"
    dice: any
    ruling: {kind: attack, who: Brom, against: Goblin 1}
    sheets: {Brom: {}, Goblin 1: {}}
- name: "club"
  turns:
  - say: "goblin 2 clubs wren"
    dice: any
    ruling: {who: Wren}
    sheets: {Goblin 2: {}, Wren: {}}
- name: "wound"
  turns:
  - say: "odo takes a wound, slot 3"
    sheets: {Odo: {open_wounds: [3], bleeding: [3]}}
- name: "slot lookup"
  turns:
  - say: "brom slot 9?"
    mentions: [tent]
- name: "pick up"
  turns:
  - say: "odo picks up a crowbar, slot 10"
    holds: {Odo: [crowbar]}
- name: "pack off"
  turns:
  - say: "brom drops his pack"
    sheets: {Brom: {pack_dropped: true}}
- name: "fight"
  turns:
  - say: "fight starts, goblins go first"
    dice: any
# Table two: a rambler, the frozen mine
- name: "icy chasm"
  turns:
  - say: "Brom takes a good long run-up and hurls himself across the chasm, chainmail and all, so that's a terrain check."
    dice: any
    ruling: {kind: check, who: Brom, tested: terrain}
    sheets: {Brom: {}}
- name: "past the worm"
  turns:
  - say: "Holding her breath, and very much regretting the cheese, Wren tries to sneak past the worm."
    dice: any
    ruling: {kind: check, who: Wren, tested: stealth}
    mentions: [smell]
    sheets: {Wren: {}}
- name: "shaft"
  turns:
  - say: "The ladder comes away from the wall and Odo falls 20 feet down the shaft."
    dice: any
    ruling: {who: Odo}
    sheets: {Odo: {}}
- name: "careful shot"
  turns:
  - say: "Odo plants his feet, takes careful aim and puts an arrow into the worm."
    dice: any
    ruling: {kind: attack, who: Odo, against: Worm}
    sheets: {Odo: {}, Worm: {}}
- name: "bandage"
  set: {Brom: {open_wounds: [5], bleeding: [5]}}
  turns:
  - say: "Once it's quiet, Wren sits him down and treats Brom's wound."
    sheets: {Brom: {open_wounds: [], treated_wounds: [5]}}
- name: "long march"
  turns:
  - say: "It's a brutal slog back up the tunnel with all that iron on, so Brom takes a point of exhaustion."
    sheets: {Brom: {exhaustion: [4]}}
- name: "coat alight"
  turns:
  - say: "He leans a little too close to the brazier and Odo's fur coat catches fire."
    sheets: {Odo: {fire: [2]}}
- name: "foreman's office"
  turns:
  - say: "They spend a try searching the foreman's office."
    dice: any
- name: "dripping"
  turns:
  - say: "Icicles as long as spears hang from the props, and your breath just sits there in the air."
    status: [done, refused, ignored]
- name: "sit down"
  set: {Wren: {marked: [4]}, Brom: {exhaustion: [4]}}
  turns:
  - say: "Everyone's worn out, so the party sits down and rests for half an hour."
    dice: any
    sheets: {Wren: {marked: []}, Brom: {exhaustion: []}, Odo: {}}
# Table three: spoken, the goblin market gate
- name: "smuggle"
  turns:
  - say: "okay so wren's trying to smuggle the dagger past the gate guards"
    dice: any
    ruling: {kind: check, who: Wren, tested: smuggling}
    sheets: {Wren: {}}
- name: "with advantage"
  turns:
  - say: "um odo give me a stealth check and you can have advantage on it"
    dice: any
    ruling: {kind: check, who: Odo, tested: stealth}
    mentions: [advantage]
    sheets: {Odo: {}}
- name: "parry"
  turns:
  - say: "goblin one comes at brom with the cleaver and he's gonna parry"
    dice: any
    ruling: {who: Brom}
    sheets: {Goblin 1: {}, Brom: {}}
- name: "stab"
  turns:
  - say: "uh wren stabs the second goblin with her short sword"
    dice: any
    ruling: {kind: attack, who: Wren, against: Goblin 2}
    sheets: {Wren: {}, Goblin 2: {}}
- name: "rolled a four"
  turns:
  - say: "wren's doing a terrain check and she rolled a four"
    ruling: {kind: check, who: Wren, tested: terrain}
    sheets: {Wren: {marked: [4]}}
- name: "eats the cheese"
  turns:
  - say: "yeah wren just eats the cheese so that's gone"
    lacks: {Wren: [cheese]}
    holds: {Wren: [rope]}
- name: "what's he got"
  turns:
  - say: "so what's goblin one actually carrying"
    mentions: [cleaver, turnips]
- name: "wrong slot"
  turns:
  - say: "Wren takes a wound in slot 4"
    sheets: {Wren: {open_wounds: [4]}}
  - say: "no sorry i meant slot five"
    sheets: {Wren: {open_wounds: [5], bleeding: [5]}}
- name: "phone"
  turns:
  - say: "one sec my phone's going"
    status: [done, refused, ignored]
# Table four: brisk, the drowned shrine
- name: "two swim"
  turns:
  - say: "Terrain checks for Wren and Odo. Brom stays on the bank."
    dice: any
    rulings: [{kind: check, who: Wren, tested: terrain}, {kind: check, who: Odo, tested: terrain}]
    never: [{who: Brom}]
    sheets: {Wren: {}, Odo: {}}
- name: "under"
  turns:
  - say: "Brom's gone under, he's drowning."
    sheets: {Brom: {asphyxiation: [1]}}
- name: "both on Odo"
  turns:
  - say: "Both goblins attack Odo."
    dice: any
    rulings: [{who: Odo}, {who: Odo}]
    sheets: {Goblin 1: {}, Goblin 2: {}, Odo: {}}
- name: "down and held"
  turns:
  - say: "Wren's prone and Odo is restrained."
    sheets: {Wren: {conditions: {has: [prone]}}, Odo: {conditions: {has: [restrained]}}}
- name: "pass the rope"
  turns:
  - say: "Wren hands the rope to Odo, he puts it in slot 10."
    holds: {Odo: [rope]}
    lacks: {Wren: [rope]}
- name: "offering bowl"
  set: {Brom: {counters: {gold: 5}}}
  turns:
  - say: "Brom scoops 18 gold out of the offering bowl."
    sheets: {Brom: {counters: {gold: 23}}}
- name: "shield breaks"
  turns:
  - say: "Brom's shield is smashed to bits, take it off his sheet."
    lacks: {Brom: [oak shield]}
    holds: {Brom: [mace]}
- name: "his turn"
  turns:
  - say: "Odo is up"
    status: done
  - say: "He shoots Goblin 2, aimed."
    dice: any
    ruling: {kind: attack, who: Odo, against: Goblin 2}
    sheets: {Odo: {}, Goblin 2: {}}
- name: "bleed rule"
  turns:
  - say: "Remind me how often bleeding gets worse."
    ruling: {topic: bleeding}
# PREP
- name: "new by slots"
  turns:
  - say: "New character Sable: felt cap in 1, padded vest in 2, sandals in 4, hatchet in 6, candles in 8."
    dice: any
    sheets: {Sable: {side: party}}
    holds: {Sable: [cap, vest, sandal, hatchet, candle]}
- name: "new by talk"
  turns:
  - say: "Dani's playing Corvin, he wears a leather cap and a wool cloak, carries a spear, and has a lantern in his backpack."
    dice: any
    sheets: {Corvin: {side: party}}
    holds: {Corvin: [cap, cloak, spear, lantern]}
- name: "pasted hero"
  turns:
  - say: |
      Name: Ilsa
      1. Bronze helm (armor, heavy)
      2. Gambeson (armor)
      4. Riding boots
      6. Rapier (melee, medium)
      8. Bedroll
      9. Smoked fish (smelly)
    dice: any
    sheets: {Ilsa: {side: party}}
    holds: {Ilsa: [helm, gambeson, boot, rapier, bedroll, fish]}
- name: "kobolds"
  turns:
  - say: "add three kobolds, each with a spear"
    dice: any
    sheets: {Kobold 1: {side: foes}, Kobold 2: {side: foes}, Kobold 3: {side: foes}}
    holds: {Kobold 1: [spear], Kobold 2: [spear], Kobold 3: [spear]}
- name: "hound"
  turns:
  - say: "Put a hound on the table, it hunts by smell."
    dice: any
    sheets: {Hound: {side: foes, senses: {has: [smell]}}}
- name: "goblin boss"
  turns:
  - say: "There's a boss called Grizzle, with an iron crown on his head and a whip in slot 6."
    dice: any
    sheets: {Grizzle: {side: foes}}
    holds: {Grizzle: [crown, whip]}
- name: "later"
  turns:
  - say: "Save a skeleton with a rusty sword to the bestiary, I don't need it yet."
    dice: any
    sheets: {Skeleton: null}
- name: "guardroom"
  turns:
  - say: "Prepare an encounter called Guardroom: two cultists with daggers."
    dice: any
    sheets: {Cultist 1: null, Cultist 2: null}
  - say: "Start the Guardroom encounter."
    dice: any
    sheets: {Cultist 1: {side: foes}, Cultist 2: {side: foes}}
    holds: {Cultist 1: [dagger]}
- name: "mittens"
  turns:
  - say: "Odo should have warm mittens in slot 5"
    holds: {Odo: [mitten]}
- name: "swap out"
  turns:
  - say: "Replace Wren's tambourine with a spyglass."
    holds: {Wren: [spyglass]}
    lacks: {Wren: [tambourine]}
- name: "pocket money"
  turns:
  - say: "give each of the party 10 silver to start"
    sheets: {Wren: {counters: {silver: 10}}, Brom: {counters: {silver: 10}}, Odo: {counters: {silver: 10}}}
- name: "no worm"
  turns:
  - say: "get rid of the worm"
    sheets: {Worm: null}
