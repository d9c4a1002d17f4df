"""Calling a round aloud, and drawing the turn as a grid."""

from assistant.games.dragon.sheet import ROUNDS
from assistant.games.dragon.state import Fighter, Play, Slate, slate
from assistant.games.kit import Panel, Why, fight_in, listed
from assistant.games.kit.wording import joined

SIDES = {"party": "Good guys", "foes": "Bad guys"}


def fighters(scene: Play, side: str | None = None) -> list[Slate]:
    """Those on their feet whose phases are being counted."""
    turn, out = scene.state, fight_in(scene).out
    slates = (slate(scene, person.name) for person in scene.people() if person.alive and side in (None, person.side))
    return [
        who
        for who in slates
        if turn.counts(who) and who.name not in out and "unconscious" not in scene.conditions_of(who.name)
    ]


def next_busy_round(scene: Play) -> int | None:
    turn = scene.state
    return min((phase for who in fighters(scene) for phase in turn.later(who)), default=None)


def grids(scene: Play) -> list[Panel]:
    """One for each side, since the foes' phases are the DM's to know."""
    turn = scene.state
    columns = ["", *map(str, range(1, ROUNDS + 1))]
    return [
        Panel(
            f"{title}, turn {turn.number or 1}, round {turn.round}", columns, rows, turn.round, public=side == "party"
        )
        for side, title in SIDES.items()
        if (rows := [_row(scene, who) for who in fighters(scene, side)])
    ]


def _row(scene: Play, who: Slate) -> list[str]:
    cells = ["●" if phase in who.phases else "·" for phase in range(1, ROUNDS + 1)]
    if scene.state.round not in who.phases and (who.held or scene.state.has_acted(who)):
        cells[scene.state.round - 1] = "held" if who.held else "✓"
    return [who.name, *cells]


def sub_rounds(scene: Play) -> list[tuple[str, list[str]]]:
    """Those that are left of this round and have someone in them, each by its call."""
    turn, now = scene.state, scene.state.round
    fresh = Fighter()
    counted = [(who, turn.fighters.get(who.name, fresh)) for who in fighters(scene)]
    good, bad = (
        [who.name for who, fighter in counted if who.side == side and now in who.phases and not fighter.passed]
        for side in SIDES
    )
    stage = max(turn.sub_round, any(who.side == "foes" and fighter.went for who, fighter in counted))
    calls = [[("Good guys in", good), ("Bad guys in", bad)], [("Bad guys in", bad), ("Late", good)], [("Late", good)]]
    return [(f"{title} {now}", names) for title, names in calls[stage] if names]


def ahead(scene: Play) -> str:
    coming = next_busy_round(scene)
    return f"Next up is round {coming}." if coming else "That was the turn's last phase: say 'new turn'."


def call_round(scene: Play, *, grid: bool = False, question: bool = False) -> None:
    turn, now = scene.state, scene.state.round
    scene.order_moved = False
    counted = fighters(scene)
    acting = [who for who in counted if now in who.phases]
    calls = [f"{title}: {listed(names)}." for title, names in sub_rounds(scene)]
    calls = calls or [f"Round {now}: {'nobody is left to act' if question else 'nobody acts'}.", ahead(scene)]
    holding = [
        joined(f"{who.name} is holding", turn.of(who).trigger) + "."
        for who in counted
        if who.held and who.side == "party"
    ]
    scene.tell(
        {"kind": "initiative", "round": now, "acting": [who.name for who in acting]},
        joined(*calls, *holding),
        why=[
            Why(f"Whoever has a phase in {now} may act in it.", "turns"),
            Why("Good guys go first, then bad guys, then good guys who waited.", "sub-rounds"),
        ],
        panels=grids(scene) if grid else (),
    )
    for who in counted:
        if who.held and who.side == "foes":
            scene.remind(joined(f"{who.name} is holding", turn.of(who).trigger) + ".", private=True)
