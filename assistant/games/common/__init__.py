"""The moves that every game has. Their words and examples are in data/."""
