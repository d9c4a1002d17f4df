"""The DM's own random tables: keeping them, and rolling on them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from assistant.games.common.notebook.matching import best_matches, keywords
from assistant.games.kit import Mention, Model, Notation, Refusal, Request, Said, Scene, Why, listed, move, reads
from assistant.games.kit.wording import capitalised

AnyScene = Scene[Any, Any]
TABLE = "random table:"
D66 = "d66"  # two d6, read as tens and units
MAX_ROLLS = 10
INNER_DICE = re.compile(
    r"(?<![\w.])(?:\d*d\d+|\d+df)(?:(?:[kd][hl]?|r[ro]?)\d+|[kd][hl]|!(?= (?-i:[a-z])))*"
    r"(?: ?[-+] ?\d+(?![\w]))?(?:/[234]| ?[x×*] ?\d+(?:,\d{3})*)?(?!\w)",
    re.IGNORECASE,
)
_NAMES_A_DIE = re.compile(r"(?:\broll(?:s|ing)? (?:an? |the )?\w|\b(?:an?|the|one|your) d)$", re.IGNORECASE)
_HOW_TO_IMPORT = "Add one under Random tables on the table screen, or with `henchman tables FILE`."
_TIMES = {"twice": 2, "thrice": 3}


class Row(Model):
    low: int
    high: int
    text: str


class RandomTable(Model):
    name: str
    dice: str
    rows: list[Row]  # in order, with no gap or overlap

    def row_for(self, total: int) -> Row:
        """A modifier may carry a roll past either end."""
        return next((row for row in self.rows if total <= row.high), self.rows[-1])


def inner_notation(written: str) -> Notation:
    """Dice inside an entry. "2d6+1 x 10" multiplies the whole roll."""
    dice, _, times = re.sub(r"[x×]", "*", written.lower().replace(",", "")).partition("*")
    return Notation.parse(f"({dice})*{times}" if times else dice)


def table_names(scene: AnyScene) -> list[str]:
    return scene.cast.words.get("table", [])


def stored_table(scene: AnyScene, name: str) -> RandomTable:
    return RandomTable.parse_obj(scene.records.peek(TABLE + name))


def keep_tables(scene: AnyScene, tables: Sequence[RandomTable], *, replace: bool = False) -> None:
    for table in tables:
        if table.name in table_names(scene) and not replace:
            raise Refusal(
                f"This campaign already has a table called '{table.name}'. Import with --replace to overwrite it."
            )
        scene.records.put(TABLE + table.name, table.dump())
        scene.cast.words["table"] = sorted({*table_names(scene), table.name})
    names = listed(table.name for table in tables)
    scene.tell({"kind": "edit"}, f"Brought in the {names} table{'s' * (len(tables) > 1)}.", private=True)


def _read_name(said: Said, scene: AnyScene) -> str | None:
    names = table_names(scene)
    if not (cue := next(iter(said.find("table_word")), None)):
        return None
    if not names:
        raise Refusal(f"You haven't given me any random tables. {_HOW_TO_IMPORT}")
    starts = [i + 1 for i in range(cue.start) if said.low(i) in ("the", "my", "on", "from", "our")]
    start, end = max(starts, default=0), cue.start
    if said.low(cue.end) in ("of", "for"):
        start, end = cue.end, said.core[1]
    words = keywords(" ".join(word.low for word in said.words[start:end]))
    spoken = keywords(" ".join(word.low for word in said.words))
    found = best_matches(spoken, [name for name in names if set(keywords(name)) <= set(spoken)], str)
    found = found or best_matches(words, names, str)
    if words and not found:
        raise Refusal(
            f"You have no '{said.written(start, end)[:40]}' table, only {listed(names[:12])}. {_HOW_TO_IMPORT}"
        )
    name = scene.pick("table", "Which table", {name: name for name in found or names})
    if found and set(words) - set(keywords(name)) - {"random", "roll"} and set(keywords(name)) - set(spoken):
        scene.doubt()  # "the swamp encounter table", where there is only a forest one
    said.use(*(m for m in said.mentions if start <= m.start < end and (m.kind != "number" or str(m.value) in name)))
    return name


def _read_times(said: Said, _: AnyScene) -> int | None:
    counts = [m for m in said.unused("number") if said.after(m) in (["times"], ["rolls"], ["results"])]
    times = [(place, _TIMES[word.low]) for place, word in enumerate(said.words) if word.low in _TIMES]
    times += [(count.start, count.value) for count in counts]
    if not times:
        return None
    place, count = times[0]
    said.use(Mention("times", count, place, place + 1), *(m for m in said.mentions if m.start == place))
    return count


def _read_bonus(said: Said, _: AnyScene) -> int | None:
    signs = {"plus": 1, "add": 1, "adding": 1, "minus": -1, "subtract": -1}
    found = said.use(*(m for m in said.unused("number") if said.low(m.start - 1) in signs))
    return sum(signs[said.low(m.start - 1)] * m.value for m in found) if found else None


def _read_total(said: Said, _: AnyScene) -> int | None:
    """A roll made at the table, or a row to look up."""
    return said.use(found[0])[0].value if (found := said.unused("number")) else None


class OnTable(Request):
    table: str = reads(_read_name, "table_word", question="Which table?")

    def describe(self, title: str) -> str:
        return f"{title}: {self.table}"


class TableRoll(OnTable):
    times: int = reads(_read_times, default=1)
    bonus: int = reads(_read_bonus, default=0)
    dice: str | None = reads(lambda said, _: next((m.value for m in said.use(*said.unused("dice")[:1])), None), "dice")
    total: int | None = reads(_read_total, "number", last=True)


@move(
    "roll",
    "a roll on your table",
    called_by=["table_word", "table_row+table_word"],
    by="dm",
    absorbs=["roll_dice"],
    overheard=False,
)
def roll_table(scene: AnyScene, request: TableRoll) -> None:
    if request.table not in table_names(scene):
        raise Refusal(f"You have no '{request.table[:40]}' table. {_HOW_TO_IMPORT}")
    if not 1 <= request.times <= MAX_ROLLS:
        raise Refusal(f"I roll on a table from 1 to {MAX_ROLLS} times at once.")
    table = stored_table(scene, request.table)
    if request.total is not None and not any(row.low <= request.total <= row.high for row in table.rows):
        span = f"{table.rows[0].low} to {table.rows[-1].high}"
        raise Refusal(f"The {table.name} table runs from {span}, and has no {request.total}.")
    for _ in range(request.times):
        _roll(scene, table, request)


def _roll(scene: AnyScene, table: RandomTable, request: TableRoll) -> None:
    dice = request.dice or table.dice
    total = request.total if request.total is not None else scene.dice.total(dice, "table").total
    workings = [f"{dice} shows {total}" if request.total is None else f"Entry {total}"]
    workings[0] += f", {request.bonus:+d} makes {total + request.bonus}" * bool(request.bonus)

    def rolled(match: re.Match[str]) -> str:
        result = scene.dice.total(inner_notation(match[0]).text, "entry").total
        workings.append(f"{match[0]} gives {result}")
        is_named = _NAMES_A_DIE.search(match.string[: match.start() + 1])  # "Roll a d8 to pick a direction"
        return f"{match[0]} ({result})" if is_named else str(result)

    text = INNER_DICE.sub(rolled, table.row_for(total + request.bonus).text)
    working = f"{capitalised(table.name)} table: {'; '.join(workings)}."
    ruling = {"kind": "table", "table": table.name, "total": total + request.bonus, "entry": text}
    scene.tell(ruling, capitalised(text) + "." * text[-1].isalnum(), working, why=[Why(working)])


@move("look", "a look at your tables", called_by=["table_word"], by="dm", looks=True, overheard=False)
def list_tables(scene: AnyScene, request: Request) -> None:
    tables = [f"{name} ({stored_table(scene, name).dice})" for name in table_names(scene)]
    text = f"Your tables: {listed(tables)}." if tables else f"You have no random tables yet. {_HOW_TO_IMPORT}"
    scene.tell({"kind": "tables"}, text, private=True)


@move("edit", "deleting a table", called_by=["calls_off+table_word"], by="dm", overheard=False)
def delete_table(scene: AnyScene, request: OnTable) -> None:
    if not scene.need("sure", f"Delete your {request.table} table?", "yes"):
        raise Refusal(f"The {request.table} table stays.")
    scene.records.put(TABLE + request.table, None)
    scene.cast.words["table"] = [name for name in table_names(scene) if name != request.table]
    scene.tell({"kind": "edit"}, f"The {request.table} table is deleted.", private=True)
