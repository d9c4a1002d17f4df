game: dragon
cases:
- name: "swordswoman in a ramble"
  turns:
  - say: "So Hana emailed me her character at like midnight, her name's Lian, strength 4, accuracy 6, dexterity 7, sword skill 2, and she carries a jian, that's a x3 blade"
    sheets: {Lian: {side: party, stats: {strength: 4, accuracy: 6, dexterity: 7}, skills: {sword: 2}}}
    holds: {Lian: [jian]}
- name: "terse pirates"
  turns:
  - say: "3 pirates, str 4 acc 5 dex 3, cutlass x3"
    sheets: {Pirate 1: {side: foes, stats: {strength: 4, accuracy: 5, dexterity: 3}}, Pirate 2: {stats: {accuracy: 5}}, Pirate 3: {stats: {accuracy: 5}}}
    holds: {Pirate 3: [cutlass]}
- name: "pasted villain"
  turns:
  - say: |
      Iron Crane (villain)
      Strength 6, Resistance 5, Health 5
      Accuracy 7, Dexterity 6, Energy 5
      Skills: Spear 3, Dodge 2
      Weapon: spear x3
    sheets: {Iron Crane: {side: foes, hp: 50, stats: {strength: 6, accuracy: 7, dexterity: 6}, skills: {spear: 3, dodge: 2}}}
- name: "monk piece by piece"
  turns:
  - say: "new player character: Shen"
    sheets: {Shen: {side: party}}
  - say: "he's health 5 energy 6 chi 4"
    sheets: {Shen: {stats: {health: 5, energy: 6, chi: 4}}}
  - say: "plus brawling 3, dodge 2, and he's got a begging bowl"
    sheets: {Shen: {skills: {brawling: 3, dodge: 2}}}
    holds: {Shen: [bowl]}
- name: "points spent"
  turns:
  - say: "xp spends - Mei dodge to 3, Bao accuracy to 5, Jin herbs to 2"
    sheets: {Mei: {skills: {dodge: 3}}, Bao: {stats: {accuracy: 5}}, Jin: {skills: {herbs: 2}}}
- name: "a shtick learned"
  turns:
  - say: "after all that training on the mountain mei gets the parry ranged shtick"
    holds: {Mei: [parry ranged]}
- name: "tiger kept back"
  turns:
  - say: "put a tiger in the bestiary for later, strength 8, accuracy 6, claws x2"
    sheets: {Tiger: null}
  - say: "The grass parts and there it is. Bring the tiger in"
    sheets: {Tiger: {side: foes, stats: {strength: 8, accuracy: 6}}}
- name: "teahouse saved"
  turns:
  - say: "I want an encounter ready for the second half, call it Teahouse Brawl, five thugs, strength 4"
    sheets: {Thug 1: null, Thug 5: null}
- name: "rooftop run"
  turns:
  - say: "prepare an encounter called Rooftops with 2 assassins, dexterity 7"
    sheets: {Assassin 1: null}
  - say: "ok tiles creak overhead, start the rooftops encounter"
    sheets: {Assassin 1: {side: foes, stats: {dexterity: 7}}, Assassin 2: {side: foes, stats: {dexterity: 7}}}
- name: "third bandit"
  turns:
  - say: "chuck in a third bandit just like the others"
    sheets: {Bandit 3: {side: foes, hp: 30, stats: {strength: 5}}}
- name: "spoken kit"
  turns:
  - say: "uh jin starts with twenty four arrows a medicine box and um ten silver"
    sheets: {Jin: {counters: {arrows: 24, silver: 10}}}
    holds: {Jin: [medicine]}
- name: "warlord beefed up"
  turns:
  - say: "Set the Warlord's resistance to 6"
    sheets: {Warlord: {stats: {resistance: 6}}}
  - say: "and he should have a dagger up his sleeve too, x3"
    holds: {Warlord: [dagger]}
- name: "travelling clothes"
  turns:
  - say: "Mei has a straw hat and a lantern"
    holds: {Mei: [hat, lantern]}
  - say: "Bao gets the same"
    holds: {Bao: [hat, lantern]}
- name: "guards sharpened"
  turns:
  - say: "add 2 guards"
    sheets: {Guard 1: {side: foes}, Guard 2: {side: foes}}
  - say: "they're both accuracy 5 with halberds, x3"
    sheets: {Guard 1: {stats: {accuracy: 5}}, Guard 2: {stats: {accuracy: 5}}}
    holds: {Guard 1: [halberd], Guard 2: [halberd]}
- name: "stat looked up"
  turns:
  - say: "how many dice does mei have in dex"
    mentions: [8]
- name: "looking round the market"
  turns:
  - say: "The market's heaving, lanterns everywhere, and someone's definitely following them, so Mei give me wit with perception"
    dice: any
    ruling: {kind: check, who: Mei, tested: wit}
    mentions: [perception]
    sheets: {Mei: {}}
