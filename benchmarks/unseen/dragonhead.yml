game: dragonhead
cases:
# PLAY. Table one: a terse typist, the old mine
- name: "bridge dex"
  turns:
  - say: "ralph dex, hard"
    dice: any
    ruling: {kind: check, who: Ralph, tested: dexterity}
    mentions: [hard]
- name: "all notice"
  turns:
  - say: "wis checks all round"
    dice: any
    rulings: [{kind: check, who: Megan, tested: wisdom}, {kind: check, who: Ralph, tested: wisdom}, {kind: check, who: Zitto, tested: wisdom}]
    never: [{who: Orc 1}, {who: Giant}]
- name: "runes"
  turns:
  - say: "zitto int check to read the runes, easy"
    dice: any
    ruling: {kind: check, who: Zitto, tested: intellect}
    mentions: [easy]
- name: "rotten beam"
  turns:
  - say: "beam comes down. megan + ralph luck saves"
    dice: any
    rulings: [{kind: save, who: Megan, tested: luck}, {kind: save, who: Ralph, tested: luck}]
    never: [{who: Zitto}]
- name: "init"
  turns:
  - say: "init"
    dice: any
- name: "orc opens"
  turns:
  - say: "orc 1 axe on megan"
    dice: any
    ruling: {kind: attack, who: Orc 1, against: Megan}
    sheets: {Orc 1: {}, Megan: {}}
- name: "hammer back"
  turns:
  - say: "ralph hammers orc 2"
    dice: any
    ruling: {kind: attack, who: Ralph, against: Orc 2}
    sheets: {Ralph: {}, Orc 2: {}}
- name: "bolt the giant"
  turns:
  - say: "fire bolt from zitto at the giant"
    dice: any
    ruling: {kind: cast, who: Zitto, against: Giant}
    sheets: {Zitto: {}, Giant: {}}
- name: "four sharp"
  turns:
  - say: "megan takes 4 sharp"
    sheets: {Megan: {wear: 4, tear: 2}}
- name: "two wounds at once"
  turns:
  - say: "orc 1 takes 3 piercing, orc 2 takes 4 blunt"
    sheets: {Orc 1: {wear: 3, tear: 3}, Orc 2: {wear: 4, tear: 1}}
- name: "typo in the number"
  turns:
  - say: "Ralph takes 6 sharp"
    sheets: {Ralph: {wear: 6, tear: 3}}
  - say: "sorry 4 not 6"
    sheets: {Ralph: {wear: 4, tear: 2}}
- name: "ac lookup"
  turns:
  - say: "giant ac?"
    mentions: [12]
- name: "orcs waver"
  turns:
  - say: "morale, both orcs"
    dice: any
    rulings: [{who: Orc 1, tested: spirit}, {who: Orc 2, tested: spirit}]
    never: [{who: Giant}, {who: Megan}]
- name: "purse"
  set: {Ralph: {counters: {gold: 12}}}
  turns:
  - say: "+35 gold ralph"
    sheets: {Ralph: {counters: {gold: 47}}}
- name: "breather"
  set: {Megan: {wear: 6}, Ralph: {wear: 4}, Zitto: {wear: 2}}
  turns:
  - say: "party rests"
    dice: any
    rulings: [{who: Megan}, {who: Ralph}, {who: Zitto}]
    sheets: {Megan: {rests: 1}, Ralph: {rests: 1}, Zitto: {rests: 1}}
- name: "xp"
  turns:
  - say: "250 xp each"
    sheets: {Megan: {xp: 250}, Ralph: {xp: 250}, Zitto: {xp: 250}}
- name: "up again"
  set: {Megan: {conditions: [prone]}}
  turns:
  - say: "megan gets back up"
    sheets: {Megan: {conditions: {lacks: [prone]}}}
# Table two: a rambler, the flooded abbey
- name: "slick steps"
  turns:
  - say: "The steps are green with slime and the water's pulling at her boots, so I'm going to need a dexterity check from Megan, and make it a hard one."
    dice: any
    ruling: {kind: check, who: Megan, tested: dexterity}
    mentions: [hard]
