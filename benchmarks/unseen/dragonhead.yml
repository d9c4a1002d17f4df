game: dragonhead
cases:

# Table 1: a terse typist with a laptop behind the screen, the old mill
- name: "prep: late player's thief"
  turns:
  - say: "new pc Tamsin, she/her, thief 2. dex 16 wis 12 luck 14, 11hp ac 13. shortsword hit 13 1d6 sharp"
    dice: any
    sheets: {Tamsin: {side: party, pronoun: she, hp: 11, ac: 13, abilities: {dexterity: 16, wisdom: 12, luck: 14}}}
    holds: {Tamsin: [thief, sword, 1d6]}
- name: "prep: rats then a tweak to all"
  turns:
  - say: "3 rats, 4hp ac 10, bite hit 9 1d4 piercing"
    dice: any
    sheets: {Rat 1: {}, Rat 2: {}, Rat 3: {}}
  - say: "hm too soft. 6hp each"
    dice: any
    sheets: {Rat 1: {hp: 6}, Rat 2: {hp: 6}, Rat 3: {hp: 6}}
- name: "prep: two sheet fixes"
  turns:
  - say: "ralph max hp 23 now, meg ac 14"
    sheets: {Ralph: {hp: 23}, Megan: {ac: 14}}
- name: "prep: starting purses"
  turns:
  - say: "starting cash: megan 40g, ralph 25g, zitto 12g"
    sheets: {Megan: {counters: {gold: 40}}, Ralph: {counters: {gold: 25}}, Zitto: {counters: {gold: 12}}}
- name: "prep: ghoul kept and fetched"
  turns:
  - say: "for later, not on the table yet: ghoul, 13hp ac 12 dc 6, claws hit 13 1d6 sharp"
    dice: any
    sheets: {Ghoul: null}
  - say: "k bring in 2 of those"
    dice: any
    sheets: {Ghoul 1: {hp: 13, ac: 12, side: foes}, Ghoul 2: {hp: 13, ac: 12, side: foes}}
- name: "prep: giant cut from tonight"
  turns:
  - say: "not using the giant tonight, take it off"
    sheets: {Giant: null}
- name: "play: terse listen"
  turns:
  - say: "zitto wis check, hard"
    dice: any
    ruling: {kind: check, who: Zitto, tested: wisdom}
    mentions: [hard]
- name: "play: terse party save"
  turns:
  - say: "floor gives. luck saves all round, pcs only"
    dice: any
    rulings: [{kind: save, who: Megan, tested: luck}, {kind: save, who: Ralph, tested: luck}, {kind: save, who: Zitto, tested: luck}]
    never: [{who: Orc 1}, {who: Giant}]
- name: "play: next one tries the beam"
  turns:
  - say: "megan dex check to cross the beam"
    dice: any
    ruling: {who: Megan}
  - say: "ralph next, same thing"
    dice: any
    ruling: {kind: check, who: Ralph, tested: dexterity}
    never: [{who: Megan}]
- name: "play: terse init"
  turns:
  - say: "init pls"
    dice: any
    ruling: {kind: initiative}
- name: "play: crossbow shorthand"
  turns:
  - say: "ralph xbow on orc 2"
    dice: any
    ruling: {kind: attack, who: Ralph, against: Orc 2}
    sheets: {Ralph: {}, Orc 2: {}}
    mentions: [crossbow]
- name: "play: two orcs split targets"
  turns:
  - say: "orc1 swings on megan, orc2 on ralph"
    dice: any
    rulings: [{kind: attack, who: Orc 1, against: Megan}, {kind: attack, who: Orc 2, against: Ralph}]
    sheets: {Orc 1: {}, Orc 2: {}, Megan: {}, Ralph: {}}
- name: "play: wrong number typed"
  turns:
  - say: "ralph takes 6 sharp"
    sheets: {Ralph: {wear: 6, tear: 3}}
  - say: "typo, 4"
    sheets: {Ralph: {wear: 4, tear: 2}}
- name: "play: terse damage"
  turns:
  - say: "giant takes 12 blunt dmg"
    sheets: {Giant: {wear: 12, tear: 3}}
- name: "play: terse lookup"
  turns:
  - say: "giant ac?"
    mentions: [12]
  - say: "and the orcs?"
    mentions: [11]
