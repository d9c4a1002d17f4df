game: dragonhead
cases:
# ---- Table 1: a terse typist; the flooded tin mine ----
- name: mine - three rats typed in
  turns:
  - say: "3 mine rats, hp 4 ac 10 dc 7 stun 2, bite hit 9 1d4 piercing"
    dice: any
    sheets:
      Mine Rat 1: {side: foes, hp: 4, ac: 10, dc: 7, stun: 2}
      Mine Rat 2: {side: foes, hp: 4, ac: 10, dc: 7, stun: 2}
      Mine Rat 3: {side: foes, hp: 4, ac: 10, dc: 7, stun: 2}
    holds: {Mine Rat 1: [bite], Mine Rat 3: [bite]}
- name: mine - toughen the giant
  turns:
  - say: "giant hp 52, ac 13"
    sheets: {Giant: {hp: 52, ac: 13}}
- name: mine - starting kit
  turns:
  - say: "ralph kit: pickaxe, lantern, chalk, 18 bolts"
    sheets: {Ralph: {counters: {bolts: 18}}}
    holds: {Ralph: [pickaxe, lantern, chalk]}
- name: mine - a crawler kept for later
  turns:
  - say: "bestiary: cave crawler, hp 16, ac 13, dc 6, pincers hit 12 1d8 sharp"
    dice: any
  - say: "ok 2 cave crawlers on the table"
    dice: any
    sheets:
      Cave Crawler 1: {side: foes, hp: 16, ac: 13}
      Cave Crawler 2: {side: foes, hp: 16, ac: 13}
    holds: {Cave Crawler 2: [pincer]}
- name: mine - new skill
  turns:
  - say: "add swimming +1 to megan's skills"
    holds: {Megan: [swim, climb]}
- name: mine - copy an orc
  turns:
  - say: "1 more orc, same stats"
    dice: any
    sheets: {Orc 3: {side: foes, hp: 10, ac: 11}}
    holds: {Orc 3: [axe]}
- name: mine - ladder check
  turns:
  - say: "zitto dex, hard, wet ladder"
    dice: any
    ruling: {kind: check, who: Zitto, tested: dexterity}
    mentions: [hard]
- name: mine - bad air
  turns:
  - say: "bad air. con saves, whole party"
    dice: any
    rulings:
    - {kind: save, who: Megan, tested: constitution}
    - {kind: save, who: Ralph, tested: constitution}
    - {kind: save, who: Zitto, tested: constitution}
    never: [{who: Orc 1}, {who: Orc 2}, {who: Giant}]
- name: mine - the next one down the shaft
  turns:
  - say: "megan muscle check"
    dice: any
    ruling: {kind: check, who: Megan, tested: muscle}
  - say: "ditto zitto"
    dice: any
    ruling: {kind: check, who: Zitto, tested: muscle}
    never: [{who: Megan}]
- name: mine - padlock with the skill
  turns:
  - say: "ralph dex + lockpicking on the padlock"
    dice: {d20: [8], d6: [2]}
    ruling: {who: Ralph, strength: 17}
- name: mine - initiative then a swing
  turns:
  - say: "init"
    dice: any
    ruling: {kind: initiative}
  - say: "ralph hammer vs orc 2"
    dice: any
    ruling: {kind: attack, who: Ralph, against: Orc 2}
    sheets: {Ralph: {}, Orc 2: {}}
- name: mine - orcs split their attacks
  turns:
  - say: "orc 1 swings at ralph, orc 2 at megan"
    dice: any
    rulings:
    - {kind: attack, who: Orc 1, against: Ralph}
    - {kind: attack, who: Orc 2, against: Megan}
    sheets: {Orc 1: {}, Orc 2: {}, Ralph: {}, Megan: {}}
- name: mine - shorthand damage
  turns:
  - say: "6 sharp dmg to ralph, after armor"
    sheets: {Ralph: {wear: 6, tear: 3}}
- name: mine - mistyped number
  turns:
  - say: "giant takes 16 blunt"
    sheets: {Giant: {wear: 16, tear: 4}}
  - say: "typo, 12"
    sheets: {Giant: {wear: 12, tear: 3}}
