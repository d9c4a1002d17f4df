"""The wording of replies and cards."""