- name: "play: orcs waver"
  turns:
  - say: "morale, both orcs"
    dice: any
    rulings: [{who: Orc 1}, {who: Orc 2}]
    never: [{who: Giant}]
- name: "play: up again"
  set: {Megan: {conditions: [prone]}}
  turns:
  - say: "megan gets back up"
    sheets: {Megan: {conditions: {lacks: [prone]}}}
- name: "play: pocketed coins"
  set: {Zitto: {counters: {gold: 5}}}
  turns:
  - say: "zitto +18 gold and a brass key"
    sheets: {Zitto: {counters: {gold: 23}}}
    holds: {Zitto: [key]}
- name: "play: spotlight then bare order"
  turns:
  - say: "zitto's go"
  - say: "fire bolt, giant"
    dice: any
    ruling: {kind: {any: [cast, attack]}, who: Zitto, against: Giant}
    sheets: {Zitto: {}, Giant: {}}
- name: "play: terse xp"
  turns:
  - say: "150xp each to the party"
    sheets: {Megan: {xp: 150}, Ralph: {xp: 150}, Zitto: {xp: 150}}
- name: "play: scratch the poison"
  turns:
  - say: "megan poisoned"
    sheets: {Megan: {conditions: {has: [poisoned]}}}
  - say: "zitto too"
    sheets: {Zitto: {conditions: {has: [poisoned]}}}
  - say: "nvm undo that last one"
    sheets: {Zitto: {conditions: {lacks: [poisoned]}}, Megan: {conditions: {has: [poisoned]}}}

# Table 2: an old hand who narrates everything, the barrow on the moor
- name: "prep: the barrow king"
  turns:
  - say: "So the thing waiting at the bottom of the barrow is tonight's boss, Old Hrothmar, and I want him nasty. Put him on the table with 32 hit points and an AC of 15, and he swings a rusted greatsword, hit 16, for 2d6 sharp."
    dice: any
    sheets: {Old Hrothmar: {side: foes, hp: 32, ac: 15}}
    holds: {Old Hrothmar: [greatsword, 2d6]}
- name: "prep: sister joins"
  turns:
  - say: "My sister's sitting in with us this week, bless her, and she's playing a priestess called Ysolde. Wisdom 15, spirit 16, 12 hit points, and she goes about with a lantern and a flask of holy water."
    dice: any
    sheets: {Ysolde: {side: party, hp: 12, abilities: {wisdom: 15, spirit: 16}}}
    holds: {Ysolde: [lantern, holy water]}
- name: "prep: forgot last week's reward"
  turns:
  - say: "I completely forgot last week that the abbot gave Megan a silver horn, so let's get that onto her sheet before anyone arrives."
    holds: {Megan: [horn]}
  - say: "Oh, and he threw in a map of the moor for her as well."
    holds: {Megan: [horn, map]}
- name: "prep: giant was a pushover"
  turns:
  - say: "Looking at this giant again I think they'll walk straight through it, so bump its hit points up to 60 and its AC to 14, would you."
    sheets: {Giant: {hp: 60, ac: 14}}
- name: "prep: dwarf trained over winter"
  turns:
  - say: "Ralph spent the whole winter hauling ore, so his muscle has gone up to 17, and he's picked up a mining skill at +1 along the way."
    sheets: {Ralph: {abilities: {muscle: 17}}}
    holds: {Ralph: [mining]}
- name: "prep: hounds and one more"
  turns:
  - say: "There'll be a pair of hounds chained at the gate, scrawny things, 7 hit points apiece and AC 11. Put them out now."
    dice: any
    sheets: {Hound 1: {hp: 7, ac: 11}, Hound 2: {hp: 7, ac: 11}}
  - say: "Actually two looks a bit mean for three players, let's have one more just like them."
    dice: any
    sheets: {Hound 3: {hp: 7, ac: 11, side: foes}}
- name: "play: runes on the lintel"
  turns:
  - say: "The lintel is covered in these worn little scratches, half of them under lichen, and Zitto's up on his toes squinting at them, so let's have an intellect check from him and he can add his wizard levels."
    dice: any
    ruling: {kind: check, who: Zitto, tested: intellect}
    mentions: [wizard]
