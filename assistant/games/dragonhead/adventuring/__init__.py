"""Dragonhead away from the fight: mojo, the dungeon, hazards, other people, and growing a character."""
