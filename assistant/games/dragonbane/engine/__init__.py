"""The rules' arithmetic."""