- name: "play: sweet-talking the ferryman"
  turns:
  - say: "Megan leans on the rail and gives the ferryman her very best smile. That'll be her charisma against his wisdom, and the old goat has a wisdom of 11."
    dice: any
    ruling: {kind: contest, who: Megan, tested: charisma}
    sheets: {Ferryman: null}
- name: "play: shoulder to the door"
  turns:
  - say: "Ralph has had quite enough of riddles, spits on his hands and puts his shoulder to the door. It's old oak, break 15."
    dice: any
    ruling: {kind: contest, who: Ralph, tested: muscle}
    mentions: [15]
  - say: "Whatever came of that, there is a second door just like it behind, break 15 again, and this time Megan has a go."
    dice: any
    ruling: {kind: contest, who: Megan, tested: muscle}
    never: [{who: Ralph}]
- name: "play: cold breath"
  turns:
  - say: "A breath of air comes up the stair that smells of nothing living, and the torches go blue. I'll want a spirit save from everybody except Ralph, who is still outside with the mule."
    dice: any
    rulings: [{kind: save, who: Megan, tested: spirit}, {kind: save, who: Zitto, tested: spirit}]
    never: [{who: Ralph}]
- name: "play: club comes down"
  turns:
  - say: "The giant lets out a roar that shakes the dust from the roof and brings that great tree trunk of a club down on the dwarf."
    dice: any
    ruling: {kind: attack, who: Giant, against: Ralph}
    sheets: {Giant: {}, Ralph: {}}
- name: "play: she answers the orc"
  turns:
  - say: "Megan, you're up."
  - say: "She steps over the fallen bench, shouts something unrepeatable, and goes for the second orc with her sword."
    dice: any
    ruling: {kind: attack, who: Megan, against: Orc 2}
    sheets: {Megan: {}, Orc 2: {}}
- name: "play: dart from the wall"
  turns:
  - say: "There's a tiny click under his boot, and a dart whips out of the wall and finds the gap at Ralph's collar. He takes 3 piercing and he's poisoned, poor lad."
    sheets: {Ralph: {wear: 3, tear: 3, conditions: {has: [poisoned]}}}
- name: "play: pure scene setting"
  turns:
  - say: "The moor stretches away grey on every side, and somewhere a long way off a curlew is calling. Nobody has come this way in years."
    status: [done, refused, ignored]
- name: "play: a breather on the steps"
  set: {Megan: {wear: 6}, Ralph: {wear: 5}}
  turns:
  - say: "Megan and Ralph slump down on the steps to get their breath back, so that's a rest for the two of them while Zitto keeps an eye on the passage."
    dice: any
    rulings: [{kind: rest, who: Megan}, {kind: rest, who: Ralph}]
    never: [{kind: rest, who: Zitto}]
    sheets: {Megan: {rests: 1}, Ralph: {rests: 1}}
- name: "play: circlet changes hands"
  turns:
  - say: "Under the shroud Ralph finds a thin gold circlet, and naturally he keeps it."
    holds: {Ralph: [circlet]}
  - say: "After a certain amount of glaring he thinks better of it and hands it over to Zitto."
    holds: {Zitto: [circlet]}
    lacks: {Ralph: [circlet]}
- name: "play: paying the ferryman"
  set: {Megan: {counters: {gold: 30}}}
  turns:
  - say: "He won't go a penny lower, so Megan sighs and counts 8 gold into his horrible damp hand."
    sheets: {Megan: {counters: {gold: 22}}}
- name: "play: who got the stone"
  turns:
  - say: "A slab comes loose from the ceiling and Zitto takes 2 blunt."
    sheets: {Zitto: {wear: 2, tear: 0}}
  - say: "No, hang on, I'm looking at the wrong miniature, it was Ralph standing under it, not Zitto."
    sheets: {Zitto: {wear: 0}, Ralph: {wear: 2, tear: 0}}
- name: "play: remembering the grapple rule"
  turns:
  - say: "It's been about a year since anybody tried to wrestle anything, so remind me how grappling goes in this game?"
    ruling: {kind: rule, topic: grappling}
