"""Sheets in and out, as YAML, JSON and CSV, and in from workbooks. docs/sheets.md describes the forms."""

from assistant.campaign.sheet_files.reading import game_named_in, left_out, read_sheets
from assistant.campaign.sheet_files.writing import FORMATS, template, write_sheets

__all__ = ["FORMATS", "game_named_in", "left_out", "read_sheets", "template", "write_sheets"]
