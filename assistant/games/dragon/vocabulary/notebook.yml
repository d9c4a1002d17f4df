# What this game adds to the DM's notebook.
terms:
  duration:
    60: "(#|%) turn"
