"""Crawling through a dungeon, and what turns up."""

from __future__ import annotations

from assistant.games.common.tables import stored_table, table_names
from assistant.games.dragonhead.engine import house
from assistant.games.dragonhead.engine.formulas import threshold
from assistant.games.dragonhead.moves.rolls import SCENERY
from assistant.games.dragonhead.sheet import Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import (
    Notation,
    Refusal,
    Request,
    Stated,
    Why,
    actors,
    amount,
    counted,
    dice,
    flag,
    groups,
    listed,
    move,
    number,
    pass_time,
    stated,
    targets,
    term,
    text,
)
from assistant.games.kit.released import released
from assistant.games.kit.wording import agreeing

# By speed: move rolls, and what follows.
SPEEDS = {"slow": (1, "They may search or hide."), "medium": (2, "No searching or hiding."), "fast": (4, "It's noisy.")}
_TO_ROLL = ("Roll for an encounter.", "Roll twice for an encounter, and take the lower.")
DIRECTIONS = {1: "behind", 3: "before", 5: "left", 7: "right"}
_FROM = {"behind": "from behind", "before": "from ahead", "left": "from the left", "right": "from the right"}
_NEARER = {"behind": -2, "before": 2}
FEET_A_SQUARE = 10


class Crawl(Request):
    who: list[str] = actors(otherwise="party")
    speed: str = term("pace", "How fast: slow, medium or fast?")
    rolled: Stated = stated()


def _stride(scene: Play, who: Character) -> Notation:
    if not who.move:
        who.move = scene.need(f"{who.name}'s move", f"What is {who.name}'s move roll?", "amount")
    return Notation.parse(str(who.move))


@move("time", "a crawl", tolerates=(*SCENERY, "you"), says="the party crawls at medium speed")
def crawl(scene: Play, request: Crawl) -> None:
    slowest = min((scene.sheet(name) for name in request.who), key=lambda who: _stride(scene, who).best)
    count, follows = SPEEDS[request.speed]
    stride = _stride(scene, slowest)
    faces, each = scene.dice.pool(stride.sizes * count, "move", request.rolled), len(stride.sizes)
    rolls = [max(0, stride.total(faces[i * each : (i + 1) * each])) for i in range(count)]
    party = request.who == [who.name for who in scene.sheets("party")]
    movers = "The party covers" if party else f"{listed(request.who)} {agreeing('cover', request.who)}"
    pace = f"{slowest.name} sets the pace, with {counted(count, 'roll')} of {stride}: {listed(rolls)}."
    scene.state.hidden.clear()
    scene.tell(
        {"kind": "move", "who": slowest.name, "total": sum(rolls), "speed": request.speed},
        f"{movers} {counted(sum(rolls), 'square')} at {request.speed} speed.",
        pace,
        why=[Why(f"A crawl is a minute at the slowest member's move. {pace}", "dungeon-crawl")],
    )
    table = next((name for name in table_names(scene) if "encounter" in name), None)
    scene.remind(follows if table else f"{follows} {_TO_ROLL[request.speed == 'fast']}")
    if table:
        _encounter(scene, table, twice=request.speed == "fast")
    pass_time(scene, minutes=1)


def _encounter(scene: Play, name: str, *, twice: bool) -> None:
    table = stored_table(scene, name)
    rolls = [scene.dice.total(table.dice, "encounter").total for _ in range(1 + twice)]
    working = f"{table.dice} shows {listed(rolls)}{', and the lower counts' * twice}."
    entry = table.row_for(min(rolls)).text
    ruling = {"kind": "table", "table": name, "total": min(rolls), "entry": entry}
    why = [Why(f"Each crawl ends with a roll on your {name} table. {working}", "random-encounters")]
    scene.tell(ruling, f"The encounter roll gives: {entry.rstrip('.')}.", working, why=why, private=True)


class Marching(Request):
    order: list[str] = targets()

    def describe(self, title: str) -> str:
        return f"have them march as {listed(self.order)}"


@move("edit", "the marching order", says="the marching order is {who} in front", overheard=False, by="dm")
def marching_order(scene: Play, request: Marching) -> None:
    party = [who.name for who in scene.sheets("party")]
    if request.order:
        scene.state.marching = list(dict.fromkeys([*request.order, *party]))
    if not scene.state.marching:
        raise Refusal("There is no marching order yet. Name them from the front to the back.")
    scene.tell({"kind": "edit"}, f"From the front: {listed(scene.state.marching)}.")


