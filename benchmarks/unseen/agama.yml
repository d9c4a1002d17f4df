game: agama
cases:

# Prep: the harbour town
- name: "new pirate hero"
  turns:
  - say: "New PC: Marisol, she has muscle 2d6, reflex 3d8, 14 hit points, a rapier doing 1d8 piercing, and a compass"
    dice: any
    sheets: {"Marisol": {"side": "party", "hp": 14, "abilities": {"muscle": "2d6", "reflex": "3d8"}}}
    holds: {"Marisol": ["rapier", "compass"]}
- name: "press gang"
  turns:
  - say: "two pirates, attack 2d6, ac 6, 10 hp, cutlasses 1d8 sharp"
    dice: any
    sheets: {"Pirate 1": {"hp": 10, "ac": 6, "side": "foes"}, "Pirate 2": {"hp": 10}}
    holds: {"Pirate 2": ["cutlass"]}
- name: "pasted serpent"
  turns:
  - say: |
      Sea Serpent (monster)
      Muscle 3d10, Vitality 2d10, Sense 2d6
      Agility 2d8, Attack 3d6
      AC 9, Suck AC 5, HP 50, Stun 18, WP 40
      Bite: piercing 1d12
    dice: any
    sheets: {"Sea Serpent": {"hp": 50, "ac": 9, "side": "foes"}}
    holds: {"Sea Serpent": ["bite", "1d12"]}
- name: "purses"
  turns:
  - say: "Ralph starts with 30 silver and Jouicelle's got 20 arrows"
    sheets: {"Ralph": {"counters": {"silver": 30}}, "Jouicelle": {"counters": {"arrows": 20}}}
- name: "rats for later"
  turns:
  - say: "stash a wharf rat in the bestiary for later, 3 hp, bite 1d4 piercing"
    sheets: {"Wharf Rat": null}
  - say: "three wharf rats scurry out of the grain sacks"
    dice: any
    sheets: {"Wharf Rat 1": {"hp": 3}, "Wharf Rat 2": {"hp": 3}, "Wharf Rat 3": {"hp": 3}}

# Play: the harbour town
- name: "spot the sail"
  turns:
  - say: "Jouicelle's up on the sea wall squinting into the fog, sense check"
    dice: any
    rulings: [{"kind": "check", "who": "Jouicelle", "tested": "sense"}]
- name: "pick the lock"
  turns:
  - say: "Ralph tries pick locks on the bonded warehouse"
    dice: any
    rulings: [{"kind": "check", "who": "Ralph"}]
- name: "bluff the clerk"
  turns:
  - say: "Zitto spins the clerk some story about a sick aunt, charisma against the clerk's intellect of 2d6"
    dice: any
    rulings: [{"kind": "contest", "who": "Zitto"}]
    sheets: {"Clerk": null}
- name: "barrel"
  turns:
  - say: "grudge muscle check at -2d to stop the barrel"
    dice: any
    rulings: [{"kind": "check", "who": "Grudge", "tested": "muscle"}]
    mentions: ["2d"]
- name: "seasick"
  turns:
  - say: "it's a rough crossing so vitality checks for everyone please"
    dice: any
    rulings: [{"kind": "check", "who": "Ralph", "tested": "vitality"}, {"kind": "check", "who": "Grudge", "tested": "vitality"}, {"kind": "check", "who": "Jouicelle", "tested": "vitality"}, {"kind": "check", "who": "Zitto", "tested": "vitality"}]
    never: [{"who": "Hobgoblin 1"}]
- name: "buy a net"
  set: {"Grudge": {"counters": {"silver": 15}}}
  turns:
  - say: "Grudge buys a fishing net, 6 silver"
    sheets: {"Grudge": {"counters": {"silver": 9}}}
    holds: {"Grudge": ["net"]}
- name: "axe on the pier"
  turns:
  - say: "Grudge comes roaring down the pier and buries his axe in hobgoblin 1"
    dice: any
    rulings: [{"kind": "attack", "who": "Grudge", "against": "Hobgoblin 1"}]
    sheets: {"Grudge": {}, "Hobgoblin 1": {}}
- name: "mace"
  turns:
  - say: "hobgoblin 2 swings its morning star at Ralph"
    dice: any
    rulings: [{"kind": "attack", "who": "Hobgoblin 2", "against": "Ralph"}]
    sheets: {"Hobgoblin 2": {}, "Ralph": {}}
    mentions: ["morning star"]
