game: agama
cases:
# PLAY. Table one: terse, the hobgoblin watchtower
- name: "muscle"
  turns:
  - say: "grudge muscle"
    dice: any
    ruling: {kind: check, who: Grudge, tested: muscle}
- name: "all listen"
  turns:
  - say: "sense check, whole party"
    dice: any
    rulings: [{kind: check, who: Ralph, tested: sense}, {kind: check, who: Grudge, tested: sense}, {kind: check, who: Jouicelle, tested: sense}, {kind: check, who: Zitto, tested: sense}]
    never: [{who: Hobgoblin 1}]
- name: "lock"
  turns:
  - say: "ralph pick locks on the trapdoor"
    dice: any
    ruling: {kind: check, who: Ralph, tested: pick locks}
- name: "axe"
  turns:
  - say: "grudge axes hobgoblin 1"
    dice: any
    ruling: {kind: attack, who: Grudge, against: Hobgoblin 1}
    sheets: {Grudge: {}, Hobgoblin 1: {}}
- name: "spear"
  turns:
  - say: "hobgoblin 2 spear vs jouicelle"
    dice: any
    ruling: {kind: attack, who: Hobgoblin 2, against: Jouicelle}
    mentions: [spear]
    sheets: {Hobgoblin 2: {}, Jouicelle: {}}
- name: "six sharp"
  turns:
  - say: "ralph takes 6 sharp"
    sheets: {Ralph: {hp_damage: 6, wounds: 3}}
- name: "through armour"
  turns:
  - say: "grudge hit for 20 blunt"
    sheets: {Grudge: {hp_damage: 8, wounds: 2}}
- name: "stun point"
  turns:
  - say: "fire giant stun point?"
    mentions: [30]
- name: "stun shaken off"
  set: {Ralph: {conditions: [stunned]}}
  turns:
  - say: "ralph no longer stunned"
    sheets: {Ralph: {conditions: {lacks: [stunned]}}}
- name: "strongbox"
  set: {Zitto: {counters: {gold: 6}}}
  turns:
  - say: "zitto pockets 14 gold and a signet ring"
    sheets: {Zitto: {counters: {gold: 20}}}
    holds: {Zitto: [signet]}
# Table two: a rambler, the volcano forge
- name: "chain bridge"
  turns:
  - say: "The chain bridge is swinging like mad over the lava, so Jouicelle is going to have to make me a hard agility check."
    dice: any
    ruling: {kind: check, who: Jouicelle, tested: agility}
    mentions: [hard]
- name: "sweet talk"
  turns:
  - say: "Zitto puts on his most winning smile for the forge mistress. Charisma check, and he's trying hard."
    dice: any
    ruling: {kind: check, who: Zitto, tested: charisma}
    sheets: {Zitto: {pp_spent: 1}}
- name: "fumes"
  turns:
  - say: "The fumes down here are just vile, and I'd like vitality saves from Ralph and Grudge since they went in first."
    dice: any
    rulings: [{kind: save, who: Ralph, tested: vitality}, {kind: save, who: Grudge, tested: vitality}]
    never: [{who: Zitto}, {who: Jouicelle}]
- name: "hammer falls"
  turns:
  - say: "The giant turns from the anvil, lifts that enormous war hammer and brings it down on Grudge."
    dice: any
    ruling: {kind: attack, who: Fire Giant, against: Grudge}
    sheets: {Fire Giant: {}, Grudge: {}}
- name: "arrow from the ledge"
  set: {Jouicelle: {counters: {arrows: 12}}}
  turns:
  - say: "From up on the ledge our ranger draws and looses an arrow at the fire giant."
    dice: any
    ruling: {kind: attack, who: Jouicelle, against: Fire Giant}
    sheets: {Jouicelle: {counters: {arrows: 11}}, Fire Giant: {}}
- name: "blessing"
  turns:
  - say: "The little shrine glows and Grudge feels ten feet tall, give him zeal +2d."
    sheets: {Grudge: {zeal: 2}}
- name: "slag"
  turns:
  - say: "A lump of slag clips Zitto on the way past and he takes 4 impact."
    sheets: {Zitto: {hp_damage: 4, wounds: 0, conditions: {has: [stunned]}}}