- name: mine - a bolt is spent
  set: {Ralph: {counters: {bolts: 9}}}
  turns:
  - say: "ralph crossbow at giant, 30 steps"
    dice: any
    ruling: {kind: attack, who: Ralph, against: Giant}
    sheets: {Ralph: {counters: {bolts: 8}}, Giant: {}}
- name: mine - two states at once
  set: {Megan: {conditions: [prone]}}
  turns:
  - say: "megan stands, orc 1 prone"
    sheets: {Megan: {conditions: {lacks: [prone]}}, Orc 1: {conditions: {has: [prone]}}}
- name: mine - morale for one
  set: {Orc 2: {wear: 8, tear: 6}}
  turns:
  - say: "morale, orc 2 only"
    dice: any
    ruling: {who: Orc 2, tested: spirit}
    never: [{who: Orc 1}]
- name: mine - what is the AC
  turns:
  - say: "megan ac?"
    mentions: [13]
- name: mine - loot for two
  set: {Megan: {counters: {silver: 12}}}
  turns:
  - say: "loot: 35 silver to megan, brass key to zitto"
    sheets: {Megan: {counters: {silver: 47}}}
    holds: {Zitto: [key]}
    lacks: {Megan: [brass]}
- name: mine - a rest and another
  set: {Ralph: {wear: 11}, Zitto: {wear: 5}}
  turns:
  - say: "ralph rests"
    dice: any
    sheets: {Ralph: {rests: 1}}
  - say: "zitto too"
    dice: any
    sheets: {Zitto: {rests: 1}, Ralph: {rests: 1}}
- name: mine - closing experience
  set: {Megan: {xp: 120}, Zitto: {xp: 40}}
  turns:
  - say: "250 xp each, party"
    sheets: {Megan: {xp: 370}, Ralph: {xp: 250}, Zitto: {xp: 290}}

# ---- Table 2: a narrator; the abbey on the salt marsh ----
- name: abbey - the villain
  turns:
  - say: "The villain of the piece is Abbot Morvane, and he's very much a foe. Give him 28 hit points, an AC of 14 and a spirit of 17, and he fights with a crozier, hit 14 for 1d8 blunt."
    dice: any
    sheets: {Abbot Morvane: {side: foes, hp: 28, ac: 14, abilities: {spirit: 17}}}
    holds: {Abbot Morvane: [crozier]}
- name: abbey - a guide joins
  turns:
  - say: "The party is being joined by a marsh guide named Ysolde. She has 11 hit points and a wisdom of 15, and she never goes anywhere without her net and a tinderbox."
    dice: any
    sheets: {Ysolde: {side: party, hp: 11, pronoun: she, abilities: {wisdom: 15}}}
    holds: {Ysolde: [net, tinderbox]}
- name: abbey - an encounter for the cloister
  turns:
  - say: "For later tonight, prepare an encounter called Cloister Watch, with three ghouls of 13 hit points each and AC 11."
    dice: any
  - say: "The bell tolls on its own, and shapes unfold from between the pillars. Bring in Cloister Watch."
    dice: any
    sheets:
      Ghoul 1: {side: foes, hp: 13, ac: 11}
      Ghoul 2: {side: foes, hp: 13, ac: 11}
      Ghoul 3: {side: foes, hp: 13, ac: 11}
- name: abbey - better armour
  turns:
  - say: "Megan had her mail refitted over the winter, so her armor roll is 1d6 now and her AC goes up to 14."
    sheets: {Megan: {armor: 1d6, ac: 14}}
- name: abbey - a new spell
  turns:
  - say: "Between sessions Zitto copied a new spell into his book: frost lance, level 1, hit 18, and it does 1d10 piercing."
    holds: {Zitto: [frost lance, 1d10, fire bolt]}
- name: abbey - the giant waits in the wings
  turns:
  - say: "We won't be needing the Giant until the very end, so send it offstage for now."
    sheets: {Giant: null}
  - say: "Right, bring the Giant back on."
    sheets: {Giant: {hp: 45, side: foes}}
