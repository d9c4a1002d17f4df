"""One table as it stands in a file, before it is checked."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from assistant.campaign.table_files.ranges import Entry

DICE = re.compile(
    r"(?<![^\W_])\d*d(?:\d+|%|f)(?:[kd][hl]\d*)?!?(?:\s?\+\s?\d*d\d+|[-+]\d+(?!d))*(?![^\W_])", re.IGNORECASE
)
_ROLL_HEADING = re.compile(r"rolls?|range|die|dice|from|min|low|dice:.*", re.IGNORECASE)
_PLAIN_HEADING = re.compile(r"#|no\.?|number|results?|entry|entries|effects?|outcomes?|description|text|what", re.I)
_OTHER_HEADING = re.compile(
    r"(name|item|event|encounter|monster|creature|treasure|loot|cost|price|value|type|note|detail|rumou?r|weather"
    r"|location|npc|mishap|trinket|trait|quantity|qty|count|amount)s?",
    re.IGNORECASE,
)


@dataclass
class Layout:
    title: str = ""
    header: list[str] = field(default_factory=list)  # what stands above the rows, where the dice may be named
    entries: list[Entry] = field(default_factory=list)
    label: str = ""  # its caption or its column's heading, to tell it from others under the same title
    doubtful: bool = False  # it may be only prose, or a table of another kind
    listed: bool = False  # it has bullets, numbers or columns, as prose has not
    note: str = ""  # a guess that the DM should hear of

    @property
    def has_rolls(self) -> bool:
        return any(entry.rolls for entry in self.entries)


def heads_rolls(cell: str) -> bool:
    """As "Roll", "d20" and "Roll (2d6)" do."""
    rest = DICE.sub("", cell).strip(" ():")
    return bool(_ROLL_HEADING.fullmatch(rest) or (not rest and DICE.search(cell)))


def is_heading(cell: str) -> bool:
    return heads_rolls(cell) or bool(_PLAIN_HEADING.fullmatch(cell) or _OTHER_HEADING.fullmatch(cell))


def as_label(cell: str) -> str:
    """ "Boots" can name a table, and "Result" can't."""
    return "" if heads_rolls(cell) or _PLAIN_HEADING.fullmatch(cell) else cell


def is_sentence(text: str) -> bool:
    return text.rstrip("\"'”’)*_ ").endswith((".", "!", "?"))
