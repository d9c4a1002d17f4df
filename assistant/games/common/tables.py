"""The DM's own random tables: keeping them, and rolling on them."""

from __future__ import annotations

import re
from collections.abc import Sequence

from assistant.games.common import library
from assistant.games.common.keywords import best_matches, keywords
from assistant.games.kit import Model, Notation, Refusal, Request, Why, amount, dice, listed, move, number, tally, text
from assistant.games.kit.scene import AnyScene
from assistant.games.kit.wording import capitalised

TABLE = "random table:"
D66 = "d66"  # two d6, read as tens and units
MAX_ROLLS = 10
INNER_DICE = re.compile(
    r"(?<![\w.])(?:\d*d\d+|\d+df)(?:(?:[kd][hl]?|r[ro]?)\d+|[kd][hl]|!(?= (?-i:[a-z])))*"
    r"(?: ?[-+] ?\d+(?![\w]))?(?:/[234]| ?[x×*] ?\d+(?:,\d{3})*)?(?!\w)",
    re.IGNORECASE,
)
_NAMES_A_DIE = re.compile(r"(?:\broll(?:s|ing)? (?:an? |the )?\w|\b(?:an?|the|one|your) d)$", re.IGNORECASE)
_HOW_TO_IMPORT = "Say 'make a table', add one on the table screen, or import one with `henchman tables FILE`."


class Row(Model):
    low: int
    high: int
    text: str

    def __str__(self) -> str:
        return f"{self.low}{f'-{self.high}' * (self.high != self.low)}: {self.text}"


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


def store_table(scene: AnyScene, table: RandomTable) -> None:
    scene.records.put(TABLE + table.name, table.dump())
    scene.cast.words["table"] = sorted({*table_names(scene), table.name})


def keep_tables(scene: AnyScene, tables: Sequence[RandomTable], *, replace: bool = False) -> None:
    for table in tables:
        if table.name in table_names(scene) and not replace:
            raise Refusal(
                f"This campaign already has a table called '{table.name}'. Import with --replace to overwrite it."
            )
        store_table(scene, table)
    names = listed(table.name for table in tables)
    scene.tell({"kind": "edit"}, f"Brought in the {names} table{'s' * (len(tables) > 1)}.", private=True)


def table_meant(scene: AnyScene, said: str | None) -> RandomTable:
    """One of the campaign's, or else of the library's."""
    names = list(dict.fromkeys([*table_names(scene), *library.titles(scene, "table")]))
    if not names:
        raise Refusal(f"You haven't given me any random tables. {_HOW_TO_IMPORT}")
    words = set(keywords(said or "")) - {"table", "random"}
    found = [name for name in names if set(keywords(name)) == words] or best_matches(words, names, str)
    if words and not found:
        raise Refusal(f"You have no '{(said or '')[:40]}' table, only {listed(names[:12])}. {_HOW_TO_IMPORT}")
    name = scene.pick("table", "Which table", {name: name for name in found or names})
    own = set(keywords(name))
    other = len(found) == 1 and words - own and own - words and words & own  # "swamp encounter", for a forest one
    if other and not scene.need("that table", f"You have no '{said}' table. Do you mean {name}?", "yes"):
        raise Refusal("All right. Nothing has changed.")
    return RandomTable.parse_obj(scene.records.peek(TABLE + name) or library.look_up(scene, "table", name))


class OnTable(Request):
    table: str | None = text("thing")

    def describe(self, title: str) -> str:
        return f"{title}: {self.table}"


class TableRoll(OnTable):
    times: int = number("times", default=1, role="amount")
    bonus: int = tally(role="bonus")
    total: int | None = amount(role="face")
    dice: str | None = dice()


@move("roll", "a roll on your table", by="dm", tolerates=["stranger"], overheard=False)
def roll_table(scene: AnyScene, request: TableRoll) -> None:
    if not 1 <= request.times <= MAX_ROLLS:
        raise Refusal(f"I roll on a table from 1 to {MAX_ROLLS} times at once.")
    table = table_meant(scene, request.table)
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


class Showing(OnTable):
    row: int | None = amount()
    face: int | None = amount(role="face")


@move("look", "a look at your tables", verbs=["show_table"], by="dm", looks=True, overheard=False)
def list_tables(scene: AnyScene, request: Showing) -> None:
    if not request.table:
        tables = [f"{name} ({stored_table(scene, name).dice})" for name in table_names(scene)]
        tables += [
            f"{name} (in your library)" for name in library.titles(scene, "table") if name not in table_names(scene)
        ]
        headline = f"Your tables: {listed(tables)}." if tables else f"You have no random tables yet. {_HOW_TO_IMPORT}"
        scene.tell({"kind": "tables"}, headline, private=True)
        return
    table, wanted = table_meant(scene, request.table), request.row or request.face
    rows = [row for row in table.rows if wanted is None or row.low <= wanted <= row.high] or table.rows
    scene.tell({"kind": "tables"}, f"The {table.name} table, on {table.dice}:", "\n".join(map(str, rows)), private=True)


@move("edit", "deleting a table", by="dm", overheard=False)
def delete_table(scene: AnyScene, request: OnTable) -> None:
    name = table_meant(scene, request.table).name
    if not scene.need(
        "sure", f"Delete your {name} table{' from the library' * (name not in table_names(scene))}?", "yes"
    ):
        raise Refusal(f"The {name} table stays.")
    if name in table_names(scene):
        scene.records.put(TABLE + name, None)
        scene.cast.words["table"] = [other for other in table_names(scene) if other != name]
    else:
        library.shelve(scene, "table", name, None)
    scene.tell({"kind": "edit"}, f"The {name} table is deleted.", private=True)
