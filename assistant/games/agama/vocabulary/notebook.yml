# What this game adds to the DM's notebook.
terms:
  resource: mojo coin; mojo point
