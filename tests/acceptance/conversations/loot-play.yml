# The rulebook's worked examples, a sentence for each mechanic, and wording that is easy to misread.
game: loot
cases:
- name: the book's mace
  turns:
  - {say: Brom is up}
  - say: I smash Goblin 1 with my mace
    dice: {d12: [2]}
    ruling: {kind: attack, who: Brom, outcome: treated wound}
    sheets: {Goblin 1: {treated_wounds: [2]}}
- name: the book's five encounter chances
  turns:
  - {say: "What are the odds of an encounter if they explore the room quietly?", ruling: {chance: 0.1}}
  - {say: "What are the odds of an encounter when the fight ends?", ruling: {chance: 0.2}}
  - {say: "What are the odds of an encounter in a try with four senses?", ruling: {chance: 0.5}}
  - {say: "What are the odds of an encounter if they rest for 30 minutes?", ruling: {chance: 0.4095}}
  - {say: "What are the odds of an encounter if they rest and cook a meal?", ruling: {chance: 0.8319}}
- name: the book's bomb
  turns:
  - {say: "Start a fight, party first"}
  - say: The fight is over, and there was an explosion
    dice: {d10: [4]}
    ruling: {kind: time, outcome: encounter, senses: 4}
- name: the book's library
  turns:
  - {say: The door zone is next to the hearth and the staircase}
  - {say: The far wall is adjacent to the hearth and the staircase}
  - {say: The lower level is next to the staircase}
  - {say: "How far is the door from the far wall?", ruling: {outcome: far}}
  - {say: "How far is the lower level from the staircase?", ruling: {outcome: near}}
  - {say: "How far is the lower level from the hearth?", ruling: {outcome: far}}
  - {say: Wren is in the door zone, sheets: {Wren: {zone: door}}}
  - {say: Goblin 1 moves to the hearth, sheets: {Goblin 1: {zone: hearth}}}
  - {say: "How far is Goblin 1 from Wren?", ruling: {kind: range, outcome: near}}
- name: inventory
  turns:
  - {say: Wren puts a torch in slot 5, sheets: {Wren: {slots: {"5": {item: torch, traits: []}}}}}
  - {say: Brom drops his backpack, sheets: {Brom: {pack_dropped: true}}}
- name: checks
  turns:
  - {say: Give me a check for Wren, dice: {d12: [4]}, ruling: {tested: inventory, outcome: success}}
  - {say: "No, that fails", ruling: {who: Wren, slot: 4, outcome: fail}}
  - {say: "Wren climbs the wall, terrain check", dice: {d12: [8]}, ruling: {tested: terrain, outcome: fail}}
  - {say: Wren sneaks past the Worm, dice: {d12: [9]}, ruling: {tested: stealth, outcome: fail}}
  - {say: Wren smuggles the vial in, dice: {d12: [10]}, ruling: {tested: smuggling, outcome: fail}}
  - {say: Stealth check with two advantages, dice: {d12: [6, 7, 8]}, ruling: {who: Wren, slot: 8, outcome: success}}
  - {say: Disguise check for Goblin 1, dice: {d12: [2]}, ruling: {tested: disguise, outcome: success}}
  - {say: Everyone sneak, dice: {d12: [11, 2, 1]}, ruling: {who: Brom, outcome: fail}}
  - {say: Wren and Brom swap dice, ruling: {who: Brom, slot: 11, outcome: success}}
  - {say: "What are Brom's odds on a terrain check?", ruling: {chance: 0.5}}
- name: blows
  turns:
  - {say: "Goblin 1 swings at Brom, he parries", dice: {d12: [3], d6: [1, 3]}, ruling: {outcome: parried}}
  - {say: Odo aims and shoots the Worm, dice: {d8: [1]}, ruling: {kind: attack, outcome: blocked}}
  - {say: Wren gives up advantage to strike with both blades, status: asked}
  - say: Goblin 1
    dice: {d12: [8, 12]}
    rulings: [{outcome: no wound}, {outcome: miss}]