- name: abbey - only scenery
  turns:
  - say: "The causeway runs out ahead of you into the fog, and somewhere off to the left a bittern is booming. It smells of salt and old smoke."
    status: [done, refused, ignored]
- name: abbey - the ferryman
  turns:
  - say: "Megan leans on the rail and tries to sweet-talk the ferryman into crossing after dark. That's her charisma against his wisdom, and he has a wisdom of 12."
    dice: any
    ruling: {kind: contest, who: Megan, tested: charisma}
- name: abbey - the fare
  set: {Megan: {counters: {gold: 22}}}
  turns:
  - say: "He holds out a hand like a dried eel, and Megan pays him 6 gold for the crossing."
    sheets: {Megan: {counters: {gold: 16}}}
- name: abbey - the inscription
  turns:
  - say: "There's an inscription over the gate, half eaten by lichen. Let's see if our wizard can make anything of it with a heavy intellect check."
    dice: any
    ruling: {kind: check, who: Zitto, tested: intellect}
    mentions: [heavy]
- name: abbey - a secret look
  turns:
  - say: "Something is following them along the wall. Roll a wisdom check for Ralph behind the screen, I don't want him to know how he did."
    dice: any
    ruling: {kind: check, who: Ralph, tested: wisdom, secret: true}
- name: abbey - the portcullis
  turns:
  - say: "Ralph is up."
  - say: "He spits on his palms and gets his shoulder under the portcullis. Muscle check, and he's trying his hardest."
    dice: any
    ruling: {kind: check, who: Ralph, tested: muscle}
    sheets: {Ralph: {wear: 2}}
- name: abbey - the floor gives
  turns:
  - say: "The rotten boards give way under Megan and she drops ten feet onto the flagstones of the crypt. Roll the falling damage."
    dice: any
    ruling: {who: Megan}
    sheets: {Megan: {}}
- name: abbey - hounds narrated in
  turns:
  - say: "The kennel door bursts and out come two marsh hounds, all ribs and teeth, 8 hit points apiece. Roll for initiative!"
    dice: any
    ruling: {kind: initiative}
    sheets: {Marsh Hound 1: {side: foes, hp: 8}, Marsh Hound 2: {side: foes, hp: 8}}
- name: abbey - a blow and the answer
  turns:
  - say: "Orc 1 attacks Ralph."
    dice: any
    ruling: {kind: attack, who: Orc 1, against: Ralph}
    sheets: {Orc 1: {}, Ralph: {}}
  - say: "Megan isn't having that. She vaults the pew and brings her sword down on that same orc."
    dice: any
    ruling: {kind: attack, who: Megan, against: Orc 1}
    sheets: {Megan: {}, Orc 1: {}}
- name: abbey - fire bolt down the nave
  turns:
  - say: "Zitto rolls up his sleeves, mutters something unrepeatable, and sends a fire bolt down the nave at the Giant."
    dice: any
    ruling: {kind: {any: [cast, attack]}, who: Zitto, against: Giant}
    sheets: {Zitto: {}, Giant: {}}
- name: abbey - falling masonry
  turns:
  - say: "A stone angel topples from its niche and catches poor Zitto across the back. He takes 4 blunt."
    sheets: {Zitto: {wear: 4, tear: 1, conditions: {has: [stunned]}}}
- name: abbey - a draught
  set: {Megan: {wear: 9, tear: 3}}
  turns:
  - say: "Megan finds a healing potion."
    holds: {Megan: [potion]}
  - say: "She pulls the cork with her teeth and drinks it straight down, and it heals 6 wear."
    sheets: {Megan: {wear: 3, tear: 3}}
    lacks: {Megan: [potion]}
- name: abbey - the relic changes hands
  turns:
  - say: "Zitto picks up a silver chalice."
    holds: {Zitto: [chalice]}
  - say: "It's far too heavy for him to lug about, so he hands it over to Ralph."
    holds: {Ralph: [chalice]}
    lacks: {Zitto: [chalice]}
