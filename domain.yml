version: "3.1"

# The kinds of move that games share. A turn's intent is that of its first request.
intents:
  - check
  - attack
  - defend
  - cast
  - damage
  - heal
  - rest
  - spend
  - initiative
  - time
  - roll
  - edit
  - look
  - spotlight
  - ask_rule
  - help
  - revisit
  - other
  - answer
  - chatter

# A request and its slots share a `group`. A slot has the reader's `role`, and the lexicon's value.
entities:
  - request: {influence_conversation: false} # one for each thing asked for: its verb, with its mood
  - text: {influence_conversation: false, roles: [who, target, tested, option, amount, thing], groups: ["1"]} # a slot's own words
  - person: {influence_conversation: false}
  - number: {influence_conversation: false}
  - dice: {influence_conversation: false}
  - term: {influence_conversation: false} # the game's own words
  - named: {influence_conversation: false} # anyone whom the turn names, in its story too

# The first request at a glance. The action takes the whole of each request from the entities.
slots:
  who:
    type: list
    influence_conversation: false
    mappings: [{type: from_entity, entity: text, role: who, group: "1"}]
  target:
    type: list
    influence_conversation: false
    mappings: [{type: from_entity, entity: text, role: target, group: "1"}]
  tested:
    type: list
    influence_conversation: false
    mappings: [{type: from_entity, entity: text, role: tested, group: "1"}]
  option:
    type: list
    influence_conversation: false
    mappings: [{type: from_entity, entity: text, role: option, group: "1"}]
  amount:
    type: list
    influence_conversation: false
    mappings: [{type: from_entity, entity: text, role: amount, group: "1"}]
  thing:
    type: list
    influence_conversation: false
    mappings: [{type: from_entity, entity: text, role: thing, group: "1"}]

actions:
  - action_take_turn

# The campaign is the only memory, so a session has nothing to lose.
session_config:
  session_expiration_time: 0
  carry_over_slots_to_new_session: false
