"""The keyboard, read without waiting."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from prompt_toolkit.input import create_input
from prompt_toolkit.keys import Keys

# A terminal reports no key going up. A held key repeats, though: after a delay, and then quickly.
LONGEST_REPEAT_DELAY = 0.7
LONGEST_REPEAT_GAP = 0.25


def has_keyboard() -> bool:
    return sys.stdin.isatty()


@contextmanager
def keyboard() -> Iterator[Callable[[], str]]:
    """Gives a function that returns the keys pressed since its last call."""
    if not has_keyboard():
        yield lambda: ""
        return
    terminal = create_input()

    def pressed() -> str:
        presses = terminal.read_keys() + terminal.flush_keys()
        if any(press.key in (Keys.ControlC, Keys.ControlD) for press in presses):
            raise KeyboardInterrupt  # raw mode has turned the signal off
        return "".join(press.data for press in presses)

    with terminal.raw_mode():
        yield pressed


class TalkButton:
    """The space bar for push-to-talk: hold it while talking, or tap it before and after."""

    def __init__(self) -> None:
        self.down = False
        self._held = False
        self._last_press = float("-inf")

    def update(self, pressed: bool, now: float) -> None:
        since = now - self._last_press
        if not pressed:
            if self._held and since > LONGEST_REPEAT_GAP:
                self.down = self._held = False
            return
        self._last_press = now
        if not self.down:
            self.down = True
        elif self._held or since < LONGEST_REPEAT_DELAY:
            self._held = True
        else:
            self.down = False