- name: "terse strength"
  turns:
  - say: "bao str diff 8"
    dice: any
    ruling: {kind: check, who: Bao, tested: strength, target: 8}
    sheets: {Bao: {}}
- name: "sniffing the tea"
  turns:
  - say: "jin sniffs the tea to see whats in it so thats intelligence with his herbs"
    dice: any
    ruling: {kind: check, who: Jin, tested: intelligence}
    mentions: [herbs]
    sheets: {Jin: {}}
- name: "ghost wails"
  turns:
  - say: "The ghost opens her mouth and just keeps opening it. Resolve rolls, all three of you."
    dice: any
    rulings: [{who: Mei, tested: resolve}, {who: Bao, tested: resolve}, {who: Jin, tested: resolve}]
    never: [{who: Warlord}]
    sheets: {Mei: {}, Bao: {}, Jin: {}}
- name: "at the magistrate's"
  turns:
  - say: "Mei does the bowing, roll grace, while Jin does the talking, charisma"
    dice: any
    rulings: [{kind: check, who: Mei, tested: grace}, {kind: check, who: Jin, tested: charisma}]
    sheets: {Mei: {}, Jin: {}}
- name: "next across the beam"
  turns:
  - say: "Mei rolls dexterity to run along the beam"
    dice: any
    sheets: {Mei: {}}
  - say: "and now Bao, god help him"
    dice: any
    ruling: {kind: check, who: Bao, tested: dexterity}
    never: [{who: Mei}]
    sheets: {Bao: {}}
- name: "spotlight chi"
  turns:
  - say: "Jin, you're up"
    sheets: {Jin: {}}
  - say: "you reach out to feel the shrine's spirit, roll me chi"
    dice: any
    ruling: {kind: check, who: Jin, tested: chi}
    sheets: {Jin: {}}
- name: "secret wit"
  turns:
  - say: "secret wit roll for bao pls"
    dice: any
    ruling: {who: Bao, tested: wit, secret: true}
    sheets: {Bao: {}}
- name: "speed for all"
  turns:
  - say: "Swords come out all over the teahouse. New turn, roll speed for everybody, bad guys too"
    dice: any
    rulings: [{who: Mei}, {who: Bao}, {who: Jin}, {who: Warlord}, {who: Bandit 1}, {who: Bandit 2}]
    sheets: {Mei: {}, Bao: {}, Jin: {}, Warlord: {}, Bandit 1: {}, Bandit 2: {}}
- name: "speed picks"
  turns:
  - say: "speeds: mei reflexes, bao body, jin's going with reflexes this time. roll em"
    dice: any
    rulings: [{who: Mei, tested: reflexes}, {who: Bao, tested: body}, {who: Jin, tested: reflexes}]
    sheets: {Mei: {}, Bao: {}, Jin: {speed: reflexes}, Warlord: {}, Bandit 1: {}, Bandit 2: {}}
- name: "off the balcony"
  turns:
  - say: "Mei kicks off the balcony rail, sleeves everywhere, and comes down sword first on the Warlord"
    dice: any
    ruling: {kind: attack, who: Mei, against: Warlord}
    sheets: {Mei: {}, Warlord: {}}
- name: "terse staff"
  turns:
  - say: "bao staff bandit 2"
    dice: any
    ruling: {kind: attack, who: Bao, against: Bandit 2}
    sheets: {Bao: {}, Bandit 2: {}}
- name: "long shot"
  turns:
  - say: "jin shoots at the first bandit hes about twelve hexes off"
    dice: any
    ruling: {kind: attack, who: Jin, against: Bandit 1, target: 8}
    sheets: {Jin: {}, Bandit 1: {}}
- name: "abort to dodge"
  set: {Mei: {phases: [3, 6, 9]}}
  turns:
  - say: "Warlord cuts at Mei with the saber, she aborts to dodge"
    dice: any
    rulings: [{kind: attack, who: Warlord, against: Mei}, {kind: defend, who: Mei}]
    sheets: {Warlord: {}, Mei: {}}
- name: "staff parry"
  set: {Bao: {phases: [4, 8]}}
  turns:
  - say: "bandit one swings his club at bao and bao parries it with the staff"
    dice: any
    rulings: [{kind: attack, who: Bandit 1, against: Bao}, {kind: defend, who: Bao}]
    sheets: {Bandit 1: {}, Bao: {}}
- name: "split dice"
  turns:
  - say: "Mei's splitting her dice, one cut at each bandit"
    dice: any
    rulings: [{kind: attack, who: Mei, against: Bandit 1}, {kind: attack, who: Mei, against: Bandit 2}]
    sheets: {Mei: {}, Bandit 1: {}, Bandit 2: {}}
- name: "second club"
  turns:
  - say: "Bandit 1 attacks Bao"
    dice: any
    sheets: {Bandit 1: {}, Bao: {}}
  - say: "the other bandit does the same"
    dice: any
    ruling: {kind: attack, who: Bandit 2, against: Bao}
    sheets: {Bandit 2: {}, Bao: {}}
