# The rules sheet's sample sentences and rulings, in the format of the acceptance conversations.
game: dragonbane
cases:
- name: the samples for rolls
  turns:
  - say: Tilda, roll acrobatics
    dice: {d20: [3]}
    ruling: {who: Tilda, outcome: success}
  - say: willpower with two banes and a boon
    dice: {d20: [3, 11]}
    ruling: {who: Tilda, tested: willpower, total: 11, outcome: failure}
  - say: push it, dazed
    dice: {d20: [3, 10]}
    ruling: {total: 10, outcome: success}
    sheets: {Tilda: {conditions: [dazed]}}
  - say: Brenna is scared
    sheets: {Brenna: {conditions: [scared]}}
- name: one of a group pushes, and the others' rolls stand
  turns:
  - say: everyone roll awareness
    dice: {d20: [9, 1, 12]}
    sheets: {Tilda: {marks: [awareness]}}
  - say: push it, angry
    status: asked
  - say: Oswin
    dice: {d20: [7]}
    ruling: {who: Oswin, outcome: success}
    sheets: {Oswin: {conditions: [angry]}}
  - say: Brenna pushes too, scared
    dice: {d20: [4]}
    ruling: {who: Brenna, outcome: success}
    sheets: {Brenna: {conditions: [scared]}}
- name: a real die with a bane asks for the second, and a push doesn't ask again
  turns:
  - say: Brenna rolled a 4 on sneaking
    status: asked
    mentions: [armor]
  - say: "12"
    ruling: {total: 12, outcome: failure}
  - say: push it, exhausted
    dice: {d20: [2, 3]}
    ruling: {outcome: success}
    sheets: {Brenna: {conditions: [exhausted]}}
- name: an opposed roll reports both sides, each with its own boons
  turns:
  - say: Tilda rolls sneaking with a boon against goblin 1's awareness
    dice: {d20: [18, 9, 6]}
    rulings:
    - {who: Tilda, tested: sneaking, total: 9, outcome: success}
    - {who: Goblin 1, tested: awareness, total: 6, outcome: failure}
- name: a school has no base chance
  turns:
  - {say: Brenna rolls animism, status: refused}
- name: a foe's attributes come from the rest of its sheet
  turns:
  - say: goblin 1 rolls agility
    dice: {d20: [14]}
    ruling: {target: 14}
  - say: goblin 1 makes a constitution roll
    dice: {d20: [14]}
    ruling: {target: 9}
  - say: the troll rolls strength
    dice: {d20: [14]}
    ruling: {target: 15}
- name: past its range a shot has a bane
  turns:
  - say: Tilda shoots goblin 1 from 40 meters
    dice: {d20: [3, 15]}
    ruling: {outcome: failure, banes: [long range]}
- name: an attack with no target asks, and so does a weapon that is on no sheet
  turns:
  - {say: Brenna attacks, status: asked}
  - say: the troll
    dice: {d20: [20]}
    ruling: {against: Troll, outcome: demon}
    sheets: {Brenna: {marks: [swords]}}
    mentions: [mishap]
  - {say: Brenna attacks the troll with her halberd, status: asked, mentions: [dice]}
- name: a weak spot and a broken weapon are banes, and the weak spot has no armor
  set: {Brenna: {broken: [broadsword]}}
  turns:
  - say: Brenna attacks the troll, aiming for a weak spot
    dice: {d20: [3, 4, 5], d6: [1, 2, 3]}
    ruling: {damage: 6}
    sheets: {Troll: {hp: 32}}
  - say: Brenna's broadsword is repaired
    sheets: {Brenna: {broken: []}}
- name: real dice for an attack and its damage
  turns:
  - say: Brenna rolled a 9 to hit the troll for 10 damage
    ruling: {kind: attack, total: 9, damage: 7}
    sheets: {Troll: {hp: 31}}
