game: dragon
cases:
# ---- Table 1: a terse typist. An ambush on the river road.
- name: spotting the ambush
  turns:
  - say: "mei wit + perception"
    dice: {d10: [6, 2, 3, 8, 1]}
    ruling: {kind: check, who: Mei, tested: wit, successes: 2}
- name: speed all round
  turns:
  - say: "new turn, roll speeds"
    dice: any
    rulings:
    - {who: Mei, tested: reflexes}
    - {who: Bao, tested: body}
    - {who: Jin, tested: mind}
    - {who: Bandit 1, tested: body}
    - {who: Bandit 2, tested: body}
    - {who: Warlord, tested: body}
    sheets: {Mei: {}, Bao: {}, Jin: {}, Bandit 1: {}, Bandit 2: {}, Warlord: {}}
- name: a staff blow in shorthand
  turns:
  - say: "bao staff vs bandit 2"
    dice: any
    ruling: {kind: attack, who: Bao, against: Bandit 2}
    sheets: {Bao: {}, Bandit 2: {}}
- name: a long shot
  turns:
  - say: "jin shoots warlord, 12 hexes"
    dice: {d10: [8, 9, 10, 1, 1]}
    ruling: {kind: attack, who: Jin, against: Warlord, target: 8}
    sheets: {Jin: {}, Warlord: {hp: 39}}
- name: the other bandit too
  turns:
  - say: "bandit 1 attacks bao"
    dice: any
    ruling: {kind: attack, who: Bandit 1, against: Bao}
    sheets: {Bandit 1: {}, Bao: {}}
  - say: "other one does the same"
    dice: any
    ruling: {kind: attack, who: Bandit 2, against: Bao}
    never: [{kind: attack, who: Bandit 1}]
    sheets: {Bandit 1: {}, Bandit 2: {}, Bao: {}}
- name: two lots of damage
  turns:
  - say: "bandit 1 takes 13, warlord takes 6"
    sheets: {Bandit 1: {hp: 17}, Warlord: {hp: 34}}
- name: a mistyped number
  turns:
  - say: "mei takes 21"
    sheets: {Mei: {hp: 34}}
  - say: "typo, 12"
    sheets: {Mei: {hp: 43}}
- name: hit points looked up
  set: {Warlord: {hp: 23}}
  turns:
  - say: "warlord hp?"
    mentions: [23]
- name: loot from the bandits
  set: {Jin: {counters: {silver: 3}}}
  turns:
  - say: "jin gets 20 silver + a jade seal"
    sheets: {Jin: {counters: {silver: 23}}}
    holds: {Jin: [seal]}
- name: prep, mooks in shorthand
  turns:
  - say: "add 3 pirates: str 4, acc 5, cutlass x3, sword 1"
    sheets:
      Pirate 1: {side: foes, stats: {strength: 4, accuracy: 5}}
      Pirate 2: {side: foes, stats: {strength: 4, accuracy: 5}}
      Pirate 3: {side: foes, stats: {strength: 4, accuracy: 5}}
    holds: {Pirate 1: [cutlass], Pirate 3: [cutlass]}
- name: prep, experience spent
  turns:
  - say: "xp spends: bao accuracy to 5, jin dodge to 2"
    sheets: {Bao: {stats: {accuracy: 5, strength: 8}}, Jin: {skills: {dodge: 2, archery: 3}}}
- name: prep, another bandit, rearmed
  turns:
  - say: "1 more bandit, same as the others"
    sheets: {Bandit 3: {side: foes, hp: 30, stats: {strength: 5}}}
  - say: "give him a spear x3"
    holds: {Bandit 3: [spear]}

# ---- Table 2: a rambler. The magistrate's banquet.
- name: charming the magistrate
  turns:
  - say: "The magistrate sets down his cup and waits to hear what she has to say for herself. Mei had better make it good, so that's a Charisma roll, and she needs two successes."
    dice: {d10: [9, 4, 2, 5, 3]}
    ruling: {kind: check, who: Mei, tested: charisma, outcome: fail}
