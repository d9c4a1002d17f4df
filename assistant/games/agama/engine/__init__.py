"""Agama's arithmetic."""