class Direction(Request):
    layout: str | None = term("layout")
    also_distance: bool = flag("how_far")
    source: int | None = number("light_source")
    light: str | None = term("light")
    rolled: Stated = stated()


@move("roll", "an encounter's direction", by="dm", says="which way does the encounter come from?")
def direction(scene: Play, request: Direction) -> None:
    die = house.setting(scene, f"direction-{request.layout}" if request.layout else "direction")
    rolled = scene.dice.total(die.dice, "direction", request.rolled).total
    way = threshold(DIRECTIONS, rolled) or "behind"
    way = "right" if (request.layout, way) == ("junction", "before") else way
    rule = "1 or 2 is behind, 3 or 4 ahead (right, at a T), 5 or 6 left, and 7 or 8 right"
    scene.tell(
        {"kind": "encounter", "outcome": way},
        f"It comes {_FROM[way]}.",
        f"{die.dice}{die.note} shows {rolled}.",
        why=[Why(f"{rule}. The roll was {rolled}.", "random-encounters")],
    )
    if request.also_distance:
        distance(scene, Distance(way=way, source=request.source, light=request.light))


class Distance(Request):
    way: str | None = term("coming_from")
    source: int | None = number("light_source")
    light: str | None = term("light")
    seeing: bool = flag("lit_area")
    rolled: Stated = stated()


@move(
    "roll", "an encounter's distance", tolerates=["behind", "long_range"], by="dm", says="roll the encounter distance"
)
def distance(scene: Play, request: Distance) -> None:
    party = scene.sheets("party")
    seeing = request.seeing or (bool(party) and all(who.vision != "normal" for who in party))
    if request.source is not None and not seeing:
        squares, detail = request.source, "It appears in the last square that the light reaches."
    elif request.light == "dark" and not seeing:
        squares, detail = 0, "With no light, there is no warning and no wisdom check."
    else:
        way = request.way or _way_just_rolled(scene)
        rolled, shift = scene.dice.total("2d6", "distance", request.rolled), _NEARER.get(way, 0)
        squares = rolled.total + shift
        detail = f"2d6 shows {listed(rolled.faces)}{f', {shift:+d} {_FROM[way]}' if shift else ''}."
    away = f"It is {counted(squares, 'square')} away: {squares * FEET_A_SQUARE} feet."
    unseen = request.light == "dark" and not seeing and not squares
    headline = away if squares else f"It is right on top of the party{', with a surprise attack' * unseen}."
    scene.tell({"kind": "encounter", "total": squares}, headline, detail, why=[Why(detail, "random-encounters")])


def _way_just_rolled(scene: Play) -> str:
    past = scene.last(direction)
    return str(past.rulings[0]["outcome"]) if past and past.latest and past.rulings else ""


class Threshold(Request):
    start: int | None = amount()


class Lookup(Request):
    die: str = dice(question="Which die does the table use?")
    twice: bool = flag("lower_of_two")
    rolled: Stated = stated()
    thresholds: list[Threshold] = groups(Threshold, role="amount")
    results: list[str] = text("text", many=True)

    _upgrade = released(
        entries=lambda rows: {"thresholds": [{"start": start} for start in rows], "results": list(rows.values())}
    )

    @property
    def entries(self) -> dict[int, str]:
        starts = [each.start for each in self.thresholds if each.start is not None]
        return dict(zip(starts, self.results, strict=True)) if len(starts) == len(self.results) else {}


@move("roll", "a threshold table", by="dm", says="roll 1d12 on the thresholds 1 goblins, 4 wolves, 9 nothing")
def threshold_table(scene: Play, request: Lookup) -> None:
    if not request.entries:
        raise Refusal("Give me the rows, as in 'roll 1d12 on the thresholds 1 goblins, 4 wolves, 9 nothing'.")
    rolls = [scene.dice.total(request.die, "table", request.rolled).total]
    rolls += [scene.dice.total(request.die, "table").total] if request.twice else []
    entry = threshold(request.entries, min(rolls))
    scene.tell(
        {"kind": "encounter", "total": min(rolls), "result": entry},
        f"The table gives {entry}." if entry else "That is below the table's first row.",
        f"{request.die} shows {listed(rolls)}{', and the lower counts' * request.twice}.",
        why=[Why(f"A row runs from its number up to the next, and the roll was {min(rolls)}.", "threshold-tables")],
    )
