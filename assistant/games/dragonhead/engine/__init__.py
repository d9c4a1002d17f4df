"""Dragonhead's arithmetic."""