- name: something in the tea
  turns:
  - say: "There's a bitter note under the jasmine that doesn't belong there. Let Jin roll Intelligence with his Herbs skill and see if he can place it."
    dice: {d10: [7, 6, 2, 3, 1, 4]}
    ruling: {kind: check, who: Jin, tested: intelligence, successes: 2}
- name: keeping their composure
  turns:
  - say: "The ghost drifts right through the banquet table, and the candles all burn green. I'd like a Resolve roll from everyone in the party, please."
    dice: any
    rulings:
    - {kind: check, who: Mei, tested: resolve}
    - {kind: check, who: Bao, tested: resolve}
    - {kind: check, who: Jin, tested: resolve}
    never: [{who: Bandit 1}, {who: Bandit 2}, {who: Warlord}]
- name: the gate, one after the other
  turns:
  - say: "The courtyard gate is barred from the far side, so Jin puts his shoulder to it. Roll his Strength."
    dice: any
    ruling: {kind: check, who: Jin, tested: strength}
  - say: "Bao sighs, moves him gently out of the way, and has a go at it himself."
    dice: any
    ruling: {kind: check, who: Bao, tested: strength}
    never: [{who: Jin}]
- name: a duel begins
  turns:
  - say: "The Warlord kicks the table aside and comes at Mei with his saber, and she tries to parry it with her sword."
    dice: any
    rulings:
    - {kind: attack, who: Warlord, against: Mei}
    - {who: Mei, tested: dexterity}
    sheets: {Warlord: {}, Mei: {}}
- name: a beam comes down
  turns:
  - say: "One of the roof beams gives way in a shower of sparks, and Bao is hit for 15, less his Resistance of course."
    sheets: {Bao: {hp: 36}}
- name: guards narrated in
  turns:
  - say: "All that noise was bound to bring somebody, and sure enough two guards come running in from the garden."
    sheets: {Guard 1: {side: foes}, Guard 2: {side: foes}}
  - say: "Mei vaults the railing and slashes at the first guard before he's even stopped running."
    dice: any
    ruling: {kind: attack, who: Mei, against: Guard 1}
    sheets: {Mei: {}, Guard 1: {}, Guard 2: {}}
- name: patching up afterwards
  set: {Bao: {hp: 20}}
  turns:
  - say: "Once things have quietened down, Jin gets out his needles and bandages and gives Bao first aid."
    dice: {d10: [8, 9, 7, 1, 1, 2]}
    sheets: {Bao: {hp: 26}}
- name: scenery only
  turns:
  - say: "Outside, the rain has started again, and the lanterns along the canal are going out one by one."
    status: [done, refused, ignored]
- name: prep, a villain described
  turns:
  - say: "I need a proper villain for the second act. She's a foe called Madame Crane, with Accuracy 7, Dexterity 6, Health 4 and Energy 5, and she fights with an iron fan that does times two."
    sheets: {Madame Crane: {side: foes, hp: 45, stats: {accuracy: 7, dexterity: 6, health: 4, energy: 5}}}
    holds: {Madame Crane: [fan]}
- name: prep, second thoughts on the warlord
  turns:
  - say: "The Warlord went down far too easily in my test fight, so let's raise his Resistance to 8."
    sheets: {Warlord: {stats: {resistance: 8}}}
  - say: "On second thought Jin would never scratch him. Call it 6."
    sheets: {Warlord: {stats: {resistance: 6, strength: 6}}}
- name: prep, a shtick earned
  turns:
  - say: "After all that training at the monastery, Mei has earned a new shtick, parry ranged, so put that on her sheet."
    holds: {Mei: [parry ranged]}
- name: prep, an encounter for next week
  turns:
  - say: "They won't get there tonight, but have an encounter ready for later called Temple Steps, with four monks."
    sheets: {Monk 1: null, Monk 4: null}

# ---- Table 3: speech, with fillers and no punctuation. A teahouse brawl.
- name: speed on another stat
  turns:
  - say: "okay uh jin's gonna roll his speed on reflexes this time"
    dice: any
    ruling: {who: Jin, tested: reflexes}
    sheets: {Jin: {speed: reflexes}}
