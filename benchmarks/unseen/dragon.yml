game: dragon
cases:
# PLAY. Table one: terse, the teahouse
- name: "perception"
  turns:
  - say: "mei wit + perception"
    dice: any
    ruling: {kind: check, who: Mei, tested: wit}
    mentions: [perception]
- name: "table lift"
  turns:
  - say: "bao strength, needs 3"
    dice: any
    ruling: {kind: check, who: Bao, tested: strength}
    mentions: [3]
- name: "speed"
  turns:
  - say: "speed rolls for everyone, both sides"
    dice: any
    sheets: {Mei: {}, Bao: {}, Jin: {}, Bandit 1: {}, Bandit 2: {}, Warlord: {}}
- name: "sword"
  turns:
  - say: "mei sword on bandit 1"
    dice: any
    ruling: {kind: attack, who: Mei, against: Bandit 1}
    sheets: {Mei: {}, Bandit 1: {}}
- name: "club"
  turns:
  - say: "bandit 2 clubs bao"
    dice: any
    ruling: {kind: attack, who: Bandit 2, against: Bao}
    sheets: {Bandit 2: {}, Bao: {}}
- name: "nine"
  turns:
  - say: "jin takes 9"
    sheets: {Jin: {hp: 21}}
- name: "resisted"
  turns:
  - say: "bao hit for 14"
    sheets: {Bao: {hp: 37}}
- name: "hp left"
  set: {Warlord: {hp: 17}}
  turns:
  - say: "warlord hp?"
    mentions: [17]
- name: "heal"
  set: {Mei: {hp: 40}}
  turns:
  - say: "mei heals 6"
    sheets: {Mei: {hp: 46}}
- name: "letter"
  turns:
  - say: "jin takes the sealed letter off the table"
    holds: {Jin: [letter]}
# Table two: a rambler, the mountain monastery
- name: "abbot"
  turns:
  - say: "Mei bows very low and asks the abbot if they might stay the night, so let's have a Grace roll from her."
    dice: any
    ruling: {kind: check, who: Mei, tested: grace}
- name: "strange tea"
  turns:
  - say: "There's something odd about the smell of that tea. Jin can roll Intelligence, and his herbs skill applies."
    dice: any
    ruling: {kind: check, who: Jin, tested: intelligence}
    mentions: [herbs]
- name: "thousand steps"
  turns:
  - say: "It's a thousand steps to the top in the blazing sun, and I want an Energy roll from each of the party."
    dice: any
    rulings: [{kind: check, who: Mei, tested: energy}, {kind: check, who: Bao, tested: energy}, {kind: check, who: Jin, tested: energy}]
    never: [{who: Warlord}, {who: Bandit 1}]
- name: "duel"
  turns:
  - say: "The Warlord throws off his cloak and comes at Mei with his saber, and she tries to parry."
    dice: any
    rulings: [{kind: attack, who: Warlord, against: Mei}, {who: Mei, tested: dexterity}]
    sheets: {Warlord: {}, Mei: {}}
- name: "bell tower"
  set: {Jin: {counters: {arrows: 12}}}
  turns:
  - say: "From the top of the bell tower, a good 20 hexes away, Jin shoots at the second bandit."
    dice: any
    ruling: {kind: attack, who: Jin, against: Bandit 2}
    mentions: [9]
    sheets: {Jin: {counters: {arrows: 11}}, Bandit 2: {}}
- name: "patch up"
  set: {Bao: {hp: 22}}
  turns:
  - say: "When the dust settles Jin gets out his bandages and gives Bao first aid."
    dice: any
    ruling: {who: Bao}
    sheets: {Bao: {}, Jin: {}}
- name: "roof tiles"
  turns:
  - say: "The roof gives way under them, and Mei and Bao each take 7 on the way down."
    sheets: {Mei: {hp: 48}, Bao: {hp: 38}}
