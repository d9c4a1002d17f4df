from assistant.games.kit.nouns import singular

__all__ = ["singular"]
