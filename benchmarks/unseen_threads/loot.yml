game: loot
cases:
- name: "no stats"
  turns:
  - say: "I don't have any stats, how do I make a check?"
    ruling: {kind: rule, topic: checks}
  - say: "is a 12 good?"
    ruling: {kind: rule, topic: checks}
  - say: "can you put that more simply"
    ruling: {kind: rule, topic: checks}
- name: "slots"
  turns:
  - say: "what are the numbered slots on my sheet?"
    ruling: {kind: rule, topic: inventory}
  - say: "which ones are my backpack?"
    ruling: {kind: rule, topic: inventory}
  - say: "what's Wren got in slot 9?"
    mentions: [cheese]
- name: "terrain"
  turns:
  - say: "How does climbing work?"
    ruling: {kind: rule, topic: terrain}
  - say: "what if I roll something heavy?"
    ruling: {kind: rule, topic: terrain}
  - say: "how do I get rid of the marks?"
    ruling: {kind: rule, topic: {any: [resting, terrain]}}
- name: "sneaking"
  turns:
  - say: "how do i sneak past someone"
    ruling: {kind: rule, topic: stealth}
  - say: "what counts as noisy"
    ruling: {kind: rule, topic: stealth}
  - say: "ok Brom tries to sneak"
    dice: any
    ruling: {kind: check, who: Brom, tested: stealth}
    sheets: {Brom: {}}
- name: "wounds"
  turns:
  - say: "What's the difference between an open wound and a treated one?"
    ruling: {kind: rule, topic: wounds}
  - say: "How do I heal it?"
    ruling: {kind: rule, topic: wounds}
- name: "bleeding"
  turns:
  - say: "I'm bleeding, what does that mean?"
    ruling: {kind: rule, topic: bleeding}
  - say: "can it kill me?"
    ruling: {kind: rule, topic: bleeding}
  - say: "how do I stop it?"
    ruling: {kind: rule, topic: {any: [bleeding, wounds, resting]}}
- name: "attacked"
  turns:
  - say: "what do I do when something attacks me"
    ruling: {kind: rule, topic: defense}
  - say: "does my armor help?"
    ruling: {kind: rule, topic: defense}
  - say: "can I dodge instead?"
    ruling: {kind: rule, topic: evading}
- name: "parry"
  turns:
  - say: "How do I parry?"
    ruling: {kind: rule, topic: parrying}
  - say: "Is it better with a shield?"
    ruling: {kind: rule, topic: parrying}
  - say: "do I get to hit back?"
    ruling: {kind: rule, topic: parrying}
- name: "attack"
  turns:
  - say: "what do I roll to attack?"
    ruling: {kind: rule, topic: attacking}
  - say: "Wren attacks Goblin 1"
    dice: any
    ruling: {kind: attack, who: Wren, against: Goblin 1}
    sheets: {Wren: {}, Goblin 1: {}}
  - say: "can I fight with two weapons at once?"
    ruling: {kind: rule, topic: dual-wielding}
- name: "advantage"
  turns:
  - say: "how does advantage work here"
    ruling: {kind: rule, topic: advantage}
  - say: "does it stack"
    ruling: {kind: rule, topic: advantage}
- name: "trys"
  turns:
  - say: "The judge keeps saying \"a try\". What's that?"
    ruling: {kind: rule, topic: trys}
  - say: "why does she roll a d10 after each one?"
    ruling: {kind: rule, topic: {any: [encounters, trys]}}
- name: "exhaustion"
  turns:
  - say: "what does exhaustion do"
    ruling: {kind: rule, topic: exhaustion}
  - say: "how do I get rid of it?"
    ruling: {kind: rule, topic: {any: [exhaustion, resting]}}
- name: "turns"
  turns:
  - say: "Who goes first in combat?"
    ruling: {kind: rule, topic: initiative}
  - say: "What can I do on my turn?"
    ruling: {kind: rule, topic: actions}
  - say: "what's an interrupt?"
    ruling: {kind: rule, topic: interrupts}
- name: "fire"
  turns:
  - say: "what happens if my stuff catches fire"
    ruling: {kind: rule, topic: fire}
  - say: "does it spread?"
    ruling: {kind: rule, topic: fire}
  - say: "how do i put it out"
    ruling: {kind: rule, topic: fire}
- name: "zones"
  turns:
  - say: "What's a zone?"
    ruling: {kind: rule, topic: zones}
  - say: "how far can a bow shoot?"
    ruling: {kind: rule, topic: {any: [zones, attack-types]}}