- name: "play: night at the inn"
  set: {Megan: {wear: 7, rests: 3}, Zitto: {wear: 4, rests: 2}}
  turns:
  - say: "They stagger back to the Drowned Man, get out of their armour, fall into real beds, and the whole party sleeps the night through, safe and sound."
    dice: any
    sheets: {Megan: {wear: 0, rests: 0}, Zitto: {wear: 0, rests: 0}, Ralph: {}}
- name: "play: sneaking a look behind the screen"
  turns:
  - say: "Zitto has wandered to the back of the line."
    status: [done, refused, ignored]
  - say: "Roll me a wisdom check for him behind the screen, I don't want him knowing there's anything to notice."
    dice: any
    ruling: {kind: check, who: Zitto, tested: wisdom, secret: true}

# Table 3: dictated to a phone at a noisy game shop, the docks
- name: "prep: spoken bandits"
  turns:
  - say: "okay so um give me four bandits they've got like eight hit points each armor class twelve and they all have clubs hit eleven one d six blunt"
    dice: any
    sheets: {Bandit 1: {hp: 8, ac: 12, side: foes}, Bandit 2: {hp: 8, ac: 12}, Bandit 3: {hp: 8, ac: 12}, Bandit 4: {hp: 8, ac: 12}}
    holds: {Bandit 1: [club, 1d6], Bandit 4: [club, 1d6]}
- name: "prep: spoken walk-in"
  turns:
  - say: "we've got a new guy tonight his character's called Dorrin he's a level one fighter with thirteen hit points"
    dice: any
    sheets: {Dorrin: {side: party, hp: 13}}
    holds: {Dorrin: [fighter]}
  - say: "uh his muscle is fifteen and dex is ten"
    dice: any
    sheets: {Dorrin: {abilities: {muscle: 15, dexterity: 10}}}
  - say: "and give him a spear hit thirteen one d eight piercing"
    dice: any
    holds: {Dorrin: [spear, 1d8]}
- name: "prep: spoken kit"
  turns:
  - say: "before we start ralph should have twenty bolts and um a crowbar and a bedroll"
    sheets: {Ralph: {counters: {bolts: 20}}}
    holds: {Ralph: [crowbar, bedroll]}
  - say: "actually no make that thirty bolts"
    sheets: {Ralph: {counters: {bolts: 30}}}
- name: "prep: spoken rename"
  turns:
  - say: "yeah can you rename orc one to Grishka they're gonna end up talking to that one"
    sheets: {Orc 1: null, Grishka: {side: foes, hp: 10}}
- name: "prep: spoken level up"
  turns:
  - say: "so zitto leveled last time he's a level five wizard now and his hit points go up to eleven"
    sheets: {Zitto: {hp: 11, classes: {wizard: 5}}}
- name: "prep: spoken ambush saved"
  turns:
  - say: "save an encounter for later call it warehouse it's three smugglers with nine hit points each"
    dice: any
    sheets: {Smuggler 1: null}
  - say: "alright they kicked the door in so run the warehouse one"
    dice: any
    sheets: {Smuggler 1: {hp: 9, side: foes}, Smuggler 2: {hp: 9}, Smuggler 3: {hp: 9}}
- name: "play: spoken lock"
  turns:
  - say: "ralph's gonna have a go at the padlock so that's dex with his lockpicking"
    dice: any
    ruling: {kind: check, who: Ralph, tested: {any: [dexterity, lockpicking]}}
    mentions: [lockpicking]
- name: "play: spoken try harder"
  turns:
  - say: "okay megan strength check to hold the gangplank and yeah she's trying harder on this one"
    dice: any
    ruling: {kind: check, who: Megan, tested: muscle}
    sheets: {Megan: {wear: 1}}
- name: "play: spoken change of mind"
  turns:
  - say: "give me a dex no sorry a con save for zitto that fish was not fresh"
    dice: any
    ruling: {kind: save, who: Zitto, tested: constitution}
    never: [{tested: dexterity}]
- name: "play: spoken gang up"
  turns:
  - say: "right both the orcs pile on ralph with their axes"
    dice: any
    rulings: [{kind: attack, who: Orc 1, against: Ralph}, {kind: attack, who: Orc 2, against: Ralph}]
    sheets: {Orc 1: {}, Orc 2: {}, Ralph: {}}
