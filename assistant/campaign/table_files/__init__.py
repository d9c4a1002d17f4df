"""The DM's random tables, from a spreadsheet, Markdown or a plain list. docs/tables.md describes the forms."""

from assistant.campaign.table_files.reading import read_tables

__all__ = ["read_tables"]
