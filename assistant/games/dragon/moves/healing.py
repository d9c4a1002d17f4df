"""Healing and first aid."""

from assistant.games.dragon.engine.pools import Pool, throw
from assistant.games.dragon.moves.checks import tell_pool_odds
from assistant.games.dragon.moves.harm import must_live
from assistant.games.dragon.moves.rolls import ASIDES, Rolled, Skilled, scored
from assistant.games.dragon.narration import rolls as narration
from assistant.games.dragon.sheet import Character
from assistant.games.dragon.state import Play
from assistant.games.kit import Refusal, Request, Stated, Why, actors, amount, counted, flag, listed, move, stated
from assistant.games.kit.fields import Spec, declared
from assistant.games.kit.wording import joined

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
    who: list[str] = actors("Who is healed?")
    fully: bool = flag("fully")
    rests: bool = flag(verbs=["rest", "sleep"])
    points: str | None = amount(dice=True)

    def describe(self, title: str) -> str:
        return f"heal {listed(self.who)} {f'by {self.points}' if self.points else 'fully' * self.fully}".strip()


@move(
    "heal",
    "healing",
    verbs=["heal", "rest", "sleep"],
    says="{who} heals 5",
    by="dm",
    tolerates=["time", "rest_kind", "unit"],
)
def heal(scene: Play, request: Healing) -> None:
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


class FirstAid(Skilled, Rolled):
    # The reader marks the patient as `who`, as for any healing, but it is the healer who rolls.
    who: str = declared(
        Spec("people", (), ("other",), "Who gives the first aid?", "person", "actor", otherwise="spotlight")
    )
    patient: str = declared(Spec("people", (), ("who",), "Who is the patient?", "person", "target"))
    scored: int | None = scored()
    rolled: Stated = stated()

    def intelligence(self, who: Character) -> Pool:
        return self.pool(
            who, "intelligence", ["first aid", *(skill for skill in self.all_skills if skill in who.skills)]
        )


@move("heal", "first aid", says="{who} gives {foe} first aid", tolerates=[*ASIDES, "stat"])
def first_aid(scene: Play, request: FirstAid) -> None:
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
def first_aid_odds(scene: Play, request: FirstAid) -> None:
    tell_pool_odds(scene, request.who, request.intelligence(scene.sheet(request.who)), request.scored or 1)