- name: "play: spoken hits back"
  turns:
  - say: "orc two attacks ralph"
    dice: any
    ruling: {kind: attack, who: Orc 2, against: Ralph}
    sheets: {Orc 2: {}, Ralph: {}}
  - say: "and then megan comes in and stabs that same orc"
    dice: any
    ruling: {kind: attack, who: Megan, against: Orc 2}
    sheets: {Megan: {}, Orc 2: {}, Ralph: {}}
- name: "play: spoken two damages"
  turns:
  - say: "the barrel goes up so megan takes four blunt and zitto takes two"
    sheets: {Megan: {wear: 4, tear: 1}, Zitto: {wear: 2, tear: 0}}
- name: "play: spoken backstab"
  turns:
  - say: "um zitto sneaks round and sticks his dagger in orc one from behind"
    dice: any
    ruling: {kind: attack, who: Zitto, against: Orc 1, target: 4}
    sheets: {Zitto: {}, Orc 1: {}}
- name: "play: spoken real dice"
  turns:
  - say: "megan charisma check she rolled it herself it's a twelve and a three"
    ruling: {kind: check, who: Megan, tested: charisma, strength: 18}
- name: "play: spoken pizza"
  turns:
  - say: "hang on is that our pizza who had the one with the olives"
    status: [done, refused, ignored]
- name: "play: spoken how hurt"
  set: {Ralph: {wear: 11, tear: 3}}
  turns:
  - say: "wait how much wear is ralph on right now"
    mentions: [11]
- name: "play: spoken more of it"
  turns:
  - say: "orc one takes three piercing"
    sheets: {Orc 1: {wear: 3, tear: 3}}
  - say: "and the other orc takes the same"
    sheets: {Orc 2: {wear: 3, tear: 3}}
- name: "play: spoken grab"
  turns:
  - say: "ralph just wants to grab orc two and hold on so yeah grapple"
    dice: any
    ruling: {who: Ralph, against: Orc 2}
    sheets: {Ralph: {}, Orc 2: {}}
- name: "play: spoken shopping"
  set: {Megan: {counters: {gold: 20}}}
  turns:
  - say: "megan buys a grappling hook off the guy for six gold"
    sheets: {Megan: {counters: {gold: 14}}}
    holds: {Megan: [hook]}
  - say: "oh and she gets a lantern too that's another three"
    sheets: {Megan: {counters: {gold: 11}}}
    holds: {Megan: [lantern, hook]}
- name: "play: spoken plain dice"
  turns:
  - say: "just roll me two d six plus three real quick"
    dice: {d6: [4, 2]}
    ruling: {kind: roll, total: 9}
- name: "play: spoken they roll again"
  turns:
  - say: "megan and zitto make wisdom checks"
    dice: any
    rulings: [{who: Megan}, {who: Zitto}]
  - say: "okay and now they both need a luck save"
    dice: any
    rulings: [{kind: save, who: Megan, tested: luck}, {kind: save, who: Zitto, tested: luck}]
    never: [{who: Ralph}]

# Table 4: a parent running for the kids at the kitchen table
- name: "prep: youngest joins"
  turns:
  - say: "Can you add Pip? She's my youngest's character, 10 hit points, luck 16, and she has a slingshot and a teddy bear (don't ask)"
    dice: any
    sheets: {Pip: {side: party, pronoun: she, hp: 10, abilities: {luck: 16}}}
    holds: {Pip: [slingshot, teddy]}
- name: "prep: spider and bite"
  turns:
  - say: "I need a giant spider for the attic, 15 hp and AC 12"
    dice: any
    sheets: {Giant Spider: {side: foes, hp: 15, ac: 12}}
  - say: "oops it needs a bite! hit 12, 1d6 piercing"
    dice: any
    holds: {Giant Spider: [bite, 1d6]}
- name: "prep: gentler orcs"
  turns:
  - say: "The orcs are a bit much for a school night, drop them both to 6 hit points please"
    sheets: {Orc 1: {hp: 6}, Orc 2: {hp: 6}}
- name: "prep: fair shares of gear"
  turns:
  - say: "So nobody argues: all three heroes start with a torch and 10 gold"
    sheets: {Megan: {counters: {gold: 10}}, Ralph: {counters: {gold: 10}}, Zitto: {counters: {gold: 10}}}
    holds: {Megan: [torch], Ralph: [torch], Zitto: [torch]}
