game: dragonbane
cases:
- name: "new knight in one ramble"
  turns:
  - say: "Right so Priya's finally settled on something, she's playing Isaude, a knight, strength 16 con 14 agility 9, swords 13, and she's got a longsword that does 2d8 and a coil of rope"
    sheets: {Isaude: {side: party, attributes: {str: 16, con: 14, agl: 9}, skills: {swords: 13}}}
    holds: {Isaude: [longsword, 2d8, rope]}
- name: "terse skeletons"
  turns:
  - say: "3 skeletons 8hp ea, armor 2, rusty sword 1d8, swords 11"
    sheets: {Skeleton 1: {side: foes, hp: 8, armor: 2}, Skeleton 2: {hp: 8, armor: 2}, Skeleton 3: {hp: 8, armor: 2}}
    holds: {Skeleton 1: [1d8], Skeleton 3: [1d8]}
- name: "pasted captain"
  turns:
  - say: |
      Add this foe:
      Captain Vask
      Movement: 10   Damage Bonus STR: +D4
      HP: 16   Armor: 4
      Skills: Awareness 12, Evade 10, Axes 15
      Weapons: Battleaxe (skill level 15, damage 2D8)
    sheets: {Captain Vask: {side: foes, hp: 16, armor: 4, skills: {awareness: 12, evade: 10}}}
    holds: {Captain Vask: [battleaxe, 2d8]}
- name: "duck built over three turns"
  turns:
  - say: "new pc, Quillon"
    sheets: {Quillon: {side: party}}
  - say: "he's agl 15, con 11, wil 12"
    sheets: {Quillon: {attributes: {agl: 15, con: 11, wil: 12}}}
  - say: "oh and put his sneaking at 14 and give him some lockpicks"
    sheets: {Quillon: {skills: {sneaking: 14}}}
    holds: {Quillon: [lockpick]}
- name: "harpy kept back then brought in"
  turns:
  - say: "stash a harpy in the bestiary for later, 12 hp, claws 1d8"
    sheets: {Harpy: null}
  - say: "ok two of those come screaming down off the cliff, put them on the table"
    sheets: {Harpy 1: {side: foes, hp: 12}, Harpy 2: {side: foes, hp: 12}}
- name: "encounter for next week"
  turns:
  - say: "for next week save an encounter called Mill Ambush with four bandits, 10 hp each"
    sheets: {Bandit 1: null, Bandit 4: null}
- name: "encounter sprung"
  turns:
  - say: "prep an encounter called Barrow Door: 2 wights, 14 hp each"
    sheets: {Wight 1: null, Wight 2: null}
  - say: "welp, they opened it. bring in barrow door"
    sheets: {Wight 1: {side: foes, hp: 14}, Wight 2: {side: foes, hp: 14}}
- name: "skills from last week"
  turns:
  - say: "forgot to put in last week's advances: Brenna swords 15, Tilda spot hidden 9, Oswin healing 14"
    sheets: {Brenna: {skills: {swords: 15}}, Tilda: {skills: {spot hidden: 9}}, Oswin: {skills: {healing: 14}}}
- name: "spoken starting kit"
  turns:
  - say: "um so tilda should have like twenty arrows on her and twelve silver and a grappling hook"
    sheets: {Tilda: {counters: {arrows: 20, silver: 12}}}
    holds: {Tilda: [grappling hook]}
- name: "tougher troll"
  turns:
  - say: "They chewed through the last one way too quick so let's bump the troll's armor to 5"
    sheets: {Troll: {armor: 5}}
- name: "new spell from the tower"
  turns:
  - say: "Oswin picked up a spell over the downtime, ember dart, it's elementalism, 2d4 damage"
    holds: {Oswin: [ember dart, 2d4]}
- name: "another of the same goblin"
  turns:
  - say: "need one more gobbo. add a goblin same as the other two"
    sheets: {Goblin 3: {side: foes, hp: 9, armor: 1}}
- name: "boar corrected"
  turns:
  - say: "add a wild boar, 14 hp"
    sheets: {Wild Boar: {side: foes, hp: 14}}
  - say: "hm and give it tusks, 2d6, and armor 1 for the hide"
    sheets: {Wild Boar: {armor: 1}}
    holds: {Wild Boar: [tusk, 2d6]}
