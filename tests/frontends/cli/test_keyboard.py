"""The chat in a real pseudo-terminal."""

import os
import re
import select
import subprocess
import sys
from contextlib import suppress

import pytest

pty = pytest.importorskip("pty")

COLOUR = re.compile(r"\x1b\[(?:\d+;)*(?:3[0-8]|9[0-7])(?:;\d+)*m")
CTRL_C, CTRL_D, UP = "\x03", "\x04", "\x1b[A"
PROMPTING = "\x1b[?2004h"  # sent as each prompt starts


class Terminal:
    def __init__(self, environment):
        self.near, far = pty.openpty()
        self.process = subprocess.Popen(
            [sys.executable, "-m", "assistant"], stdin=far, stdout=far, stderr=far, env=environment
        )
        os.close(far)
        self.screen, self.seen = "", 0
        self.expect(PROMPTING)

    def type(self, keys):
        os.write(self.near, keys.encode())

    def expect(self, text):
        while text not in self.screen[self.seen :]:
            assert select.select([self.near], [], [], 600)[0], self.screen
            self.screen += (new := os.read(self.near, 4096).decode(errors="replace"))
            self.type("\x1b[5;1R" * new.count("\x1b[6n"))  # where the cursor is
        self.seen = self.screen.index(text, self.seen) + len(text)

    def leave(self, keys):
        self.type(keys)
        self.expect("Saved.")
        assert self.process.wait(60) == 0
        assert "Traceback" not in self.screen


@pytest.fixture
def start(environment):
    terminals = []

    def started(**variables):
        terminals.append(Terminal(environment | variables))
        return terminals[-1]

    yield started
    for terminal in terminals:
        terminal.process.kill()
        terminal.process.wait()
        with suppress(OSError):
            os.close(terminal.near)


def test_typing_is_taken_while_loading_and_is_there_next_time(start):
    terminal = start()
    terminal.expect("You can type already")
    terminal.type("Meg\t")
    terminal.expect("an")
    terminal.type(" tries harder on a luck check\r")
    terminal.expect("Trying harder")
    terminal.expect(PROMPTING)
    terminal.type("half a thought" + CTRL_C)
    terminal.expect(PROMPTING)
    terminal.leave(CTRL_D)
    assert COLOUR.search(terminal.screen)

    again = start(NO_COLOR="1")
    again.expect("You can type already")
    again.type(UP)
    again.expect("luck check")
    again.type("\r")
    again.expect("Trying harder")
    again.expect(PROMPTING)
    again.leave("quit\r")
    assert not COLOUR.search(again.screen)


def test_ctrl_c_leaves_cleanly_while_the_model_is_loading(start):
    start().leave(CTRL_C)