- name: "alms"
  set: {Bao: {counters: {silver: 12}}}
  turns:
  - say: "Feeling guilty about the roof, Bao gives 5 silver to the monks."
    sheets: {Bao: {counters: {silver: 7}}}
- name: "blossom"
  turns:
  - say: "Plum blossom drifts across the courtyard, and far below you can hear the river."
    status: [done, refused, ignored]
# Table three: spoken, the river barge
- name: "your dexterity"
  turns:
  - say: "Bao is up"
    status: done
  - say: "okay uh roll dexterity to stay on the plank"
    dice: any
    ruling: {kind: check, who: Bao, tested: dexterity}
- name: "reflexes"
  turns:
  - say: "so mei's rolling her speed on reflexes"
    dice: any
    ruling: {who: Mei, tested: reflexes}
    sheets: {Mei: {}}
- name: "staff"
  turns:
  - say: "um bao just whacks the first bandit with his staff"
    dice: any
    ruling: {kind: attack, who: Bao, against: Bandit 1}
    sheets: {Bao: {}, Bandit 1: {}}
- name: "dodge"
  turns:
  - say: "bandit one swings at jin and jin's dodging"
    dice: any
    rulings: [{kind: attack, who: Bandit 1, against: Jin}, {who: Jin, tested: dexterity}]
    sheets: {Bandit 1: {}, Jin: {}}
- name: "punch"
  turns:
  - say: "bao drops the fancy stuff and punches the warlord"
    dice: any
    ruling: {kind: attack, who: Bao, against: Warlord}
    mentions: [fist]
    sheets: {Bao: {}, Warlord: {}}
- name: "other bandit"
  turns:
  - say: "Bandit 1 takes 10"
    sheets: {Bandit 1: {hp: 20}}
  - say: "wait no that was the other bandit"
    sheets: {Bandit 1: {hp: 30}, Bandit 2: {hp: 20}}
- name: "how far"
  turns:
  - say: "how many hexes can bao move again"
    mentions: [6]
- name: "down he goes"
  set: {Bandit 2: {hp: 4}}
  turns:
  - say: "and bandit two takes twelve"
    dice: any
    sheets: {Bandit 2: {hp: -8, conditions: {has: [unconscious]}}}
- name: "tea break"
  turns:
  - say: "i'm gonna put the kettle on does anyone want one"
    status: [done, refused, ignored]
- name: "same roll"
  turns:
  - say: "Mei, roll Resolve"
    dice: any
    ruling: {kind: check, who: Mei, tested: resolve}
  - say: "and jin as well"
    dice: any
    ruling: {kind: check, who: Jin, tested: resolve}
    never: [{who: Mei}]
# Table four: brisk, the warlord's camp
- name: "split"
  turns:
  - say: "Mei splits her dice and attacks both bandits."
    dice: any
    rulings: [{kind: attack, who: Mei, against: Bandit 1}, {kind: attack, who: Mei, against: Bandit 2}]
    sheets: {Mei: {}, Bandit 1: {}, Bandit 2: {}}
- name: "two rolls"
  turns:
  - say: "Charisma from Mei with two bonus dice, Wit from Jin."
    dice: any
    rulings: [{kind: check, who: Mei, tested: charisma}, {kind: check, who: Jin, tested: wit}]
    mentions: [bonus]
- name: "cover"
  turns:
  - say: "Jin shoots the Warlord, who has 1 success of cover."
    dice: any
    ruling: {kind: attack, who: Jin, against: Warlord}
    mentions: [cover]
    sheets: {Jin: {}, Warlord: {}}
- name: "calling rounds"
  turns:
  - say: "New turn"
    dice: any
    sheets: {Mei: {}, Bao: {}, Jin: {}, Bandit 1: {}, Bandit 2: {}, Warlord: {}}
  - say: "OK, on to round 2."
    ruling: {round: 2}
    sheets: {Mei: {}, Bao: {}, Jin: {}, Bandit 1: {}, Bandit 2: {}, Warlord: {}}