- name: "same for the mage"
  turns:
  - say: "give Brenna a bedroll and a tinderbox"
    holds: {Brenna: [bedroll, tinderbox]}
  - say: "ditto Oswin"
    holds: {Oswin: [bedroll, tinderbox]}
- name: "guest mage spoken"
  turns:
  - say: "okay my brother's sitting in tonight his character is called Fenwick he's a mage int 16 willpower 15 animism 13 and he carries a lantern"
    sheets: {Fenwick: {side: party, attributes: {int: 16, wil: 15}, skills: {animism: 13}}}
    holds: {Fenwick: [lantern]}
- name: "shopping before the road"
  set: {Brenna: {counters: {silver: 30}}}
  turns:
  - say: "Before they leave Outskirt Brenna grabs a crowbar off the smith for 8 silver"
    sheets: {Brenna: {counters: {silver: 22}}}
    holds: {Brenna: [crowbar]}
- name: "checking a number in prep"
  turns:
  - say: "whats oswins myths and legends at again"
    mentions: [15]
- name: "terse sneak with bane"
  turns:
  - say: "tilda sneak w/ bane"
    dice: {d20: [4, 17]}
    ruling: {kind: check, who: Tilda, tested: sneaking, outcome: failure}
    sheets: {Tilda: {}}
- name: "mural lore"
  turns:
  - say: "So the torchlight catches this huge mural, a dragon coiled round a crown, and Oswin's sure he's seen it in a book somewhere, so let's have myths and legends off him"
    dice: any
    ruling: {kind: check, who: Oswin, tested: myths & legends}
    sheets: {Oswin: {}}
- name: "whole party awareness"
  turns:
  - say: "alright you hear a twig go somewhere behind you can i get awareness from all of you"
    dice: any
    rulings: [{who: Brenna, tested: awareness}, {who: Tilda, tested: awareness}, {who: Oswin, tested: awareness}]
    never: [{who: Troll}, {who: Goblin 1}]
    sheets: {Brenna: {}, Tilda: {}, Oswin: {}}
- name: "two jobs at the gate"
  turns:
  - say: "Brenna's heaving the portcullis up, that's STR, and Tilda dives under it, acrobatics"
    dice: any
    rulings: [{kind: check, who: Brenna, tested: strength}, {kind: check, who: Tilda, tested: acrobatics}]
    sheets: {Brenna: {}, Tilda: {}}
- name: "good speech earns a boon"
  turns:
  - say: "Honestly that was a lovely speech, take a boon. Persuasion for Brenna."
    dice: {d20: [18, 7]}
    ruling: {kind: check, who: Brenna, tested: persuasion, outcome: success}
    sheets: {Brenna: {}}
- name: "pushing the search"
  turns:
  - say: "Tilda spot hidden"
    dice: {d20: [14]}
    ruling: {who: Tilda, outcome: failure}
    sheets: {Tilda: {}}
  - say: "nah she's not having that, she'll push and take angry"
    dice: {d20: [5]}
    ruling: {who: Tilda, tested: spot hidden, outcome: success}
    sheets: {Tilda: {conditions: {has: [angry]}}}
- name: "the others follow across"
  turns:
  - say: "Tilda rolls acrobatics to cross the log"
    dice: any
    sheets: {Tilda: {}}
  - say: "now the other two, same roll"
    dice: any
    rulings: [{who: Brenna, tested: acrobatics}, {who: Oswin, tested: acrobatics}]
    never: [{who: Tilda}]
    sheets: {Brenna: {}, Oswin: {}}
- name: "behind the screen"
  turns:
  - say: "behind the screen, does Tilda notice the wire? spot hidden"
    dice: any
    ruling: {kind: check, who: Tilda, tested: spot hidden, secret: true}
    sheets: {Tilda: {}}
- name: "cards out"
  turns:
  - say: "and that's the end of the talking, the troll's on its feet. cards out, initiative everybody"
    dice: any
    ruling: {kind: initiative}
    sheets: {Brenna: {}, Tilda: {}, Oswin: {}, Goblin 1: {}, Goblin 2: {}, Troll: {}}
