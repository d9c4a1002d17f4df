game: loot
cases:

# Table 6: a pub back room, spoken aloud, the flooded mine
- name: "prep: spoken newcomer"
  turns:
  - say: "right so we've got a new one tonight she's called Marla and she's got a felt cap on her head a spear in her hand and a lantern in her pack"
    dice: any
    sheets: {Marla: {side: party, pronoun: she}}
    holds: {Marla: [cap, spear, lantern]}
- name: "prep: spoken kobolds"
  turns:
  - say: "stick three kobolds on the table for me"
    dice: any
    sheets: {Kobold 1: {side: foes}, Kobold 2: {side: foes}, Kobold 3: {side: foes}}
  - say: "and er give them all a pickaxe each"
    dice: any
    holds: {Kobold 1: [pickaxe], Kobold 2: [pickaxe], Kobold 3: [pickaxe]}
- name: "prep: spoken repack"
  turns:
  - say: "before we set off brom's leaving the tent behind and taking a shovel instead"
    holds: {Brom: [shovel]}
    lacks: {Brom: [tent]}
- name: "prep: spoken wound from last week"
  turns:
  - say: "oh yeah odo's still got that treated wound in slot four from last week can you put that on"
    sheets: {Odo: {treated_wounds: [4], open_wounds: []}}
- name: "play: spoken ledge"
  turns:
  - say: "wren's edging along the ledge over the water so that's a terrain check for her"
    dice: any
    ruling: {kind: check, who: Wren, tested: terrain}
    sheets: {Wren: {}}
  - say: "okay and brom's coming across behind her same again"
    dice: any
    ruling: {kind: check, who: Brom, tested: terrain}
    sheets: {Brom: {}}
    never: [{who: Wren}]
- name: "play: spoken all sneak"
  turns:
  - say: "they're all gonna try and tiptoe past the goblins so stealth for the whole party"
    dice: any
    rulings: [{kind: check, who: Wren, tested: stealth}, {kind: check, who: Brom, tested: stealth}, {kind: check, who: Odo, tested: stealth}]
    never: [{who: Goblin 1}]
- name: "play: spoken mace"
  turns:
  - say: "brom just wallops goblin two with the mace"
    dice: any
    ruling: {kind: attack, who: Brom, against: Goblin 2}
    sheets: {Brom: {}, Goblin 2: {}}
- name: "play: spoken parry"
  turns:
  - say: "goblin one has a hack at wren with its cleaver and she's gonna try and parry"
    dice: any
    ruling: {kind: defend, who: Wren}
    sheets: {Wren: {}, Goblin 1: {}}
- name: "play: spoken patch up"
  turns:
  - say: "odo takes a wound in slot three"
    sheets: {Odo: {open_wounds: [3]}}
  - say: "wren gets over there and bandages that up for him"
    dice: any
    sheets: {Odo: {open_wounds: [], treated_wounds: [3]}, Wren: {}}
- name: "play: spoken pack off"
  turns:
  - say: "brom's not swimming with all that on he dumps his pack"
    sheets: {Brom: {pack_dropped: true}}
  - say: "now give him the terrain check"
    dice: any
    ruling: {kind: check, who: Brom, tested: terrain}
    sheets: {Brom: {pack_dropped: true}}
- name: "play: spoken under water"
  turns:
  - say: "uh oh wren's gone under and she's drowning"
    sheets: {Wren: {asphyxiation: [1]}}
  - say: "okay she's got her head back above water she can breathe again"
    sheets: {Wren: {asphyxiation: []}}
- name: "play: spoken slot question"
  turns:
  - say: "what's odo got in nine again"
    mentions: [idol]
- name: "play: spoken round of drinks"
  turns:
  - say: "whose round is it mine's a pint of the pale if you're going up"
    status: [done, refused, ignored]
- name: "play: spoken hand over"
  turns:
  - say: "wren chucks her rope over to odo and he sticks it in his pack"
    holds: {Odo: [rope]}
    lacks: {Wren: [rope]}