- name: "portcullis"
  turns:
  - say: "Ralph spits on his hands, gets under the portcullis and heaves. Muscle check, and he's trying his hardest."
    dice: any
    ruling: {kind: check, who: Ralph, tested: muscle}
    sheets: {Ralph: {wear: 2}}
- name: "the ferryman"
  turns:
  - say: "Megan tries to convince the old ferryman that they're pilgrims. That's her charisma against his wisdom, he's got an 11."
    dice: any
    ruling: {kind: contest, who: Megan, tested: charisma}
    sheets: {Ferryman: null, Old Ferryman: null}
- name: "vestry lock"
  turns:
  - say: "It's a fiddly little lock on the vestry door, so let's have a dexterity check from Ralph, and yes he can add his lockpicking."
    dice: any
    ruling: {kind: check, who: Ralph, tested: dexterity}
    mentions: [lockpicking]
- name: "crypt air"
  turns:
  - say: "As the lid slides off, a hundred years of bad air rolls out. Constitution saves from everybody except Zitto, who's still out in the corridor."
    dice: any
    rulings: [{kind: save, who: Megan, tested: constitution}, {kind: save, who: Ralph, tested: constitution}]
    never: [{who: Zitto}, {who: Orc 1}]
- name: "pure description"
  turns:
  - say: "The nave is knee deep in black water, and somewhere above you a bell is turning slowly in the wind."
    status: [done, refused, ignored]
- name: "roaring orc"
  turns:
  - say: "The second orc comes roaring over the pews and brings its axe down on Ralph."
    dice: any
    ruling: {kind: attack, who: Orc 2, against: Ralph}
    sheets: {Orc 2: {}, Ralph: {}}
- name: "she has had enough"
  turns:
  - say: "Megan's had quite enough of this, she wades in and swings her sword at the giant."
    dice: any
    ruling: {kind: attack, who: Megan, against: Giant}
    sheets: {Megan: {}, Giant: {}}
- name: "falling gargoyle"
  turns:
  - say: "A chunk of gargoyle breaks loose and catches Ralph right on the shoulder, he takes 8 blunt."
    sheets: {Ralph: {wear: 8, tear: 2, conditions: {has: [stunned]}}}
- name: "dart in the wall"
  turns:
  - say: "There's a click under her foot, and Megan is hit for 7 piercing by a dart out of the wall."
    dice: any
    ruling: {who: Megan}
    sheets: {Megan: {}}
- name: "behind the wizard"
  turns:
  - say: "While Zitto's busy with the book, Orc 1 creeps out of the confessional and attacks him from behind."
    dice: any
    ruling: {kind: attack, who: Orc 1, against: Zitto}
    mentions: [DC]
    sheets: {Orc 1: {}, Zitto: {}}
- name: "reliquary"
  turns:
  - say: "Inside the reliquary there's a silver candlestick and an old map, and Zitto takes both of them."
    holds: {Zitto: [candlestick, map]}
- name: "the nun's blessing"
  set: {Megan: {wear: 9, tear: 2}}
  turns:
  - say: "The ghost of the abbess lays a cold hand on her brow and Megan heals 5."
    sheets: {Megan: {wear: 4, tear: 2}}
- name: "dry bed"
  set: {Megan: {wear: 7, rests: 3}, Ralph: {wear: 11, rests: 4}, Zitto: {wear: 2, rests: 1}}
  turns:
  - say: "They trudge back to the inn, get out of their wet armour, and the whole party gets a full night's sleep."
    dice: any
    sheets: {Megan: {wear: 0, rests: 0}, Ralph: {wear: 0, rests: 0}, Zitto: {wear: 0, rests: 0}}
