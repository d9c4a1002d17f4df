"""Loot's arithmetic, with no wording."""
