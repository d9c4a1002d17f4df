"""Recovery checks, and spending pow."""

from __future__ import annotations

from assistant.games.agama import tables
from assistant.games.agama.checks import Exertion, tell_check_odds
from assistant.games.agama.damage import amount_of, restore, standing
from assistant.games.agama.effort import purpose_of
from assistant.games.agama.narration import level, roll_text, roll_why, sentences, tone_of
from assistant.games.agama.rolling import Plan, drain_pow, roll
from assistant.games.agama.state import AgamaScene
from assistant.games.kit.old import (
    Refusal,
    Request,
    Why,
    actors,
    amount,
    move,
)


def heal_by_check(scene: AgamaScene, plan: Plan, purpose: str, tally: str, cost: str = "") -> None:
    sheet, count = plan.sheet, len(plan.pool.dice)
    # One face more than the check has is the d6.
    read_out = plan.effort.rolled[count:] if len(plan.effort.rolled) == count + 1 else []
    rolled = roll(scene, plan.reading(count) if read_out else plan, purpose)
    success, why, sum_up, dice = rolled.success, roll_why(rolled), "", rolled.dice
    did = f"{sheet.name} {'rests a week and heals' if tally == 'wounds' else 'recovers'}"
    headline = f"{did} nothing: {level(success)}."
    erased = 0
    if success.succeeded:
        face = scene.dice.pool([6], f"healing of {purpose}", read_out)[0]
        points = tables.own_points(face * success.times, sheet.size)
        erased, seen = restore(sheet, tally, points)
        headline = sentences(f"{did} {amount_of(erased, tally)}: {level(success)}.", seen)
        size = f", size x{float(tables.SIZE_INDEX[sheet.size]):g}" if points != face * success.times else ""
        sum_up, dice = f"The d6 rolls {face}, success x{success.times}{size}: {points}.", [*dice, (6, face)]
        why.append(Why(sum_up, "recovery"))
    scene.tell(
        rolled.ruling("heal", total=erased, dice=dice),
        headline,
        sentences(roll_text(rolled), sum_up, standing(sheet, tally), cost),
        why=why,
        tone=tone_of(success),
        dropped=rolled.dropped,
    )


@move(
    "heal",
    "a recovery check",
    called_by=["recover"],
    says="{who} recovers hit points",
    absorbs=["check", "spend_pow", "spend_mojo"],
    tolerates=["ability", "check_word", "span"],
)
def recover(scene: AgamaScene, request: Exertion) -> None:
    anyone_hurt = any(scene.sheet(name).hp_damage for name in request.who)
    for place, plan in enumerate(request.plans(scene, "vitality")):
        sheet = plan.sheet
        if not sheet.hp_damage:
            wounds = " Wounds take a week of rest." if sheet.wounds else ""
            headline = f"{sheet.name} has no damage, and keeps the pow.{wounds}"
            scene.tell({"kind": "heal", "who": sheet.name}, "" if anyone_hurt else headline)
        elif sheet.has("unconscious") and not sheet.pow_left:
            heal_by_check(scene, plan, purpose_of(place), "hit points", "With no pow, it is one try a minute.")
        elif len(request.who) > 1 and not sheet.pow_left:
            scene.remind(f"{sheet.name} has no pow left to recover with.", private=sheet.side == "foes")
        else:
            heal_by_check(scene, plan, purpose_of(place), "hit points", f"It cost {drain_pow(sheet, 1, 'recover')}.")


@recover.odds
def recover_odds(scene: AgamaScene, request: Exertion) -> None:
    for plan in request.plans(scene, "vitality"):
        tell_check_odds(scene, plan, request.check_name("recovery"))


class Spending(Request):
    who: list[str] = actors()
    points: int = amount(default=1)


@move("spend", "spending pow", called_by=["spend+pow"], says="{who} spends a pow point")
def spend_pow(scene: AgamaScene, request: Spending) -> None:
    if request.points < 1:
        raise Refusal("At least one pow point has to be spent.")
    for sheet in map(scene.sheet, request.who):
        drain_pow(sheet, request.points, f"spend {request.points}")
        left = f"{sheet.pow_left} of {sheet.pp} left."
        headline = f"{sheet.name} spends {request.points} pow."
        scene.tell(
            {"kind": "spend", "who": sheet.name, "total": request.points},
            headline,
            left,
            speech=sentences(headline, left if sheet.side == "party" else ""),
            why=[Why("Spent pow comes back with food and sleep.", "pow-points")],
        )