- name: "two hurts"
  turns:
  - say: "Warlord takes 11, Mei takes 4."
    sheets: {Warlord: {hp: 29}, Mei: {hp: 51}}
- name: "spoils"
  turns:
  - say: "Mei takes the Warlord's saber."
    holds: {Mei: [saber]}
    lacks: {Warlord: [saber]}
- name: "take back"
  turns:
  - say: "Bao takes 15"
    sheets: {Bao: {hp: 30}}
  - say: "Cancel that."
    sheets: {Bao: {hp: 45}}
- name: "holding rule"
  turns:
  - say: "How long can someone hold a phase for?"
    ruling: {topic: holding}
- name: "more bandits"
  turns:
  - say: "Two more bandits run out of the tents."
    dice: any
    sheets: {Bandit 3: {side: foes}, Bandit 4: {side: foes}}
# PREP
- name: "new hero"
  turns:
  - say: "New PC: Lian, she has Accuracy 6, Dexterity 6, Energy 5, Health 4, spear skill 2, dodge 1, and a spear that's x3."
    dice: any
    sheets: {Lian: {side: party, hp: 45, stats: {accuracy: 6, dexterity: 6, energy: 5, health: 4}}}
    holds: {Lian: [spear, dodge]}
- name: "guards"
  turns:
  - say: "add 3 guards, strength 4 accuracy 4, with halberds x3"
    dice: any
    sheets: {Guard 1: {side: foes, stats: {strength: 4, accuracy: 4}}, Guard 2: {side: foes}, Guard 3: {side: foes}}
    holds: {Guard 1: [halberd], Guard 3: [halberd]}
- name: "tiger"
  turns:
  - say: "I need a tiger with Strength 9, Accuracy 6 and claws at x3."
    dice: any
    sheets: {Tiger: {side: foes, stats: {strength: 9, accuracy: 6}}}
    holds: {Tiger: [claw]}
- name: "pasted villain"
  turns:
  - say: |
      Madam Shu (boss)
      Strength 3, Resistance 4, Health 4
      Accuracy 8, Dexterity 7, Energy 6
      Skills: fan 3, dodge 3
      Weapon: iron fan x2
      Shticks: parry ranged
    dice: any
    sheets: {Madam Shu: {side: foes, hp: 50, stats: {accuracy: 8, dexterity: 7}}}
    holds: {Madam Shu: [iron fan, dodge, parry ranged]}
- name: "assassin later"
  turns:
  - say: "Put an assassin in the bestiary for another night, Accuracy 7, Dexterity 7, dagger x3."
    dice: any
    sheets: {Assassin: null}
- name: "ferry"
  turns:
  - say: "Save an encounter called Ferry Raid with two pirates"
    dice: any
    sheets: {Pirate 1: null, Pirate 2: null}
  - say: "ok put Ferry Raid on the table"
    dice: any
    sheets: {Pirate 1: {side: foes}, Pirate 2: {side: foes}}
- name: "stat raised"
  turns:
  - say: "Jin bought his Accuracy up to 6."
    sheets: {Jin: {stats: {accuracy: 6}}}
- name: "skills"
  turns:
  - say: "bao gets dodge 1, and staff goes to 3"
    sheets: {Bao: {skills: {dodge: 1, staff: 3}}}
- name: "shtick"
  turns:
  - say: "Give Mei the parry ranged shtick."
    holds: {Mei: [parry ranged]}
- name: "travel kit"
  turns:
  - say: "Jin sets out with a medicine box, a writing brush and 24 arrows."
    sheets: {Jin: {counters: {arrows: 24}}}
    holds: {Jin: [medicine, brush]}
- name: "a name for him"
  turns:
  - say: "Change the Warlord's name to General Kuo."
    sheets: {Warlord: null, General Kuo: {side: foes, hp: 40}}
- name: "name only"
  turns:
  - say: "We've got a new player, her character's called Xiu."
    dice: any
    sheets: {Xiu: {side: party}}
