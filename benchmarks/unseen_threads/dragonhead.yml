game: dragonhead
cases:
- name: "wear and getting it back"
  turns:
  - say: "what's wear?"
    ruling: {kind: rule, topic: wear-and-tear}
  - say: "how do I get it back?"
    ruling: {kind: rule, topic: {any: [resting, sleep, wear-and-tear, magical-healing]}}
- name: "tear"
  turns:
  - say: "My sheet has wear and tear on it, what's the difference?"
    ruling: {kind: rule, topic: {any: [wear-and-tear, damage-types]}}
  - say: "so which one kills me?"
    ruling: {kind: rule, topic: wear-and-tear}
  - say: "and how do you heal that one?"
    ruling: {kind: rule, topic: {any: [long-term-healing, magical-healing]}}
- name: "first check"
  turns:
  - say: "I've never played this before, how do I make a check?"
    ruling: {kind: rule, topic: {any: [checks, risk-roll]}}
  - say: "simpler please"
    ruling: {kind: rule, topic: {any: [checks, risk-roll]}}
  - say: "what number am I trying to get?"
    ruling: {kind: rule, topic: {any: [success-levels, checks]}}
- name: "sign die"
  turns:
  - say: "why am I rolling a d20 and a d6 together"
    ruling: {kind: rule, topic: risk-roll}
  - say: "so is an odd number bad?"
    ruling: {kind: rule, topic: risk-roll}
  - say: "what about a 20"
    ruling: {kind: rule, topic: risk-roll}
- name: "trying harder"
  turns:
  - say: "What does trying harder do?"
    ruling: {kind: rule, topic: try-hard}
  - say: "Does it cost anything?"
    ruling: {kind: rule, topic: try-hard}
  - say: "OK, Megan makes a muscle check and tries harder"
    dice: any
    ruling: {kind: check, who: Megan, tested: muscle}
    sheets: {Megan: {wear: 1}}
- name: "saves"
  turns:
  - say: "is a saving throw different from a normal check?"
    ruling: {kind: rule, topic: saving-throws}
  - say: "can I try hard on one?"
    ruling: {kind: rule, topic: {any: [saving-throws, try-hard]}}
- name: "mojo"
  turns:
  - say: "what are these mojo coins for"
    ruling: {kind: rule, topic: mojo}
  - say: "how do i get more"
    ruling: {kind: rule, topic: mojo}
  - say: "do i keep them for next week?"
    ruling: {kind: rule, topic: mojo}
- name: "reroll"
  turns:
  - say: "Can I reroll if I roll badly?"
    ruling: {kind: rule, topic: {any: [fudge-the-dice, mojo]}}
  - say: "How many times?"
    ruling: {kind: rule, topic: {any: [fudge-the-dice, mojo]}}
- name: "half fail"
  turns:
  - say: "The DM said I got a half fail. What does that mean?"
    ruling: {kind: rule, topic: success-levels}
  - say: "is that worse than a crash?"
    ruling: {kind: rule, topic: success-levels}
- name: "hard"
  turns:
  - say: "what does it mean when a check is hard"
    ruling: {kind: rule, topic: difficulty}
  - say: "is there anything worse than that?"
    ruling: {kind: rule, topic: difficulty}
  - say: "ok and how does initiative work"
    ruling: {kind: rule, topic: initiative}
- name: "hitting things"
  turns:
  - say: "How do I hit something with my sword?"
    ruling: {kind: rule, topic: attacking}
  - say: "Megan attacks Orc 1"
    dice: any
    ruling: {kind: attack, who: Megan, against: Orc 1}
    sheets: {Megan: {}, Orc 1: {}}
  - say: "do I get two attacks if I hold two swords?"
    ruling: {kind: rule, topic: attacking}
- name: "ac dc"
  turns:
  - say: "I have an AC and a DC, what are they?"
    ruling: {kind: rule, topic: ac-and-dc}
  - say: "when do I use the second one?"
    ruling: {kind: rule, topic: {any: [ac-and-dc, surprise]}}
- name: "armour"
  turns:
  - say: "how does armor work in this game"
    ruling: {kind: rule, topic: armor-and-shield}
  - say: "and a shield?"
    ruling: {kind: rule, topic: armor-and-shield}
  - say: "does it help if they're behind me"
    ruling: {kind: rule, topic: {any: [armor-and-shield, ac-and-dc]}}
