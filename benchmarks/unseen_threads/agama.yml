game: agama
cases:
- name: "reading a roll"
  turns:
  - say: "My muscle says 2d8, how do I roll a check with that?"
    ruling: {kind: rule, topic: checks}
  - say: "do I add them together?"
    ruling: {kind: rule, topic: {any: [checks, top-rolls]}}
  - say: "what counts as a success?"
    ruling: {kind: rule, topic: {any: [success-levels, checks]}}
- name: "pow"
  turns:
  - say: "what are pow points"
    ruling: {kind: rule, topic: pow-points}
  - say: "how do I get them back?"
    ruling: {kind: rule, topic: {any: [recovery, pow-points]}}
- name: "try hard"
  turns:
  - say: "What does trying hard do?"
    ruling: {kind: rule, topic: trying-hard}
  - say: "ok Ralph makes a reflex check, trying hard"
    dice: any
    ruling: {kind: check, who: Ralph, tested: reflex}
    sheets: {Ralph: {pp_spent: 1}}
  - say: "and what's playing it safe?"
    ruling: {kind: rule, topic: playing-it-safe}
- name: "dice tree"
  turns:
  - say: "what does +1d mean?"
    ruling: {kind: rule, topic: {any: [hard-and-easy, dice-tree]}}
  - say: "simpler please"
    ruling: {kind: rule, topic: {any: [hard-and-easy, dice-tree]}}
- name: "two kinds of hurt"
  turns:
  - say: "What's the difference between hit points and wound points?"
    ruling: {kind: rule, topic: {any: [hit-points, wounds, taking-damage]}}
  - say: "how do I heal them?"
    ruling: {kind: rule, topic: recovery}
  - say: "can I do that in the middle of a fight?"
    ruling: {kind: rule, topic: recovery}
- name: "two ACs"
  turns:
  - say: "why do I have two armor classes"
    ruling: {kind: rule, topic: armor-class}
  - say: "does it make me harder to hit?"
    ruling: {kind: rule, topic: {any: [armor-class, taking-damage]}}
- name: "attacking"
  turns:
  - say: "How do I attack?"
    ruling: {kind: rule, topic: attacking}
  - say: "does a better roll do more damage?"
    ruling: {kind: rule, topic: {any: [attacking, success-levels]}}
  - say: "Grudge attacks Hobgoblin 2"
    dice: any
    ruling: {kind: attack, who: Grudge, against: Hobgoblin 2}
    sheets: {Grudge: {}, Hobgoblin 2: {}}
- name: "defending"
  turns:
  - say: "something's attacking me, what are my options?"
    ruling: {kind: rule, topic: defense}
  - say: "how does the parry one work?"
    ruling: {kind: rule, topic: parry}
  - say: "and dodging?"
    ruling: {kind: rule, topic: dodge}
- name: "stun"
  turns:
  - say: "what's my stun point for"
    ruling: {kind: rule, topic: stun}
  - say: "so do i lose my turn?"
    ruling: {kind: rule, topic: stun}
- name: "mojo"
  turns:
  - say: "What can I spend mojo on?"
    ruling: {kind: rule, topic: mojo}
  - say: "How do I get more?"
    ruling: {kind: rule, topic: mojo}
  - say: "Does it carry over to next session?"
    ruling: {kind: rule, topic: mojo}
- name: "break"
  turns:
  - say: "what is a break point?"
    ruling: {kind: rule, topic: injury}
  - say: "does that penalty ever go away?"
    ruling: {kind: rule, topic: {any: [injury, recovery]}}
- name: "snap"
  turns:
  - say: "What's snap?"
    ruling: {kind: rule, topic: snap}
  - say: "is higher better?"
    ruling: {kind: rule, topic: snap}
  - say: "ok different question, what's a calling"
    ruling: {kind: rule, topic: callings}
- name: "zeal"
  turns:
  - say: "the cleric gave me zeal, what does it do"
    ruling: {kind: rule, topic: zeal-and-angst}
  - say: "does it stack?"
    ruling: {kind: rule, topic: zeal-and-angst}
  - say: "how long does it last"
    ruling: {kind: rule, topic: zeal-and-angst}
- name: "feats"
  turns:
  - say: "How do feats work?"
    ruling: {kind: rule, topic: feats}
  - say: "Zitto rolls misdirection"
    dice: any
    ruling: {kind: check, who: Zitto, tested: misdirection}
  - say: "is a vantage the same thing as a feat?"
    ruling: {kind: rule, topic: {any: [vantages, feats]}}
- name: "bow"
  turns:
  - say: "my bow says range 20, what does that mean"
    ruling: {kind: rule, topic: range}
  - say: "can I shoot further than that?"
    ruling: {kind: rule, topic: range}