- name: "skeletons rise"
  turns:
  - say: "Something stirs behind the altar, and out come three skeletons, dripping weed. Roll initiative!"
    dice: any
    sheets: {Skeleton 1: {side: foes}, Skeleton 2: {side: foes}, Skeleton 3: {side: foes}}
- name: "watched from the gallery"
  turns:
  - say: "Somebody is watching them from the gallery, so give me a secret wisdom check for Zitto, I don't want him to know how he did."
    dice: any
    ruling: {kind: check, who: Zitto, tested: wisdom, secret: true}
- name: "rotten gallery"
  turns:
  - say: "The boards give way and poor Ralph falls 10 feet onto the cobblestones."
    dice: any
    ruling: {who: Ralph}
    sheets: {Ralph: {}}
# Table three: spoken aloud, the caravan road
- name: "spoken climb"
  turns:
  - say: "okay um megan give me a dexterity check and you can use your climbing on that"
    dice: any
    ruling: {kind: check, who: Megan, tested: dexterity}
    mentions: [climbing]
- name: "spoken change of mind"
  turns:
  - say: "zitto make a wisdom check no wait sorry intellect"
    dice: any
    ruling: {kind: check, who: Zitto, tested: intellect}
    never: [{tested: wisdom}]
- name: "you in the spotlight"
  turns:
  - say: "Ralph is up"
    status: done
  - say: "alright so give me a strength check to get the cart off him"
    dice: any
    ruling: {kind: check, who: Ralph, tested: muscle}
- name: "both on the dwarf"
  turns:
  - say: "uh both the orcs are gonna go for ralph"
    dice: any
    rulings: [{kind: attack, who: Orc 1, against: Ralph}, {kind: attack, who: Orc 2, against: Ralph}]
    sheets: {Orc 1: {}, Orc 2: {}, Ralph: {}}
- name: "spoken crossbow"
  turns:
  - say: "so ralph pulls out the crossbow and shoots at orc two"
    dice: any
    ruling: {kind: attack, who: Ralph, against: Orc 2}
    mentions: [crossbow]
    sheets: {Ralph: {}, Orc 2: {}}
- name: "spoken damage"
  turns:
  - say: "ooh okay so the giant takes twelve sharp from that"
    sheets: {Giant: {wear: 12, tear: 6}}
- name: "wrong orc"
  turns:
  - say: "Orc 1 takes 4 sharp"
    sheets: {Orc 1: {wear: 4, tear: 2}}
  - say: "oh hang on no that was orc two"
    sheets: {Orc 1: {wear: 0, tear: 0}, Orc 2: {wear: 4, tear: 2}}
- name: "how is the dwarf"
  set: {Ralph: {wear: 13, tear: 4}}
  turns:
  - say: "um how much wear has the dwarf got on him right now"
    mentions: [13]
- name: "pizza"
  turns:
  - say: "hang on guys i think that's the pizza"
    status: [done, refused, ignored]
- name: "she rolled her own"
  turns:
  - say: "megan's doing a charisma check she rolled a twelve and a three"
    ruling: {kind: check, who: Megan, tested: charisma, strength: 18}
- name: "spoken toll"
  set: {Megan: {counters: {gold: 30}}}
  turns:
  - say: "yeah okay so megan pays the guy five gold for the toll"
    sheets: {Megan: {counters: {gold: 25}}}
- name: "flat on their backs"
  turns:
  - say: "and uh the wagon rolls right through them so both orcs are prone now"
    sheets: {Orc 1: {conditions: {has: [prone]}}, Orc 2: {conditions: {has: [prone]}}}
- name: "spoken dice"
  turns:
  - say: "can you just roll me like two d six plus one"
    dice: {d6: [4, 2]}
    ruling: {total: 7}
- name: "boot"
  turns:
  - say: "megan's just gonna kick orc one"
    dice: any
    ruling: {kind: attack, who: Megan, against: Orc 1}
    mentions: [kick]
    sheets: {Megan: {}, Orc 1: {}}