- name: a piercing dragon can ignore armor instead
  turns:
  - say: Tilda shoots the troll
    dice: {d20: [1], d10: [7, 1], d4: [2]}
    sheets: {Troll: {hp: 31}, Tilda: {marks: [bows]}}
  - say: ignore armor
    ruling: {outcome: dragon, damage: 9}
    sheets: {Troll: {hp: 29}}
- name: a melee dragon can be a free attack on someone else instead
  set: {Brenna: {initiative: [3]}}
  turns:
  - say: Brenna attacks the troll
    dice: {d20: [1], d6: [1, 2, 6, 6, 3]}
    sheets: {Troll: {hp: 23}, Brenna: {turns_used: 1}}
  - {say: ignore armor, status: refused}
  - {say: free attack on the troll, status: refused}
  - say: free attack on goblin 2
    dice: {d20: [5], d6: [1, 1, 2]}
    sheets: {Troll: {hp: 35}, Goblin 2: {hp: 6}}
- name: a pronoun parries, and a failed parry can be pushed
  turns:
  - say: goblin 1 attacks Brenna
    dice: {d20: [4], d8: [8]}
    sheets: {Brenna: {hp: 11}}
  - say: she parries with her shield
    dice: {d20: [15]}
    ruling: {kind: defend, who: Brenna, outcome: failure, damage: 4}
  - say: push it, exhausted
    dice: {d20: [14]}
    ruling: {kind: defend, outcome: success, damage: 0}
    sheets: {Brenna: {hp: 15, conditions: [exhausted]}}
- name: a look leaves the attack open, and another roll closes it
  turns:
  - say: goblin 1 attacks Tilda
    dice: {d20: [4], d8: [3]}
    sheets: {Tilda: {hp: 10}}
  - say: how does dodging work?
  - say: Tilda, roll evade
    dice: {d20: [13]}
    ruling: {kind: defend, outcome: success}
    sheets: {Tilda: {hp: 12}}
  - say: goblin 2 attacks Tilda
    dice: {d20: [4], d8: [3]}
    sheets: {Tilda: {hp: 10}}
  - say: Oswin rolls healing
    dice: {d20: [4]}
  - {say: Tilda dodges, status: refused}
- name: a late dodge takes back a death
  set: {Goblin 1: {hp: 2}}
  turns:
  - say: Tilda stabs goblin 1
    dice: {d20: [4], d8: [5], d4: [1]}
    ruling: {weapon: dagger}
    sheets: {Goblin 1: {conditions: [dead]}}
  - say: goblin 1 dodges
    dice: {d20: [8]}
    sheets: {Goblin 1: {hp: 2, conditions: []}}
- name: piercing damage breaks nothing
  set: {Goblin 1: {attacks: [{name: scimitar, skill: swords, damage: 1d8, durability: 2}]}}
  turns:
  - say: Tilda stabs goblin 1 with her dagger, and it parries
    dice: {d20: [4, 4], d8: [8], d4: [4]}
    ruling: {kind: defend, outcome: success}
- name: each target of a monster's attack defends alone
  turns:
  - say: the troll uses tree swing on Brenna and Tilda
    dice: {d10: [3, 4]}
    sheets: {Brenna: {hp: 12}, Tilda: {hp: 6}, Troll: {last_attack: 3}}
  - say: Tilda dodges
    dice: {d20: [2]}
    sheets: {Tilda: {hp: 12}}
  - say: Brenna parries
    dice: {d20: [2]}
    sheets: {Brenna: {hp: 15}}
- name: the samples for monsters
  turns:
  - say: the troll attacks Tilda
    dice: {d6: [4]}
    sheets: {Tilda: {conditions: [scared]}, Troll: {last_attack: 4}}
  - {say: it uses stomp, status: asked}
  - say: Brenna
    dice: {d12: [2]}
    sheets: {Brenna: {hp: 15, conditions: [prone]}, Troll: {last_attack: 5}}
