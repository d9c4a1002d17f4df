game: dragon
cases:

# Prep: the harbour town
- name: "new boatwoman"
  turns:
  - say: "New hero, Lian. She has strength 4, accuracy 6, dexterity 7, sailing 2, knife 2, and a knife with a x3 multiplier"
    sheets: {"Lian": {"side": "party", "stats": {"strength": 4, "accuracy": 6, "dexterity": 7}}}
    holds: {"Lian": ["sailing", "knife"]}
- name: "pirates"
  turns:
  - say: "three pirates, str 4 accuracy 4, 25 hp, clubs x2"
    sheets: {"Pirate 1": {"side": "foes", "hp": 25, "stats": {"strength": 4, "accuracy": 4}}, "Pirate 2": {"side": "foes", "hp": 25, "stats": {"strength": 4, "accuracy": 4}}, "Pirate 3": {"side": "foes", "hp": 25, "stats": {"strength": 4, "accuracy": 4}}}
    holds: {"Pirate 3": ["club"]}
- name: "pasted boss"
  turns:
  - say: |
      Madame Shark (boss)
      Strength 5, Resistance 4, Health 5
      Accuracy 7, Dexterity 6, Energy 4
      Skills: sword 3, dodge 2
      Weapon: hook sword x3
    sheets: {"Madame Shark": {"side": "foes", "stats": {"accuracy": 7, "health": 5}}}
    holds: {"Madame Shark": ["hook sword"]}
- name: "skill"
  turns:
  - say: "give Bao swimming 1"
    sheets: {"Bao": {"skills": {"swimming": 1}}}
- name: "money"
  turns:
  - say: "Mei has 50 silver, and Jin has 24 arrows"
    sheets: {"Mei": {"counters": {"silver": 50}}, "Jin": {"counters": {"arrows": 24}}}

# Play: the harbour town
- name: "spot"
  turns:
  - say: "Mei, roll wit with perception, there's something off about that junk"
    dice: any
    rulings: [{"kind": "check", "who": "Mei", "tested": "wit"}]
    mentions: ["perception"]
- name: "crate"
  turns:
  - say: "bao strength roll to shift the crate"
    dice: any
    rulings: [{"kind": "check", "who": "Bao", "tested": "strength"}]
- name: "charm"
  turns:
  - say: "Jin bows very low and tries to talk the tax collector round, charisma"
    dice: any
    rulings: [{"kind": "check", "who": "Jin", "tested": "charisma"}]
- name: "sampans"
  turns:
  - say: "you're all leaping from sampan to sampan so everyone roll dexterity"
    dice: any
    rulings: [{"kind": "check", "who": "Mei", "tested": "dexterity"}, {"kind": "check", "who": "Bao", "tested": "dexterity"}, {"kind": "check", "who": "Jin", "tested": "dexterity"}]
    never: [{"who": "Bandit 1"}]
- name: "buy"
  set: {"Jin": {"counters": {"silver": 14}}}
  turns:
  - say: "Jin buys a paper lantern for 2 silver"
    sheets: {"Jin": {"counters": {"silver": 12}}}
    holds: {"Jin": ["lantern"]}
- name: "speed"
  turns:
  - say: "New turn, roll speed for all the heroes and the bad guys"
    dice: any
    sheets: {"Mei": {}, "Bao": {}, "Jin": {}, "Bandit 1": {}, "Bandit 2": {}, "Warlord": {}}
- name: "sword"
  turns:
  - say: "Mei runs along the rail and cuts at bandit 1"
    dice: any
    rulings: [{"kind": "attack", "who": "Mei", "against": "Bandit 1"}]
    sheets: {"Mei": {}, "Bandit 1": {}}
- name: "club"
  turns:
  - say: "bandit 2 clubs Bao"
    dice: any
    rulings: [{"kind": "attack", "who": "Bandit 2", "against": "Bao"}]
    sheets: {"Bandit 2": {}, "Bao": {}}
- name: "boom"
  turns:
  - say: "the boom swings round and Bao takes 9"
    sheets: {"Bao": {"hp": 36}}
- name: "hp"
  set: {"Warlord": {"hp": 23}}
  turns:
  - say: "how many hit points does the warlord have left"
    mentions: [23]