- name: a punch from the spotlight
  turns:
  - say: "bao you're up"
  - say: "yeah he just punches bandit one right in the face"
    dice: {d10: [8, 9, 2, 1]}
    ruling: {kind: attack, who: Bao, against: Bandit 1}
    sheets: {Bao: {}, Bandit 1: {hp: 23}}
- name: a club and a dodge
  turns:
  - say: "so the second bandit swings his club at jin and jin's gonna dodge"
    dice: any
    rulings:
    - {kind: attack, who: Bandit 2, against: Jin}
    - {who: Jin, tested: dexterity}
    sheets: {Bandit 2: {}, Jin: {}}
- name: one sword, two bandits
  turns:
  - say: "um mei wants to split her dice and go after both bandits with the sword"
    dice: any
    rulings:
    - {kind: attack, who: Mei, against: Bandit 1}
    - {kind: attack, who: Mei, against: Bandit 2}
    sheets: {Mei: {}, Bandit 1: {}, Bandit 2: {}}
- name: through the balcony rail
  set: {Jin: {hp: 5}}
  turns:
  - say: "oof okay jin goes through the railing and takes nine"
    dice: any
    sheets: {Jin: {hp: -4, conditions: {has: [unconscious]}}}
- name: scalding tea for two
  turns:
  - say: "bandit one takes four from the boiling tea"
    sheets: {Bandit 1: {hp: 26}}
  - say: "oh and same for the warlord"
    sheets: {Bandit 1: {hp: 26}, Warlord: {hp: 36}}
- name: how far can she go
  turns:
  - say: "wait how many hexes can mei move"
    mentions: [5]
- name: a rule asked aloud
  turns:
  - say: "uh remind me how does aborting work again"
    ruling: {topic: aborting}
- name: paying for the furniture
  set: {Bao: {counters: {silver: 30}}}
  turns:
  - say: "so bao pays the owner twelve silver for the broken tables"
    sheets: {Bao: {counters: {silver: 18}}}
  - say: "how much has he got left"
    mentions: [18]
    sheets: {Bao: {counters: {silver: 18}}}
- name: prep, a new hero in two breaths
  turns:
  - say: "okay new character her name's lian she's got dexterity six and accuracy five"
    sheets: {Lian: {side: party, stats: {dexterity: 6, accuracy: 5}}}
  - say: "and um give her dodge two and a dagger times three"
    sheets: {Lian: {skills: {dodge: 2}}}
    holds: {Lian: [dagger]}
- name: prep, dictated gear
  turns:
  - say: "before i forget jin should have a rope a gourd and uh twenty arrows"
    sheets: {Jin: {counters: {arrows: 20}}}
    holds: {Jin: [rope, gourd]}

# ---- Table 4: real dice, and rounds called by the book. A mountain fort.
- name: dice read out
  turns:
  - say: "Bao's Dexterity roll came up 9, 4, 10."
    ruling: {kind: check, who: Bao, tested: dexterity, successes: 2}
- name: a phase held
  turns:
  - say: "Bao rolls speed: 1, 4, 8."
    sheets: {Bao: {phases: [1, 4, 8]}}
  - say: "He holds for anyone who comes through the gate."
    sheets: {Bao: {held: true, phases: [4, 8]}}
- name: a round called, a phase used
  turns:
  - say: "Mei rolled 3, 5, 5 and 9 for speed."
    sheets: {Mei: {phases: [3, 5, 9]}}
  - say: "Go to round 3."
    sheets: {Mei: {}}
  - say: "She attacks the Warlord."
    dice: any
    ruling: {kind: attack, who: Mei, against: Warlord}
    sheets: {Mei: {phases: [5, 9]}, Warlord: {}}
- name: a shot into cover
  set: {Jin: {counters: {arrows: 15}}}
  turns:
  - say: "Jin shoots at Bandit 2, who has 1 success of cover from the battlements."
    dice: {d10: [7, 8, 9, 10, 1]}
    ruling: {kind: attack, who: Jin, against: Bandit 2}
    sheets: {Jin: {counters: {arrows: 14}}, Bandit 2: {hp: 27}}
