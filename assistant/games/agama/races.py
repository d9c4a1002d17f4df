"""Who goes first, when two actions race."""

from __future__ import annotations

from assistant.games.agama import chances
from assistant.games.agama.contests import (
    Opposed,
    first_named,
    oppose,
    others_named,
    race_headline,
    race_why,
    tell_opposed_odds,
)
from assistant.games.agama.state import AgamaScene
from assistant.games.kit.old import (
    move,
    reads,
)


class Race(Opposed):
    """With nobody named, it compares the last two rolls."""

    who: str = reads(first_named, role="actor", default="")
    against: list[str] = reads(others_named, role="target", default=[])


def _filled_in(scene: AgamaScene, request: Race) -> Race:
    question = "Agama has no initiative roll: snap settles it when two actions race. Who is it between?"
    names = [request.who, *request.against] if request.who else list(scene.need("racers", question, "people"))
    if len(names) < 2:
        names += scene.need("rivals", f"Who is {names[0]} racing?", "people")
    return request.copy(update={"who": names[0], "against": names[1:]})


def _last_two_rolls(scene: AgamaScene, request: Race) -> dict[str, int]:
    """The snap strengths of the last two requests, if two characters rolled them and nothing new is asked for."""
    steps = [step for step, _ in zip(scene.earlier(), range(2), strict=False) if not step.secret]
    rolls = [step.rulings[0] for step in steps[::-1] if step.move in ("check", "attack") and len(step.rulings) == 1]
    snaps = {r["who"]: r.get("snap_strength", r["strength"] + scene.sheet(r["who"]).snap) for r in rolls}
    fits = len(snaps) == 2 and not request.tested and {*filter(None, [request.who, *request.against])} <= set(snaps)
    return snaps if fits else {}


@move(
    "initiative",
    "a race to act first",
    called_by=["goes_first"],
    says="{who} and {foe} both roll reflex, who goes first?",
    absorbs=["check", "attack", "contest"],
)
def who_first(scene: AgamaScene, request: Race) -> None:
    if not (snaps := _last_two_rolls(scene, request)):
        oppose(scene, _filled_in(scene, request), race=True)
        return
    (who, strength), (against, target) = snaps.items()
    outcome = chances.verdict(strength, target)
    scene.tell(
        {"kind": "contest", "who": who, "against": against, "strength": strength, "target": target, "outcome": outcome},
        race_headline((who, against), strength, target),
        "Those are the last two rolls, with snap added.",
        why=[race_why(strength, target)],
    )


@who_first.odds
def who_first_odds(scene: AgamaScene, request: Race) -> None:
    tell_opposed_odds(scene, _filled_in(scene, request), race=True)