- name: abbey - a safe night
  set: {Megan: {wear: 7, tear: 2, rests: 3}, Ralph: {wear: 10, rests: 2}, Zitto: {wear: 2}, Orc 1: {wear: 4}}
  turns:
  - say: "Back at the inn the landlady airs the beds, and the whole party gets out of their armor and has a full night's sleep."
    dice: any
    sheets: {Megan: {wear: 0, tear: 2, rests: 0}, Ralph: {wear: 0, rests: 0}, Zitto: {wear: 0}}
- name: abbey - a note for next week
  turns:
  - say: "Make a note that the ferryman's name is Osric and he is owed a favour."
  - say: "Read me back my notes, would you?"
    mentions: [Osric]

# ---- Table 3: speech, no punctuation; the toll bridge ----
- name: bridge - spoken bandits
  turns:
  - say: "okay so um i need four bandits they've got nine hit points each armor class twelve and they all have clubs hit eleven one d six blunt"
    dice: any
    sheets:
      Bandit 1: {side: foes, hp: 9, ac: 12}
      Bandit 2: {side: foes, hp: 9, ac: 12}
      Bandit 3: {side: foes, hp: 9, ac: 12}
      Bandit 4: {side: foes, hp: 9, ac: 12}
    holds: {Bandit 1: [club, 1d6], Bandit 4: [club, 1d6]}
- name: bridge - a troll in two breaths
  turns:
  - say: "add a troll with thirty hit points"
    dice: any
    sheets: {Troll: {side: foes, hp: 30}}
  - say: "oh and uh give it a claw attack hit fourteen two d six sharp"
    holds: {Troll: [claw, 2d6]}
- name: bridge - a wrong score
  turns:
  - say: "hang on i copied ralph's luck down wrong it should be eleven"
    sheets: {Ralph: {abilities: {luck: 11}}}
- name: bridge - starting purses
  turns:
  - say: "so everybody in the party starts with um twenty five gold"
    sheets: {Megan: {counters: {gold: 25}}, Ralph: {counters: {gold: 25}}, Zitto: {counters: {gold: 25}}}
- name: bridge - a new player
  turns:
  - say: "we've got a new player tonight her character's called tamsin she's a level two thief ten hit points dexterity sixteen"
    dice: any
    sheets: {Tamsin: {side: party, hp: 10, abilities: {dexterity: 16}}}
    holds: {Tamsin: [thief]}
- name: bridge - one orc too many
  turns:
  - say: "you know what two orcs is too many just delete orc two"
    sheets: {Orc 2: null}
- name: bridge - pizza
  turns:
  - say: "uh did anybody actually order the pizza or were we all just sort of hoping"
    status: [done, refused, ignored]
- name: bridge - all but one look round
  turns:
  - say: "alright can i get a wisdom check from everyone except uh except zitto he's got his nose in a book"
    dice: any
    rulings:
    - {kind: check, who: Megan, tested: wisdom}
    - {kind: check, who: Ralph, tested: wisdom}
    never: [{who: Zitto}, {who: Orc 1}, {who: Giant}]
- name: bridge - a change of mind mid sentence
  turns:
  - say: "megan give me a muscle no sorry a dexterity check to get along the beam"
    dice: any
    ruling: {kind: check, who: Megan, tested: dexterity}
    never: [{tested: muscle}]
- name: bridge - real dice
  turns:
  - say: "ralph's doing a muscle check he rolled a fourteen on the d twenty and a three on the d six"
    dice: any
    ruling: {kind: check, who: Ralph, tested: muscle, strength: 19}
- name: bridge - you in the spotlight
  turns:
  - say: "zitto is up"
  - say: "okay so the plank kind of tips under you so um make me a luck save"
    dice: any
    ruling: {kind: save, who: Zitto, tested: luck}
- name: bridge - light fingers
  turns:
  - say: "so while they're arguing about the toll zitto's gonna try and pick orc one's pocket"
    dice: any
    ruling: {who: Zitto, tested: dexterity}
    sheets: {Zitto: {}, Orc 1: {}}
