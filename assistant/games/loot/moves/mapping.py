"""Zones: joining them, moving between them, and measuring range."""

from __future__ import annotations

from assistant.games.kit.old import Refusal, Request, Said, Why, actors, listed, move, reads, term
from assistant.games.kit.old.people import find_actors
from assistant.games.kit.old.referring import groups, names_of
from assistant.games.loot.moves import reading
from assistant.games.loot.narration.table import map_panel, zones
from assistant.games.loot.state import LootScene, Range

LONGEST_NAME = 5  # words
_SEPARATORS = {",", "and", ".", ";", ":", "!", "?"}
_NOT_NAMES = {
    *("the", "a", "an", "zone", "zones", "area", "is", "are", "'s", "both", "also", "now", "right", "directly", "to"),
    *("from", "each", "other", "okay", "ok", "so", "um", "uh", "that", "there", "say", "make", "put", "then", "too"),
}
_ENDS_NAME = {"as", "to", "with", "while", "because", "for", "where", "which", "now", "again", "please", "from"}
_MEANS = {
    "reach": "within reach of",
    "near": "near, one zone from",
    "far": "far from",
    "remote": "remote from",
}
_ALLOWS = {
    "reach": "Any attack will do.",
    "near": "That is a throw, a shot, or one move.",
    "far": "Only a bow carries that far.",
    "remote": "No attack carries that far.",
}


def _names(said: Said, start: int, end: int) -> list[str]:
    """The zones in a stretch such as "the door zone and the lower level"."""
    runs: list[list[str]] = [[]]
    for word in said.words[start:end]:
        low = word.text.lower()
        if low in _SEPARATORS:
            runs.append([])
        elif low in _ENDS_NAME and runs[-1]:
            break
        elif low not in _NOT_NAMES:
            runs[-1].append(low)
    said.use(*(m for m in said.mentions if start <= m.start < end and m.kind != "person"))
    return [" ".join(run).replace(" - ", "-") for run in runs if 0 < len(run) <= LONGEST_NAME]


def _known(scene: LootScene, name: str) -> str:
    """ "Hearth" is the zone "hearth and chair", if no other fits."""
    known = zones(scene)
    fitting = [zone for zone in known if name in zone.split()]
    return fitting[0] if name not in known and len(fitting) == 1 else name


def _linked(said: Said, _: LootScene) -> list[str] | None:
    """The hub first, and then the zones that it is joined to."""
    if not (cues := said.find("lies")):
        return None
    before, after = _names(said, said.core[0], cues[0].start), _names(said, cues[0].end, len(said.words))
    names = after + before if len(before) > 1 and len(after) == 1 else (before[-1:] + after if after else before[-2:])
    return names if len(names) > 1 else None


class Link(Request):
    zones: list[str] = reads(_linked, "zone", default=[])
    range: Range = term("lies", default="near")

    def describe(self, title: str) -> str:
        return f"making {listed(self.zones) or 'two zones'} {self.range}"


@move("edit", "joining zones", called_by=["lies"], says="The door zone is next to the hearth", by="dm", whole=True)
def link_zones(scene: LootScene, request: Link) -> None:
    if not request.zones:
        raise Refusal("Name both zones, as in 'the door zone is next to the hearth'.")
    hub, *others = (_known(scene, name) for name in request.zones)
    if hub in others:
        raise Refusal(f"Those are the same zone, the {hub}. Name two different ones.")
    for other in others:
        scene.state.map.link(hub, other, request.range)
    how = "next to" if request.range == "near" else f"{request.range} from"
    scene.tell({"kind": "edit", "zones": [hub, *others]}, f"The {hub} is {how} the {listed(others)}.")


def _destination(said: Said, scene: LootScene) -> str | None:
    if said.verb is None:  # an answer or a correction, where only a known name can be a zone
        return next((str(mention.value) for mention in said.take("zone")), None)
    start = said.verb.end
    beside = [name for m in said.find("person") if start <= m.start <= start + 1 for name in m.names]
    if beside:
        said.take("person")
        if zone := next((scene.sheet(name).zone for name in beside if scene.sheet(name).zone), None):
            return zone
        raise Refusal(f"{listed(beside, 'or')} is in no zone yet. Name the place: '{beside[0]} is in the hall zone'.")
    if named := [mention for mention in said.find("zone") if mention.start >= start]:
        last = next((m for m in named if "from" not in said.before(m, 2)), None)
        if last and not (
            said.words[last.start - 1].plain
            or any(word.plain for word in said.words[last.end : last.end + 1] if word.low != "zone")
        ):
            return str(said.use(*named)[named.index(last)].value)
    return next(iter(_names(said, start, len(said.words))), None)