- name: "hold rule"
  turns:
  - say: "what's the rule on holding a phase?"
    rulings: [{"topic": "holding"}]
- name: "chat"
  turns:
  - say: "this is just like that bit in the film with the ladders"
    status: ["done", "refused", "ignored"]

# Prep: the mountain monastery
- name: "spoken monk"
  turns:
  - say: "um okay so Shen is joining the party he's got chi 4 resolve 6 strength 5 staff skill 3 and he carries a gourd and some prayer beads"
    sheets: {"Shen": {"side": "party", "stats": {"chi": 4, "resolve": 6, "strength": 5}}}
    holds: {"Shen": ["staff", "gourd", "bead"]}
- name: "tiger"
  turns:
  - say: "add a tiger, strength 9, dex 6, claws times 3"
    sheets: {"Tiger": {"side": "foes", "stats": {"strength": 9, "dexterity": 6}}}
    holds: {"Tiger": ["claw"]}
- name: "training"
  turns:
  - say: "After a winter of training Mei's sword skill is 4 and her chi is 2"
    sheets: {"Mei": {"skills": {"sword": 4}, "stats": {"chi": 2}}}
- name: "bronze monks"
  turns:
  - say: "for later: an encounter called Hall of Trials with two acolytes, strength 5"
    sheets: {"Acolyte 1": null, "Acolyte 2": null}
  - say: "okay run Hall of Trials"
    dice: any
    sheets: {"Acolyte 1": {"stats": {"strength": 5}}, "Acolyte 2": {}}
- name: "another bandit"
  turns:
  - say: "make it three bandits, add one more like the others"
    sheets: {"Bandit 3": {"side": "foes", "hp": 30}}

# Play: the mountain monastery
- name: "climb"
  turns:
  - say: "Mei climbs the cliff under the monastery, dexterity with climbing"
    dice: any
    rulings: [{"kind": "check", "who": "Mei", "tested": "dexterity"}]
    mentions: ["climbing"]
- name: "waterfall"
  turns:
  - say: "Bao's been standing under the waterfall since dawn. Roll his resolve."
    dice: any
    rulings: [{"kind": "check", "who": "Bao", "tested": "resolve"}]
- name: "two rolls"
  turns:
  - say: "intelligence for Jin on the scroll, grace for Mei at the tea ceremony"
    dice: any
    rulings: [{"kind": "check", "who": "Jin", "tested": "intelligence"}, {"kind": "check", "who": "Mei", "tested": "grace"}]
    never: [{"who": "Bao"}]
- name: "dodge"
  turns:
  - say: "Bao swings his staff at the warlord, who tries to dodge"
    dice: any
    rulings: [{"kind": "attack", "who": "Bao", "against": "Warlord"}, {"who": "Warlord"}]
    sheets: {"Bao": {}, "Warlord": {}}
- name: "parry"
  turns:
  - say: "the warlord slashes at Mei and she parries"
    dice: any
    rulings: [{"kind": "attack", "who": "Warlord", "against": "Mei"}, {"who": "Mei"}]
    sheets: {"Warlord": {}, "Mei": {}}
- name: "archer"
  turns:
  - say: "Jin shoots bandit 2 from the pagoda roof, 12 hexes away"
    dice: any
    rulings: [{"kind": "attack", "who": "Jin", "against": "Bandit 2"}]
    sheets: {"Jin": {}, "Bandit 2": {}}
- name: "tiles"
  turns:
  - say: "roof tiles come down on both bandits, 6 damage each"
    sheets: {"Bandit 1": {"hp": 24}, "Bandit 2": {"hp": 24}}
- name: "first aid"
  set: {"Bao": {"hp": 20}}
  turns:
  - say: "Jin does first aid on Bao"
    dice: any
    sheets: {"Bao": {}, "Jin": {}}
- name: "elixir"
  set: {"Mei": {"hp": 30}}
  turns:
  - say: "The abbot's elixir gives Mei back 15 hit points"
    sheets: {"Mei": {"hp": 45}}
- name: "surrender"
  turns:
  - say: "bandit 1 throws himself flat and surrenders"
    sheets: {"Bandit 1": "any"}
