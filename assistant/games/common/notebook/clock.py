from assistant.games.common.clock import Passing

__all__ = ["Passing"]