- name: bridge - the dwarf swings
  turns:
  - say: "yeah so the dwarf just walks up and like smacks the giant with his hammer"
    dice: any
    ruling: {kind: attack, who: Ralph, against: Giant}
    sheets: {Ralph: {}, Giant: {}}
- name: bridge - the other orc
  turns:
  - say: "orc one attacks megan"
    dice: any
    ruling: {kind: attack, who: Orc 1, against: Megan}
    sheets: {Orc 1: {}, Megan: {}}
  - say: "and then the other one goes for zitto"
    dice: any
    ruling: {kind: attack, who: Orc 2, against: Zitto}
    sheets: {Orc 2: {}, Zitto: {}}
- name: bridge - a tackle round the waist
  turns:
  - say: "um ralph wants to grab orc two and wrestle it so that's a grapple"
    dice: any
    ruling: {kind: contest, who: Ralph, against: Orc 2}
    sheets: {Ralph: {}, Orc 2: {}}
- name: bridge - the wrong victim
  turns:
  - say: "megan takes four piercing"
    sheets: {Megan: {wear: 4, tear: 4}}
  - say: "wait no sorry that was ralph not megan"
    sheets: {Megan: {wear: 0, tear: 0}, Ralph: {wear: 4, tear: 4}}
- name: bridge - both orcs scraped
  turns:
  - say: "the cart rolls right over them so both orcs take uh four sharp each"
    sheets: {Orc 1: {wear: 4, tear: 2}, Orc 2: {wear: 4, tear: 2}}
- name: bridge - flames out
  set: {Ralph: {conditions: [burning]}}
  turns:
  - say: "okay the water puts it out so ralph's not on fire anymore"
    sheets: {Ralph: {conditions: {lacks: [burning]}}}
- name: bridge - a mojo reroll
  turns:
  - say: "megan charisma check"
    dice: {d20: [7], d6: [4]}
    ruling: {kind: check, who: Megan, tested: charisma, strength: 11}
  - say: "ooh yeah no she's gonna spend a mojo and roll that again"
    dice: any
    ruling: {kind: check, who: Megan, tested: charisma}
- name: bridge - how bad is it
  set: {Ralph: {wear: 13, tear: 4}}
  turns:
  - say: "wait how much wear has ralph got on him right now"
    mentions: [13]
- name: bridge - the pedlar
  set: {Zitto: {counters: {gold: 19}}}
  turns:
  - say: "so zitto buys a spyglass off the pedlar for um twelve gold"
    sheets: {Zitto: {counters: {gold: 7}}}
    holds: {Zitto: [spyglass]}

# ---- Table 4: an organiser who pastes and lists; the barrow ----
- name: barrow - pasted wight
  turns:
  - say: |
      Barrow Wight (monster)
      HP 24, Stun 9, AC 14, DC 8, Armor 1d6, Move 1d6
      Muscle 15, Constitution 13, Dexterity 10, Intellect 9, Wisdom 12, Charisma 4, Spirit 16, Magic 12, Luck 7
      Attacks: bronze blade, hit 15, 1d10 sharp
    dice: any
    sheets: {Barrow Wight: {side: foes, hp: 24, stun: 9, ac: 14, dc: 8, abilities: {muscle: 15, spirit: 16}}}
    holds: {Barrow Wight: [blade, 1d10]}
- name: barrow - pasted hero
  turns:
  - say: |
      New PC: Hollis Greaves
      Class: Cleric 3
      HP: 15   Stun: 5   AC: 12   DC: 7
      Muscle 11 / Dexterity 9 / Wisdom 16 / Spirit 15
      Weapon: mace (hit 12, 1d6 blunt)
      Gear: holy symbol, bedroll, 14 gold
    dice: any
    sheets: {Hollis Greaves: {side: party, hp: 15, ac: 12, abilities: {wisdom: 16}, counters: {gold: 14}}}
    holds: {Hollis Greaves: [cleric, mace, symbol, bedroll]}
