"""Dragonhead's requests, and the moves that resolve them."""
