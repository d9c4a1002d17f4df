from assistant.games.common.keywords import keywords

__all__ = ["keywords"]