- name: "prep: new spell for the wizard"
  turns:
  - say: "I promised the wizard a new spell. It's called frost ray, hit 17, 1d8 piercing, spell level 1"
    holds: {Zitto: [frost ray, 1d8, fire bolt]}
- name: "prep: baddie by name"
  turns:
  - say: "The baddie this week is a witch named Nettlejaw, 18 hp"
    dice: any
    sheets: {Nettlejaw: {side: foes, hp: 18}}
  - say: "her magic should be 16 and her AC 11"
    dice: any
    sheets: {Nettlejaw: {ac: 11, abilities: {magic: 16}}}
- name: "prep: just a name for now"
  empty: true
  turns:
  - say: "Starting fresh with the cousins. The heroes are Biscuit, Thorn and Luna, we'll do their numbers after dinner"
    dice: any
    sheets: {Biscuit: {side: party}, Thorn: {side: party}, Luna: {side: party}}
- name: "play: chandelier"
  turns:
  - say: "Megan wants to swing on the chandelier, of course she does. Easy dexterity check"
    dice: any
    ruling: {kind: check, who: Megan, tested: dexterity}
    mentions: [easy]
  - say: "and now Zitto wants a go too, same roll"
    dice: any
    ruling: {kind: check, who: Zitto, tested: dexterity}
    never: [{who: Megan}]
    mentions: [easy]
- name: "play: everyone looks"
  turns:
  - say: "They're all looking under the beds for clues, wisdom checks for the whole party"
    dice: any
    rulings: [{who: Megan, tested: wisdom}, {who: Ralph, tested: wisdom}, {who: Zitto, tested: wisdom}]
    never: [{who: Orc 1}, {who: Giant}]
- name: "play: bonk"
  turns:
  - say: "Ralph bonks the giant on the toe with his hammer!!"
    dice: any
    ruling: {kind: attack, who: Ralph, against: Giant}
    sheets: {Ralph: {}, Giant: {}}
- name: "play: kick in the shins"
  turns:
  - say: "Megan's turn now"
  - say: "no sword this time, she wants to kick Orc 1 in the shins"
    dice: any
    ruling: {kind: attack, who: Megan, against: Orc 1}
    sheets: {Megan: {}, Orc 1: {}}
    mentions: [kick]
- name: "play: fairy heals"
  set: {Ralph: {wear: 9}}
  turns:
  - say: "The fairy kisses Ralph on the nose and he heals 5"
    sheets: {Ralph: {wear: 4}}
- name: "play: banana skin"
  turns:
  - say: "Orc 2 slips on the soap and is now prone, and Orc 1 has the bucket on its head so it's blind"
    sheets: {Orc 2: {conditions: {has: [prone]}}, Orc 1: {conditions: {has: [blind]}}}
- name: "play: bucket comes off"
  turns:
  - say: "Orc 1 is blind"
    sheets: {Orc 1: {conditions: {has: [blind]}}}
  - say: "ok it got the bucket off, it's not blind any more"
    sheets: {Orc 1: {conditions: {lacks: [blind]}}}
- name: "play: treasure each"
  turns:
  - say: "Treasure time! Megan gets a ruby ring, Ralph gets a golden spoon and Zitto gets a spellbook"
    holds: {Megan: [ruby], Ralph: [spoon], Zitto: [spellbook]}
    lacks: {Megan: [spoon], Ralph: [ruby], Zitto: [spoon]}
- name: "play: sharing nicely"
  set: {Ralph: {counters: {gold: 20}}, Zitto: {counters: {gold: 2}}}
  turns:
  - say: "Ralph is being kind and giving 5 of his gold to Zitto"
    sheets: {Ralph: {counters: {gold: 15}}, Zitto: {counters: {gold: 7}}}
- name: "play: and his brother's"
  set: {Megan: {counters: {gold: 17}}, Ralph: {counters: {gold: 34}}}
  turns:
  - say: "how much gold has Megan got?"
    mentions: [17]
  - say: "and Ralph?"
    mentions: [34]
