# What this game adds to the DM's notebook.
terms:
  resource: mojo; mojo coin; mojo point; experience point
