game: agama
cases:
- name: "cleric in a breath"
  turns:
  - say: "Steve's bringing a third one tonight, Marabel, she's a cleric 2d8, spirit 3d8, muscle 2d6, 14 hp, and she swings a mace, blunt 1d8"
    sheets: {Marabel: {side: party, pronoun: she, hp: 14, abilities: {spirit: 3d8, muscle: 2d6}}}
    holds: {Marabel: [cleric, mace]}
- name: "terse orcs"
  turns:
  - say: "4 orcs. hp 8, ac 8, attack 3d6, broad swords sharp 1d8+1"
    sheets: {Orc 1: {side: foes, hp: 8, ac: 8, attack: 3d6}, Orc 2: {hp: 8}, Orc 3: {hp: 8}, Orc 4: {hp: 8, ac: 8}}
    holds: {Orc 4: [sword, 1d8+1]}
- name: "pasted ogre"
  turns:
  - say: |
      Cave Ogre (monster)
      Vitality 2d8, Muscle 3d10, Reflex 1d6, Sense 1d6
      Agility 1d6  Attack 2d8
      AC 6/3  HP 40  Stun 15  WP 30  Break 10
      Tree limb: Blunt 1d10
    sheets: {Cave Ogre: {side: foes, hp: 40, ac: 6, suck_ac: 3, attack: 2d8, abilities: {muscle: 3d10}}}
    holds: {Cave Ogre: [limb]}
- name: "warlock piece by piece"
  turns:
  - say: "add a boss called Morvane"
    sheets: {Morvane: {side: foes}}
  - say: "he's got 22 hit points and ac 5"
    sheets: {Morvane: {hp: 22, ac: 5}}
  - say: "make his spirit 2d10 and intellect 3d8"
    sheets: {Morvane: {abilities: {spirit: 2d10, intellect: 3d8}}}
- name: "effort dice spent"
  turns:
  - say: "ok between sessions ralphs reflex went up to 2d10 and jouicelles attack is 2d8 now"
    sheets: {Ralph: {abilities: {reflex: 2d10}}, Jouicelle: {attack: 2d8}}
- name: "new armour figures"
  turns:
  - say: "Grudge finally got that plate mended so he's AC 14 now, suck AC 8"
    sheets: {Grudge: {ac: 14, suck_ac: 8}}
- name: "spiders for later"
  turns:
  - say: "keep a giant spider in the bestiary for me, 20 hp, ac 4, bite piercing 1d6"
    sheets: {Giant Spider: null}
  - say: "aaand one drops from the ceiling. bring it on"
    sheets: {Giant Spider: {side: foes, hp: 20, ac: 4}}
- name: "pantry fight saved"
  turns:
  - say: "Not for now, but set up an encounter named Pantry Raid, three kobolds with 5 hp each"
    sheets: {Kobold 1: null, Kobold 3: null}
- name: "crypt fight run"
  turns:
  - say: "save an encounter called Crypt Watch: 2 ghouls, 12 hp each"
    sheets: {Ghoul 1: null}
  - say: "the lid slides off... run Crypt Watch"
    sheets: {Ghoul 1: {side: foes, hp: 12}, Ghoul 2: {side: foes, hp: 12}}
- name: "gear list"
  turns:
  - say: "gear: Ralph - crowbar, chalk. Zitto - hand mirror. Grudge - 40 gold"
    sheets: {Grudge: {counters: {gold: 40}}}
    holds: {Ralph: [crowbar, chalk], Zitto: [mirror]}
    lacks: {Ralph: [mirror]}
- name: "backup weapon"
  turns:
  - say: "jouicelle needs something for up close so give her a hatchet sharp 1d6"
    holds: {Jouicelle: [hatchet]}
- name: "more guards"
  turns:
  - say: "two hobgoblins isn't going to slow them down at all, stick another two in, same stats"
    sheets: {Hobgoblin 3: {side: foes, hp: 16, ac: 8}, Hobgoblin 4: {side: foes, hp: 16, ac: 8}}
- name: "mojo set"
  turns:
  - say: "set Ralph's mojo to 6"
    sheets: {Ralph: {mojo: 6}}
  - say: "same for Zitto and Grudge"
    sheets: {Zitto: {mojo: 6}, Grudge: {mojo: 6}}
- name: "crocodiles tweaked"
  turns:
  - say: "add two crocodiles, 18 hp each"
    sheets: {Crocodile 1: {hp: 18}, Crocodile 2: {hp: 18}}
  - say: "give them both ac 7 and a bite, piercing 1d8"
    sheets: {Crocodile 1: {ac: 7}, Crocodile 2: {ac: 7}}
    holds: {Crocodile 1: [bite], Crocodile 2: [bite]}
- name: "giant figure looked up"
  turns:
  - say: "remind me what it takes to stun the giant, what's its stun point"
    mentions: [30]
- name: "oak door"
  turns:
  - say: "Ralph backs up, spits on his hands and throws himself at the door, but it's six inches of oak so that's a hard muscle check"
    dice: {d8: [5]}
    ruling: {kind: check, who: Ralph, tested: muscle, strength: 5}
    sheets: {Ralph: {}}
