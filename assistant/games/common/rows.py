"""Making a random table by talking, and changing its rows."""

from __future__ import annotations

import re
from itertools import pairwise

from assistant.games.common.tables import (
    INNER_DICE,
    OnTable,
    RandomTable,
    Row,
    inner_notation,
    store_table,
    table_meant,
    table_names,
)
from assistant.games.kit import Notation, Refusal, Request, dice, groups, listed, move, text, thing_name
from assistant.games.kit.fields import numbers
from assistant.games.kit.scene import AnyScene


class Entry(Request):
    words: str = text("text", default="")
    rows: list[int] = numbers("row", "amount")


class Rows(OnTable):
    dice: str | None = dice()
    texts: list[str] = text("text", many=True)
    entries: list[Entry] = groups(Entry, role="amount")

    def describe(self, title: str) -> str:
        return f"{title}, {self.table}: {listed(self.texts)}"

    def numbered(self, first: int) -> list[Row]:
        """An entry with no number of its own follows the one before."""
        spans = [entry.rows for entry in self.entries if entry.rows]
        if not self.texts or len(spans) not in (0, len(self.texts)):
            raise Refusal("Give each entry with its number, or none with one: 'weather: 1 to 4 clear, 5 rain, 6 fog'.")
        spans = spans or [[first + place] for place in range(len(self.texts))]
        texts = [" ".join(re.sub(r"[^\S ]", " ", words).split()) for words in self.texts]
        for match in INNER_DICE.finditer(" ; ".join(texts)):
            inner_notation(match[0])  # refuses now what could never be rolled
        return [Row(low=min(span), high=max(span), text=words) for span, words in zip(spans, texts, strict=True)]


def _whole(name: str, rows: list[Row], dice: str | None) -> RandomTable:
    """With the dice that give just those numbers, unless the DM said which."""
    rows = sorted(rows, key=lambda row: row.low)
    for row, following in pairwise(rows):
        if following.low != row.high + 1 and dice != "d66":
            wrong = f"two entries for {following.low}" if following.low <= row.high else f"no entry for {row.high + 1}"
            raise Refusal(f"The {name} table would have {wrong}. Nothing has changed.")
    low, high = rows[0].low, rows[-1].high
    if low < 1 or high < 2:
        raise Refusal("A table needs two rows or more, numbered from 1 up.")
    dice = dice or (f"{low}d{high // low}" if high % low == 0 else f"1d{high - low + 1}+{low - 1}")
    if tuple(Notation.parse(dice).reach) != (low, high):
        raise Refusal(f"Those entries run from {low} to {high}, which is not what {dice} gives. Nothing has changed.")
    return RandomTable(name=name, dice=dice, rows=rows)


@move("edit", "a new table", says="make a table called weather: clear, rain, fog", by="dm", overheard=False)
def make_table(scene: AnyScene, request: Rows) -> None:
    name = thing_name(request.table or scene.need("table", "What is the table called?", "text"))
    name = name.removeprefix("the ").removesuffix(" table")
    table = _whole(name, request.numbered(Notation.parse(request.dice).reach[0] if request.dice else 1), request.dice)
    if name in table_names(scene) and not scene.need("sure", f"Replace your {name} table?", "yes"):
        raise Refusal(f"The {name} table stays as it was.")
    store_table(scene, table)
    headline = f"Your {name} table is ready, on {table.dice}."
    scene.tell({"kind": "edit"}, headline, "\n".join(map(str, table.rows)), private=True)


@move("edit", "a change to your table", by="dm", overheard=False)
def change_row(scene: AnyScene, request: Rows) -> None:
    """A row past the end makes the table longer, and its dice bigger."""
    table = table_meant(scene, request.table)
    rows, changed = table.rows, request.numbered(table.rows[-1].high + 1)
    for new in changed:
        below = [row.copy(update={"high": min(row.high, new.low - 1)}) for row in rows if row.low < new.low]
        above = [row.copy(update={"low": max(row.low, new.high + 1)}) for row in rows if row.high > new.high]
        rows = [*below, new, *above]
    if (rows[0].low, rows[-1].high) == (table.rows[0].low, table.rows[-1].high):
        edited = table.copy(update={"rows": rows})
    else:
        edited = _whole(table.name, rows, None)
    store_table(scene, edited)
    rolled = f" It is now rolled on {edited.dice}." * (edited.dice != table.dice)
    scene.tell({"kind": "edit"}, f"On the {table.name} table, {listed(changed)}.{rolled}", private=True)