- name: "play: spoken half hour"
  set: {Brom: {exhaustion: [4]}}
  turns:
  - say: "okay they all sit down and have a half hour rest"
    dice: any
    ruling: {kind: rest, who: Brom}
    sheets: {Brom: {exhaustion: []}, Wren: {}, Odo: {}}

# Table 1 again: the terse typist runs a one-shot
- name: "prep: terse slots"
  turns:
  - say: "odo: torch slot 10, chalk slot 11"
    holds: {Odo: [torch, chalk]}
- name: "prep: terse boss"
  turns:
  - say: "boss: Mother Gall. bone mask slot 1, sickle slot 6"
    dice: any
    sheets: {Mother Gall: {side: foes}}
    holds: {Mother Gall: [mask, sickle]}
- name: "prep: terse extra goblin"
  turns:
  - say: "add 1 more goblin"
    dice: any
    sheets: {Goblin 3: {side: foes}}
  - say: "give it a spear + wicker shield"
    dice: any
    holds: {Goblin 3: [spear, shield]}
- name: "prep: terse swap"
  turns:
  - say: "wren: swap tambourine for lockpicks"
    holds: {Wren: [lockpick]}
    lacks: {Wren: [tambourine]}
- name: "prep: terse kept for later"
  turns:
  - say: "prep for later, offstage: cave bear"
    dice: any
    sheets: {Cave Bear: null}
  - say: "ok bring it on"
    dice: any
    sheets: {Cave Bear: {side: foes}}
- name: "play: terse advantage"
  turns:
  - say: "wren stealth w/ adv"
    dice: {d12: [4, 11]}
    ruling: {kind: check, who: Wren, tested: stealth, outcome: success}
- name: "play: terse aimed shot"
  turns:
  - say: "odo aims, shoots worm"
    dice: {d12: [3]}
    ruling: {kind: attack, who: Odo, against: Worm}
    sheets: {Odo: {}, Worm: {}}
- name: "play: terse two on one"
  turns:
  - say: "both goblins attack brom"
    dice: any
    rulings: [{kind: defend, who: Brom}, {kind: defend, who: Brom}]
    sheets: {Brom: {}, Goblin 1: {}, Goblin 2: {}}
- name: "play: terse wrong slot"
  turns:
  - say: "wren wound slot 4"
    sheets: {Wren: {open_wounds: [4]}}
  - say: "sry slot 5 not 4"
    sheets: {Wren: {open_wounds: [5], bleeding: [5]}}
- name: "play: terse fall"
  turns:
  - say: "brom falls 20ft"
    dice: {d12: [4, 9]}
    sheets: {Brom: {open_wounds: [4]}}
- name: "play: terse fight start"
  turns:
  - say: "fight on, pcs first"
    dice: any
    ruling: {kind: initiative, side: party}
  - say: "wren's up"
    dice: any
    sheets: {Wren: {}}
  - say: "dagger on goblin 1"
    dice: any
    ruling: {kind: attack, who: Wren, against: Goblin 1}
    sheets: {Wren: {}, Goblin 1: {}}
- name: "play: terse time"
  turns:
  - say: "3 trys go by"
    dice: any
    ruling: {kind: time, trys: 3}
- name: "play: terse prone twice"
  turns:
  - say: "goblin 2 prone"
    sheets: {Goblin 2: {conditions: {has: [prone]}}}
  - say: "odo too"
    sheets: {Odo: {conditions: {has: [prone]}}}
- name: "play: terse exhaustion"
  turns:
  - say: "forced march, 1 exhaustion each for brom + odo"
    sheets: {Brom: {exhaustion: [4]}, Odo: {exhaustion: [4]}}
- name: "play: terse rule"
  turns:
  - say: "how does parry work w/ a shield again"
    ruling: {kind: rule, topic: parrying}

# Table 2 again: the narrator, a winter road
- name: "prep: the pedlar joins"
  turns:
  - say: "Colin's finally made his character, a retired pedlar by the name of Fenwick, who wears a wool cloak, carries a cudgel, and has a copper kettle rattling about in his backpack."
    dice: any
    sheets: {Fenwick: {side: party}}
    holds: {Fenwick: [cloak, cudgel, kettle]}