- name: barrow - a mixed encounter
  turns:
  - say: "Save a monster for later: skeleton, 7 HP, AC 10, rusty spear hit 11 for 1d6 piercing."
    dice: any
  - say: "Create an encounter named Antechamber: 3 skeletons. Note: they rise when the urn is touched."
    dice: any
  - say: "Start Antechamber."
    dice: any
    sheets: {Skeleton 1: {side: foes, hp: 7}, Skeleton 2: {side: foes, hp: 7}, Skeleton 3: {side: foes, hp: 7}}
    holds: {Skeleton 2: [spear]}
- name: barrow - three sheet fixes
  turns:
  - say: "Sheet updates from last week: Megan HP 17; Ralph stun 8; Zitto magic 18."
    sheets: {Megan: {hp: 17}, Ralph: {stun: 8}, Zitto: {abilities: {magic: 18}}}
- name: barrow - who carries what
  turns:
  - say: "Megan carries the rope and a crowbar, Ralph carries the shovel, and Zitto carries the map."
    holds: {Megan: [rope, crowbar], Ralph: [shovel], Zitto: [map]}
    lacks: {Megan: [shovel], Ralph: [crowbar], Zitto: [shovel]}
- name: barrow - a name for the orc
  turns:
  - say: "Rename Orc 1 to Skarn."
    sheets: {Orc 1: null, Skarn: {side: foes, hp: 10}}
  - say: "That one is the leader, so raise its hit points to 16 and its morale to 8."
    sheets: {Skarn: {hp: 16, morale: 8}}
- name: barrow - the bestiary is asked
  turns:
  - say: "Add a grave beetle to the bestiary, with 6 HP and AC 15."
    dice: any
  - say: "What do I have in the bestiary so far?"
    mentions: [beetle]
- name: barrow - mojo at the start
  turns:
  - say: "First order of business: mojo rolls for the whole table."
    dice: any
    ruling: {kind: mojo}
- name: barrow - three jobs
  turns:
  - say: "At the entrance: Ralph makes a muscle check for the slab, Zitto an easy intellect check for the runes, and Megan a wisdom check as lookout."
    dice: any
    rulings:
    - {kind: check, who: Ralph, tested: muscle}
    - {kind: check, who: Zitto, tested: intellect}
    - {kind: check, who: Megan, tested: wisdom}
    mentions: [easy]
- name: barrow - the odds first
  turns:
  - say: "Before she commits, what are Megan's chances on a hard dexterity check?"
    ruling: {kind: odds, who: Megan}
    mentions: [hard]
- name: barrow - the stuck door
  turns:
  - say: "The inner door is break 17. Ralph tries to force it."
    dice: any
    ruling: {who: Ralph, tested: muscle}
    mentions: [17]
- name: barrow - the needle
  turns:
  - say: "The needle in the lock carries a strength 13 paralytic poison. Ralph has to save against it."
    dice: any
    ruling: {kind: save, who: Ralph}
    sheets: {Ralph: {}}
    mentions: [13]
- name: barrow - they save next
  turns:
  - say: "Megan and Zitto make wisdom checks."
    dice: any
    rulings: [{kind: check, who: Megan, tested: wisdom}, {kind: check, who: Zitto, tested: wisdom}]
  - say: "Now they each need a spirit save as the whispering starts."
    dice: any
    rulings: [{kind: save, who: Megan, tested: spirit}, {kind: save, who: Zitto, tested: spirit}]
    never: [{who: Ralph}]
- name: barrow - a list of damage
  turns:
  - say: "Final damage from the blade trap: Megan 4 sharp, Ralph 6 sharp, Zitto 2 sharp."
    sheets: {Megan: {wear: 4, tear: 2}, Ralph: {wear: 6, tear: 3}, Zitto: {wear: 2, tear: 1}}
- name: barrow - armour is rolled
  turns:
  - say: "Ralph is hit for 10 blunt by the swinging log; roll his armor against it."
    dice: {d6: [4]}
    sheets: {Ralph: {wear: 6, tear: 1}}
