game: agama
cases:
# ---- Table 1: a terse typist; the caravan road ----
- name: caravan - jackals typed in
  turns:
  - say: "2 jackals: hp 7, wp 6, ac 2, attack 2d6, bite 1d4 piercing"
    dice: any
    sheets: {Jackal 1: {side: foes, hp: 7, wp: 6, ac: 2}, Jackal 2: {side: foes, hp: 7, wp: 6, ac: 2}}
    holds: {Jackal 1: [bite], Jackal 2: [bite]}
- name: caravan - armour figures
  turns:
  - say: "zitto ac 5, suck ac 3"
    sheets: {Zitto: {ac: 5, suck_ac: 3}}
- name: caravan - supplies
  turns:
  - say: "jouicelle has 24 arrows, waterskin, tent"
    sheets: {Jouicelle: {counters: {arrows: 24}}}
    holds: {Jouicelle: [waterskin, tent]}
- name: caravan - a scorpion for later
  turns:
  - say: "prep for later: sand scorpion, hp 20, ac 9, sting 1d6 piercing"
    dice: any
  - say: "bring in the sand scorpion"
    dice: any
    sheets: {Sand Scorpion: {side: foes, hp: 20, ac: 9}}
    holds: {Sand Scorpion: [sting]}
- name: caravan - dust on the horizon
  turns:
  - say: "sense checks, all PCs"
    dice: any
    rulings:
    - {kind: check, who: Ralph, tested: sense}
    - {kind: check, who: Grudge, tested: sense}
    - {kind: check, who: Jouicelle, tested: sense}
    - {kind: check, who: Zitto, tested: sense}
    never: [{who: Hobgoblin 1}, {who: Fire Giant}]
- name: caravan - a counted arrow
  set: {Jouicelle: {counters: {arrows: 12}}}
  turns:
  - say: "jouicelle shoots hobgoblin 2, 15 steps"
    dice: any
    ruling: {kind: attack, who: Jouicelle, against: Hobgoblin 2}
    sheets: {Jouicelle: {counters: {arrows: 11}}, Hobgoblin 2: {}}
- name: caravan - armour first
  turns:
  - say: "grudge hit for 18 sharp"
    sheets: {Grudge: {hp_damage: 6, wounds: 3}}
- name: caravan - the wrong type
  turns:
  - say: "hobgoblin 1 takes 8 blunt"
    sheets: {Hobgoblin 1: {hp_damage: 8, wounds: 2}}
  - say: "sry, sharp not blunt"
    sheets: {Hobgoblin 1: {hp_damage: 8, wounds: 4}}
- name: caravan - a parry
  turns:
  - say: "hobgoblin 1 attacks ralph with mace"
    dice: any
    ruling: {kind: attack, who: Hobgoblin 1, against: Ralph}
    sheets: {Hobgoblin 1: {}, Ralph: {}}
  - say: "he parries"
    dice: any
    ruling: {kind: defend, who: Ralph}
    sheets: {Hobgoblin 1: {}, Ralph: {}}
- name: caravan - the round turns
  set: {Hobgoblin 2: {conditions: [stunned]}, Ralph: {parry: 3}}
  turns:
  - say: "new round"
    sheets: {Hobgoblin 2: {}, Ralph: {parry: 0}}
- name: caravan - a stun point
  turns:
  - say: "fire giant stun point?"
    mentions: [30]
- name: caravan - wages
  set: {Grudge: {counters: {gold: 8}}, Ralph: {counters: {gold: 31}}}
  turns:
  - say: "grudge +15 gold, ralph -5 gold"
    sheets: {Grudge: {counters: {gold: 23}}, Ralph: {counters: {gold: 26}}}

# ---- Table 2: a narrator; the duke's masquerade ----
- name: masque - the duellist
  turns:
  - say: "Their enemy tonight is a foe named Corvin Ashe, a duellist with 19 hit points, AC 7 and an attack of 3d8. He carries a rapier that does 1d8 piercing."
    dice: any
    sheets: {Corvin Ashe: {side: foes, hp: 19, ac: 7, attack: 3d8}}
    holds: {Corvin Ashe: [rapier]}
- name: masque - lessons in manners
  turns:
  - say: "After a month of dancing lessons Ralph is almost presentable, so raise his charisma to 2d4."
    sheets: {Ralph: {abilities: {charisma: 2d4}}}
- name: masque - guards in reserve
  turns:
  - say: "In case it all goes wrong, set up an encounter for later called Alarm, with two palace guards, 14 hit points and AC 9 each."
    dice: any
  - say: "A woman screams, the music stops, and boots ring on the stair. Run the Alarm encounter."
    dice: any
    sheets: {Palace Guard 1: {side: foes, hp: 14, ac: 9}, Palace Guard 2: {side: foes, hp: 14, ac: 9}}
- name: masque - dressed for the ball
  turns:
  - say: "Before we begin, Zitto should have a peacock mask and a forged invitation among his things."
    holds: {Zitto: [mask, invitation]}
