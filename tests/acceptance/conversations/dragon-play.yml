# The rulebook's worked examples, a sentence for each mechanic, and wording that is easy to misread.
game: dragon
cases:
- name: the book's speed roll and yahtzee
  turns:
  - {say: Mei rolls speed on Reflexes, dice: {d10: [2, 5, 5, 8]}, sheets: {Mei: {phases: [2, 5, 8]}}}
  - {say: Undo, sheets: {Mei: {phases: []}}}
  - {say: Mei rolls speed, dice: {d10: [6, 6, 6, 6]}, ruling: {outcome: yahtzee}, sheets: {Mei: {phases: [1, 2, 3, 4]}}}
  - {say: "She wants 2, 4, 6 and 8", sheets: {Mei: {phases: [2, 4, 6, 8]}}}
- name: the book's chop on a Social speed costs three later phases
  set: {Mei: {speed: social, phases: [3, 5, 8]}}
  turns:
  - say: Mei trades in phases to chop Bandit 1
    dice: {d10: [1, 1, 1, 1, 1, 1, 7]}
    sheets: {Mei: {phases: []}, Bandit 1: {hp: 26}}
- name: the book's two looks around
  set: {Mei: {phases: [1, 5, 8]}}
  turns:
  - {say: "Mei looks around, free Wit roll with Perception", dice: {d10: [6, 1, 1, 1, 1]}, ruling: {successes: 1}}
  - say: Mei spends her diced action on a Wit roll with Perception
    dice: {d10: [1, 1, 1, 1, 1]}
    sheets: {Mei: {phases: [5]}}
- name: the book's holds
  set: {Jin: {phases: [1, 4]}, Bao: {phases: [1]}}
  turns:
  - {say: Jin holds to shoot the first guy who moves, sheets: {Jin: {held: true, phases: [4]}}, mentions: [first guy]}
  - {say: Bao holds to grab anyone who steps into the courtyard, sheets: {Bao: {held: true, phases: []}}}
  - {say: Go to round 4, sheets: {Jin: {held: false}}}
- name: the book's hero and warlord
  set: {Mei: {phases: [1, 2, 3, 4, 5]}, Warlord: {phases: [8, 10]}}
  turns:
  - {say: Mei offers the Warlord a bonus phase, sheets: {Warlord: {phases: [1, 8, 10]}}}
  - {say: The Warlord holds, status: refused}
  - say: The Warlord chops Mei
    dice: {d10: [7, 1, 1, 1, 1]}
    sheets: {Warlord: {phases: [8, 10]}, Mei: {hp: 49}}
  - {say: Next round, sheets: {Mei: {phases: [2, 3, 4, 5]}}}
  - {say: Mei chops the Warlord, dice: {d10: [7, 7, 7, 7, 7, 7, 7]}, sheets: {Mei: {}, Warlord: {hp: 20}}}
  - {say: Next round}
  - {say: Mei chops the Warlord, dice: {d10: [7, 7, 7, 7, 7, 7, 7]}, sheets: {Mei: {}, Warlord: {hp: 0, conditions: []}}}
  - {say: Next round}
  - say: Mei chops the Warlord
    dice: {d10: [7, 1, 1, 1, 1, 1, 1, 7, 1, 1, 1]}
    sheets: {Mei: {phases: [5]}, Warlord: {hp: -2, conditions: [unconscious], phases: []}}
  - {say: Go to round 8, ruling: {acting: []}, sheets: {Mei: {phases: []}}}
- name: rolls and figures
  turns:
  - say: Mei, Wit roll with Perception, she needs two successes
    dice: {d10: [6, 7, 2, 2, 2]}
    ruling: {successes: 2, outcome: success}
  - {say: "How far can Mei move?", mentions: [5 hexes]}
  - {say: Bao rolls Strength for extra movement, dice: {d10: [9, 10, 8, 1, 1, 1, 1, 1]}, ruling: {hexes: 4}}
  - {say: "What's Mei's Body?", mentions: [3]}
  - {say: "Odds of two successes on Bao's Strength?", ruling: {kind: odds, chance: 0.4967}}