- name: "same for the wizard"
  turns:
  - say: "Megan, luck save"
    dice: any
    ruling: {kind: save, who: Megan, tested: luck}
  - say: "and uh same thing for zitto"
    dice: any
    ruling: {kind: save, who: Zitto, tested: luck}
    never: [{who: Megan}]
- name: "scratch that"
  turns:
  - say: "Zitto takes 2 piercing"
    sheets: {Zitto: {wear: 2, tear: 2}}
  - say: "no no scratch that"
    sheets: {Zitto: {wear: 0, tear: 0}}
- name: "wolves on the road"
  turns:
  - say: "okay so two wolves come out of the trees"
    dice: any
    sheets: {Wolf 1: {side: foes}, Wolf 2: {side: foes}}
# Table four: a brisk veteran who says several things at once, the giant's hall
- name: "three jobs"
  turns:
  - say: "Ralph muscle, Megan dexterity, Zitto a hard intellect check."
    dice: any
    rulings: [{kind: check, who: Ralph, tested: muscle}, {kind: check, who: Megan, tested: dexterity}, {kind: check, who: Zitto, tested: intellect}]
    mentions: [hard]
- name: "foes split up"
  turns:
  - say: "Orc 1 goes for Megan, Orc 2 for Ralph."
    dice: any
    rulings: [{kind: attack, who: Orc 1, against: Megan}, {kind: attack, who: Orc 2, against: Ralph}]
    sheets: {Orc 1: {}, Orc 2: {}, Megan: {}, Ralph: {}}
- name: "ganging up"
  turns:
  - say: "Megan and Ralph both lay into the giant."
    dice: any
    rulings: [{kind: attack, who: Megan, against: Giant}, {kind: attack, who: Ralph, against: Giant}]
    sheets: {Megan: {}, Ralph: {}, Giant: {}}
- name: "hurt and down"
  turns:
  - say: "Megan takes 3 blunt and is knocked prone."
    sheets: {Megan: {wear: 3, tear: 0, conditions: {has: [prone]}}}
- name: "hurt and save"
  turns:
  - say: "Ralph takes 2 piercing from the needle, then he needs a con save."
    dice: any
    ruling: {kind: save, who: Ralph, tested: constitution}
    sheets: {Ralph: {wear: 2, tear: 2}}
- name: "scalding pot"
  turns:
  - say: "The cauldron goes over, everyone in the party takes 2."
    sheets: {Megan: {wear: 2, tear: 0}, Ralph: {wear: 2, tear: 0}, Zitto: {wear: 2, tear: 0}}
- name: "club the warlord"
  turns:
  - say: "Giant's turn. Club on the warlord."
    dice: any
    ruling: {kind: attack, who: Giant, against: Megan}
    sheets: {Giant: {}, Megan: {}}
- name: "wrestle"
  turns:
  - say: "Ralph tries to grab Orc 2 and wrestle it down."
    dice: any
    ruling: {who: Ralph, against: Orc 2}
    sheets: {Ralph: {}, Orc 2: {}}
- name: "rally the slaves"
  turns:
  - say: "Charisma check for Megan, full warlord bonus, trying harder."
    dice: any
    ruling: {kind: check, who: Megan, tested: charisma}
    mentions: [warlord]
    sheets: {Megan: {wear: 1}}
- name: "barred door"
  turns:
  - say: "Ralph shoulders the door, it's break 15."
    dice: any
    ruling: {who: Ralph, tested: muscle}
    mentions: [15]
- name: "reinforcements"
  turns:
  - say: "One more orc runs in from the kitchen, same stats as the others."
    dice: any
    sheets: {Orc 3: {side: foes, hp: 10, ac: 11}}
- name: "dead one"
  turns:
  - say: "Orc 1 is dead, don't bother rolling."
    sheets: {Orc 1: {conditions: {has: [dead]}}}
- name: "last orc standing"
  set: {Orc 1: {wear: 12, tear: 12, conditions: [dead]}}
  turns:
  - say: "Megan goes after the last orc with her sword."
    dice: any
    ruling: {kind: attack, who: Megan, against: Orc 2}
    sheets: {Megan: {}, Orc 2: {}}
