"""Rasa in this process: trained on first use, loaded once, and given each turn."""
