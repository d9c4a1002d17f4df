"""Campaigns on disk: the store and its journal, backups, and sheet files."""