- name: "bottle"
  turns:
  - say: "Ralph takes 4 blunt from a flying bottle"
    sheets: {"Ralph": {"hp_damage": 4, "wounds": 1}}
- name: "drunk"
  turns:
  - say: "after six pints Grudge has 2 dice of delirium"
    sheets: {"Grudge": {"delirium": 2}}
- name: "parry rule"
  turns:
  - say: "how's parrying work in this"
    rulings: [{"topic": "parry"}]
- name: "chat"
  turns:
  - say: "did anyone feed the parking meter or are we all getting tickets"
    status: ["done", "refused", "ignored"]

# Prep: the mountain monastery
- name: "spoken novice"
  turns:
  - say: "so um make a character Tenzin he's got spirit 3d8 agility 2d10 twelve hit points and he has a quarterstaff 1d6 blunt and a begging bowl"
    dice: any
    sheets: {"Tenzin": {"side": "party", "hp": 12, "abilities": {"spirit": "3d8"}}}
    holds: {"Tenzin": ["staff", "bowl"]}
- name: "third hobgoblin"
  turns:
  - say: "add another hobgoblin like the other two"
    dice: any
    sheets: {"Hobgoblin 3": {"hp": 16, "side": "foes"}}
- name: "level up figures"
  turns:
  - say: "Grudge's muscle goes up to 2d10 and his hit points to 20"
    sheets: {"Grudge": {"hp": 20, "abilities": {"muscle": "2d10"}}}
- name: "pass encounter"
  turns:
  - say: "Set up an encounter for later called High Pass, three wolves with 9 hp each"
    sheets: {"Wolf 1": null, "Wolf 2": null, "Wolf 3": null}
- name: "climbing kit"
  turns:
  - say: "Jouicelle is bringing rope, an ice pick and a tent"
    holds: {"Jouicelle": ["rope", "pick", "tent"]}

# Play: the mountain monastery
- name: "icy stair"
  turns:
  - say: "Zitto, agility check, the steps are solid ice"
    dice: any
    rulings: [{"kind": "check", "who": "Zitto", "tested": "agility"}]
- name: "try harder"
  turns:
  - say: "Grudge heaves on the portcullis, muscle check, he spends a pow point to try harder"
    dice: any
    rulings: [{"kind": "check", "who": "Grudge", "tested": "muscle"}]
    sheets: {"Grudge": {"pp_spent": 1}}
- name: "koan"
  turns:
  - say: "the abbot asks his riddle. intellect for Zitto, spirit for Ralph"
    dice: any
    rulings: [{"kind": "check", "who": "Zitto", "tested": "intellect"}, {"kind": "check", "who": "Ralph", "tested": "spirit"}]
- name: "tug of war"
  turns:
  - say: "Grudge and Ralph are both pulling on the relic, muscle vs muscle"
    dice: any
    rulings: [{"kind": "contest", "who": "Grudge", "against": "Ralph"}]
- name: "ranger shoots"
  set: {"Jouicelle": {"counters": {"arrows": 12}}}
  turns:
  - say: "the ranger puts an arrow into the fire giant"
    dice: any
    rulings: [{"kind": "attack", "who": "Jouicelle", "against": "Fire Giant"}]
    sheets: {"Jouicelle": {"counters": {"arrows": 11}}, "Fire Giant": {}}
- name: "giant hammer"
  turns:
  - say: "Fire giant smashes through the prayer wheels and swings at Grudge"
    dice: any
    rulings: [{"kind": "attack", "who": "Fire Giant", "against": "Grudge"}]
    sheets: {"Fire Giant": {}, "Grudge": {}}
- name: "missile"
  turns:
  - say: "zitto magic missile on hobgoblin 2"
    dice: any
    rulings: [{"who": "Zitto"}]
    sheets: {"Zitto": {}, "Hobgoblin 2": {}}
    mentions: ["missile"]
- name: "knocked down"
  turns:
  - say: "Ralph and Zitto are both knocked prone by the avalanche"
    sheets: {"Ralph": {"conditions": {"has": ["prone"]}}, "Zitto": {"conditions": {"has": ["prone"]}}}
- name: "salve"
  set: {"Grudge": {"hp_damage": 10}}
  turns:
  - say: "the monk's salve heals Grudge 6 hit points"
    sheets: {"Grudge": {"hp_damage": 4}}
- name: "giant stun"
  turns:
  - say: "what's the fire giant's stun point"
    mentions: [30]
