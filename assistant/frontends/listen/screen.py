"""What the DM sees: the turns so far, and under them one live line with the level and what it is doing."""

import time
from enum import Enum

from rich.console import Console
from rich.live import Live
from rich.padding import Padding
from rich.text import Text

from assistant.voice.listener import Heard

METER_WIDTH = 16
TOO_LOUD = 0.93
CAPTION_SECONDS = 5
REPLY_STYLES = {"done": "bold", "asked": "bold yellow", "refused": "red"}


class State(Enum):
    ASLEEP = ("○", "dim", "Say “{wake_word}”")
    WAITING_FOR_KEY = ("○", "dim", "Hold Space to talk, or tap it before and after")
    LISTENING = ("●", "green", "Listening")
    HEARING = ("●", "bold green", "Hearing speech")
    SPEAKING = ("♪", "cyan", "Speaking: any key stops it")


class Screen:
    def __init__(self, console: Console, wake_word: str, *, as_json: bool = False) -> None:
        self._console = console
        self._wake_word = wake_word
        self._as_json = as_json
        self._live = Live(Text(), console=console, transient=True, refresh_per_second=12)
        self._caption = ""
        self._caption_until = 0.0

    def __enter__(self) -> "Screen":
        if self._console.is_terminal and not self._as_json:
            self._live.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._live.stop()

    def status(self, state: State, level: float) -> None:
        mark, style, label = state.value
        lit = round(level * METER_WIDTH)
        line = Text.assemble(
            ("█" * lit, "red" if level > TOO_LOUD else "green"),
            ("░" * (METER_WIDTH - lit), "dim"),
            (f"  {mark} {label.format(wake_word=self._wake_word)}", style),
            (f"   {self._caption}" if time.monotonic() < self._caption_until else "", "dim italic"),
            no_wrap=True,
            overflow="ellipsis",
        )
        self._live.update(line)

    def show(self, heard: Heard) -> None:
        reply = heard.reply
        if reply is None or reply.status == "ignored":
            # Only on the live line, so that the table's own talk stays out of the scrollback and of any log.
            self._caption, self._caption_until = _printable(heard.text), time.monotonic() + CAPTION_SECONDS
            return
        self._caption = ""
        if self._as_json:
            self._console.print_json(data=reply.to_dict(), indent=None, highlight=False)
            return
        outcome, _, working = _printable(reply.text).partition("\n")
        self._console.print(Text(f"> {_printable(heard.text)}", "cyan"))
        answer = Text.assemble((outcome, REPLY_STYLES[reply.status]), f"\n{working}" if working else "")
        self._console.print(Padding(answer, (0, 0, 1, 2), expand=False))

    def note(self, message: str) -> None:
        console = Console(stderr=True) if self._as_json else self._console
        console.print(Text(_printable(message), "dim"), soft_wrap=True)


def _printable(text: str) -> str:
    return "".join(character for character in text if character.isprintable() or character == "\n")
