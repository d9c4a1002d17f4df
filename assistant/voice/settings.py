"""The choices that a user has about hearing and speaking. Importing this loads nothing heavy."""

import os
from enum import Enum

WAKE_WORD = "Henchman"


class Mode(str, Enum):
    WAKE = "wake"  # only what comes with the wake word
    OPEN = "open"  # everything, as overheard
    PUSH = "push"  # everything fed until the next flush, as one request
    DIRECT = "direct"  # every utterance, as a request


def default_model() -> str:
    return os.environ.get("HENCHMAN_WHISPER") or "base"


def larger_model(chosen: str | None = None) -> str | None:
    """For a second listen. Whoever chooses the first model gets no download that they did not ask for."""
    name = os.environ.get("HENCHMAN_WHISPER_LARGER")
    if name is None:
        name = "none" if chosen or os.environ.get("HENCHMAN_WHISPER") else "small.en"
    return None if name in ("", "none") else name


def default_voice() -> str:
    return os.environ.get("HENCHMAN_VOICE") or "en_US-ljspeech-medium"
