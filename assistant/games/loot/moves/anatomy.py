"""Odd monsters: their own die, body and senses."""

from __future__ import annotations

from assistant.games.kit.old import Refusal, Request, Said, Why, actors, dice, listed, move, reads
from assistant.games.loot.moves import reading
from assistant.games.loot.narration import harm
from assistant.games.loot.sheet import HUMAN_BODY
from assistant.games.loot.state import LootScene

SMALLEST_DIE, LARGEST_DIE = 2, 20


def _senses(said: Said, *, denied: bool) -> list[str] | None:
    return [str(mention.value) for mention in said.use(*said.find("sense", denied=denied))] or None


class Anatomy(Request):
    who: list[str] = actors("Which creature?")
    die: str | None = dice()
    body: list[int] = reading.slots()
    senses: list[str] = reads(lambda said, _: _senses(said, denied=False), "sense", default=[])
    lacks: list[str] = reads(lambda said, _: _senses(said, denied=True), "lifted", default=[])
    only: bool = reads(
        lambda said, _: any(m.value == "only" for m in said.take("senses_by")) or None, "senses_by", default=False
    )


@move(
    "edit",
    "an odd monster",
    called_by=["own_die+dice", "own_body", "senses_by+sense", "sense+person"],
    says="{foe} hunts by smell",
    by="dm",
)
def anatomy(scene: LootScene, request: Anatomy) -> None:
    if not (request.die or request.body or request.senses or request.lacks):
        raise Refusal(
            "Give its die, body or senses: 'its die is a d8', 'its body is slots 1 to 7', 'it hunts by smell'."
        )
    for sheet in map(scene.sheet, request.who):
        die = _sides(request.die) if request.die else sheet.die
        body = sorted(request.body) or (HUMAN_BODY[: die - 1] if sheet.body == HUMAN_BODY else sheet.body)
        if strays := [slot for slot in [*body, *sheet.slots] if not 0 < slot < die]:
            raise Refusal(f"A d{die} has slots 1 to {die - 1}, but {sheet.name} would need slot {strays[0]}.")
        kept = (
            [] if request.only and request.senses else [sense for sense in sheet.senses if sense not in request.lacks]
        )
        sheet.die, sheet.body, sheet.senses = die, body, list(dict.fromkeys([*kept, *request.senses]))
        facts = [f"is rolled on a d{die}"] * bool(request.die)
        facts += [f"can be wounded in {harm.slots(body)}"] * bool(request.die or request.body)
        facts += [f"notices by {listed(sheet.senses) or 'no sense at all'}"] * bool(request.senses or request.lacks)
        scene.tell(
            {"kind": "edit", "who": sheet.name},
            f"{sheet.name} {listed(facts)}.",
            why=[Why("An odd monster may have its own die and layout.", "attacking")],
            private=sheet.side == "foes",
        )


def _sides(notation: str) -> int:
    sides = notation.removeprefix("1d")
    if not (sides.isdigit() and SMALLEST_DIE <= int(sides) <= LARGEST_DIE):
        raise Refusal(f"A creature has one die, from a d{SMALLEST_DIE} to a d{LARGEST_DIE}.")
    return int(sides)