- name: rounds and phases
  set: {Mei: {phases: [3, 6, 9]}, Bao: {phases: [1, 2, 7]}, Jin: {phases: [2, 8, 9]}}
  turns:
  - {say: "Who's up?", ruling: {round: 1, acting: [Bao]}}
  - {say: Bao spends his phase, sheets: {Bao: {phases: [2, 7]}}}
  - {say: Mei aborts to dodge, dice: {d10: [1, 1, 1, 1, 1, 1, 1, 1]}, sheets: {Mei: {phases: [6, 9]}}}
  - {say: Next round, ruling: {round: 2, acting: [Bao, Jin]}}
  - {say: Bao holds for whoever opens the door, sheets: {Bao: {held: true}}}
  - {say: Jin shoots, status: asked}
  - {say: Bandit 1, dice: {d10: [1, 1, 1, 1, 1]}, sheets: {Jin: {phases: [8]}}}
  - {say: Go to round 5, ruling: {round: 5}}
  - {say: Mei trades in phases to attack now, status: asked}
  - {say: The Warlord, dice: {d10: [1, 1, 1, 1, 1, 1, 1]}, sheets: {Mei: {phases: []}}}
  - say: New turn
    dice: any
    ruling: {kind: initiative, round: 1}
    sheets: {Mei: {}, Bao: {}, Jin: {}, Bandit 1: {}, Bandit 2: {}, Warlord: {}}
- name: attacks
  turns:
  - {say: "Bandit 1 clubs Jin, who dodges", dice: {d10: [7, 1, 1, 1, 6, 1, 1, 1]}, ruling: {kind: attack, outcome: miss}}
  - say: Mei splits her dice between the two bandits
    dice: {d10: [7, 1, 1, 1, 7, 7, 1]}
    sheets: {Bandit 1: {hp: 26}, Bandit 2: {hp: 23}}
  - {say: Mei attacks the Warlord, dice: {d10: [7, 7, 1, 1, 1, 1, 1]}, sheets: {Warlord: {hp: 35}}}
  - {say: Jin shoots Bandit 2 at 20 hexes, dice: {d10: [2, 2, 2, 2, 2]}, ruling: {target: 9, outcome: miss}}
- name: harm and healing
  set: {Jin: {hp: 10}, Mei: {hp: 40}}
  turns:
  - {say: Bao is hit for 8, sheets: {Bao: {hp: 43}}}
  - {say: Jin gives Bao first aid, dice: {d10: [7, 1, 1, 1, 1, 1]}, sheets: {Bao: {hp: 45}}}
  - {say: Jin takes 12, dice: {d10: [7, 1, 1]}, sheets: {Jin: {hp: -2, conditions: [unconscious]}}}
  - {say: Death check for Jin, dice: {d10: [1, 1, 1]}, sheets: {Jin: {conditions: [unconscious, dying]}}}
  - {say: Mei heals 5, sheets: {Mei: {hp: 45}}}
- name: making characters aloud
  turns:
  - say: Add Old Wu, he has Intelligence 7, Sword 2 and a staff
    sheets: {Old Wu: {stats: {intelligence: 7}, skills: {sword: 2}, weapons: [{name: staff, multiplier: 2}]}}
  - say: Give Wu a jian, times 3, using sword
    sheets: {Old Wu: {weapons: [{name: staff}, {name: jian, multiplier: 3, skill: sword}]}}
  - {say: Wu has Dodge 1 and Perception 2, sheets: {Old Wu: {skills: {dodge: 1, perception: 2}}}}
  - {say: Wu's sword skill goes up by 1, sheets: {Old Wu: {skills: {sword: 3}}}}
- name: a bonus phase goes to the one who is offered it
  set: {Jin: {phases: [1]}, Bandit 1: {phases: [5]}, Warlord: {phases: [6]}}
  turns:
  - {say: Jin yells at them to surrender and gives the Warlord a bonus phase, sheets: {Warlord: {phases: [1, 6]}}}
  - {say: Bandit 1 gets a bonus phase from Jin, ruling: {who: Jin}, sheets: {Bandit 1: {phases: [1, 5]}}}
- name: a late dodge is the target's, whatever its pronoun
  set: {Bandit 1: {pronoun: it}}
  turns:
  - {say: Bao attacks Bandit 1, dice: {d10: [7, 1, 1, 1]}, sheets: {Bandit 1: {hp: 23}}}
  - {say: He dodges, dice: {d10: [7, 1, 1]}, sheets: {Bandit 1: {hp: 30}}}
- name: resting has no rate, so it is asked for
  set: {Mei: {hp: 30}}
  turns:
  - {say: The party rests for the night, status: asked}
  - {say: "10", sheets: {Mei: {hp: 40}}}
- name: dictated phases, and the odds through a dodge
  turns:
  - {say: Bao goes in 3 and 7, sheets: {Bao: {phases: [3, 7]}}}
  - {say: Bao trades his 3 and his 7, sheets: {Bao: {phases: [1]}}}
  - {say: "What are the odds that Mei hits the Warlord if he dodges?", ruling: {kind: odds, who: Mei, against: Warlord}}