- name: masque - only the ballroom
  turns:
  - say: "A thousand candles burn in the chandeliers, and everywhere you look there are foxes and swans and grinning moons, all turning to the waltz."
    status: [done, refused, ignored]
- name: masque - past the steward
  turns:
  - say: "The steward looks down his nose at the four of you. Our illusionist does the talking, so let's have a hard charisma check from him."
    dice: any
    ruling: {kind: check, who: Zitto, tested: charisma}
    mentions: [hard]
- name: masque - the study door
  turns:
  - say: "Ralph is up."
  - say: "You kneel at the study door with the footsteps getting nearer. Roll your pick locks."
    dice: any
    ruling: {kind: check, who: Ralph, tested: {any: [pick locks, rogue]}}
- name: masque - the wine
  turns:
  - say: "Grudge has been at the duke's brandy all evening and it's beginning to tell. Give him two dice of delirium."
    sheets: {Grudge: {delirium: 2}}
- name: masque - the doctored cup
  turns:
  - say: "There's a bitter taste at the bottom of Jouicelle's glass, and she'd better make a save against poison."
    dice: any
    ruling: {kind: save, who: Jouicelle}
    sheets: {Jouicelle: {}}
- name: masque - a missile across the floor
  turns:
  - say: "Zitto scrambles up on the buffet table, ankle deep in trifle, and flings a magic missile at the first hobgoblin."
    dice: any
    ruling: {kind: {any: [attack, cast]}, who: Zitto, against: Hobgoblin 1}
    sheets: {Zitto: {}, Hobgoblin 1: {}}
    mentions: [missile]
- name: masque - the chandelier
  turns:
  - say: "Down comes the chandelier in a storm of crystal, and Jouicelle takes 12 blunt."
    sheets: {Jouicelle: {hp_damage: 12, wounds: 3, conditions: {has: [stunned]}}}
- name: masque - the letter is passed on
  turns:
  - say: "Ralph finds a sealed letter."
    holds: {Ralph: [letter]}
  - say: "As they pass each other in the dance, he slips it to Jouicelle."
    holds: {Jouicelle: [letter]}
    lacks: {Ralph: [letter]}
- name: masque - supper and bed
  set: {Ralph: {pp_spent: 3}, Zitto: {pp_spent: 6}}
  turns:
  - say: "Safe at last above the bakery, the party eats a proper supper and sleeps the whole night through."
    dice: any
    sheets: {Ralph: {pp_spent: 0}, Zitto: {pp_spent: 0}, Grudge: {}, Jouicelle: {}}

# ---- Table 3: speech, no punctuation; the volcano forge ----
- name: forge - spoken imps
  turns:
  - say: "right so let's have um three imps six hit points each a c three"
    dice: any
    sheets: {Imp 1: {side: foes, hp: 6, ac: 3}, Imp 2: {side: foes, hp: 6, ac: 3}, Imp 3: {side: foes, hp: 6, ac: 3}}
  - say: "and they've all got pitchforks that do one d six piercing"
    holds: {Imp 1: [pitchfork], Imp 2: [pitchfork], Imp 3: [pitchfork]}
- name: forge - a smaller giant
  turns:
  - say: "uh ninety's way too much let's set the fire giant's hit points to seventy"
    sheets: {Fire Giant: {hp: 70}}
- name: forge - a second weapon
  turns:
  - say: "oh before i forget grudge has a war pick now it's one d ten piercing"
    holds: {Grudge: [pick, axe]}
- name: forge - heaving the gate
  turns:
  - say: "okay grudge muscle check to shift the gate and yeah he's gonna try hard on that"
    dice: any
    ruling: {kind: check, who: Grudge, tested: muscle}
    sheets: {Grudge: {pp_spent: 1}}
- name: forge - over the lava
  turns:
  - say: "ralph agility check"
    dice: any
    ruling: {kind: check, who: Ralph, tested: agility}
  - say: "cool and now um same thing for jouicelle and zitto"
    dice: any
    rulings: [{kind: check, who: Jouicelle, tested: agility}, {kind: check, who: Zitto, tested: agility}]
    never: [{who: Ralph}, {who: Grudge}]
- name: forge - thunderstrike
  turns:
  - say: "so grudge goes at the giant with his axe and he's using uh thunderstrike"
    dice: any
    ruling: {kind: attack, who: Grudge, against: Fire Giant}
    sheets: {Grudge: {}, Fire Giant: {}}
    mentions: [thunderstrike]
- name: forge - a dodge in the same breath
  turns:
  - say: "the giant swings its hammer at jouicelle and she's gonna try and dodge"
    dice: any
    rulings: [{kind: attack, who: Fire Giant, against: Jouicelle}, {kind: defend, who: Jouicelle}]
    sheets: {Fire Giant: {}, Jouicelle: {}}
- name: forge - lights out
  set: {Zitto: {hp_damage: 5}}
  turns:
  - say: "oof okay zitto takes another four blunt from the rocks"
    sheets: {Zitto: {hp_damage: 9, wounds: 1, conditions: {has: [unconscious]}}}
