"""The DM's random tables, from CSV, Markdown or a plain list. docs/notebook.md describes the forms."""

from assistant.campaign.table_files.reading import read_tables

__all__ = ["read_tables"]
