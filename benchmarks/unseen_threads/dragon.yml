game: dragon
cases:
- name: "pools"
  turns:
  - say: "how do I roll for things in this game?"
    ruling: {kind: rule, topic: dice-pools}
  - say: "do 10s count double?"
    ruling: {kind: rule, topic: dice-pools}
  - say: "Mei rolls Wit"
    dice: any
    ruling: {kind: check, who: Mei, tested: wit}
- name: "skills"
  turns:
  - say: "What do my skill points do?"
    ruling: {kind: rule, topic: skills}
  - say: "simpler please"
    ruling: {kind: rule, topic: skills}
  - say: "what if I don't have the skill?"
    ruling: {kind: rule, topic: {any: [skills, dice-pools]}}
- name: "phases"
  turns:
  - say: "what's the difference between a turn, a round and a phase"
    ruling: {kind: rule, topic: turns}
  - say: "how do I know when I get to go?"
    ruling: {kind: rule, topic: {any: [speed, turns]}}
- name: "speed"
  turns:
  - say: "How do I roll speed?"
    ruling: {kind: rule, topic: speed}
  - say: "what if the dice all come up the same?"
    ruling: {kind: rule, topic: speed}
  - say: "Bao rolls speed"
    dice: any
    ruling: {who: Bao}
    sheets: {Bao: {}}
- name: "hit points"
  turns:
  - say: "how are hit points worked out"
    ruling: {kind: rule, topic: hit-points}
  - say: "how do I get them back?"
    ruling: {kind: rule, topic: hit-points}
- name: "falling down"
  turns:
  - say: "What happens when I run out of hit points?"
    ruling: {kind: rule, topic: {any: [death-checks, hit-points]}}
  - say: "am I still standing at exactly 0?"
    ruling: {kind: rule, topic: death-checks}
- name: "damage"
  turns:
  - say: "how much damage does a sword do?"
    ruling: {kind: rule, topic: damage}
  - say: "do I add my Strength?"
    ruling: {kind: rule, topic: damage}
  - say: "even with a bow?"
    ruling: {kind: rule, topic: damage}
- name: "dodge or parry"
  turns:
  - say: "What's the difference between dodging and parrying?"
    ruling: {kind: rule, topic: defending}
  - say: "can I parry an arrow?"
    ruling: {kind: rule, topic: {any: [defending, shticks]}}
  - say: "what if I don't have a phase right then?"
    ruling: {kind: rule, topic: {any: [aborting, defending]}}
- name: "holding"
  turns:
  - say: "can I save my phase for later"
    ruling: {kind: rule, topic: holding}
  - say: "can I lose it?"
    ruling: {kind: rule, topic: holding}
- name: "trading"
  turns:
  - say: "I don't have a phase this round, can I still attack somehow?"
    ruling: {kind: rule, topic: trading-phases}
  - say: "what does it cost?"
    ruling: {kind: rule, topic: trading-phases}
- name: "splitting"
  turns:
  - say: "Can I attack two people at once?"
    ruling: {kind: rule, topic: splitting-dice}
  - say: "what about three?"
    ruling: {kind: rule, topic: {any: [splitting-dice, shticks]}}
  - say: "what's a shtick?"
    ruling: {kind: rule, topic: shticks}
- name: "moving"
  turns:
  - say: "how does moving work"
    ruling: {kind: rule, topic: movement}
  - say: "can I move and attack in the same phase?"
    ruling: {kind: rule, topic: {any: [actions, movement]}}
- name: "stats"
  turns:
  - say: "What's a primary stat?"
    ruling: {kind: rule, topic: stats}
  - say: "what's Bao's Body?"
    mentions: [5]
  - say: "how do I raise my stats?"
    ruling: {kind: rule, topic: stats}
- name: "range"
  turns:
  - say: "is it harder to hit things that are far away?"
    ruling: {kind: rule, topic: range}
  - say: "by how much?"
    ruling: {kind: rule, topic: range}
- name: "aborting"
  turns:
  - say: "what does aborting mean"
    ruling: {kind: rule, topic: aborting}
  - say: "can I do that if I already acted this round?"
    ruling: {kind: rule, topic: aborting}
  - say: "ok and what does \"late 3\" mean when the GM calls it"
    ruling: {kind: rule, topic: sub-rounds}
