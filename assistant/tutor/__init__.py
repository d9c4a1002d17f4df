"""Explains the rules, and finds the one that answers a question."""
