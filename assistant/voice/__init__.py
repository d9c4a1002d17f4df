"""Hearing and speaking. The libraries are optional extras, so they are imported only when a model is opened."""

from __future__ import annotations

import sys
import threading
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from assistant import extras
from assistant.errors import HenchmanError
from assistant.voice.settings import WAKE_WORD, Mode, default_model, default_voice, larger_model

if TYPE_CHECKING:
    from assistant.reply import Reply
    from assistant.voice.listener import Listener
    from assistant.voice.ports import Host
    from assistant.voice.synthesis import Voice
    from assistant.voice.transcriber import Transcriber

__all__ = ["Mode", "hear", "open_listener", "open_voice", "require_hearing"]

_loading = threading.Lock()


def require_hearing() -> None:
    extras.require("voice", "Hearing")


def open_listener(
    host: Host,
    *,
    mode: Mode | str = Mode.WAKE,
    wake_word: str = WAKE_WORD,
    speaker: str | None = None,
    role: str = "dm",
    model: str | None = None,
    live: bool = True,
) -> Listener:
    require_hearing()
    from assistant.voice.listener import Listener

    if mode not in list(Mode):
        raise HenchmanError(f"There is no way of listening called {mode!r}. Choose wake, open or push.")
    with _loading:
        transcriber, larger = _transcriber(model or default_model()), _larger(larger_model(model))
    return Listener(
        host, transcriber, mode=Mode(mode), wake_word=wake_word, speaker=speaker, role=role, live=live, larger=larger
    )


def open_voice(name: str | None = None) -> Voice:
    extras.require("speak", "Replies are printed only: a voice")
    with _loading:
        return _voice(name or default_voice())


def hear(host: Host, wav_path: str | Path, *, overheard: bool = False, model: str | None = None) -> list[Reply]:
    """One reply for each utterance in a WAV file. No wake word is needed."""
    require_hearing()
    from assistant.voice.audio import check_wav, read_wav

    check_wav(wav_path)
    mode = Mode.OPEN if overheard else Mode.DIRECT
    listener = open_listener(host, mode=mode, model=model, live=False)
    heard = [each for samples in read_wav(wav_path) for each in listener.feed(samples)] + listener.flush()
    return [each.reply for each in heard if each.reply]


@cache
def _transcriber(model: str) -> Transcriber:
    from assistant.voice.transcriber import Transcriber

    return Transcriber(model)


@cache
def _larger(model: str | None) -> Transcriber | None:
    """Hearing works without it, as on a laptop that was last online before it was wanted."""
    try:
        return _transcriber(model) if model else None
    except HenchmanError as error:
        print(f"{error} Until then, nothing is listened to twice.", file=sys.stderr)
        return None


@cache
def _voice(name: str) -> Voice:
    from assistant.voice.synthesis import Voice

    return Voice(name)