- name: wounds
  turns:
  - {say: Brom falls 30 feet, dice: {d12: [4, 8, 11]}, sheets: {Brom: {open_wounds: [4]}}}
  - {say: Odo takes a wound in slot 3, sheets: {Odo: {open_wounds: [3], bleeding: [3]}}}
  - {say: Odo's bleeding worsens, sheets: {Odo: {bleeding: [3, 2]}}}
  - {say: Treat Odo's wound, sheets: {Odo: {open_wounds: [], treated_wounds: [3]}}}
- name: conditions
  set: {Brom: {corruption: [5]}}
  turns:
  - {say: Wren is drowning, sheets: {Wren: {asphyxiation: [1]}}}
  - {say: Brom is exposed to more corruption, dice: {d12: [5]}, sheets: {Brom: {corruption: [5, 4]}}}
  - {say: Odo takes exhaustion, sheets: {Odo: {exhaustion: [4]}}}
  - {say: Odo's coat catches fire, sheets: {Odo: {fire: [2]}}}
  - {say: He rolls on the ground, dice: {d12: [7, 2, 12]}, sheets: {Odo: {fire: []}}}
  - {say: Brom is exposed to extreme cold, sheets: {Brom: {hypothermia: [4], conditions: [cold]}}}
  - {say: Wren goes a day without water, sheets: {Wren: {malnourishment: [3]}}}
- name: the clock
  turns:
  - {say: They search the room, dice: {d10: [1]}, ruling: {outcome: quiet, trys: 1}}
  - {say: Two noisy trys pass, dice: {d10: [2, 1]}, ruling: {outcome: encounter, trys: 3}}
  - {say: The party rests for half an hour and eats, dice: {d10: [1, 1, 1, 1, 1]}, ruling: {outcome: quiet, trys: 8}}
  - {say: "What time is it?", ruling: {kind: time, trys: 8}, mentions: [48 minutes]}
- name: turn order
  turns:
  - {say: "Start a fight, foes first", ruling: {round: 1, side: foes}}
  - {say: Goblin 2 is done, ruling: {side: party}}
  - {say: Goblin 1 interrupts Odo and fails, ruling: {side: party}}
  - {say: "Whose turn?", mentions: [Odo]}
  - {say: Odo is done, ruling: {side: foes}}
  - {say: The Worm is done, ruling: {side: party}}
  - {say: Wren is done, ruling: {round: 1, side: party}}
- name: a newcomer's gear is a list, and a remark is not part of it
  turns:
  - say: Add Tamsin with a dagger, a leather jerkin and a coil of rope, she's a thief
    sheets: {Tamsin: {slots: {"2": {item: leather jerkin, traits: [armor]}, "6": {item: dagger}, "8": {item: coil of rope}, "9": null}}}
  - say: Put a heavy, noisy sack of coins in Tamsin's slot 9
    sheets: {Tamsin: {slots: {"9": {item: sack of coins, traits: [heavy, noisy]}}}}
  - {say: "No, slot 11", sheets: {Tamsin: {slots: {"9": null, "11": {item: sack of coins}}}}}
  - {say: Tamsin picks up a gem and grins, sheets: {Tamsin: {slots: {"9": {item: gem}}}}}
  - {say: Add a wolf that hunts by smell, sheets: {Wolf: {side: foes, senses: [smell]}}}
  - {say: The wolf's die is a d8, sheets: {Wolf: {die: 8}}}
- name: items change hands and slots, and none is lost unasked
  turns:
  - say: Odo takes the cleaver from Goblin 1
    sheets: {Odo: {slots: {"10": {item: cleaver, traits: [melee, small, rigid]}}}, Goblin 1: {slots: {"6": null}}}
  - say: Wren gives Odo the cheese
    sheets: {Odo: {slots: {"11": {item: cheese}}}, Wren: {slots: {"9": null}}}
  - say: Brom wields his greataxe
    sheets: {Brom: {slots: {"6": {item: greataxe}, "7": {item: greataxe}, "10": {item: mace}, "11": {item: oak shield}}}}
  - {say: Brom puts a lantern in slot 9, status: asked, mentions: [tent]}
  - {say: "No", status: refused}
  - {say: The rope is not heavy, sheets: {Wren: {slots: {"8": {traits: [flammable]}}}}}
  - {say: The rope snaps, sheets: {Wren: {slots: {"8": null}}}}
  - {say: "Who has the tambourine?", ruling: {kind: sheet, who: Wren}}
- name: the one who is crept past, doused or fallen on is not the subject
  set: {Odo: {fire: [2]}}
  turns:
  - {say: Wren is up}
  - {say: "What are her chances of sneaking past the Worm?", ruling: {who: Wren, chance: 0.8333}}
  - {say: Brom throws water on Odo, sheets: {Odo: {fire: []}}}
  - {say: A boulder falls 10 feet onto Odo, dice: {d12: [5]}, sheets: {Odo: {open_wounds: [5]}}}
  - {say: Wren binds Odo's arm, sheets: {Odo: {treated_wounds: [5]}}}
  - {say: "Goblin 1 attacks Wren, she has advantage", dice: {d12: [1, 9]}, ruling: {slot: 9}}
- name: a criterion or a verdict may be worded backwards
  set: {Odo: {exhaustion: [4, 3]}}
  turns:
  - {say: "Check for Brom, anything heavy fails", dice: {d12: [7]}, ruling: {outcome: fail}}
  - {say: Give me a check for Wren, dice: {d12: [7]}, ruling: {outcome: success}}
  - {say: "Nah, that shouldn't work", ruling: {who: Wren, outcome: fail}}
  - {say: Odo recovers one exhaustion, sheets: {Odo: {exhaustion: [4]}}}
  - {say: "No, that fails", status: asked}
- name: a turn can end in the same breath, and an interrupt can be overruled
  turns:
  - {say: Roll initiative, status: asked}
  - {say: The goblins, ruling: {side: foes}}
  - {say: Goblin 1 attacks Brom and ends its turn, dice: {d12: [1]}, ruling: {kind: initiative, side: party}}
  - {say: The Worm interrupts Odo and succeeds, ruling: {side: party}}
  - {say: Actually it fails, mentions: [Odo carries on]}
- name: a corrected name is the one who rolls, is hit or gets the item
  turns:
  - {say: Stealth check for Wren, dice: {d12: [2]}, ruling: {outcome: success}}
  - {say: "No, that was Brom", ruling: {who: Brom, slot: 2, outcome: fail}}
  - {say: Odo is hit in slot 1, sheets: {Odo: {open_wounds: [1]}}}
  - {say: "No, that was Brom", ruling: {who: Brom, outcome: blocked}, sheets: {Odo: {open_wounds: []}}}
  - {say: Wren puts a candle in slot 5, sheets: {Wren: {slots: {"5": {item: candle}}}}}
  - {say: "No, that was Odo", sheets: {Wren: {slots: {"5": null}}, Odo: {slots: {"5": {item: candle}}}}}
- name: a cooking fire burns nobody
  turns:
  - {say: The party rests and cooks over a fire, dice: {d10: [3, 3, 3, 3, 2]}, ruling: {outcome: encounter, senses: 2}}
- name: tasks that are done at once share a try, and days pass
  turns:
  - {say: Wren and Brom search the room while Odo picks the lock, dice: {d10: [5]}, ruling: {kind: time, trys: 1}}
  - {say: Wren lights a torch, sheets: {Wren: {slots: {"5": {item: torch, traits: [lit]}}}}}
  - {say: Three days pass, ruling: {kind: time, trys: 721}}
- name: a helmet on the arm is only carried, and cover helps
  turns:
  - {say: Odo puts a helmet in slot 5, mentions: [only carried], sheets: {Odo: {slots: {"5": {item: helmet}}}}}
  - {say: Goblin 1 attacks Odo, dice: {d12: [5]}, sheets: {Odo: {open_wounds: [5], bleeding: [5]}}}
  - {say: "Goblin 2 throws its javelin at Wren, she is behind cover", dice: {d12: [3, 9]}, ruling: {outcome: no wound}}
- name: a blow decides an interrupt, and a second action is warned of
  turns:
  - {say: "Start a fight, party first"}
  - {say: Goblin 1 interrupts Odo and attacks him, dice: {d12: [9]}, mentions: [Odo carries on]}
  - {say: Odo aims and shoots Goblin 1, dice: {d12: [12]}, mentions: [stray]}
  - {say: Odo aims and shoots Goblin 1, dice: {d12: [9]}, mentions: [already acted]}
- name: a spreading condition may be said like any other
  set: {Odo: {fire: [2]}}
  turns:
  - {say: Odo is no longer on fire, sheets: {Odo: {fire: []}}}
  - {say: Brom is prone and exhausted, sheets: {Brom: {exhaustion: [4], conditions: [prone]}}}
