"""Zones: joining them, moving between them, and measuring range."""

from __future__ import annotations

from assistant.games.kit import Refusal, Request, Why, actors, flag, listed, move, target, targets, term, text
from assistant.games.kit.wording import few
from assistant.games.loot.moves.slots import living, owners
from assistant.games.loot.narration.table import map_panel, zones
from assistant.games.loot.state import Play, Range

LONGEST_NAME = 60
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


def _known(scene: Play, name: str) -> str:
    """ "Hearth" is the zone "hearth and chair", if no other fits."""
    known, name = zones(scene), name.lower().removesuffix(" zone")
    if len(name) > LONGEST_NAME:
        raise Refusal(f"A zone's name can have at most {LONGEST_NAME} characters.")
    fitting = [zone for zone in known if name in zone.split()]
    return fitting[0] if name not in known and len(fitting) == 1 else name


class Link(Request):
    zones: list[str] = text("thing", kinds=["zone"], many=True)  # the hub first
    hub_last: bool = flag("several_zones")
    range: Range = term("lies", default="near")

    def describe(self, title: str) -> str:
        return f"making {listed(self.zones) or 'two zones'} {self.range}"


@move("edit", "joining zones", says="The door zone is next to the hearth", by="dm")
def link_zones(scene: Play, request: Link) -> None:
    if len(request.zones) < 2:
        raise Refusal("Name both zones, as in 'the door zone is next to the hearth'.")
    others = [_known(scene, name) for name in request.zones]
    hub = others.pop(-1 if request.hub_last and len(others) > 2 else 0)
    if hub in others:
        raise Refusal(f"Those are the same zone, the {hub}. Name two different ones.")
    for other in others:
        scene.state.map.link(hub, other, request.range)
    how = "next to" if request.range == "near" else f"{request.range} from"
    scene.tell({"kind": "edit", "zones": [hub, *others]}, f"The {hub} is {how} the {listed(others)}.")


class MoveTo(Request):
    who: list[str] = actors("Who moves?")
    zone: str = text("thing", kinds=["zone"], default="")
    beside: str | None = target()

    def completed(self, scene: Play) -> MoveTo:
        if self.beside and not self.zone:
            return self.copy(update={"zone": scene.sheet(self.beside).zone or ""})
        return self.copy(update={"zone": self.zone or scene.need("zone", "To where?", "zone")})

    def describe(self, title: str) -> str:
        return f"moving {listed(self.who)} to {self.beside or f'the {self.zone}'}"


@move("edit", "a move between zones", says="{who} moves to the staircase")
def move_to(scene: Play, request: MoveTo) -> None:
    if not request.zone:  # beside someone who is in no zone, so range goes unchecked
        scene.tell({"kind": "edit", "who": request.who[0]}, f"That puts {few(request.who)} beside {request.beside}.")
        return
    zone = _known(scene, request.zone)
    lead = "" if zone in zones(scene) else "a new zone, "
    leaps: list[str] = []
    for sheet in (living(scene, name) for name in request.who):
        if sheet.zone and scene.state.fight and scene.state.map.between(sheet.zone, zone) in ("far", "remote"):
            leaps.append(f"The {sheet.zone} is not next to it, so that is more than one move for {sheet.name}.")
        if sheet.zone:
            scene.state.map.add(sheet.zone)
        sheet.zone = zone
    scene.state.map.add(zone)
    company = [s.name for s in scene.sheets() if (s.zone or "").lower() == zone and s.name not in request.who]
    verb = "is" if len(request.who) == 1 else "are"
    beside = f", within reach of {few(company)}" if company else ""
    ruling = {"kind": "edit", "who": request.who[0] if len(request.who) == 1 else None, "zone": zone}
    scene.tell(ruling, f"{listed(request.who)} {verb} at {lead}the {zone}{beside}.", " ".join(leaps))


class Measure(Request):
    who: list[str] = actors(optional=True)
    others: list[str] = targets()
    zones: list[str] = text("thing", kinds=["zone"], many=True)
    ends: list[list[str]] = []  # what is measured between: characters, or a zone

    def completed(self, scene: Play) -> Measure:
        """One character alone is measured against the other side, and one zone against whoever is in play."""
        ends = self.ends or [end for end in (self.who, self.others, *([_known(scene, z)] for z in self.zones)) if end]
        if len(ends) == 1 and len(ends[0]) == 2:
            ends = [[name] for name in ends[0]]
        elif len(ends) == 1 and self.zones:
            ends = [owners(scene, [], None, "From whom?"), *ends]
        elif len(ends) == 1:
            others = [sheet for sheet in scene.sheets() if sheet.zone and sheet.side != scene.sheet(ends[0][0]).side]
            ends = [[sheet.name for sheet in others], *ends]
        return self.copy(update={"ends": ends, "who": [], "others": []})


@move("look", "a range", says="How far is {foe} from {who}?", by="anyone", looks=True)
def measure(scene: Play, request: Measure) -> None:
    if len(request.ends) < 2 or not all(request.ends):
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


def _zone_of(scene: Play, name: str) -> str:
    if not scene.knows(name):
        return name
    if zone := scene.sheet(name).zone:
        return zone
    raise Refusal(f"{name} is in no zone yet. Say '{name} is in the hall zone' to start.")


class Where(Request):
    who: list[str] = actors(optional=True)


@move("look", "the map", says="Show the map", by="dm", looks=True)
def show_map(scene: Play, request: Where) -> None:
    if request.who:
        for sheet in map(scene.sheet, request.who):
            place = f"at the {sheet.zone}" if sheet.zone else "in no zone yet"
            scene.tell({"kind": "sheet", "who": sheet.name}, f"{sheet.name} is {place}.")
        return
    panel = map_panel(scene)
    if not panel.rows:
        raise Refusal("There is no map yet. Start one with 'the door zone is next to the hearth'.")
    lines = [
        f"The {zone}{f' (next to: {near})' if near else ''}: {people or 'nobody'}." for zone, near, people in panel.rows
    ]
    scene.tell({"kind": "map", "zones": zones(scene)}, "\n".join(lines), panels=[panel], private=True)
