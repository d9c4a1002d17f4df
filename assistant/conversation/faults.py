"""What the DM gets when a turn hits a bug: a refusal, and a log to report. HENCHMAN_STRICT raises it instead."""

from __future__ import annotations

import contextlib
import os
import traceback

from assistant.conversation.composing import plain
from assistant.paths import home_folder
from assistant.reply import Reply


def apology(error: Exception, heard: str, *, overheard: bool) -> Reply:
    if os.environ.get("HENCHMAN_STRICT"):
        raise error
    if overheard:
        return Reply("ignored", heard)
    with contextlib.suppress(OSError):
        home_folder().mkdir(parents=True, exist_ok=True)
        (home_folder() / "last-fault.log").write_text(
            "".join([heard, "\n", *traceback.format_exception(error)]), "utf-8"
        )
    text = "That tripped a fault in me, and nothing has changed. Try other words. The details are in last-fault.log."
    return plain("refused", heard, text)