class MoveTo(Request):
    who: list[str] = actors("Who moves?")
    zone: str = reads(_destination, "zone", question="To which zone?")

    def describe(self, title: str) -> str:
        return f"moving {listed(self.who)} to the {self.zone}"


@move("edit", "a move between zones", called_by=["goes_to", "stands_in"], says="{who} moves to the staircase")
def move_to(scene: LootScene, request: MoveTo) -> None:
    named = " ".join(word for word in request.zone.lower().split() if word not in ("the", "zone"))
    zone = _known(scene, named or request.zone.lower())
    lead = "" if zone in zones(scene) else "a new zone, "
    leaps: list[str] = []
    for sheet in (reading.living(scene, name) for name in request.who):
        if sheet.zone and scene.state.fight and scene.state.map.between(sheet.zone, zone) in ("far", "remote"):
            leaps.append(f"The {sheet.zone} is not next to it, so that is more than one move for {sheet.name}.")
        if sheet.zone:
            scene.state.map.add(sheet.zone)
        sheet.zone = zone
    scene.state.map.add(zone)
    company = [s.name for s in scene.sheets() if (s.zone or "").lower() == zone and s.name not in request.who]
    verb = "is" if len(request.who) == 1 else "are"
    beside = f", within reach of {listed(company)}" if company else ""
    ruling = {"kind": "edit", "who": request.who[0] if len(request.who) == 1 else None, "zone": zone}
    scene.tell(ruling, f"{listed(request.who)} {verb} at {lead}the {zone}{beside}.", " ".join(leaps))


def _ends(said: Said, scene: LootScene) -> list[list[str]] | None:
    """What is measured between, in the order said: characters, or a zone."""
    people = [(g.start, names_of(g, said, scene) or []) for g in groups(said) if not g.possessive and g.how != "it"]
    places = [(m.start, [str(m.value)]) for m in said.take("zone")]
    ends = [names for _, names in sorted(people + places) if names]
    if len(ends) == 1 and len(ends[0]) == 2:
        return [[name] for name in ends[0]]
    if len(ends) == 1 and (spotlight := scene.stage.spotlight) and spotlight not in ends[0] and scene.knows(spotlight):
        return [ends[0], [spotlight]]
    return ends[:2] or None


class Measure(Request):
    ends: list[list[str]] = reads(_ends, "zone", default=[])


@move("look", "a range", called_by=["how_far"], says="How far is {foe} from {who}?", by="anyone", looks=True)
def measure(scene: LootScene, request: Measure) -> None:
    if len(request.ends) < 2:
        raise Refusal("Name two characters or zones, as in 'how far is the door from the hearth?'")
    for one, other in ((one, other) for one in request.ends[0] for other in request.ends[1] if one != other):
        distance = scene.state.map.between(_zone_of(scene, one), _zone_of(scene, other))
        names = [name if scene.knows(name) else f"the {name}" for name in (one, other)]
        line = f"{names[0]} is {_MEANS[distance]} {names[1]}. {_ALLOWS[distance]}"
        people = {key: name for key, name in (("who", one), ("against", other)) if scene.knows(name)}
        scene.tell(
            {"kind": "range", **people, "outcome": distance},
            line[0].upper() + line[1:],
            why=[Why("The same zone is reach, an adjacent one is near, and any other is far unless remote.", "zones")],
        )


def _zone_of(scene: LootScene, name: str) -> str:
    if not scene.knows(name):
        return name
    if zone := scene.sheet(name).zone:
        return zone
    raise Refusal(f"{name} is in no zone yet, so I don't check range. Say '{name} is in the hall zone' to start.")


class Where(Request):
    who: list[str] = reads(lambda said, scene: find_actors(said, scene, guess=False), default=[])


@move("look", "the map", called_by=["map"], says="Show the map", by="dm", looks=True)
def show_map(scene: LootScene, request: Where) -> None:
    if request.who:
        for sheet in map(scene.sheet, request.who):
            place = f"at the {sheet.zone}" if sheet.zone else "in no zone yet"
            scene.tell({"kind": "sheet", "who": sheet.name}, f"{sheet.name} is {place}.")
        return
    panel = map_panel(scene)
    if not panel.rows:
        raise Refusal("There is no map yet. Start one with 'the door zone is next to the hearth'.")
    lines = [
        f"The {zone}{f' (next to: {near})' if near else ''} {f'holds {people}' if people else 'is empty'}."
        for zone, near, people in panel.rows
    ]
    scene.tell({"kind": "map", "zones": zones(scene)}, "\n".join(lines), panels=[panel], private=True)