- name: "stunned"
  turns:
  - say: "What happens when I get stunned?"
    ruling: {kind: rule, topic: stun}
  - say: "How long does it last?"
    ruling: {kind: rule, topic: stun}
- name: "resting"
  turns:
  - say: "how does resting work?"
    ruling: {kind: rule, topic: resting}
  - say: "can I do it as often as I like?"
    ruling: {kind: rule, topic: resting}
  - say: "does it fix tear too?"
    ruling: {kind: rule, topic: {any: [resting, long-term-healing, wear-and-tear]}}
- name: "rest for real"
  set: {Ralph: {wear: 7}}
  turns:
  - say: "What do I roll when I take a rest?"
    ruling: {kind: rule, topic: resting}
  - say: "alright, Ralph takes a rest then"
    dice: any
    ruling: {who: Ralph}
    sheets: {Ralph: {rests: 1}}
  - say: "would a night's sleep be better?"
    ruling: {kind: rule, topic: {any: [sleep, resting]}}
- name: "sleeping"
  turns:
  - say: "what do we get back when we sleep"
    ruling: {kind: rule, topic: sleep}
  - say: "can i keep my armour on for that"
    ruling: {kind: rule, topic: sleep}
- name: "spells"
  turns:
  - say: "I'm playing the wizard, how do I cast a spell?"
    ruling: {kind: rule, topic: casting}
  - say: "what happens if I mess it up?"
    ruling: {kind: rule, topic: casting}
  - say: "how do I get it back?"
    ruling: {kind: rule, topic: {any: [casting, magic-systems]}}
- name: "damage types"
  turns:
  - say: "what's the difference between sharp and blunt damage"
    ruling: {kind: rule, topic: damage-types}
  - say: "I don't get it, can you say that more simply"
    ruling: {kind: rule, topic: damage-types}
  - say: "and piercing?"
    ruling: {kind: rule, topic: damage-types}
- name: "who goes first"
  turns:
  - say: "Who goes first in a fight?"
    ruling: {kind: rule, topic: initiative}
  - say: "Do we roll that every round?"
    ruling: {kind: rule, topic: initiative}
  - say: "ok roll initiative"
    dice: any
- name: "my turn"
  turns:
  - say: "what can I do on my turn?"
    ruling: {kind: rule, topic: combat-round}
  - say: "can I move and attack?"
    ruling: {kind: rule, topic: {any: [combat-round, movement, attacking]}}
- name: "running"
  turns:
  - say: "How far can I move in a fight?"
    ruling: {kind: rule, topic: movement}
  - say: "what if I run?"
    ruling: {kind: rule, topic: movement}
  - say: "is there a downside?"
    ruling: {kind: rule, topic: movement}
- name: "xp"
  turns:
  - say: "how do we earn XP?"
    ruling: {kind: rule, topic: experience}
  - say: "and what do I spend it on?"
    ruling: {kind: rule, topic: advancement}
- name: "levels"
  turns:
  - say: "How do I level up?"
    ruling: {kind: rule, topic: {any: [advancement, character-level, experience]}}
  - say: "Can I take a second class?"
    ruling: {kind: rule, topic: multi-classing}
- name: "making one"
  turns:
  - say: "how do i make a character"
    ruling: {kind: rule, topic: character-creation}
  - say: "how do i work out the hit points"
    ruling: {kind: rule, topic: hit-points}
- name: "abilities"
  turns:
  - say: "What are the nine abilities?"
    ruling: {kind: rule, topic: abilities}
  - say: "what's spirit for?"
    ruling: {kind: rule, topic: abilities}
  - say: "what's Zitto's?"
    mentions: [9]
- name: "skill bonus"
  turns:
  - say: "Do I get to add my skills to a roll?"
    ruling: {kind: rule, topic: {any: [class-and-skill-bonus, skills]}}
  - say: "can I use two at once?"
    ruling: {kind: rule, topic: {any: [class-and-skill-bonus, skills]}}
  - say: "what about my class?"
    ruling: {kind: rule, topic: {any: [class-and-skill-bonus, classes]}}
- name: "reaper"
  turns:
  - say: "someone said reaper roll, what is that"
    ruling: {kind: rule, topic: risk-dice}
  - say: "why would I ever want to do that?"
    ruling: {kind: rule, topic: risk-dice}
- name: "opposed"
  turns:
  - say: "how does it work when I'm rolling against somebody else?"
    ruling: {kind: rule, topic: challenges}
  - say: "what if we tie?"
    ruling: {kind: rule, topic: challenges}
