"""Dragonhead's wording."""
