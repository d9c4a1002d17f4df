"""What the DM can ask for in Loot, one file a subject."""
