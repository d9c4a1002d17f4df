version: "3.1"

rules:
  - rule: carry out what was asked, or say why not
    steps:
      - or:
          - intent: check
          - intent: attack
          - intent: defend
          - intent: cast
          - intent: damage
          - intent: heal
          - intent: rest
          - intent: spend
          - intent: initiative
          - intent: time
          - intent: roll
          - intent: edit
          - intent: look
          - intent: spotlight
          - intent: ask_rule
          - intent: help
          - intent: revisit
          - intent: other
          - intent: answer
          - intent: chatter
      - action: action_take_turn