- name: forge - getting his wind back
  set: {Grudge: {hp_damage: 13}}
  turns:
  - say: "grudge is up"
  - say: "yeah he's just gonna hang back this round and recover some hit points"
    dice: any
    ruling: {kind: heal, who: Grudge}
    sheets: {Grudge: {pp_spent: 1}}
- name: forge - back on her feet
  set: {Jouicelle: {conditions: [prone]}}
  turns:
  - say: "um jouicelle uses her action to get back up off the floor"
    sheets: {Jouicelle: {conditions: {lacks: [prone]}}}
- name: forge - that deserves a coin
  turns:
  - say: "oh that's brilliant yeah go on mojo roll for ralph"
    dice: {d12: [9]}
    sheets: {Ralph: {mojo: 9}}
- name: forge - scratch that
  turns:
  - say: "ralph takes five piercing"
    sheets: {Ralph: {hp_damage: 5, wounds: 5}}
  - say: "no wait scratch that he was behind the anvil"
    sheets: {Ralph: {hp_damage: 0, wounds: 0}}

# ---- Table 4: a careful newcomer to the game; the smugglers' cove ----
- name: cove - pasted crab
  turns:
  - say: |
      Monster: Reef Crab
      Vitality 2d8, Muscle 3d6, Reflex 1d6, Sense 2d4
      Agility 1d8, Attack 2d6
      AC 11, HP 22, Stun 11, WP 16, Break 5
      Claw: 1d8 sharp
    dice: any
    sheets: {Reef Crab: {side: foes, ac: 11, hp: 22, stun: 11, wp: 16, break: 5, abilities: {muscle: 3d6}}}
    holds: {Reef Crab: [claw]}
- name: cove - a new hero
  turns:
  - say: "Please add a new player character, Nerys. She has 15 hit points, reflex 3d8, and a cutlass that does 1d6 sharp."
    dice: any
    sheets: {Nerys: {side: party, hp: 15, abilities: {reflex: 3d8}}}
    holds: {Nerys: [cutlass]}
  - say: "I forgot her armor class, it's 6. She also has a compass."
    sheets: {Nerys: {ac: 6}}
    holds: {Nerys: [compass]}
- name: cove - another hobgoblin
  turns:
  - say: "Could I have one more hobgoblin, just like the other two?"
    dice: any
    sheets: {Hobgoblin 3: {side: foes, hp: 16, ac: 8}}
- name: cove - no giant tonight
  turns:
  - say: "The Fire Giant isn't in this adventure, so please take it off the table."
    sheets: {Fire Giant: null}
- name: cove - how does it work
  turns:
  - say: "Sorry, I'm still learning. How does parrying work again?"
    ruling: {kind: rule, topic: parry}
- name: cove - shopping
  set: {Ralph: {counters: {silver: 40}}}
  turns:
  - say: "At the chandler's, Ralph buys a grappling hook for 9 silver and a lantern for 6 silver."
    sheets: {Ralph: {counters: {silver: 25}}}
    holds: {Ralph: [hook, lantern]}
- name: cove - sneaking past
  turns:
  - say: "Ralph is creeping past the sentry, so I think that's his agility against Hobgoblin 2's sense."
    dice: any
    ruling: {kind: contest, who: Ralph, against: Hobgoblin 2}
- name: cove - a hidden roll
  turns:
  - say: "Can you secretly roll luck for the ranger? I want to see if the tide catches her."
    dice: any
    ruling: {who: Jouicelle, tested: luck, secret: true}
- name: cove - the other one throws
  turns:
  - say: "Hobgoblin 2 attacks Grudge."
    dice: any
    ruling: {kind: attack, who: Hobgoblin 2, against: Grudge}
    sheets: {Hobgoblin 2: {}, Grudge: {}}
  - say: "The other hobgoblin uses its spear on Zitto."
    dice: any
    ruling: {kind: attack, who: Hobgoblin 1, against: Zitto}
    sheets: {Hobgoblin 1: {}, Zitto: {}, Grudge: {}}
    mentions: [spear]
- name: cove - a blessing shared
  turns:
  - say: "Grudge gets zeal +2d."
    sheets: {Grudge: {zeal: 2}}
  - say: "Jouicelle was at the shrine as well, so she gets that too."
    sheets: {Jouicelle: {zeal: 2}, Grudge: {zeal: 2}}
- name: cove - how is she doing
  set: {Jouicelle: {hp_damage: 3, wounds: 9}}
  turns:
  - say: "Jouicelle takes 4 sharp."
    sheets: {Jouicelle: {hp_damage: 7, wounds: 11}}
  - say: "How many wounds does that put her on?"
    mentions: [11]
- name: cove - a potion
  set: {Ralph: {hp_damage: 11}}
  turns:
  - say: "Ralph finds a healing potion."
    holds: {Ralph: [potion]}
  - say: "He drinks it right away and gets 7 hit points back."
    sheets: {Ralph: {hp_damage: 4}}
    lacks: {Ralph: [potion]}
- name: cove - a pause
  turns:
  - say: "Bear with me a second, everyone, I've lost my place in the adventure."
    status: [done, refused, ignored]