- name: "terse swing"
  turns:
  - say: "brenna broadsword on gob 2"
    dice: any
    ruling: {kind: attack, who: Brenna, against: Goblin 2}
    sheets: {Brenna: {}, Goblin 2: {}}
- name: "crossbow from the rafters"
  turns:
  - say: "Tilda's been lying up in the rafters this whole time, and she rests the crossbow on the beam and puts a bolt in the troll, with a boon"
    dice: any
    ruling: {kind: attack, who: Tilda, against: Troll, tested: crossbows}
    mentions: [boon]
    sheets: {Tilda: {}, Troll: {}}
- name: "spotlight then dagger"
  turns:
  - say: "Tilda's up"
    sheets: {Tilda: {}}
  - say: "she goes for the first goblin with her dagger"
    dice: any
    ruling: {kind: attack, who: Tilda, against: Goblin 1, tested: knives}
    sheets: {Tilda: {}, Goblin 1: {}}
- name: "goblins split up"
  turns:
  - say: "goblin one slashes at brenna and goblin two goes after oswin"
    dice: any
    rulings: [{kind: attack, who: Goblin 1, against: Brenna}, {kind: attack, who: Goblin 2, against: Oswin}]
    sheets: {Goblin 1: {}, Goblin 2: {}, Brenna: {}, Oswin: {}}
- name: "troll picks the stomp"
  turns:
  - say: "troll does its stomp on Brenna"
    dice: any
    ruling: {kind: attack, who: Troll, against: Brenna}
    mentions: [stomp]
    sheets: {Troll: {}, Brenna: {}}
- name: "second goblin joins in"
  turns:
  - say: "Goblin 1 attacks Tilda"
    dice: any
    sheets: {Goblin 1: {}, Tilda: {}}
  - say: "and the other goblin has a go at her too"
    dice: any
    ruling: {kind: attack, who: Goblin 2, against: Tilda}
    sheets: {Goblin 2: {}, Tilda: {}}
- name: "shield goes up"
  turns:
  - say: "Goblin 2 attacks Brenna"
    dice: {d20: [6], d8: [6]}
    sheets: {Goblin 2: {}, Brenna: {}}
  - say: "she gets her shield in the way, parry"
    dice: any
    ruling: {kind: defend, who: Brenna}
    sheets: {Goblin 2: {}, Brenna: {}}
- name: "lance at level two"
  turns:
  - say: "oswin frost lance pl2 at goblin 1"
    dice: {d20: [9], d6: [2, 3, 1]}
    ruling: {kind: cast, who: Oswin}
    sheets: {Oswin: {wp: 12}, Goblin 1: {hp: 4}}
- name: "soothing the knight"
  set: {Brenna: {hp: 5}}
  turns:
  - say: "Brenna's looking really rough so Oswin kneels down next to her and casts soothe on her, just level one"
    dice: {d20: [6], d8: [5]}
    ruling: {kind: cast, who: Oswin}
    sheets: {Oswin: {wp: 14}, Brenna: {hp: 10}}
- name: "a trick for light"
  turns:
  - say: "its pitch black down there so oswin pops a glimmer"
    sheets: {Oswin: {wp: 15}}
- name: "ladder gives way"
  turns:
  - say: "The ladder gives, Oswin takes 4 and lands prone"
    sheets: {Oswin: {hp: 5, conditions: {has: [prone]}}}
- name: "misread die"
  turns:
  - say: "Oswin takes 6"
    sheets: {Oswin: {hp: 3}}
  - say: "sorry misread it, that was a 3"
    sheets: {Oswin: {hp: 6}}
- name: "wrong goblin"
  turns:
  - say: "5 damage to goblin 1, ignoring armor"
    sheets: {Goblin 1: {hp: 4}}
  - say: "ugh no wrong one, that was goblin 2"
    sheets: {Goblin 1: {hp: 9}, Goblin 2: {hp: 4}}
- name: "conditions in a list"
  turns:
  - say: "after the swamp: Brenna exhausted, Tilda + Oswin both sickly"
    sheets: {Brenna: {conditions: [exhausted]}, Tilda: {conditions: [sickly]}, Oswin: {conditions: [sickly]}}
