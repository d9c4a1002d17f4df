# For Rasa's own servers (docs/rasa.md). Henchman itself calls the actions in its own process.
action_endpoint:
  url: http://127.0.0.1:5055/webhook