- name: "terse easy charm"
  turns:
  - say: "zitto cha, easy"
    dice: {d10: [7]}
    ruling: {kind: check, who: Zitto, tested: charisma, strength: 7}
    sheets: {Zitto: {}}
- name: "burning a pow"
  turns:
  - say: "grudge really wants this gate up so hes trying hard on the muscle check"
    dice: {d10: [4, 9]}
    ruling: {kind: check, who: Grudge, tested: muscle, strength: 9}
    sheets: {Grudge: {pp_spent: 1}}
- name: "party listens"
  turns:
  - say: "Something's scraping about on the floor above. Sense checks all round for the party please"
    dice: any
    rulings: [{who: Ralph, tested: sense}, {who: Grudge, tested: sense}, {who: Jouicelle, tested: sense}, {who: Zitto, tested: sense}]
    never: [{who: Fire Giant}, {who: Hobgoblin 1}]
- name: "the rogue at the chest"
  turns:
  - say: "the rogue gets his picks out and has a go at the chest, pick locks"
    dice: any
    ruling: {kind: check, who: Ralph, tested: {any: [pick locks, rogue]}}
    sheets: {Ralph: {}}
- name: "reading tracks"
  turns:
  - say: "can Jouicelle tell what left these prints? roll her ranger"
    dice: any
    ruling: {kind: check, who: Jouicelle, tested: ranger}
    sheets: {Jouicelle: {}}
- name: "arm wrestling"
  turns:
  - say: "the dwarves are at it again lol. Ralph v Grudge arm wrestle, muscle against muscle"
    dice: any
    ruling: {kind: contest, who: Ralph, against: Grudge, tested: muscle}
    sheets: {Ralph: {}, Grudge: {}}
- name: "fooling the doorman"
  turns:
  - say: "Zitto tries to sweet talk his way past the doorman, his charisma against the doorman's intellect of 2d6"
    dice: any
    ruling: {kind: contest, who: Zitto, tested: charisma}
    sheets: {Zitto: {}, Doorman: null}
- name: "next over the chasm"
  turns:
  - say: "Jouicelle makes an agility check to jump the gap"
    dice: any
    sheets: {Jouicelle: {}}
  - say: "Grudge next, same thing but hard"
    dice: {d8: [6]}
    ruling: {kind: check, who: Grudge, tested: agility, strength: 6}
    sheets: {Grudge: {}}
- name: "spotlight luck"
  turns:
  - say: "over to Zitto"
    sheets: {Zitto: {}}
  - say: "did you remember to pack a candle? gimme luck"
    dice: any
    ruling: {who: Zitto, tested: luck}
    sheets: {Zitto: {}}
- name: "secret sense"
  turns:
  - say: "roll sense for ralph but keep it secret i dont want him knowing"
    dice: any
    ruling: {who: Ralph, tested: sense, secret: true}
    sheets: {Ralph: {}}
- name: "axe in the head"
  turns:
  - say: "Grudge lets out this horrible roar and buries his axe in the first hobgoblin"
    dice: any
    ruling: {kind: attack, who: Grudge, against: Hobgoblin 1}
    sheets: {Grudge: {}, Hobgoblin 1: {}}
- name: "terse bow"
  turns:
  - say: "jouicelle bow -> fire giant"
    dice: any
    ruling: {kind: attack, who: Jouicelle, against: Fire Giant}
    sheets: {Jouicelle: {}, Fire Giant: {}}
- name: "missile from under the table"
  turns:
  - say: "zitto pokes his head out from under the table and fires a magic missile at hobgoblin two"
    dice: any
    ruling: {who: Zitto, against: Hobgoblin 2}
    mentions: [missile]
    sheets: {Zitto: {}, Hobgoblin 2: {}}
- name: "thunderstrike"
  turns:
  - say: "Grudge's go"
    sheets: {Grudge: {}}
  - say: "he's thunderstriking the giant with the axe"
    dice: any
    ruling: {kind: attack, who: Grudge, against: Fire Giant}
    mentions: [thunderstrike]
    sheets: {Grudge: {}, Fire Giant: {}}
- name: "guards pick targets"
  turns:
  - say: "hob 1 maces Ralph, hob 2 goes at Grudge with the morning star"
    dice: any
    rulings: [{kind: attack, who: Hobgoblin 1, against: Ralph}, {kind: attack, who: Hobgoblin 2, against: Grudge}]
    sheets: {Hobgoblin 1: {}, Hobgoblin 2: {}, Ralph: {}, Grudge: {}}
- name: "out from under the hammer"
  turns:
  - say: "The giant brings that war hammer down on Jouicelle and she tries to dodge"
    dice: any
    rulings: [{kind: attack, who: Fire Giant, against: Jouicelle}, {kind: defend, who: Jouicelle}]
    sheets: {Fire Giant: {}, Jouicelle: {}}
- name: "parry after the blow"
  turns:
  - say: "Hobgoblin 1 attacks Ralph with its mace"
    dice: {d8: [6, 6]}
    sheets: {Hobgoblin 1: {}, Ralph: {}}
  - say: "oh wait he hasnt gone yet, he parries with the broad sword"
    dice: any
    ruling: {kind: defend, who: Ralph}
    sheets: {Hobgoblin 1: {}, Ralph: {}}