- name: a swapped condition is remembered when the dodge fails
  set: {Tilda: {conditions: [sickly]}}
  turns:
  - {say: the troll uses foul bite on Tilda, status: asked, dice: any}
  - {say: angry, dice: any, sheets: {Tilda: {conditions: [sickly, angry]}, Troll: {last_attack: 2}}}
  - say: Tilda dodges
    dice: {d20: [19]}
    ruling: {kind: defend, outcome: failure}
- name: the samples for magic
  set: {Oswin: {wp: 3}}
  turns:
  - {say: Oswin casts frost lance at power level 2, status: refused}
  - say: Oswin spends 3 willpower points
    ruling: {kind: spend}
    sheets: {Oswin: {wp: 0}}
  - {say: he draws a d8 from his body to cast it, status: asked}
  - say: Oswin casts frost lance at the troll at power level 2, and he draws a d8 from his body to cast it
    dice: {d8: [4], d20: [5], d6: [2, 3, 4]}
    ruling: {kind: cast, against: Troll, level: 2, damage: 6}
    sheets: {Oswin: {wp: 0, hp: 5}, Troll: {hp: 32}}
- name: too little power from the body still hurts
  set: {Oswin: {wp: 1}}
  turns:
  - say: Oswin draws a d4 from his body to cast frost lance at the troll at power level 2
    dice: {d4: [2]}
    sheets: {Oswin: {wp: 1, hp: 7}}
- name: a spell's target is asked for, and remembered for the push
  turns:
  - {say: Oswin casts frost lance at power level 2, status: asked}
  - say: the troll
    dice: {d20: [15]}
    sheets: {Oswin: {wp: 12}}
  - say: push it, scared
    dice: {d20: [2], d6: [2, 2, 2]}
    sheets: {Oswin: {wp: 12, conditions: [scared]}, Troll: {hp: 35}}
- name: a spell's dragon can double the damage, or give a second spell
  turns:
  - say: Oswin casts frost lance at the troll
    dice: {d20: [1], d6: [3, 3]}
    sheets: {Oswin: {wp: 16}, Troll: {hp: 35}}
  - say: double damage
    dice: {d6: [1, 1]}
    sheets: {Oswin: {wp: 14}, Troll: {hp: 33}}
  - say: second spell, stone ward
    dice: {d20: [3, 9]}
    ruling: {spell: stone ward, banes: [a second spell]}
    sheets: {Oswin: {wp: 12}, Troll: {hp: 35}}
- name: a spell that lasts runs out
  turns:
  - say: Oswin learns bark skin, elementalism, lasts a stretch
    sheets: {Oswin: {spells: {has: [{name: bark skin, lasts: stretch}]}}}
  - say: Oswin casts bark skin
    dice: {d20: [3]}
    sheets: {Oswin: {wp: 14}}
  - {say: a stretch passes, ruling: {kind: time}, mentions: [bark skin]}
- name: healing ends dying
  set: {Oswin: {hp: 0, death_failures: 2, conditions: [dying, prone]}}
  turns:
  - {say: Oswin takes a stretch rest, status: refused}
  - {say: Oswin casts glimmer, status: refused}
  - say: Oswin heals 3
    sheets: {Oswin: {hp: 3, death_failures: 0, conditions: [prone]}}
- name: an ally rallies with persuasion, and the sickly roll for death with a bane
  set: {Tilda: {hp: 0, conditions: [dying, prone, sickly]}}
  turns:
  - say: death roll for Tilda
    dice: {d20: [3, 12]}
    sheets: {Tilda: {death_successes: 1}}
  - say: Brenna rallies her
    dice: {d20: [12]}
    ruling: {kind: check, who: Brenna, tested: persuasion}
    sheets: {Tilda: {conditions: {has: [dying, rallied]}}}
- name: rallying alone is willpower with a bane
  set: {Tilda: {hp: 0, conditions: [dying, prone]}}
  turns:
  - say: Tilda tries to rally herself
    dice: {d20: [3, 11]}
    ruling: {tested: willpower, outcome: failure}
