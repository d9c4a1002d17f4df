"""The line that the DM types on: its history, and completion of names and game words."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.auto_suggest import AutoSuggestFromHistory
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import AnyFormattedText
from prompt_toolkit.history import FileHistory
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.styles import Style

from assistant.frontends.cli.output import plain
from assistant.paths import home_folder

LONGEST_PHRASE = 4  # words
MOST_COMPLETIONS = 40

STYLE = Style.from_dict(
    {
        "prompt": "bold ansicyan",
        "faint": "ansibrightblack",
        "bottom-toolbar": "noreverse ansibrightblack",
        "bottom-toolbar.text": "noreverse",
        "name": "bold ansidefault",
    }
)


class Phrases(Completer):
    """Finishes the phrase under the cursor, which may be several words long. Earlier phrases are offered first."""

    def __init__(self, phrases: Callable[[], Iterable[str]], answers: Callable[[], Iterable[str]] = tuple) -> None:
        self._phrases, self._answers = phrases, answers

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        if not typed.strip():
            yield from (Completion(plain(answer)) for answer in self._answers())
            return
        phrases = [*self._answers(), *self._phrases()]
        starts = [word.start() for word in re.finditer(r"\w[\w'’-]*", typed)][-LONGEST_PHRASE:]
        for start in starts:  # the longest match wins: "short b" is a short bow, and not Brunna
            begun = typed[start:].casefold()
            fitting = {p.casefold(): p for p in reversed(phrases) if p.casefold().startswith(begun)}
            if fitting:
                ordered = [p for p in dict.fromkeys(phrases) if fitting.get(p.casefold()) == p]
                yield from (Completion(plain(p), start - len(typed)) for p in ordered[:MOST_COMPLETIONS])
                return


class History(FileHistory):
    """History is a convenience, so a folder that cannot be written to stops nothing."""

    def load_history_strings(self) -> Iterable[str]:
        with suppress(OSError):
            return list(super().load_history_strings())
        return []

    def store_string(self, string: str) -> None:
        with suppress(OSError, UnicodeError):
            super().store_string(string)


def make_prompt(completer: Completer, toolbar: Callable[[], AnyFormattedText]) -> PromptSession[str]:
    return PromptSession(
        [("class:prompt", "> ")],
        history=History(str(home_folder() / "history")),
        auto_suggest=AutoSuggestFromHistory(),
        completer=completer,
        complete_while_typing=False,
        reserve_space_for_menu=4,
        bottom_toolbar=toolbar,
        style=STYLE,
        color_depth=ColorDepth.DEPTH_1_BIT if os.environ.get("NO_COLOR") else None,
    )