- name: "grabbing"
  turns:
  - say: "Can I grab an enemy and hold them?"
    ruling: {kind: rule, topic: grappling}
  - say: "How do they get out of it?"
    ruling: {kind: rule, topic: grappling}
  - say: "Ralph grapples Orc 1"
    dice: any
    ruling: {who: Ralph, against: Orc 1}
    sheets: {Ralph: {}, Orc 1: {}}
- name: "shooting"
  turns:
  - say: "how does range work with a crossbow"
    ruling: {kind: rule, topic: ranged-attacks}
  - say: "do i have to reload it"
    ruling: {kind: rule, topic: {any: [ranged-attacks, aspects]}}
  - say: "what if they're behind cover"
    ruling: {kind: rule, topic: cover}
- name: "falling"
  turns:
  - say: "How much does falling hurt?"
    ruling: {kind: rule, topic: falling}
  - say: "Does armor help?"
    ruling: {kind: rule, topic: falling}
- name: "climbing"
  turns:
  - say: "what do I roll to climb a wall?"
    ruling: {kind: rule, topic: climbing}
  - say: "and if I fail?"
    ruling: {kind: rule, topic: {any: [climbing, falling, action-tables]}}
  - say: "what about jumping over a gap"
    ruling: {kind: rule, topic: jumping}
- name: "on fire"
  turns:
  - say: "what happens if I catch fire"
    ruling: {kind: rule, topic: fire}
  - say: "how do I put it out??"
    ruling: {kind: rule, topic: fire}
- name: "poison"
  turns:
  - say: "How does poison work?"
    ruling: {kind: rule, topic: poison}
  - say: "Is there a cure?"
    ruling: {kind: rule, topic: poison}
- name: "traps"
  turns:
  - say: "how do we look for traps"
    ruling: {kind: rule, topic: {any: [traps, searching]}}
  - say: "what happens if we miss one"
    ruling: {kind: rule, topic: traps}
- name: "doors"
  turns:
  - say: "how do you break down a door?"
    ruling: {kind: rule, topic: doors}
  - say: "can someone help me?"
    ruling: {kind: rule, topic: doors}
  - say: "could we pick the lock instead"
    ruling: {kind: rule, topic: doors}
- name: "dark"
  turns:
  - say: "What happens if we have to fight in the dark?"
    ruling: {kind: rule, topic: light-and-vision}
  - say: "what's infravision?"
    ruling: {kind: rule, topic: light-and-vision}
- name: "dying"
  turns:
  - say: "how do you die in this game"
    ruling: {kind: rule, topic: wear-and-tear}
  - say: "can mojo bring me back?"
    ruling: {kind: rule, topic: mojo-miracles}
  - say: "how much does that cost"
    ruling: {kind: rule, topic: mojo-miracles}
- name: "passing out"
  set: {Zitto: {wear: 4}}
  turns:
  - say: "What happens when my wear goes over my hit points?"
    ruling: {kind: rule, topic: wear-and-tear}
  - say: "Zitto takes 2"
    sheets: {Zitto: {wear: 6}}
  - say: "and what's the stun number on my sheet for?"
    ruling: {kind: rule, topic: stun}
- name: "scars"
  turns:
  - say: "what are scars"
    ruling: {kind: rule, topic: {any: [long-term-healing, wear-and-tear]}}
  - say: "do they ever go away"
    ruling: {kind: rule, topic: {any: [long-term-healing, magical-healing]}}
- name: "potions"
  turns:
  - say: "How do I use a potion?"
    ruling: {kind: rule, topic: magic-items}
  - say: "Are scrolls the same?"
    ruling: {kind: rule, topic: magic-items}
- name: "defending"
  turns:
  - say: "can I dodge when something attacks me?"
    ruling: {kind: rule, topic: dodging}
  - say: "what about parrying?"
    ruling: {kind: rule, topic: parrying}
  - say: "explain that like I'm five"
    ruling: {kind: rule, topic: parrying}
- name: "morale"
  turns:
  - say: "Do monsters ever run away?"
    ruling: {kind: rule, topic: morale}
  - say: "do we have to roll that too?"
    ruling: {kind: rule, topic: morale}
- name: "notation"
  turns:
  - say: "sorry, dumb question, what does 3d6 mean"
    ruling: {kind: rule, topic: dice-notation}
  - say: "and how do you roll a d100"
    ruling: {kind: rule, topic: percentile-dice}