- name: a pill passed on and taken
  set: {Mei: {hp: 31}}
  turns:
  - say: "Jin finds a ginseng pill in the storeroom."
    holds: {Jin: [ginseng]}
  - say: "He gives it to Mei."
    holds: {Mei: [ginseng]}
    lacks: {Jin: [ginseng]}
  - say: "She swallows it and heals 10."
    sheets: {Mei: {hp: 41}}
    lacks: {Mei: [ginseng], Jin: [ginseng]}
- name: prep, a pasted foe
  turns:
  - say: |
      Add this boss:
      Iron Abbot
      Strength 7, Resistance 6, Health 6
      Accuracy 5, Dexterity 4, Energy 4
      Skills: Staff 3, Dodge 1
      Weapon: iron staff (x2)
      Shticks: split same target
    sheets:
      Iron Abbot: {side: foes, hp: 50, stats: {strength: 7, resistance: 6, health: 6, accuracy: 5, dexterity: 4, energy: 4}, skills: {staff: 3, dodge: 1}}
    holds: {Iron Abbot: [iron staff, split same target]}
- name: prep, a pasted hero in a new campaign
  empty: true
  turns:
  - say: |
      New PC: Shen
      Body: Strength 4 / Resistance 4 / Health 5
      Reflexes: Accuracy 6 / Dexterity 5 / Energy 6
      Tao: Yang 2 / Yin 1 / Chi 2
      Skills: Spear 2, Dodge 2, Perception 1
      Weapons: spear x3
    sheets:
      Shen: {side: party, hp: 55, stats: {strength: 4, resistance: 4, health: 5, accuracy: 6, dexterity: 5, energy: 6, yang: 2, yin: 1, chi: 2}, skills: {dodge: 2, perception: 1}}
    holds: {Shen: [spear]}
- name: prep, a bestiary tiger
  turns:
  - say: "Put a Tiger in the bestiary: Strength 8, Health 6, Energy 6."
    sheets: {Tiger: null}
  - say: "Bring two of them onto the table."
    sheets:
      Tiger 1: {side: foes, hp: 60, stats: {strength: 8}}
      Tiger 2: {side: foes, hp: 60, stats: {strength: 8}}

# ---- Table 5: a new DM who asks politely. A haunted shrine.
- name: a secret roll
  turns:
  - say: "Could you roll Wit for Bao secretly? I don't want him to know if he's missed something."
    dice: any
    ruling: {kind: check, who: Bao, tested: wit, secret: true}
- name: a look-up, then the roll
  turns:
  - say: "What's Jin's Yin, please?"
    mentions: [4]
  - say: "Okay, have him roll that to sense the spirit."
    dice: any
    ruling: {kind: check, who: Jin, tested: yin}
- name: bonus dice for a good idea
  turns:
  - say: "That's a lovely idea, so Bao can roll Grace with two bonus dice."
    dice: {d10: [9, 2, 4, 10, 5]}
    ruling: {kind: check, who: Bao, tested: grace, successes: 2}
- name: damage taken back
  turns:
  - say: "Mei takes 7 from the falling tiles."
    sheets: {Mei: {hp: 48}}
  - say: "Oh, sorry, she was still outside. Could you undo that?"
    sheets: {Mei: {hp: 55}}
- name: prep, everyone back to full
  set: {Mei: {hp: 30}, Bao: {hp: 12}, Jin: {hp: 21}, Warlord: {hp: 15}}
  turns:
  - say: "Before tonight's session, can you put the whole party back to full hit points?"
    sheets: {Mei: {hp: 55}, Bao: {hp: 45}, Jin: {hp: 30}}
- name: prep, a foe renamed
  turns:
  - say: "I've finally thought of a name for him. Please rename the Warlord to General Huo."
    sheets: {Warlord: null, General Huo: {side: foes, hp: 40}}