- name: "splitting the hoard"
  set: {Megan: {counters: {gold: 10}}, Ralph: {counters: {gold: 4}}, Zitto: {counters: {gold: 0}}}
  turns:
  - say: "90 gold in the giant's sack, split it evenly across the party."
    sheets: {Megan: {counters: {gold: 40}}, Ralph: {counters: {gold: 34}}, Zitto: {counters: {gold: 30}}}
- name: "handing over the key"
  turns:
  - say: "Ralph picks up a brass key"
    holds: {Ralph: [key]}
  - say: "He tosses the key to Zitto."
    holds: {Zitto: [key]}
    lacks: {Ralph: [key]}
- name: "supplies"
  set: {Megan: {counters: {gold: 30}}}
  turns:
  - say: "Megan buys a rope and a lantern, 7 gold for the lot."
    sheets: {Megan: {counters: {gold: 23}}}
    holds: {Megan: [rope, lantern]}
- name: "down the hatch"
  set: {Ralph: {wear: 10}}
  turns:
  - say: "Ralph finds a healing potion"
    holds: {Ralph: [potion]}
  - say: "He drinks the potion and heals 6."
    sheets: {Ralph: {wear: 4}}
# Table five: a hesitant first-timer, the goblin market
- name: "please roll"
  turns:
  - say: "Could you do a luck check for Zitto please?"
    dice: any
    ruling: {kind: check, who: Zitto, tested: luck}
- name: "sneaking past"
  turns:
  - say: "Zitto wants to sneak past Orc 1, so I guess that's his dexterity against the orc's wisdom?"
    dice: any
    ruling: {kind: contest, who: Zitto, against: Orc 1, tested: dexterity}
- name: "chances"
  turns:
  - say: "What are the chances Ralph makes a dexterity check?"
    mentions: [50]
- name: "what stunned does"
  turns:
  - say: "wait, what does being stunned actually do?"
    ruling: {topic: stun}
- name: "wizard's hit points"
  turns:
  - say: "How many hit points does our wizard have again?"
    mentions: [9]
- name: "what weapons"
  turns:
  - say: "remind me what weapons Ralph has"
    mentions: [hammer, crossbow]
- name: "stab"
  turns:
  - say: "I think Zitto's just going to stab Orc 2 with his dagger"
    dice: any
    ruling: {kind: attack, who: Zitto, against: Orc 2}
    mentions: [dagger]
    sheets: {Zitto: {}, Orc 2: {}}
- name: "poison wears off"
  set: {Ralph: {conditions: [poisoned]}}
  turns:
  - say: "Ralph isn't poisoned any more"
    sheets: {Ralph: {conditions: {lacks: [poisoned]}}}
- name: "pepper in the eyes"
  turns:
  - say: "The stallholder throws pepper in her face, so can you mark Megan as blind for now"
    sheets: {Megan: {conditions: {has: [blind]}}}
- name: "coins left"
  set: {Zitto: {counters: {gold: 17}}}
  turns:
  - say: "how much gold has Zitto got left?"
    mentions: [17]
- name: "a loan"
  set: {Megan: {counters: {gold: 30}}, Zitto: {counters: {gold: 2}}}
  turns:
  - say: "Megan lends Zitto 10 gold"
    sheets: {Megan: {counters: {gold: 20}}, Zitto: {counters: {gold: 12}}}
- name: "mojo second try"
  turns:
  - say: "Zitto, dexterity check"
    dice: {d20: [7], d6: [3]}
    ruling: {kind: check, who: Zitto, tested: dexterity}
  - say: "oh no. he wants to spend a mojo and roll that again"
    dice: any
    ruling: {kind: check, who: Zitto, tested: dexterity}
- name: "thinking aloud"
  turns:
  - say: "Hmm, give me a second, I've lost my place in the module."
    status: [done, refused, ignored]
