"""Henchman runs the rules of a tabletop game, so that the game master can look at the players."""

from typing import TYPE_CHECKING, Any

from assistant.errors import HenchmanError
from assistant.reply import Reply

if TYPE_CHECKING:
    from assistant.table import Table

__all__ = ["HenchmanError", "Reply", "Table"]


def __getattr__(name: str) -> Any:
    # Imported on demand, so that `henchman --help` answers at once.
    if name == "Table":
        from assistant.table import Table

        return Table
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
