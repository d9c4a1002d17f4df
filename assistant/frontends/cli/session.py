"""The conversation at a keyboard."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from prompt_toolkit.formatted_text import StyleAndTextTuples
from rich.text import Text

from assistant.errors import HenchmanError
from assistant.frontends.cli.loading import Loading
from assistant.frontends.cli.output import complain, console, plain
from assistant.frontends.cli.prompt import Phrases, make_prompt
from assistant.frontends.cli.render import print_reply

if TYPE_CHECKING:
    from assistant.host import Host

FAREWELLS = {"quit", "exit", "bye", "goodbye", "/quit", "/exit", ":q"}
MOST_NAMES = 8


class Session:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._screen = console()
        self._choices: list[str] = []
        self._overview: dict[str, Any] = host.overview("dm")
        self._prompt = make_prompt(Phrases(self._phrases, lambda: self._choices), self._toolbar)
        self._loading = Loading(host.warm, self._prompt.app.invalidate)

    def run(self) -> None:
        self._greet()
        example = next(iter(self._host.sample_sentences()), "help") if self._overview["cards"] else "help"
        self._loading.start()
        while (typed := self._read(example)) is not None:
            example = ""
            if not self._take("\n".join(typed.strip().splitlines())):  # a pasted stat block is one turn
                break
        self._screen.print("Saved.", style="dim")
        if not self._loading.done:  # nothing has been played, and an import cannot be interrupted cleanly
            sys.stdout.flush()
            os._exit(0)

    def _greet(self) -> None:
        title = Text.assemble(("Henchman", "bold"), f" · {self._overview['title']} · {plain(self._host.path.stem)}")
        self._screen.print(title)
        for side, label in (("party", "Party"), ("foes", "Foes")):
            if names := [plain(card["name"]) for card in self._overview["cards"] if card["side"] == side]:
                more = f" and {len(names) - MOST_NAMES} more" if len(names) > MOST_NAMES else ""
                self._screen.print(Text.assemble((f"{label}: ", "dim"), ", ".join(names[:MOST_NAMES]) + more))
        start = "'help' or 'teach me'" if self._overview["cards"] else "'add' and a name, or 'help'"
        self._screen.print(f"Say {start}. Tab completes, and Ctrl-D leaves.\n", style="dim")

    def _read(self, example: str) -> str | None:
        """None to leave. Ctrl-C drops a half-typed line, and leaves on an empty one."""
        while True:
            try:
                return self._prompt.prompt(
                    placeholder=[("class:faint", plain(example))], refresh_interval=0 if self._loading.done else 0.5
                )
            except EOFError:
                return None
            except KeyboardInterrupt:
                if not self._prompt.default_buffer.text:
                    return None

    def _take(self, line: str) -> bool:
        """One turn. False to leave."""
        if line.lower().rstrip(".!") in FAREWELLS:
            return False
        if not line:
            return True
        if not self._wait():
            return False
        try:
            reply = self._host.say(line)
            self._choices, self._overview = reply.choices, self._host.overview("dm")
            print_reply(reply, self._screen)
        except HenchmanError as error:
            complain(str(error))
        except KeyboardInterrupt:
            complain("Stopped. A turn is kept whole or not at all: 'say that again' gives the last one that counted.")
        self._screen.print()
        return True

    def _wait(self) -> bool:
        """False if the DM gave up waiting."""
        if self._loading.wait(0):
            return True
        try:
            with _no_echo(), self._screen.status(Text(self._loading.status, "dim")) as spinner:
                while not self._loading.wait(0.1):
                    spinner.update(Text(self._loading.status, "dim"))
        except KeyboardInterrupt:
            return False
        return True

    def _phrases(self) -> list[str]:
        return [*(card["name"] for card in self._overview["cards"]), *self._host.words()]

    def _toolbar(self) -> StyleAndTextTuples:
        if not self._loading.done:
            return [("", f"{self._loading.status} You can type already.")]
        if self._choices:
            return [("", plain(f"Tab: {' · '.join(self._choices)}"))]
        lit = next((card for card in self._overview["cards"] if card["name"] == self._overview["spotlight"]), None)
        if lit is None:
            return [("", "Nobody is in the spotlight.")]
        meters = [f"{meter['label']} {meter['value']}/{meter['maximum']}" for meter in lit["meters"]]
        return [("class:name", plain(lit["name"])), ("", plain("  " + " · ".join([*meters, *lit["conditions"]])))]


@contextmanager
def _no_echo() -> Iterator[None]:
    """What is typed ahead shows at its own prompt, and not across the spinner. Ctrl-C still works."""
    if sys.platform == "win32":  # which echoes only while it is read from
        yield
        return
    import termios

    before, silent = termios.tcgetattr(sys.stdin), termios.tcgetattr(sys.stdin)
    silent[3] &= ~(termios.ECHO | termios.ICANON)
    termios.tcsetattr(sys.stdin, termios.TCSANOW, silent)
    try:
        yield
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSANOW, before)