- name: "a note"
  turns:
  - say: "Make a note that they promised the fortune teller they'd be back by the new moon."
- name: "orc gives up"
  turns:
  - say: "Orc 2 puts its hands up and surrenders."
    sheets: {Orc 2: any}
    never: [{kind: attack}]
# PREP. Kitchen table, the night before
- name: "new fighter"
  turns:
  - say: "New character: Brunna, she's a level 2 fighter. Muscle 15, dex 11, con 14, 18 hp, AC 14."
    dice: any
    sheets: {Brunna: {side: party, pronoun: she, hp: 18, ac: 14, abilities: {muscle: 15, dexterity: 11, constitution: 14}}}
    holds: {Brunna: [fighter]}
- name: "thief with kit"
  turns:
  - say: "Sam's joining us tomorrow with a thief called Pell. Dexterity 16, 10 hit points, he has a shortsword (hit 13, 1d6 sharp), a crowbar and 12 gold."
    dice: any
    sheets: {Pell: {side: party, hp: 10, abilities: {dexterity: 16}, counters: {gold: 12}}}
    holds: {Pell: [thief, sword, 1d6, crowbar]}
- name: "just a name"
  turns:
  - say: "add Ysolde to the party, I'll do her stats later"
    dice: any
    sheets: {Ysolde: {side: party}}
- name: "roll one up"
  turns:
  - say: "roll me up a cleric named Anselm, d8 hit die"
    dice: any
    sheets: {Anselm: {side: party}}
    holds: {Anselm: [cleric]}
- name: "session zero"
  empty: true
  turns:
  - say: "The party is Hob, Marisol and Tuck."
    dice: any
    sheets: {Hob: {side: party}, Marisol: {side: party}, Tuck: {side: party}}
- name: "four goblins"
  turns:
  - say: "add 4 goblins, 5 hp, ac 10, spear hit 10 for 1d6 piercing"
    dice: any
    sheets: {Goblin 1: {side: foes, hp: 5, ac: 10}, Goblin 2: {hp: 5, ac: 10}, Goblin 3: {hp: 5}, Goblin 4: {hp: 5}, Goblin 5: null}
    holds: {Goblin 1: [spear, 1d6], Goblin 4: [spear]}
- name: "spider"
  turns:
  - say: "I need a giant spider on the table. 16 hit points, AC 12, and it bites at hit 13 for 1d8 piercing."
    dice: any
    sheets: {Giant Spider: {side: foes, hp: 16, ac: 12}}
    holds: {Giant Spider: [bite, 1d8]}
- name: "the boss"
  turns:
  - say: "The boss is called Morvash. He's got 32 hp, AC 15, spirit 16, and a flail that's hit 16, 1d10 blunt."
    dice: any
    sheets: {Morvash: {side: foes, hp: 32, ac: 15, abilities: {spirit: 16}}}
    holds: {Morvash: [flail, 1d10]}
- name: "pasted ogre"
  turns:
  - say: |
      Ogre
      Size: large
      HP 28, Stun 11, AC 12, DC 5
      Muscle 20, Constitution 15, Dexterity 8, Wisdom 7
      Armor 1d4, Move 1d8
      Greatclub: hit 14, 2d8 blunt
    dice: any
    sheets: {Ogre: {side: foes, hp: 28, stun: 11, ac: 12, dc: 5, abilities: {muscle: 20}}}
    holds: {Ogre: [club, 2d8]}
- name: "pasted hero"
  turns:
  - say: |
      here's Priya's character
      Name: Kestrel (she/her)
      Class: Ranger 3
      Mus 12 Con 11 Dex 15 Int 10 Wis 14 Cha 9 Spi 12 Mag 6 Luck 11
      HP 15  AC 13  DC 8
      Longbow: hit 15, 1d8 piercing, rng 60
      Gear: bedroll, tinderbox, 20 arrows
    dice: any
    sheets: {Kestrel: {side: party, hp: 15, ac: 13, abilities: {dexterity: 15, wisdom: 14}, counters: {arrows: 20}}}
    holds: {Kestrel: [ranger, longbow, bedroll, tinderbox]}
