version: "3.1"

# The verbs that games share. Which of a game's moves was asked for is in the `requests` slot.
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

entities:
  - sentence: {influence_conversation: false} # the words, with typos and second thoughts mended
  - character: {influence_conversation: false}
  - number: {influence_conversation: false}
  - dice: {influence_conversation: false}
  - term: {influence_conversation: false} # the game's own words
  - request: {influence_conversation: false} # one for each thing asked for, with its move and its mood

slots:
  sentence:
    type: any
    influence_conversation: false
    mappings: [{type: from_entity, entity: sentence}]
  characters:
    type: list
    influence_conversation: false
    mappings: [{type: from_entity, entity: character}]
  numbers:
    type: list
    influence_conversation: false
    mappings: [{type: from_entity, entity: number}]
  dice:
    type: list
    influence_conversation: false
    mappings: [{type: from_entity, entity: dice}]
  terms:
    type: list
    influence_conversation: false
    mappings: [{type: from_entity, entity: term}]
  requests:
    type: list
    influence_conversation: false
    mappings: [{type: from_entity, entity: request}]

actions:
  - action_take_turn

# The campaign is the only memory, so a session has nothing to lose.
session_config:
  session_expiration_time: 0
  carry_over_slots_to_new_session: false
