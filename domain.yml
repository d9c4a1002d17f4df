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
  - text: {influence_conversation: false} # a slot's own words
  - person: {influence_conversation: false}
  - number: {influence_conversation: false}
  - dice: {influence_conversation: false}
  - term: {influence_conversation: false} # the game's own words
  - named: {influence_conversation: false} # anyone whom the turn names, in its story too

actions:
  - action_take_turn

# The campaign is the only memory, so a session has nothing to lose.
session_config:
  session_expiration_time: 0
  carry_over_slots_to_new_session: false
