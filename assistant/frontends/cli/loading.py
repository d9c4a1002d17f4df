"""Loads the language model behind the prompt, so that the DM can already type."""

from __future__ import annotations

import io
import threading
from collections.abc import Callable
from contextlib import redirect_stderr

from assistant.frontends.cli.output import plain


class Loading:
    def __init__(self, load: Callable[[], object], on_done: Callable[[], object]) -> None:
        self._load, self._on_done = load, on_done
        self._notices = io.StringIO()  # what it would have printed over the prompt
        self._failure: Exception | None = None
        self._done = threading.Event()

    def start(self) -> None:
        threading.Thread(target=self._run, name="loading", daemon=True).start()

    @property
    def done(self) -> bool:
        return self._done.is_set()

    @property
    def status(self) -> str:
        notices = self._notices.getvalue().strip().splitlines()
        return plain(notices[-1]) if notices else "Getting ready."

    def wait(self, seconds: float) -> bool:
        """Whether it has finished. If it failed, that error is raised here."""
        done = self._done.wait(seconds)
        if self._failure:
            raise self._failure
        return done

    def _run(self) -> None:
        try:
            with redirect_stderr(self._notices):
                self._load()
        except Exception as error:
            self._failure = error
        self._done.set()
        self._on_done()