- name: "play: arm wrestle"
  turns:
  - say: "Ralph and Orc 1 are settling it with an arm wrestle, his muscle against its muscle"
    dice: any
    ruling: {kind: contest, who: Ralph, against: Orc 1, tested: muscle}
- name: "play: take it back"
  turns:
  - say: "Megan takes 4 sharp from the thorns"
    sheets: {Megan: {wear: 4, tear: 2}}
  - say: "oh dear we have tears, take that back please"
    sheets: {Megan: {wear: 0, tear: 0}}
- name: "play: what are his chances"
  turns:
  - say: "He wants to know before he tries: what are Zitto's chances on a muscle check?"
    ruling: {kind: odds}
- name: "play: bedtime warning"
  turns:
  - say: "Ten more minutes and then it's teeth and pyjamas, I mean it"
    status: [done, refused, ignored]

# Table 5: an online game, a DM who pastes notes and batches requests
- name: "prep: pasted troll"
  turns:
  - say: |
      Bog Troll (monster)
      HP 28, Stun 11, AC 13, DC 5
      Muscle 20, Con 18, Dex 8, Wis 7
      Armor 1d4, Move 1d8
      Claw: hit 14, 2d6 sharp
    dice: any
    sheets: {Bog Troll: {side: foes, hp: 28, stun: 11, ac: 13, dc: 5, abilities: {muscle: 20, constitution: 18}}}
    holds: {Bog Troll: [claw, 2d6]}
- name: "prep: pasted player sheet"
  turns:
  - say: |
      Jo's PC, from the channel:
      Name: Kestrel (she/her)
      Class: ranger 3
      Muscle 11 / Dex 16 / Wis 14 / Luck 9
      HP 15 / AC 13 / DC 8
      Longbow: hit 15, 1d8 piercing
      Skills: tracking +2
      Gear: rope, tinderbox, 20 arrows
    dice: any
    sheets: {Kestrel: {side: party, hp: 15, ac: 13, abilities: {dexterity: 16, wisdom: 14}, counters: {arrows: 20}}}
    holds: {Kestrel: [ranger, longbow, tracking, rope, tinderbox]}
- name: "prep: between-session errata"
  turns:
  - say: |
      Between-session changes:
      - Megan: charisma 16
      - Ralph: AC 15
      - Zitto: add a staff and a spyglass
    sheets: {Megan: {abilities: {charisma: 16}}, Ralph: {ac: 15}}
    holds: {Zitto: [staff, spyglass]}
- name: "prep: mixed room"
  turns:
  - say: "Put on the map: 2x skeleton (6 hp, AC 11) + 1 wight (18 hp, AC 14)"
    dice: any
    sheets: {Skeleton 1: {hp: 6, ac: 11, side: foes}, Skeleton 2: {hp: 6, ac: 11}, Wight: {hp: 18, ac: 14, side: foes}}
- name: "prep: third orc is the tough one"
  turns:
  - say: "One more orc please, same stats as the others"
    dice: any
    sheets: {Orc 3: {hp: 10, ac: 11, side: foes}}
  - say: "make the new one a bit beefier: 16 hp, AC 13"
    dice: any
    sheets: {Orc 3: {hp: 16, ac: 13}}
- name: "prep: bestiary only"
  turns:
  - say: "Stash this in the bestiary for next week: harpy, 12 hp, AC 13, talons hit 12 for 1d6 sharp"
    dice: any
    sheets: {Harpy: null}
- name: "prep: weapon swap"
  turns:
  - say: "Ralph sold off his crossbow in downtime so remove it; he has a handaxe now (hit 14, 1d6 sharp)"
    holds: {Ralph: [handaxe, hammer]}
    lacks: {Ralph: [crossbow]}
- name: "play: three different checks"
  turns:
  - say: "Megan: charisma to stall the guard. Ralph: muscle on the grate. Zitto: intellect on the ledger. All checks."
    dice: any
    rulings: [{kind: check, who: Megan, tested: charisma}, {kind: check, who: Ralph, tested: muscle}, {kind: check, who: Zitto, tested: intellect}]