- name: "piling on"
  turns:
  - say: "Grudge attacks the Fire Giant with his battle axe"
    dice: any
    sheets: {Grudge: {}, Fire Giant: {}}
  - say: "Ralph piles in on it too, broad sword"
    dice: any
    ruling: {kind: attack, who: Ralph, against: Fire Giant}
    sheets: {Ralph: {}, Fire Giant: {}}
- name: "blade trap"
  turns:
  - say: "click. blade swings out of the wall, 14 sharp at Ralph, before armor"
    sheets: {Ralph: {hp_damage: 4, wounds: 2}}
- name: "damage corrected"
  turns:
  - say: "Jouicelle is hit for 12 blunt, before armor"
    sheets: {Jouicelle: {hp_damage: 4, wounds: 1}}
  - say: "no hang on I forgot the bonus, make it 16"
    sheets: {Jouicelle: {hp_damage: 8, wounds: 2}}
- name: "shaking it off"
  set: {Grudge: {hp_damage: 12}}
  turns:
  - say: "grudge is gonna spend his round recovering some hit points"
    dice: any
    ruling: {who: Grudge}
    sheets: {Grudge: {pp_spent: 1}}
- name: "meal and bed"
  set: {Ralph: {pp_spent: 4}, Zitto: {pp_spent: 7}}
  turns:
  - say: "They get a big bowl of stew each and a full night's sleep in real beds for once"
    dice: any
    sheets: {Ralph: {pp_spent: 0}, Zitto: {pp_spent: 0}, Grudge: {}, Jouicelle: {}}
- name: "too much ale"
  turns:
  - say: "six flagons in, Ralph and Grudge are both at delirium -2d"
    sheets: {Ralph: {delirium: 2}, Grudge: {delirium: 2}}
- name: "down and up"
  turns:
  - say: "Zitto is prone"
    sheets: {Zitto: {conditions: {has: [prone]}}}
  - say: "he scrambles back to his feet"
    sheets: {Zitto: {conditions: {lacks: [prone]}}}
- name: "flash blinds both"
  turns:
  - say: "the flash goes off right in their faces, both hobgoblins are blind"
    dice: any
    sheets: {Hobgoblin 1: {conditions: {has: [blind]}}, Hobgoblin 2: {conditions: {has: [blind]}}}
- name: "mojo for a die"
  turns:
  - say: "Ralph drops a mojo on rise above for this muscle check"
    dice: {d8: [2, 7, 3]}
    ruling: {who: Ralph, tested: muscle, strength: 7}
    sheets: {Ralph: {mojo: 2}}
- name: "shaking the tree"
  turns:
  - say: "Ralph sense check"
    dice: {d6: [1, 2]}
    ruling: {who: Ralph, tested: sense}
    sheets: {Ralph: {}}
  - say: "oof. he spends a mojo to reroll that"
    dice: {d6: [5, 3]}
    ruling: {who: Ralph, tested: sense, strength: 5}
    sheets: {Ralph: {mojo: 2}}
- name: "chest shared out"
  set: {Ralph: {counters: {gold: 5}}, Zitto: {counters: {gold: 1}}}
  turns:
  - say: "60 gold in the chest, Ralph and Zitto split it, and Jouicelle keeps the silver horn"
    sheets: {Ralph: {counters: {gold: 35}}, Zitto: {counters: {gold: 31}}}
    holds: {Jouicelle: [horn]}
- name: "ring passed along"
  turns:
  - say: "Zitto picks up a ruby ring"
    holds: {Zitto: [ring]}
  - say: "he thinks better of it and hands it over to Jouicelle"
    holds: {Jouicelle: [ruby]}
    lacks: {Zitto: [ruby]}
- name: "quiver count"
  set: {Jouicelle: {counters: {arrows: 14}}}
  turns:
  - say: "Jouicelle finds 5 arrows"
    sheets: {Jouicelle: {counters: {arrows: 19}}}
  - say: "so how many's she on now"
    mentions: [19]
- name: "counterstrike question"
  turns:
  - say: "how does counter striking work again who goes first"
    ruling: {kind: rule}
- name: "table chatter"
  turns:
  - say: "Eric that is the worst dwarf accent I have ever heard, never stop"
    status: [done, refused, ignored]
- name: "two in the gas"
  turns:
  - say: "Ralph and Zitto make vitality checks"
    dice: any
    sheets: {Ralph: {}, Zitto: {}}
  - say: "and spirit from the both of them as well"
    dice: any
    rulings: [{who: Ralph, tested: spirit}, {who: Zitto, tested: spirit}]
    never: [{who: Grudge}, {who: Jouicelle}]
    sheets: {Ralph: {}, Zitto: {}}
- name: "bribe and blessing"
  set: {Zitto: {counters: {gold: 20}}}
  turns:
  - say: "zitto puts 8 gold in the collection box and the priest blesses him so he's got zeal +2d"
    sheets: {Zitto: {counters: {gold: 12}, zeal: 2}}