- name: barrow - from behind
  turns:
  - say: "Orc 2 has slipped round the pillar and attacks Megan from behind."
    dice: any
    ruling: {kind: attack, who: Orc 2, against: Megan, target: 9}
    sheets: {Orc 2: {}, Megan: {}}
- name: barrow - a condition comes and goes
  turns:
  - say: "Mark Megan as blind."
    sheets: {Megan: {conditions: {has: [blind]}}}
  - say: "She rinses the dust out of her eyes, so you can take that off her."
    sheets: {Megan: {conditions: {lacks: [blind]}}}
- name: barrow - a rule is looked up
  turns:
  - say: "Rules question: how many times a day can a character rest?"
    ruling: {kind: rule, topic: resting}
- name: barrow - the hoard is split
  set: {Megan: {counters: {gold: 10}}, Ralph: {counters: {gold: 4}}, Zitto: {counters: {gold: 0}}}
  turns:
  - say: "The urn holds 120 gold. Split it evenly among the party."
    sheets: {Megan: {counters: {gold: 50}}, Ralph: {counters: {gold: 44}}, Zitto: {counters: {gold: 40}}}
- name: barrow - who has the crown
  turns:
  - say: "Give Ralph an iron crown."
    holds: {Ralph: [crown]}
  - say: "Give Zitto a bone flute."
    holds: {Zitto: [flute]}
  - say: "Remind me, who has the crown?"
    mentions: [Ralph]
- name: barrow - advancement
  set: {Zitto: {xp: 1300}}
  turns:
  - say: "End-of-night advancement: Zitto spends XP to raise his constitution by 1."
    sheets: {Zitto: {xp: 300, abilities: {constitution: 9}}}

# ---- Table 5: a chatty parent running for the family; the goose fair ----
- name: fair - an angry boar
  turns:
  - say: "Can you make me a wild boar? Say 15 hit points, AC 11, and tusks that hit on 13 for 1d8 piercing."
    dice: any
    sheets: {Wild Boar: {side: foes, hp: 15, ac: 11}}
    holds: {Wild Boar: [tusk, 1d8]}
- name: fair - just a name so far
  turns:
  - say: "Grandad wants to play too! Make a character called Barnaby."
    dice: any
    sheets: {Barnaby: {side: party}}
  - say: "Let's give him 12 hit points, muscle 14, and a fishing rod."
    dice: any
    sheets: {Barnaby: {hp: 12, abilities: {muscle: 14}}}
    holds: {Barnaby: [rod]}
- name: fair - easier orcs
  turns:
  - say: "I think those orcs are a bit much for the kids, could you lower them both to 7 max hit points?"
    sheets: {Orc 1: {hp: 7}, Orc 2: {hp: 7}}
- name: fair - a bow for Megan
  turns:
  - say: "I promised Megan a shortbow, so put that on her sheet: hit 12, 1d6 piercing, and she's got 15 arrows for it."
    sheets: {Megan: {counters: {arrows: 15}}}
    holds: {Megan: [bow, sword]}
- name: fair - one more goblin
  turns:
  - say: "Add two goblins with 5 hit points each."
    dice: any
    sheets: {Goblin 1: {side: foes, hp: 5}, Goblin 2: {side: foes, hp: 5}}
  - say: "Oh go on, let's have a third one."
    dice: any
    sheets: {Goblin 3: {side: foes, hp: 5}}
- name: fair - arm wrestling
  turns:
  - say: "Ha, okay, Ralph and Megan are arm wrestling for the last toffee apple. His muscle against hers, please."
    dice: any
    ruling: {kind: contest, who: Ralph, against: Megan, tested: muscle}
- name: fair - the greasy pole
  turns:
  - say: "Megan's going up the greasy pole! Dexterity check, and yes, she can add her climbing."
    dice: {d20: [12], d6: [3]}
    ruling: {kind: check, who: Megan, strength: 16}
