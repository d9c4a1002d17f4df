"""Agama's requests, and the moves that carry them out."""
