"""Dragon's arithmetic, with no wording."""