- name: "colour"
  turns:
  - say: "You can feel the heat through the soles of your boots, and the whole mountain seems to be breathing."
    status: [done, refused, ignored]
- name: "camp"
  set: {Ralph: {pp_spent: 3}, Zitto: {pp_spent: 5}}
  turns:
  - say: "They find a cool cave on the way down, eat a proper dinner and sleep the whole night through."
    dice: any
    sheets: {Ralph: {pp_spent: 0}, Zitto: {pp_spent: 0}, Grudge: {}, Jouicelle: {}}
# Table three: spoken, a dockside brawl
- name: "arm wrestling"
  turns:
  - say: "okay so grudge and jouicelle are arm wrestling so that's muscle against muscle"
    dice: any
    ruling: {kind: contest, who: Grudge, against: Jouicelle, tested: muscle}
- name: "drunk"
  turns:
  - say: "and uh after all that rum ralph's got one die of delirium"
    sheets: {Ralph: {delirium: 1}}
- name: "missile"
  turns:
  - say: "um zitto fires off a magic missile at the second hobgoblin"
    dice: any
    ruling: {who: Zitto, against: Hobgoblin 2}
    mentions: [magic missile]
    sheets: {Zitto: {}, Hobgoblin 2: {}}
- name: "parry"
  turns:
  - say: "hobgoblin one swings its mace at ralph and ralph's gonna parry"
    dice: any
    rulings: [{kind: attack, who: Hobgoblin 1, against: Ralph}, {who: Ralph}]
    mentions: [parry]
    sheets: {Hobgoblin 1: {}, Ralph: {}}
- name: "catching breath"
  set: {Grudge: {hp_damage: 11}}
  turns:
  - say: "grudge is just gonna use his turn to recover some hit points"
    dice: any
    ruling: {who: Grudge}
    sheets: {Grudge: {pp_spent: 1}}
- name: "wrong target"
  turns:
  - say: "Hobgoblin 1 takes 5 piercing"
    sheets: {Hobgoblin 1: {hp_damage: 5, wounds: 5}}
  - say: "oops no i meant hobgoblin two"
    sheets: {Hobgoblin 1: {hp_damage: 0, wounds: 0}, Hobgoblin 2: {hp_damage: 5, wounds: 5}}
- name: "your luck"
  turns:
  - say: "Jouicelle is up"
    status: done
  - say: "alright let's see uh give me a luck check"
    dice: any
    ruling: {kind: check, who: Jouicelle, tested: luck}
- name: "mojo left"
  turns:
  - say: "wait how many mojo does ralph have left"
    mentions: [3]
- name: "the cat"
  turns:
  - say: "sorry can somebody let the cat out"
    status: [done, refused, ignored]
# Table four: brisk, the toll house
- name: "forged pass"
  turns:
  - say: "Intellect check for Ralph on the fake pass, with his forgery bonus."
    dice: any
    ruling: {kind: check, who: Ralph, tested: intellect}
    mentions: [forgery]
- name: "two jobs"
  turns:
  - say: "Zitto rolls misdirection, Jouicelle gives me a reflex check."
    dice: any
    rulings: [{kind: check, who: Zitto, tested: misdirection}, {kind: check, who: Jouicelle, tested: reflex}]
- name: "thunderstrike"
  turns:
  - say: "Grudge uses thunderstrike and goes at the giant with his axe."
    dice: any
    ruling: {kind: attack, who: Grudge, against: Fire Giant}
    mentions: [thunderstrike]
    sheets: {Grudge: {}, Fire Giant: {}}
- name: "both on the warrior"
  turns:
  - say: "Both hobgoblins attack Grudge."
    dice: any
    rulings: [{kind: attack, who: Hobgoblin 1, against: Grudge}, {kind: attack, who: Hobgoblin 2, against: Grudge}]
    sheets: {Hobgoblin 1: {}, Hobgoblin 2: {}, Grudge: {}}
- name: "shelf"
  turns:
  - say: "Jouicelle takes 8 blunt and Ralph's knocked prone."
    sheets: {Jouicelle: {hp_damage: 8, wounds: 2}, Ralph: {conditions: {has: [prone]}}}
- name: "same again"
  turns:
  - say: "Ralph, reflex save"
    dice: any
    ruling: {kind: save, who: Ralph, tested: reflex}
  - say: "Grudge too."
    dice: any
    ruling: {kind: save, who: Grudge, tested: reflex}
    never: [{who: Ralph}]
