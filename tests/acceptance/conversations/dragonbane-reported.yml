# Faults that were met in play, and the sentences that met them.
game: dragonbane
cases:
- name: a condition with an end is set, not lifted
  turns:
  - say: Tilda is scared until the end of the round
    sheets:
      Tilda:
        conditions: [scared]
- name: hours and minutes make one duration
  turns:
  - say: set a timer for 1 hour and 20 minutes
    mentions: [1 hour and 20 minutes]
- name: two and a half hours
  turns:
  - say: the torch burns for two and a half hours
    mentions: [2 hours and 30 minutes]
- name: more time on a timer adds no foes
  turns:
  - {say: the torch burns for an hour}
  - say: add ten minutes to the torch
    mentions: [torch, 1 hour and 10 minutes]
- name: a timer is cancelled by its length
  turns:
  - {say: set a 2 hour timer}
  - say: cancel 2-hour timer
    mentions: [cancelled]
- name: damage to willpower leaves HP alone
  turns:
  - say: Oswin takes 4 willpower damage
    sheets:
      Oswin: {hp: 9, wp: 12}
- name: halved damage
  turns:
  - say: the troll takes 8 damage, halved
    sheets:
      Troll: {hp: 34}
- name: plus a negative modifier
  turns:
  - say: Brenna takes 1d6 + -1 damage
    dice:
      d6: [5]
    sheets:
      Brenna: {hp: 11}
- name: negative damage is not dealt as positive
  turns:
  - say: Brenna takes -3 damage
    status: [asked, refused]
- name: a rolled number of foes
  turns:
  - say: add 1d4+1 wolves, 10 hp
    dice:
      d4: [1]
    sheets:
      Wolf 1: {side: foes}
      Wolf 2: {side: foes}
- name: a weapon with no damage bonus
  turns:
  - say: give Brenna a torch, 1d6 bludgeoning, no damage bonus
    status: [done, asked]
    sheets:
      Brenna: {}
- name: a stat block with a damage bonus
  turns:
  - say: add a sentry, Awareness 11, Spears 13, damage bonus STR +D4, HP 14
    sheets:
      Sentry:
        hp: 14
        damage_bonus: {str: 1d4}
- name: a stat line in Markdown bold
  turns:
  - say: add a monster called Mirefang, **Movement:** 12 **Armor:** 2 **HP:** 18
    sheets:
      Mirefang: {hp: 18, armor: 2}
- name: a title with a full stop
  turns:
  - say: add Dr. Ebba Storm, con 12
    sheets:
      Dr. Ebba Storm: {hp: 12}
- name: drop the lowest
  turns:
  - say: roll 4d6 drop the lowest
    dice:
      d6: [3, 5, 4, 6]
    ruling: {total: 15}
- name: adv
  turns:
  - say: roll 1d20+5 adv
    dice:
      d20: [4, 18]
    ruling: {total: 23}
- name: exploding
  turns:
  - say: roll 3d6!
    dice:
      d6: [6, 2, 3, 4]
    ruling: {total: 15}
- name: half
  turns:
  - say: roll half of 4d6
    dice:
      d6: [2, 4, 4, 6]
    ruling: {total: 8}
- name: dl1
  turns:
  - say: roll 4d6dl1
    dice:
      d6: [3, 5, 4, 6]
    ruling: {total: 15}
- name: constant first
  turns:
  - say: roll 2 + 1d6
    dice:
      d6: [3]
    ruling: {total: 5}
- name: Fate dice
  turns:
  - say: roll 4dF
    dice: any
    ruling: {kind: roll}
- name: counting successes
  turns:
  - say: roll 6d6>=5
    dice:
      d6: [1, 2, 4, 5, 6, 6]
    ruling: {total: 3}
- name: a modifier for one of a group is theirs alone
  turns:
  - say: Everyone roll awareness, Brenna has a bane because of her helmet
    dice: {d20: [3, 3, 3, 3]}
    rulings: [{who: Tilda, banes: []}, {who: Oswin, banes: []}, {who: Brenna, banes: [called for]}]
- name: someone who is not here yet draws no card
  turns:
  - say: Draw initiative, the troll's not here yet
    dice: {d10: [1], d9: [1], d8: [1], d7: [1], d6: [1]}
    sheets: {Brenna: {initiative: [1]}, Tilda: {}, Oswin: {}, Goblin 1: {}, Goblin 2: {initiative: [5]}}
- name: several spells in one breath
  turns:
  - say: Oswin knows fireball, gust of wind and pillar
    sheets: {Oswin: {spells: {has: [{name: fireball}, {name: gust of wind}, {name: pillar}]}}}
- name: regenerating heals
  set: {Troll: {hp: 20}}
  turns:
  - {say: The troll regenerates d6, dice: {d6: [4]}, sheets: {Troll: {hp: 24}}}
- name: saving a life, in two wordings
  set: {Tilda: {hp: 0, conditions: [dying]}}
  turns:
  - {say: "Brenna runs over and tries to save Tilda's life", dice: {d20: [19]}, ruling: {tested: healing, outcome: failure}}
  - {say: Oswin makes a healing roll on Tilda, dice: {d20: [4], d6: [3]}, sheets: {Tilda: {hp: 3, conditions: []}}}
- name: gear feeds the rules
  turns:
  - {say: Brenna takes off her armor, sheets: {Brenna: {armor: 0, armor_banes: []}}}
  - {say: "Brenna puts on plate armor, rating 6", sheets: {Brenna: {armor: 6}}}
  - {say: Oswin draws his dagger, sheets: {Oswin: {metal: true}}}
  - {say: Oswin casts glimmer, status: refused}
- name: a ritual and a spell's requirements are kept
  turns:
  - say: Oswin learns ward of ages, elementalism, a ritual that takes a shift
    sheets: {Oswin: {spells: {has: [{name: ward of ages, school: elementalism, takes: shift}]}}}
  - say: Oswin learns gust, elementalism, requires word and gesture
    sheets: {Oswin: {spells: {has: [{name: gust, requires: [word, gesture]}]}}}
  - {say: Oswin is gagged, sheets: {Oswin: {conditions: [gagged]}}}
  - {say: Oswin casts gust, status: refused}
- name: rests can be spoiled, and a monster has a reach
  set: {Brenna: {hp: 1}}
  turns:
  - {say: "a shift rest, with enemies nearby", status: refused}
  - {say: we take a shift rest, sheets: {Brenna: {hp: 15}}}
  - {say: The rest is interrupted, sheets: {Brenna: {hp: 1}}}
  - {say: Troll attacks Tilda from 20 meters, status: refused}
- name: a band attacks by its plural
  turns:
  - say: the goblins attack Brenna and Tilda
    dice: {d20: [19, 19]}
    rulings: [{who: Goblin 1, against: Brenna}, {who: Goblin 2, against: Tilda}]
  - say: the goblins attack whoever they attacked before
    dice: {d20: [19, 19]}
    rulings: [{who: Goblin 1, against: Brenna}, {who: Goblin 2, against: Tilda}]
