"""Text as Discord should show it: no markup but ours, no pings, and within the length of a message."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

MESSAGE_LIMIT = 2000
LABEL_LIMIT = 80
QUOTE_LIMIT = 300

# discord.utils.escape_markdown leaves out <...>, which makes links to channels, times and commands.
_MARKUP = re.compile(r"[\\*_~`|\[<]|(?<!\S)[>#]|^-", re.MULTILINE)
_SPEAKER = re.compile(r"\bdiscord:(\d{1,20})\b")


def speaker_for(user: int) -> str:
    """A user as the campaign knows them. It is shown as their name."""
    return f"discord:{user}"


def escaped(text: str) -> str:
    text = _MARKUP.sub(r"\\\g<0>", text).replace("@", "@\u200b")
    return _SPEAKER.sub(r"<@\1>", text)  # every message is sent with mentions turned off


def formatted(text: str, headlines: Iterable[str] = ()) -> str:
    """Outcomes are in bold."""
    shown = escaped(text)
    for headline in dict.fromkeys(map(escaped, headlines)):
        if headline and "\n" not in headline:
            shown = re.sub(f"^{re.escape(headline)}", lambda found: f"**{found[0]}**", shown, flags=re.MULTILINE)
    return shown


def quoted(user: int, heard: str) -> str:
    """Who asked for what, since the channel does not see a slash command."""
    words = f" {escaped(shortened(' '.join(heard.split()), QUOTE_LIMIT))}" if heard.strip() else ""
    return f"> <@{user}>{words}\n"


def shortened(text: str, limit: int) -> str:
    return text if _length(text) <= limit else _start(text, limit - 1) + "…"


def messages(text: str) -> Iterator[str]:
    """Cut between lines, or else between words."""
    while _length(text) > MESSAGE_LIMIT:
        start = _start(text, MESSAGE_LIMIT)
        breaks = (start.rfind(gap, len(start) // 2) for gap in "\n ")
        cut = next((place for place in breaks if place > 0), len(start))
        cut -= (cut - len(text[:cut].rstrip("\\"))) % 2  # a backslash stays with what it escapes
        yield text[:cut]
        text = text[cut:].lstrip()
    if text.strip():
        yield text


def _length(text: str) -> int:
    """In UTF-16 units, the stricter of the ways to count."""
    return len(text.encode("utf-16-le", "replace")) // 2


def _start(text: str, limit: int) -> str:
    return text.encode("utf-16-le", "replace")[: limit * 2].decode("utf-16-le", "ignore")