- name: "blessing"
  turns:
  - say: "the blessing gives Jouicelle zeal +2d"
    sheets: {"Jouicelle": {"zeal": 2}}
- name: "sleep"
  set: {"Zitto": {"pp_spent": 4}}
  turns:
  - say: "They eat with the monks and get a full night's sleep"
    dice: any
    sheets: {"Ralph": {}, "Grudge": {}, "Jouicelle": {}, "Zitto": {"pp_spent": 0}}

# Prep: the desert tomb
- name: "boss queen"
  turns:
  - say: "Neferet is the boss, she has 40 hp, AC 9, spirit 3d10, attack 2d8, and a flail, 1d10 blunt"
    dice: any
    sheets: {"Neferet": {"side": "foes", "hp": 40, "ac": 9}}
    holds: {"Neferet": ["flail"]}
- name: "a mummy"
  turns:
  - say: "give me a mummy, 30 hit points"
    dice: any
    sheets: {"Mummy": {"side": "foes", "hp": 30}}
- name: "new dagger"
  turns:
  - say: "add a scimitar to Ralph's weapons, 1d8 sharp"
    holds: {"Ralph": ["scimitar"]}
- name: "lose the giant"
  turns:
  - say: "remove the fire giant, wrong adventure"
    sheets: {"Fire Giant": null}
- name: "note"
  turns:
  - say: "make a note, the third door is the false one"
  - say: "read me my notes"
    mentions: ["door"]

# Play: the desert tomb
- name: "luck save"
  turns:
  - say: "The floor tile clicks under Ralph's boot. Luck save."
    dice: any
    rulings: [{"kind": "save", "who": "Ralph", "tested": "luck"}]
- name: "same again"
  turns:
  - say: "sense check for Ralph"
    dice: any
    rulings: [{"kind": "check", "who": "Ralph", "tested": "sense"}]
  - say: "and Jouicelle too"
    dice: any
    rulings: [{"kind": "check", "who": "Jouicelle", "tested": "sense"}]
- name: "darts"
  turns:
  - say: "darts out of the wall, Jouicelle takes 3 piercing, Grudge takes 2 piercing"
    sheets: {"Jouicelle": {"hp_damage": 3, "wounds": 3}, "Grudge": {"hp_damage": 2, "wounds": 2}}
- name: "wrong target"
  turns:
  - say: "Grudge takes 5"
    sheets: {"Grudge": {"hp_damage": 5}}
  - say: "oops no that was Ralph, not Grudge"
    sheets: {"Grudge": {"hp_damage": 0}, "Ralph": {"hp_damage": 5}}
- name: "sword"
  turns:
  - say: "Ralph's up"
  - say: "he goes at the second hobgoblin with the broad sword"
    dice: any
    rulings: [{"kind": "attack", "who": "Ralph", "against": "Hobgoblin 2"}]
    sheets: {"Ralph": {}, "Hobgoblin 2": {}}
- name: "both attack"
  turns:
  - say: "the hobgoblins both attack Jouicelle"
    dice: any
    rulings: [{"kind": "attack", "who": "Hobgoblin 1", "against": "Jouicelle"}, {"kind": "attack", "who": "Hobgoblin 2", "against": "Jouicelle"}]
    sheets: {"Hobgoblin 1": {}, "Jouicelle": {}, "Hobgoblin 2": {}}
- name: "sight back"
  set: {"Zitto": {"conditions": ["blind"]}}
  turns:
  - say: "Zitto gets the sand out of his eyes, he's no longer blind"
    sheets: {"Zitto": {"conditions": {"lacks": ["blind"]}}}
- name: "mask"
  set: {"Zitto": {"counters": {"silver": 5}}}
  turns:
  - say: "Zitto lifts a gold mask off the body and finds 45 silver underneath"
    sheets: {"Zitto": {"counters": {"silver": 50}}}
    holds: {"Zitto": ["mask"]}
- name: "drops idol"
  turns:
  - say: "Grudge grabs the jade idol"
    holds: {"Grudge": ["idol"]}
  - say: "he thinks better of it and drops the idol"
    lacks: {"Grudge": ["idol"]}
- name: "plain roll"
  turns:
  - say: "roll 2d10 for me"
    dice: any
- name: "scenery"
  turns:
  - say: "The air in here hasn't moved in three thousand years and it smells of cinnamon."
    status: ["done", "refused", "ignored"]
