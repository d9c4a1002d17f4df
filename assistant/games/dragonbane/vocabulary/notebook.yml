# What this game adds to the DM's notebook.
terms:
  duration:
    900: "(#|%|a|another) stretch"
    21600: "(#|%|a|another) shift"