- name: "prep: wolves on the road"
  turns:
  - say: "I think the road wants a bit of menace tonight, so let's have a couple of wolves on the table, thin hungry ones."
    dice: any
    sheets: {Wolf 1: {side: foes}, Wolf 2: {side: foes}}
- name: "prep: something to steal"
  turns:
  - say: "I want them to have something to find on the bodies, so tuck a silver locket into Goblin 2's backpack."
    holds: {Goblin 2: [locket]}
  - say: "And the other goblin can have a rusty key in its pack."
    holds: {Goblin 1: [key]}
    lacks: {Goblin 2: [rusty key]}
- name: "prep: mittens from the widow"
  turns:
  - say: "The widow took pity on Wren at the end of last session and knitted her some mittens, so those go on her hands, slot 5."
    holds: {Wren: [mitten]}
- name: "play: past the worm"
  turns:
  - say: "The worm is coiled round the well, snuffling in its sleep, and Odo, reeking of lamp oil as ever, decides he's the man to creep past it. Let's see a stealth check."
    dice: any
    ruling: {kind: check, who: Odo, tested: stealth}
- name: "play: vial through the gate"
  turns:
  - say: "The gate warden is patting everybody down with great thoroughness, and Wren is trying to smuggle that glass vial past him, so roll for it."
    dice: any
    ruling: {kind: check, who: Wren, tested: smuggling}
- name: "play: javelin from the dark"
  turns:
  - say: "Out of the snow comes a shriek, and Goblin 2 hurls its javelin straight at Odo."
    dice: any
    ruling: {kind: defend, who: Odo}
    sheets: {Odo: {}, Goblin 2: {}}
  - say: "Brom isn't having that, he wades over and lays into the little wretch with his mace."
    dice: any
    ruling: {kind: attack, who: Brom, against: Goblin 2}
    sheets: {Brom: {}, Goblin 2: {}, Odo: {}}
- name: "play: hat alight"
  turns:
  - say: "Odo leans over the candle to read the inscription, and of course that ridiculous straw hat of his catches fire."
    sheets: {Odo: {fire: [1]}}
  - say: "Wren empties the horse bucket over him and that puts it out."
    sheets: {Odo: {fire: []}}
- name: "play: the cheese is eaten"
  turns:
  - say: "It's been a long cold day and there's nothing else for it, so Wren eats the last of her cheese. Cross it off."
    lacks: {Wren: [cheese]}
- name: "play: turnips looted"
  turns:
  - say: "Brom goes through Goblin 1's things with high hopes, and comes away with its turnips, which go in his pack."
    holds: {Brom: [turnip]}
    lacks: {Goblin 1: [turnip]}
- name: "play: the judge is kind"
  turns:
  - say: "Brom picks his way over the frozen ford, terrain check please."
    dice: {d12: [9]}
    ruling: {kind: check, who: Brom, tested: terrain, outcome: fail}
    sheets: {Brom: {}}
  - say: "Oh, I don't see a tent tripping anybody up on flat ice. Let's call that a success."
    ruling: {who: Brom, outcome: success}
    sheets: {Brom: {}}
- name: "play: searching the hut"
  turns:
  - say: "They spend a try turning the woodcutter's hut upside down, quietly enough, so see whether anything comes along."
    dice: any
    ruling: {kind: time, trys: 1}
- name: "play: icicle to the head"
  turns:
  - say: "An icicle as long as your arm drops off the eaves, and poor Wren takes a wound to the head and is knocked prone into the bargain."
    sheets: {Wren: {open_wounds: [1], conditions: {has: [prone]}}}
- name: "play: what the knight carries"
  turns:
  - say: "I've quite lost track with all this swapping about, what has Brom actually got in his backpack?"
    mentions: [spikes, tent, greataxe]
  - say: "And Odo, what about his?"
    mentions: [oil, idol]
- name: "play: slippery scramble"
  turns:
  - say: "The bank is sheer ice and it's pitch dark besides, so Odo's terrain check to get up it is going to be at disadvantage."
    dice: {d12: [3, 9]}
    ruling: {kind: check, who: Odo, tested: terrain, outcome: fail}
    sheets: {Odo: {}}
