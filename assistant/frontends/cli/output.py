"""Printing. Replies go to standard output, and all else to standard error."""

from __future__ import annotations

import json
import os
import re
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rich.console import Console

# Escape codes and the other controls, and the marks that reorder text on the screen.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: object) -> str:
    """Text that can only be read, and cannot command the terminal."""
    return _CONTROLS.sub("", str(text))


def console(*, stderr: bool = False) -> Console:
    """With markup off, so that a name in square brackets is only a name."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def note(message: str) -> None:
    console(stderr=True).print(plain(message), style="dim", soft_wrap=True)


def complain(message: str) -> None:
    console(stderr=True).print(plain(message), style="red", soft_wrap=True)


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A pipe gets one line for each row, with tabs between."""
    from rich.table import Table
    from rich.text import Text

    screen = console()
    if not screen.is_terminal:
        for row in rows:
            print("\t".join(" ".join(plain(cell).split()) for cell in row))
        return
    table = Table(box=None, pad_edge=False, header_style="dim")
    for column in columns:
        table.add_column(column, overflow="fold")
    for row in rows:
        table.add_row(*(Text(plain(cell)) for cell in row))
    screen.print(table)


def print_json(value: Any) -> None:
    sys.stdout.write(json.dumps(value) + "\n")
    sys.stdout.flush()


def command_name() -> str:
    """What to type to start Henchman again: script/run says so, since its users have no `henchman` on PATH."""
    return os.environ.get("HENCHMAN_COMMAND") or "henchman"
