"""The `henchman` command. app.py lists its commands, and options.py has what they share."""

from __future__ import annotations

import atexit
import gc
import logging
import os
import sys
import warnings

from assistant.errors import HenchmanError


def main() -> None:
    # Start-up makes many objects and no garbage. At the usual threshold, searching them is a seventh of the wait.
    # Ten times higher again, and each search would be a pause that the table could notice.
    gc.set_threshold(10_000)
    atexit.register(gc.freeze)
    from assistant.frontends.cli.app import app
    from assistant.frontends.cli.output import complain

    _settle_streams()
    debugging = bool(os.environ.get("HENCHMAN_DEBUG"))
    if not debugging:
        warnings.simplefilter("ignore")
        logging.getLogger().addHandler(logging.NullHandler())  # or Python prints libraries' warnings itself
    try:
        app(prog_name="henchman")
    except HenchmanError as error:
        if debugging:
            raise
        complain(str(error))
        sys.exit(1)


def _settle_streams() -> None:
    """A stray byte on the way in, or a name that the terminal cannot show, must not end the game."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            # Windows gives a redirected stream its old code page, which would export Michał as "Micha?".
            redirected = stream is sys.stdout and not stream.isatty()
            reconfigure(encoding="utf-8" if redirected else None, errors="replace")
