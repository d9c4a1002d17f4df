"""Loot's results, put into table talk."""