- name: "fear passes"
  turns:
  - say: "Tilda is scared and dazed"
    sheets: {Tilda: {conditions: {has: [scared, dazed]}}}
  - say: "ok the ghost's gone, she's not scared any more"
    sheets: {Tilda: {conditions: [dazed]}}
- name: "death roll"
  set: {Oswin: {hp: 0, conditions: [dying]}}
  turns:
  - say: "come on Oswin, hang in there. death roll"
    dice: {d20: [4]}
    sheets: {Oswin: {death_successes: 1, death_failures: 0}}
- name: "night at the inn"
  set: {Brenna: {hp: 6, conditions: [exhausted]}, Oswin: {wp: 3}, Troll: {hp: 20}}
  turns:
  - say: "they make it back to the Three Stags and crash, shift rest for the lot of them"
    dice: any
    sheets: {Brenna: {hp: 15, conditions: []}, Oswin: {wp: 16}, Tilda: {}}
- name: "catching breath"
  set: {Oswin: {wp: 4}}
  turns:
  - say: "oswin ducks behind the pillar n takes a round rest"
    dice: {d6: [4]}
    sheets: {Oswin: {wp: 8, round_rest_used: true}}
- name: "loot from the nest"
  set: {Tilda: {counters: {gold: 2}}}
  turns:
  - say: "Under all the bones and muck Tilda turns up 15 gold and a jade comb, and Oswin takes the map"
    sheets: {Tilda: {counters: {gold: 17}}}
    holds: {Tilda: [comb], Oswin: [map]}
    lacks: {Tilda: [map]}
- name: "key changes hands"
  turns:
  - say: "Tilda finds a bronze key"
    holds: {Tilda: [key]}
  - say: "she tosses it to Brenna"
    holds: {Brenna: [key]}
    lacks: {Tilda: [key]}
- name: "potion after a wound"
  turns:
  - say: "Oswin has a healing potion"
    holds: {Oswin: [potion]}
  - say: "Oswin takes 7"
    sheets: {Oswin: {hp: 2}}
  - say: "he necks the potion, gets 5 back"
    sheets: {Oswin: {hp: 7}}
    lacks: {Oswin: [potion]}
- name: "how much is left"
  turns:
  - say: "Troll takes 11, ignoring armor"
    sheets: {Troll: {hp: 27}}
  - say: "whats it got left"
    mentions: [27]
- name: "parry question"
  turns:
  - say: "hang on can you even parry a monster or is it dodge only"
    ruling: {kind: rule}
- name: "snack talk"
  turns:
  - say: "give me two secs, I think that's the pizza at the door"
    status: [done, refused, ignored]
- name: "wolves burst in"
  turns:
  - say: "two wolves come loping out of the treeline, 10 hp apiece"
    sheets: {Wolf 1: {side: foes, hp: 10}, Wolf 2: {side: foes, hp: 10}}
  - say: "Tilda looses an arrow from the short bow at the second one"
    dice: any
    ruling: {kind: attack, who: Tilda, against: Wolf 2, tested: bows}
    sheets: {Tilda: {}, Wolf 2: {}}
- name: "fear for all but one"
  turns:
  - say: "WIL rolls from everyone bar Brenna, she's seen worse"
    dice: any
    rulings: [{who: Tilda, tested: willpower}, {who: Oswin, tested: willpower}]
    never: [{who: Brenna}]
    sheets: {Tilda: {}, Oswin: {}}
- name: "taking it back"
  turns:
  - say: "Brenna is disheartened"
    sheets: {Brenna: {conditions: {has: [disheartened]}}}
  - say: "actually scratch that"
    sheets: {Brenna: {conditions: []}}
- name: "ferry toll"
  set: {Brenna: {counters: {silver: 10}}, Tilda: {counters: {silver: 7}}}
  turns:
  - say: "ferryman won't budge so brenna and tilda cough up 3 silver each"
    sheets: {Brenna: {counters: {silver: 7}}, Tilda: {counters: {silver: 4}}}
- name: "bats in the chimney"
  turns:
  - say: "roll me 2d6 for how many bats come out of the chimney"
    dice: {d6: [3, 5]}
    ruling: {total: 8}