- name: "rats with rolled hp"
  turns:
  - say: "three rats, 1d4 hit points each"
    dice: any
    sheets: {Rat 1: {side: foes}, Rat 2: {side: foes}, Rat 3: {side: foes}}
# Another DM, tidying sheets and stocking the dungeon
- name: "ghoul for later"
  turns:
  - say: "Save a ghoul in the bestiary for later: 12 hp, AC 11, claws hit 12 1d6 sharp."
    dice: any
    sheets: {Ghoul: null}
- name: "ghouls come on"
  turns:
  - say: "Add a ghoul to the bestiary with 12 hp and AC 11"
    dice: any
    sheets: {Ghoul: null}
  - say: "ok bring in two of those ghouls"
    dice: any
    sheets: {Ghoul 1: {side: foes, hp: 12}, Ghoul 2: {side: foes, hp: 12}}
- name: "named ambush"
  turns:
  - say: "Prep an encounter called Toll Bridge, three bandits with 8 hp each."
    dice: any
    sheets: {Bandit 1: null, Bandit 2: null, Bandit 3: null}
  - say: "They've reached the river, so run Toll Bridge."
    dice: any
    sheets: {Bandit 1: {side: foes, hp: 8}, Bandit 2: {hp: 8}, Bandit 3: {hp: 8}}
- name: "next week's troll"
  turns:
  - say: "For next session, not now, I want a cave troll with 40 hit points and AC 13."
    dice: any
    sheets: {Cave Troll: null, Troll: null}
- name: "ac bump"
  turns:
  - say: "megan's ac should be 14"
    sheets: {Megan: {ac: 14}}
- name: "level up"
  turns:
  - say: "Zitto went up to wizard level 5 and his hit points are now 11."
    sheets: {Zitto: {hp: 11, classes: {wizard: 5}}}
- name: "copied wrong"
  turns:
  - say: "I copied Ralph's sheet wrong, his wisdom is 12 and his luck is 10."
    sheets: {Ralph: {abilities: {wisdom: 12, luck: 10}}}
- name: "tougher orcs"
  turns:
  - say: "make both orcs a bit tougher, 14 hp each"
    sheets: {Orc 1: {hp: 14}, Orc 2: {hp: 14}}
- name: "new spear"
  turns:
  - say: "Give Megan a spear as well, hit 13, 1d10 piercing."
    holds: {Megan: [spear, 1d10, sword]}
- name: "new spell"
  turns:
  - say: "Zitto has learned ice shard: level 1 spell, hit 17, 2d4 piercing."
    holds: {Zitto: [ice shard, 2d4, fire bolt]}
- name: "new skill"
  turns:
  - say: "add swimming +2 to Ralph's skills"
    holds: {Ralph: [swimming, lockpicking]}
- name: "packing list"
  turns:
  - say: "Ralph's pack has a pickaxe, a waterskin, some chalk and a blanket in it."
    holds: {Ralph: [pickaxe, waterskin, chalk, blanket]}
- name: "starting money"
  turns:
  - say: "Everyone starts with 25 gold."
    sheets: {Megan: {counters: {gold: 25}}, Ralph: {counters: {gold: 25}}, Zitto: {counters: {gold: 25}}}
- name: "drop the giant"
  turns:
  - say: "delete the giant, I'm not using it"
    sheets: {Giant: null}
- name: "naming an orc"
  turns:
  - say: "Rename Orc 1 to Snaggle."
    sheets: {Orc 1: null, Snaggle: {side: foes, hp: 10}}
- name: "sold the crossbow"
  turns:
  - say: "Ralph doesn't have the crossbow any more, take it off his sheet."
    holds: {Ralph: [hammer]}
    lacks: {Ralph: [crossbow]}