- name: fair - another go at the coconuts
  turns:
  - say: "Zitto makes a dexterity check."
    dice: any
    ruling: {kind: check, who: Zitto, tested: dexterity}
  - say: "He wants another go, and this time he's trying harder."
    dice: any
    ruling: {kind: check, who: Zitto, tested: dexterity}
    sheets: {Zitto: {wear: 1}}
- name: fair - how many geese
  turns:
  - say: "How many geese get loose? Roll me 2d6 plus 3."
    dice: {d6: [4, 5]}
    ruling: {total: 12}
- name: fair - a loan
  set: {Ralph: {counters: {silver: 20}}, Zitto: {counters: {silver: 1}}}
  turns:
  - say: "That's very kind of you. Ralph gives Zitto 8 of his silver."
    sheets: {Ralph: {counters: {silver: 12}}, Zitto: {counters: {silver: 9}}}
- name: fair - bedtime warning
  turns:
  - say: "Sweetheart, dice stay on the table please, and we're stopping at half past eight whatever happens."
    status: [done, refused, ignored]
- name: fair - a boot
  turns:
  - say: "Megan is up."
  - say: "She doesn't want to use her sword, she just wants to kick the second orc in the shins."
    dice: any
    ruling: {kind: attack, who: Megan, against: Orc 2}
    sheets: {Megan: {}, Orc 2: {}}
    mentions: [kick]
- name: fair - ganging up
  turns:
  - say: "Brilliant, so Megan and Ralph both attack the giant."
    dice: any
    rulings:
    - {kind: attack, who: Megan, against: Giant}
    - {kind: attack, who: Ralph, against: Giant}
    sheets: {Megan: {}, Ralph: {}, Giant: {}}
- name: fair - take it back
  turns:
  - say: "Zitto takes 7 sharp."
    sheets: {Zitto: {wear: 7, tear: 3}}
  - say: "Oh no, that's far too mean, undo that."
    sheets: {Zitto: {wear: 0, tear: 0, conditions: []}}
- name: fair - splat
  set: {Orc 1: {wear: 7, tear: 2}}
  turns:
  - say: "The prize marrow lands right on Orc 1's head and it takes 5 impact. Is it still standing?"
    sheets: {Orc 1: {wear: 12, tear: 3, conditions: {has: [unconscious]}}}
- name: fair - the same for her
  turns:
  - say: "Ralph takes 3 wear."
    sheets: {Ralph: {wear: 3}}
  - say: "And the same goes for Megan, she was in the cart too."
    sheets: {Megan: {wear: 3}, Ralph: {wear: 3}}
- name: fair - the orc runs off
  turns:
  - say: "Roll initiative."
    dice: any
    ruling: {kind: initiative}
  - say: "Orc 2 has had quite enough and flees."
    sheets: {Orc 2: any}
  - say: "The orcs that are still here attack Ralph."
    dice: any
    ruling: {kind: attack, who: Orc 1, against: Ralph}
    never: [{kind: attack, who: Orc 2}]
    sheets: {Orc 1: {}, Ralph: {}, Orc 2: any}
- name: fair - the kindly priest
  set: {Ralph: {wear: 10, tear: 5}}
  turns:
  - say: "The nice old priest in the first aid tent lays on hands, and Ralph heals 8 sharp."
    sheets: {Ralph: {wear: 2, tear: 1}}
- name: fair - the dagger goes down the well
  turns:
  - say: "Oh dear. Zitto's dagger falls down the well and it's gone for good, so cross it off."
    lacks: {Zitto: [dagger]}
    holds: {Zitto: [fire bolt]}
- name: fair - what is in the bag
  turns:
  - say: "Megan gets a blue ribbon and a tin whistle."
    holds: {Megan: [ribbon, whistle]}
  - say: "What's she got in her bag now?"
    mentions: [ribbon, whistle]
- name: fair - a breather for two
  set: {Megan: {wear: 6}, Ralph: {wear: 8, rests: 1}}
  turns:
  - say: "Megan and Ralph flop down on a hay bale and take a rest while Zitto keeps an eye out."
    dice: any
    sheets: {Megan: {rests: 1}, Ralph: {rests: 2}}
    never: [{kind: rest, who: Zitto}]