- name: a party rest skips the carer and those who have had theirs, until a shift passes
  set: {Brenna: {hp: 1}, Tilda: {hp: 1, stretch_rest_used: true}}
  turns:
  - say: we take a stretch rest while Oswin tends to Brenna
    dice: {d20: [14], d6: [2, 3]}
    sheets: {Brenna: {hp: 3, stretch_rest_used: true}}
  - say: push it, angry
    dice: {d20: [4], d6: [5]}
    sheets: {Brenna: {hp: 8}, Oswin: {conditions: [angry]}}
  - say: a shift passes
    ruling: {kind: time}
    sheets: {Brenna: {stretch_rest_used: false}, Tilda: {stretch_rest_used: false}}
  - say: we take a stretch rest
    dice: {d6: [1, 1, 2, 2, 3, 3]}
    sheets: {Brenna: {hp: 9}, Tilda: {hp: 3}, Oswin: {conditions: []}}
- name: a new round deals again among the living, and the fight's end collects the cards
  set:
    Brenna: {initiative: [1], turns_used: 1}
    Goblin 1: {hp: 0, conditions: [dead], initiative: [2]}
  turns:
  - say: next round
    dice: {d10: [10], d9: [1], d8: [1], d7: [1], d6: [1], d5: [1]}
    sheets:
      Brenna: {initiative: [10], turns_used: 0}
      Tilda: {initiative: [1]}
      Oswin: {initiative: [2]}
      Goblin 1: {initiative: []}
      Goblin 2: {initiative: [3]}
      Troll: {initiative: [4, 5]}
  - say: Oswin swaps cards with Tilda
    sheets: {Tilda: {initiative: [2]}, Oswin: {initiative: [1]}}
  - say: Oswin passes
    sheets: {Oswin: {turns_used: 1}}
  - {say: "whose turn is it?", mentions: [Tilda]}
  - {say: Oswin swaps cards with Brenna, status: refused}
  - say: the fight is over
    sheets: {Brenna: &none {initiative: [], turns_used: 0}, Tilda: *none, Oswin: *none, Goblin 2: *none, Troll: *none}
- name: an eleventh card starts a fresh deck
  set: {Troll: {ferocity: 6}}
  turns:
  - say: draw initiative
    dice: {d10: [1, 7], d9: [1], d8: [1], d7: [1], d6: [1], d5: [1], d4: [1], d3: [1], d2: [1], d1: [1]}
    sheets: {Brenna: {}, Tilda: {}, Oswin: {}, Goblin 1: {}, Goblin 2: {}, Troll: {initiative: [6, 7, 7, 8, 9, 10]}}
- name: cards drawn at the table
  turns:
  - {say: Tilda drew card 4, sheets: {Tilda: {initiative: [4]}}}
  - {say: Brenna drew an 11, status: refused}
- name: advancement stops at 18, and starts from base chance
  set: {Tilda: {skills: {bows: 18}, marks: [bows]}}
  turns:
  - say: mark swimming for Tilda
    sheets: {Tilda: {marks: [bows, swimming]}}
  - say: roll advancement for Tilda
    dice: {d20: [20, 8]}
    sheets: {Tilda: {skills: {bows: 18, swimming: 8}, marks: []}}
- name: odds with a push, a dodge and death
  set: {Oswin: {hp: 0, death_successes: 2, death_failures: 2, conditions: [dying]}}
  turns:
  - say: what are Tilda's odds on acrobatics if she pushes?
    ruling: {kind: odds, chance: 0.81}
  - say: what are the odds that Brenna hits the troll?
    ruling: {kind: odds, chance: 0.7}
  - say: what are the odds that goblin 1 hits Tilda if she dodges?
    ruling: {kind: odds, chance: 0.175}
  - say: what are the odds that Oswin survives?
    ruling: {kind: odds, chance: 0.45}
