game: dragonbane
cases:
- name: "roll low"
  turns:
  - say: "do I want to roll high or low in this?"
    ruling: {kind: rule, topic: rolling}
  - say: "what if I get exactly my skill?"
    ruling: {kind: rule, topic: rolling}
  - say: "and a 1?"
    ruling: {kind: rule, topic: dragon}
- name: "boons"
  turns:
  - say: "What's a bane?"
    ruling: {kind: rule, topic: boons-and-banes}
  - say: "What if I have a boon at the same time?"
    ruling: {kind: rule, topic: boons-and-banes}
  - say: "Tilda rolls sneaking with a boon"
    dice: any
    ruling: {kind: check, who: Tilda, tested: sneaking}
    mentions: [boon]
    sheets: {Tilda: {}}
- name: "pushing"
  turns:
  - say: "what does pushing a roll mean"
    ruling: {kind: rule, topic: pushing}
  - say: "what's the catch?"
    ruling: {kind: rule, topic: {any: [pushing, conditions]}}
  - say: "can I do it on a 20?"
    ruling: {kind: rule, topic: {any: [pushing, demon]}}
- name: "conditions"
  turns:
  - say: "I'm dazed, what does that do?"
    ruling: {kind: rule, topic: conditions}
  - say: "how do I get rid of it?"
    ruling: {kind: rule, topic: {any: [conditions, resting, stretch-rest, shift-rest]}}
- name: "willpower"
  turns:
  - say: "what are willpower points for?"
    ruling: {kind: rule, topic: {any: [willpower-points, casting]}}
  - say: "how do I get them back?"
    ruling: {kind: rule, topic: {any: [resting, round-rest, stretch-rest, shift-rest, willpower-points]}}
- name: "casting"
  turns:
  - say: "How do I cast a spell?"
    ruling: {kind: rule, topic: casting}
  - say: "what's a power level?"
    ruling: {kind: rule, topic: power-level}
  - say: "can I cast in chainmail?"
    ruling: {kind: rule, topic: magic-and-metal}
- name: "zero"
  turns:
  - say: "what happens when i hit 0 hp"
    ruling: {kind: rule, topic: dying}
  - say: "can my friends help?"
    ruling: {kind: rule, topic: dying}
  - say: "that was a lot, shorter please"
    ruling: {kind: rule, topic: dying}
- name: "parry"
  turns:
  - say: "How does parrying work?"
    ruling: {kind: rule, topic: parrying}
  - say: "Does it use up my turn?"
    ruling: {kind: rule, topic: parrying}
  - say: "Is dodging the same?"
    ruling: {kind: rule, topic: dodging}
- name: "cards"
  turns:
  - say: "why do we get cards at the start of a fight"
    ruling: {kind: rule, topic: initiative}
  - say: "ok draw initiative"
    dice: any
    sheets: {Brenna: {}, Tilda: {}, Oswin: {}, Goblin 1: {}, Goblin 2: {}, Troll: {}}
  - say: "am I allowed to swap my card with someone?"
    ruling: {kind: rule, topic: initiative}
- name: "stretch"
  turns:
  - say: "what's a stretch rest?"
    ruling: {kind: rule, topic: stretch-rest}
  - say: "can we just take two in a row?"
    ruling: {kind: rule, topic: {any: [stretch-rest, resting]}}
  - say: "how long is a shift?"
    ruling: {kind: rule, topic: {any: [time, shift-rest]}}
- name: "armour"
  turns:
  - say: "What does armor do?"
    ruling: {kind: rule, topic: armor}
  - say: "Brenna is hit for 6"
    sheets: {Brenna: {hp: 13}}
  - say: "can weapons break?"
    ruling: {kind: rule, topic: durability}
- name: "monsters"
  turns:
  - say: "does the troll have to roll to hit me?"
    ruling: {kind: rule, topic: monsters}
  - say: "can I at least dodge it?"
    ruling: {kind: rule, topic: {any: [monsters, dodging]}}
- name: "untrained"
  turns:
  - say: "Can I roll for a skill I don't have?"
    ruling: {kind: rule, topic: skills}
  - say: "how do I make it go up?"
    ruling: {kind: rule, topic: advancement}
- name: "bow"
  turns:
  - say: "how do I shoot a bow"
    ruling: {kind: rule, topic: ranged}
  - say: "what if they're right next to me"
    ruling: {kind: rule, topic: ranged}
  - say: "do i add my damage bonus"
    ruling: {kind: rule, topic: {any: [damage-bonus, ranged]}}
- name: "demon"
  turns:
  - say: "Everyone groaned when I rolled a demon. What is it?"
    ruling: {kind: rule, topic: demon}
  - say: "so it always fails?"
    ruling: {kind: rule, topic: demon}
