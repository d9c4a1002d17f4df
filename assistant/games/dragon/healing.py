"""Healing and first aid."""

from assistant.games.kit.old import (
    Refusal,
    Request,
    Said,
    Stated,
    Why,
    actor,
    amount,
    counted,
    flag,
    move,
    reads,
    stated,
    target,
    victims,
)
from assistant.games.kit.wording import joined

from . import narration
from .acting import Rolled, read_skills, scored
from .checks import tell_pool_odds
from .harm import must_live
from .pools import Pool, throw
from .sheet import Character
from .turn import Fight

HEALED_A_SUCCESS = 2


def _restore(who: Character, points: int) -> tuple[int, str]:
    """The hit points really regained, and a sentence on waking or on not yet waking."""
    before = who.hp
    who.hp = min(who.full_hp, before + points)
    if who.hp < 0:
        return who.hp - before, f"Still {'dying' if who.has('dying') else 'unconscious'}." if not who.standing else ""
    if before < 0 or who.has("dying"):
        who.lose("unconscious", "dying")
        return who.hp - before, f"{who.name} comes round."
    return who.hp - before, ""


class Healing(Request):
    who: list[str] = victims("Who is healed?", either=["heals"])
    fully: bool = flag("fully")
    rests: bool = flag("rests")
    points: str | None = amount(dice=True)


@move("heal", "healing", called_by=["heals", "regains", "fully", "rests"], says="{who} heals 5", by="dm")
def heal(scene: Fight, request: Healing) -> None:
    points: int | None = None
    faces: list[int] = []
    if request.points or not request.fully:
        question = "Our rules give no rate for resting. " * request.rests + "How many hit points?"
        notation = request.points or scene.need("points", question, "amount")
        points, faces = scene.dice.total(str(notation), "healing")
        if points < 0 and not faces:
            raise Refusal("Healing can't be less than 0. To take hit points away, say that they take damage.")
    for who in map(must_live, map(scene.sheet, request.who)):
        healed, state = _restore(who, who.full_hp - who.hp if points is None else max(0, points))
        headline = f"{who.name} heals {healed}" + (", back to full." if who.hp == who.full_hp else ".")
        if not healed and who.hp == who.full_hp:
            headline = f"{who.name} is already at full hit points."
        scene.tell(
            {"kind": "heal", "who": who.name, "healed": healed},
            joined(headline, state),
            joined(f"The dice come to {points}." if faces else "", narration.hp_line(who) * (who.hp < who.full_hp)),
            why=[
                Why(
                    f"Healing stops at full hit points, and wakes anyone who reaches 0. {narration.hp_line(who)}",
                    "hit-points",
                )
            ],
            tone="good",
        )


def _read_patient(said: Said, scene: Fight) -> str | None:
    if said.actors and any(word.low == "own" for word in said.words):
        return said.actors[0]
    name: str | None = target().extra["spec"].read(said, scene)
    return name


class FirstAid(Rolled):
    who: str = actor("Who gives the first aid?")
    patient: str = reads(_read_patient, question="Who is the patient?", expects="person", role="target")
    skills: list[str] = reads(read_skills, "skill", default=[])
    scored: int | None = scored()
    rolled: Stated = stated()

    def intelligence(self, who: Character) -> Pool:
        return self.pool(who, "intelligence", ["first aid", *(skill for skill in self.skills if skill in who.skills)])


@move(
    "heal",
    "first aid",
    called_by=["first_aid"],
    says="{who} gives {foe} first aid",
    tolerates=["stat", "diced", "break_hold"],
)
def first_aid(scene: Fight, request: FirstAid) -> None:
    who, patient = scene.sheet(request.who), must_live(scene.sheet(request.patient))
    who.must_stand("give first aid")
    pool = request.intelligence(who)
    cost = request.pay(scene, who, pool.stat)
    roll = throw(scene.dice, pool, "first aid", request.rolled, request.scored)
    healed, state = _restore(patient, HEALED_A_SUCCESS * roll.successes)
    whom = f"{who.him}self" if patient is who else patient.name
    headline = f"{who.name} {scene.vary('patches up', 'bandages', 'tends')} {whom} for {counted(healed, 'hit point')}."
    if not healed:
        headline = f"{who.name} finds nothing to mend." if roll.successes else f"{who.name}'s first aid does no good."
    worth = f"{narration.successes(roll.successes).capitalize()} at {HEALED_A_SUCCESS} each."
    scene.tell(
        {"kind": "heal", "who": patient.name, "by": who.name, **narration.roll_keys(roll), "healed": healed},
        joined(headline, state),
        joined(
            narration.hp_line(patient), narration.roll_line(roll), worth * bool(healed), narration.price_line(who, cost)
        ),
        speech=joined(headline, state, narration.price_aloud(who, cost)),
        why=[
            *narration.price_steps(who, cost),
            *narration.roll_steps(roll),
            Why(f"{worth} It stops at full.", "hit-points"),
        ],
        tone="good" if healed else "bad",
        dropped=narration.failed_dice(roll),
    )


@first_aid.odds
def first_aid_odds(scene: Fight, request: FirstAid) -> None:
    tell_pool_odds(scene, request.who, request.intelligence(scene.sheet(request.who)), request.scored or 1)