- name: "gift"
  turns:
  - say: "the old master presents Mei with a jade flute"
    holds: {"Mei": ["flute"]}
- name: "multiplier"
  turns:
  - say: "what's the multiplier on the warlord's saber"
    mentions: [3]

# Prep: the desert tomb
- name: "clay soldiers"
  turns:
  - say: "two clay soldiers, resistance 7, strength 6, each has a halberd x3"
    sheets: {"Clay Soldier 1": {"side": "foes", "stats": {"resistance": 7, "strength": 6}}, "Clay Soldier 2": {"side": "foes"}}
    holds: {"Clay Soldier 2": ["halberd"]}
- name: "jiangshi"
  turns:
  - say: "bestiary: jiangshi, strength 8, resistance 6, accuracy 4"
    sheets: {"Jiangshi": null}
  - say: "a jiangshi hops out of the coffin"
    dice: any
    sheets: {"Jiangshi": {"side": "foes", "stats": {"strength": 8}}}
- name: "kit"
  turns:
  - say: "Bao's carrying the shovel, the rope and a waterskin"
    holds: {"Bao": ["shovel", "rope", "waterskin"]}
- name: "remove"
  turns:
  - say: "get rid of the warlord, he's not in this one"
    sheets: {"Warlord": null}
- name: "new weapon"
  turns:
  - say: "Jin also has a dagger now, x3"
    holds: {"Jin": ["dagger", "bow"]}

# Play: the desert tomb
- name: "heat"
  turns:
  - say: "third day with no shade, health rolls for Bao and Jin"
    dice: any
    rulings: [{"kind": "check", "who": "Bao", "tested": "health"}, {"kind": "check", "who": "Jin", "tested": "health"}]
    never: [{"who": "Mei"}]
- name: "same"
  turns:
  - say: "Jin, wit roll to notice the tripwire"
    dice: any
    rulings: [{"kind": "check", "who": "Jin", "tested": "wit"}]
  - say: "Mei as well"
    dice: any
    rulings: [{"kind": "check", "who": "Mei", "tested": "wit"}]
- name: "you"
  turns:
  - say: "Bao's up"
  - say: "you put your back into the stone door, roll strength"
    dice: any
    rulings: [{"kind": "check", "who": "Bao", "tested": "strength"}]
- name: "bolts"
  turns:
  - say: "crossbows in the walls! Mei takes 7 and Jin takes 11"
    sheets: {"Mei": {"hp": 48}, "Jin": {"hp": 19}}
- name: "wrong one"
  turns:
  - say: "Jin takes 8"
    sheets: {"Jin": {"hp": 22}}
  - say: "sorry, I meant Bao"
    sheets: {"Jin": {"hp": 30}, "Bao": {"hp": 37}}
- name: "gang up"
  turns:
  - say: "both bandits attack Mei"
    dice: any
    rulings: [{"kind": "attack", "who": "Bandit 1", "against": "Mei"}, {"kind": "attack", "who": "Bandit 2", "against": "Mei"}]
    sheets: {"Bandit 1": {}, "Mei": {}, "Bandit 2": {}}
- name: "out cold"
  turns:
  - say: "the fumes get to Jin and he's unconscious"
    sheets: {"Jin": {"conditions": {"has": ["unconscious"]}}}
- name: "loot"
  set: {"Mei": {"counters": {"gold": 4}}}
  turns:
  - say: "Mei finds a bronze mirror and 80 gold in the coffin"
    sheets: {"Mei": {"counters": {"gold": 84}}}
    holds: {"Mei": ["mirror"]}
- name: "pay"
  set: {"Mei": {"counters": {"gold": 25}}, "Bao": {"counters": {"gold": 3}}}
  turns:
  - say: "Mei gives Bao 10 gold for carrying her across"
    sheets: {"Mei": {"counters": {"gold": 15}}, "Bao": {"counters": {"gold": 13}}}
- name: "death rule"
  turns:
  - say: "how do death checks work"
    rulings: [{"topic": "death-checks"}]
- name: "scenery"
  turns:
  - say: "Rivers of quicksilver run between the little model palaces, shining in the lamplight."
    status: ["done", "refused", "ignored"]
