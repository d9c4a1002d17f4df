"""Rasa custom actions. They know no game."""
