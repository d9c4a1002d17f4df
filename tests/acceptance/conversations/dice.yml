game: dragonbane
cases:
- name: plus a negative modifier
  turns:
  - say: Brenna takes 1d6 + -1 damage
    dice:
      d6: [5]
    sheets:
      Brenna: {hp: 11}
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

