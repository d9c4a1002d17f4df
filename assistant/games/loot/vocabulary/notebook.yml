# What this game adds to the DM's notebook.
terms:
  resource: wound; (#|a) (torch|candle|potion|ration|spike|gem)    # these take slots
  duration:
    360: "(#|%|a|another) (try|trys)"
