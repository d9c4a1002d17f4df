"""Moves about the conversation itself, which need its journal or the tutor."""