- name: a hero and a monster are made by talking
  turns:
  - say: add Runa, strength 14, con 12, agility 15, swords 13, armor 2
    sheets: {Runa: {max_hp: 12, armor: 2, attributes: {str: 14, agl: 15}, skills: {swords: 13}}}
  - say: give Runa a broadsword, 2d6 slashing, durability 15
    sheets: {Runa: {attacks: [{name: broadsword, skill: swords, damage: 2d6, type: slashing, durability: 15}]}}
  - {say: "give Runa a shield, durability 18", sheets: {Runa: {shield: 18}}}
  - {say: "Runa's armor gives a bane on sneaking", sheets: {Runa: {armor_banes: [sneaking]}}}
  - say: Runa learns fireball, elementalism, 2d6 damage, 1d6 more per level
    sheets: {Runa: {spells: [{name: fireball, school: elementalism, damage: 2d6, per_level: 1d6}]}}
  - {say: Runa drops her shield, sheets: {Runa: {shield: null}}}
  - {say: Tilda puts the metal away, sheets: {Tilda: {metal: false}}}
  - say: add a monster called Wyrm, 30 hp, ferocity 2
    sheets: {Wyrm: {side: foes, max_hp: 30, ferocity: 2}}
  - say: give Wyrm a monster attack called bite, 2d8 damage
    sheets: {Wyrm: {monster_attacks: [{name: bite, damage: 2d8}]}}
  - say: the wyrm attacks Runa
    dice: {d8: [3, 4]}
    sheets: {Runa: {hp: 7}, Wyrm: {last_attack: 1}}
- name: willpower is spent only if it is there, and drained as far as zero
  turns:
  - {say: Brenna uses 12 WP, status: refused}
  - {say: the troll drains 12 WP from Tilda, sheets: {Tilda: {wp: 0}}}
- name: a raised shield is a parry, and a difficulty is asked about
  turns:
  - say: goblin 2 slashes at Brenna but she gets her shield up
    dice: {d20: [2, 3], d8: [8]}
    ruling: {kind: defend, weapon: shield, outcome: success}
  - {say: Brenna makes a hard strength roll, status: asked}
- name: a pair named together roll against each other
  turns:
  - say: opposed strength roll between Brenna and the troll
    dice: {d20: [2, 16]}
    rulings: [{who: Brenna, outcome: success}, {who: Troll, outcome: failure}]
- name: a rest with no name is the spotlight's, unless it is ours
  set: {Brenna: {hp: 1}}
  turns:
  - say: Tilda is up
  - say: take a round rest
    dice: {d6: [2]}
    sheets: {Tilda: {round_rest_used: true}}
  - say: let's do a shift rest
    sheets: {Brenna: {hp: 15}, Tilda: {round_rest_used: false}}
- name: real dice, said tersely
  turns:
  - say: Tilda rolls acrobatics and gets 19
    ruling: {total: 19}
  - say: Tilda shoots the troll, rolled 12, 7 damage
    ruling: {kind: attack, damage: 4}
    sheets: {Troll: {hp: 34}}
- name: the odds of hitting, and of felling
  set: {Goblin 1: {hp: 1, armor: 0}}
  turns:
  - say: chance of Tilda hitting goblin 1 from 50 meters
    ruling: {kind: odds, who: Tilda, chance: 0.49}
  - say: what are the odds that Oswin kills the troll?
    ruling: {kind: odds, chance: 0.0}
- name: a weapon is its owner's whoever mends it, and a spell's name ends without a comma
  set: {Oswin: {broken: [staff]}}
  turns:
  - {say: Brenna repairs Oswin's staff, sheets: {Oswin: {broken: []}}}
  - say: Oswin learns healing touch animism heals 2d6
    sheets: {Oswin: {spells: {has: [{name: healing touch, school: animism, heal: 2d6}]}}}