- name: "hitting back"
  turns:
  - say: "Warlord attacks Mei"
    dice: any
    sheets: {Warlord: {}, Mei: {}}
  - say: "oh she's furious now, she slashes him right back"
    dice: any
    ruling: {kind: attack, who: Mei, against: Warlord}
    sheets: {Mei: {}, Warlord: {}}
- name: "bare fist"
  turns:
  - say: "Bao's turn"
    sheets: {Bao: {}}
  - say: "he just punches the warlord in the face"
    dice: any
    ruling: {kind: attack, who: Bao, against: Warlord}
    sheets: {Bao: {}, Warlord: {}}
- name: "roof comes down"
  turns:
  - say: "roof comes in. after resistance that's 9 to Mei, 4 to Bao, 11 to Jin"
    sheets: {Mei: {hp: 46}, Bao: {hp: 41}, Jin: {hp: 19}}
- name: "wrong victim"
  turns:
  - say: "Jin loses 8 hp"
    sheets: {Jin: {hp: 22}}
  - say: "sorry that should've been Bao not Jin"
    sheets: {Jin: {hp: 30}, Bao: {hp: 37}}
- name: "how is the boss"
  turns:
  - say: "Warlord loses 13 hit points"
    sheets: {Warlord: {hp: 27}}
  - say: "and another 6"
    sheets: {Warlord: {hp: 21}}
  - say: "where's that leave him"
    mentions: [21]
- name: "down he goes"
  set: {Bandit 2: {hp: 4}}
  turns:
  - say: "the cart rolls right over bandit 2, knock 10 hp off him"
    dice: any
    sheets: {Bandit 2: {hp: -6, conditions: {has: [unconscious]}}}
- name: "patching up"
  set: {Bao: {hp: 20}}
  turns:
  - say: "Once it's quiet Jin gets his bandages out and does first aid on Bao"
    dice: any
    ruling: {kind: heal, who: Bao}
    sheets: {Bao: {}, Jin: {}}
- name: "elixir drunk"
  set: {Mei: {hp: 30}}
  turns:
  - say: "Mei has a ginseng elixir"
    holds: {Mei: [elixir]}
  - say: "she knocks it back and heals 12"
    sheets: {Mei: {hp: 42}}
    lacks: {Mei: [elixir]}
- name: "drugged wine"
  turns:
  - say: "the wine was drugged, Bao's out cold, mark him unconscious"
    sheets: {Bao: {conditions: {has: [unconscious]}}}
- name: "holding at the door"
  set: {Jin: {phases: [1, 7]}}
  turns:
  - say: "good guys in 1"
    sheets: {Jin: {}}
  - say: "jin's gonna hold til someone comes through that door"
    sheets: {Jin: {held: true}}
- name: "who goes in one"
  set: {Mei: {phases: [1, 5]}, Warlord: {phases: [1, 8]}, Bao: {phases: [4]}}
  turns:
  - say: "ok round 1, who've we got"
    mentions: [Mei, Warlord]
    sheets: {Mei: {}, Warlord: {}}
- name: "saddlebags"
  set: {Bao: {counters: {silver: 3}}}
  turns:
  - say: "In the saddlebags there's 25 silver, which Bao pockets, and a sealed letter that goes to Mei"
    sheets: {Bao: {counters: {silver: 28}}}
    holds: {Mei: [letter]}
    lacks: {Bao: [letter]}
- name: "buying a gourd"
  set: {Bao: {counters: {silver: 9}}}
  turns:
  - say: "bao buys a wine gourd 2 silver"
    sheets: {Bao: {counters: {silver: 7}}}
    holds: {Bao: [gourd]}
- name: "seal handed on"
  turns:
  - say: "Jin takes the jade seal"
    holds: {Jin: [seal]}
  - say: "he slips it to Mei before the guards search him"
    holds: {Mei: [seal]}
    lacks: {Jin: [seal]}
- name: "yahtzee question"
  turns:
  - say: "wait what happens if all your speed dice come up the same number"
    ruling: {kind: rule}
- name: "film talk"
  turns:
  - say: "this is basically the bamboo scene from that film we watched at Tom's"
    status: [done, refused, ignored]
- name: "bad dumplings"
  turns:
  - say: "Everyone except Jin rolls health, he didn't touch the dumplings"
    dice: any
    rulings: [{who: Mei, tested: health}, {who: Bao, tested: health}]
    never: [{who: Jin}, {who: Warlord}]
    sheets: {Mei: {}, Bao: {}}
- name: "dart taken back"
  turns:
  - say: "Mei loses 7 hp to the dart trap"
    sheets: {Mei: {hp: 48}}
  - say: "oh right she already jammed that one didnt she, undo that"
    sheets: {Mei: {hp: 55}}