- name: "restock"
  set: {Jouicelle: {counters: {gold: 15, arrows: 4}}}
  turns:
  - say: "Jouicelle buys 20 arrows for 2 gold."
    sheets: {Jouicelle: {counters: {gold: 13, arrows: 24}}}
- name: "take it back"
  turns:
  - say: "Zitto takes 3 sharp"
    sheets: {Zitto: {hp_damage: 3, wounds: 1}}
  - say: "Undo that, he was behind the door."
    sheets: {Zitto: {hp_damage: 0, wounds: 0}}
- name: "suck ac"
  turns:
  - say: "When do I use suck AC instead of the normal one?"
    ruling: {topic: armor-class}
- name: "third hobgoblin"
  turns:
  - say: "Another hobgoblin comes down the stairs."
    dice: any
    sheets: {Hobgoblin 3: {side: foes}}
# PREP
- name: "new priestess"
  turns:
  - say: "New PC called Maren, she's a cleric 2d8. Spirit 3d8, muscle 1d6, 14 hp, AC 7, with a mace doing 1d8 blunt."
    dice: any
    sheets: {Maren: {side: party, hp: 14, ac: 7, abilities: {spirit: 3d8, muscle: 1d6}}}
    holds: {Maren: [cleric, mace]}
- name: "wolves"
  turns:
  - say: "add two wolves, hp 10, ac 3, attack 2d6, bite 1d6 piercing"
    dice: any
    sheets: {Wolf 1: {side: foes, hp: 10, ac: 3}, Wolf 2: {side: foes, hp: 10, ac: 3}}
    holds: {Wolf 1: [bite], Wolf 2: [bite]}
- name: "pasted minotaur"
  turns:
  - say: |
      Minotaur
      Large
      Vitality 3d8, Muscle 3d10, Reflex 1d8, Sense 2d6
      Agility 1d8, Attack 2d8
      AC 9/5, HP 36, Stun 14, WP 30, Break 10
      Great axe 1d12 sharp
      Horns 1d8 piercing
    dice: any
    sheets: {Minotaur: {side: foes, hp: 36, ac: 9, wp: 30, abilities: {muscle: 3d10}}}
    holds: {Minotaur: [axe, 1d12, horn]}
- name: "villain"
  turns:
  - say: "My villain is a necromancer named Vael, 20 hit points, intellect 3d10, and he carries a bone wand."
    dice: any
    sheets: {Vael: {side: foes, hp: 20, abilities: {intellect: 3d10}}}
    holds: {Vael: [wand]}
- name: "salamander later"
  turns:
  - say: "Keep a salamander in the bestiary for next week, 22 hp and AC 6."
    dice: any
    sheets: {Salamander: null}
- name: "kennel"
  turns:
  - say: "Set up an encounter named Kennels with three hounds, 8 hp apiece"
    dice: any
    sheets: {Hound 1: null, Hound 2: null, Hound 3: null}
  - say: "bring on the Kennels encounter"
    dice: any
    sheets: {Hound 1: {side: foes, hp: 8}, Hound 2: {hp: 8}, Hound 3: {hp: 8}}
- name: "better reflex"
  turns:
  - say: "Ralph's reflex goes up to 2d10"
    sheets: {Ralph: {abilities: {reflex: 2d10}}}
- name: "new armour figures"
  turns:
  - say: "set zitto ac 5, suck ac 3"
    sheets: {Zitto: {ac: 5, suck_ac: 3}}
- name: "knife for the ranger"
  turns:
  - say: "Jouicelle should also have a hunting knife, 1d4 sharp."
    holds: {Jouicelle: [knife, bow]}
- name: "kit"
  turns:
  - say: "Put a grappling hook, a tent and 30 gold on Grudge's sheet."
    sheets: {Grudge: {counters: {gold: 30}}}
    holds: {Grudge: [hook, tent]}
- name: "new feat"
  turns:
  - say: "Ralph has a new rogue feat, disarm traps, difficulty -1."
    holds: {Ralph: [disarm trap, pick lock]}
- name: "no giant"
  turns:
  - say: "take the fire giant out, they won't get that far"
    sheets: {Fire Giant: null}