- name: "play: wolves burst in"
  turns:
  - say: "Two wolves burst out of the reeds (9 hp, AC 12, bite hit 12 1d6 piercing), roll init"
    dice: any
    ruling: {kind: initiative}
    sheets: {Wolf 1: {hp: 9, side: foes}, Wolf 2: {hp: 9, side: foes}}
  - say: "first one goes for Zitto"
    dice: any
    ruling: {kind: attack, who: Wolf 1, against: Zitto}
    sheets: {Wolf 1: {}, Zitto: {}}
- name: "play: party round in one line"
  turns:
  - say: "PC round: Megan swords Orc 1, Ralph hammers Orc 2, Zitto fire bolts the big guy (the Giant)"
    dice: any
    rulings: [{kind: attack, who: Megan, against: Orc 1}, {kind: attack, who: Ralph, against: Orc 2}, {who: Zitto, against: Giant}]
    sheets: {Megan: {}, Ralph: {}, Zitto: {}, Orc 1: {}, Orc 2: {}, Giant: {}}
- name: "play: hit before armour"
  turns:
  - say: "Rolled it on my end: Megan gets hit for 9 blunt, do her armor + shield"
    dice: {d4: [2], d6: [3]}
    sheets: {Megan: {wear: 4, tear: 1}}
- name: "play: damage and a save"
  turns:
  - say: "Ralph takes 5 piercing off the spikes, then con save for the filth on them"
    dice: any
    ruling: {kind: save, who: Ralph, tested: constitution}
    sheets: {Ralph: {wear: 5, tear: 5}}
- name: "play: swings again"
  turns:
  - say: "Ralph attacks the Giant"
    dice: any
    ruling: {kind: attack, who: Ralph, against: Giant}
    sheets: {Ralph: {}, Giant: {}}
  - say: "next round"
    dice: any
    sheets: {Ralph: {}, Giant: {}}
  - say: "he has another swing at it"
    dice: any
    ruling: {kind: attack, who: Ralph, against: Giant}
    sheets: {Ralph: {}, Giant: {}}
- name: "play: potion drunk"
  set: {Megan: {wear: 8}}
  turns:
  - say: "Megan picks up a healing potion"
    holds: {Megan: [potion]}
  - say: "she chugs it, heals 6"
    sheets: {Megan: {wear: 2}}
    lacks: {Megan: [potion]}
- name: "play: split the purse"
  set: {Megan: {counters: {gold: 10}}, Ralph: {counters: {gold: 0}}, Zitto: {counters: {gold: 4}}}
  turns:
  - say: "Strongbox has 90 gp, party splits it evenly"
    sheets: {Megan: {counters: {gold: 40}}, Ralph: {counters: {gold: 30}}, Zitto: {counters: {gold: 34}}}
- name: "play: what is he carrying"
  turns:
  - say: "Zitto takes the black candle and the bone flute"
    holds: {Zitto: [candle, flute]}
  - say: "what's he got on him now?"
    mentions: [candle, flute]
- name: "play: rules question mid-game"
  turns:
  - say: "quick rules q from chat, what does it cost to try hardest again?"
    mentions: [2]
- name: "play: note and recall"
  turns:
  - say: "note for next time: the ferryman's name is Osric and he's owed a favour"
  - say: "read me back my notes"
    mentions: [Osric]
- name: "play: off the wall"
  turns:
  - say: "Rope snaps. Ralph drops 20 ft onto flagstones, roll the fall"
    dice: any
    ruling: {who: Ralph}
    sheets: {Ralph: {}}
- name: "play: conditions swept"
  set: {Megan: {conditions: [poisoned]}, Zitto: {conditions: [paralyzed]}}
  turns:
  - say: "Shrine kicks in: Megan's poison is gone, Zitto's no longer paralyzed, +50 XP to Ralph for thinking of it"
    sheets: {Megan: {conditions: {lacks: [poisoned]}}, Zitto: {conditions: {lacks: [paralyzed]}}, Ralph: {xp: 50}}
- name: "play: the other two follow"
  turns:
  - say: "Ralph, hard con save vs the marsh gas"
    dice: any
    ruling: {kind: save, who: Ralph, tested: constitution}
  - say: "ditto for Megan and the wizard"
    dice: any
    rulings: [{kind: save, who: Megan, tested: constitution}, {kind: save, who: Zitto, tested: constitution}]
    never: [{who: Ralph}]
    mentions: [hard]
