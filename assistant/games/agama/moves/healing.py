"""Healing that the DM states, recovery checks, and spending pow."""

from __future__ import annotations

from assistant.games.agama.engine import tables
from assistant.games.agama.engine.effort import purpose_of
from assistant.games.agama.engine.harm import restore
from assistant.games.agama.engine.rolling import Plan, drain_pow, roll
from assistant.games.agama.moves.checks import Exertion
from assistant.games.agama.moves.harm import Points
from assistant.games.agama.narration.harm import amount_of, relief, standing, tallies
from assistant.games.agama.narration.rolls import level, roll_text, roll_why, tell_check_odds, tone_of
from assistant.games.agama.state import Play
from assistant.games.kit import Refusal, Request, Why, actors, amount, flag, listed, move, turns
from assistant.games.kit.wording import joined


class Healing(Points):
    who: list[str] = actors("Who is healed?")
    fully: bool = flag("fully")

    def completed(self, scene: Play) -> Healing:
        if self.said or self.fully:
            return self
        return self.copy(update={"points": scene.need("field:points", "How much is healed?", "amount")})

    def describe(self, title: str) -> str:
        return f"healing {listed(self.who)} of {self.said or 'all'} {self.tally or 'damage'}"


@move("heal", "healing", says="{who} heals 5 hit points", by="dm", tolerates=["damage_type", "damage_word", "field"])
def heal(scene: Play, request: Healing) -> None:
    points, working = request.total(scene) if request.said else (None, "")
    mended = [request.tally] if request.tally else ["hit points", "wounds"] if points is None else ["hit points"]
    for place, sheet in enumerate(map(scene.sheet, request.who)):
        if not sheet.alive:
            raise Refusal(f"{sheet.name} is dead. To bring {sheet.him} back, say '{sheet.name} is no longer dead'.")
        if place and request.each and request.said and not request.rolled:
            points, working = request.total(scene, place)
        before = list(sheet.conditions)
        erased = {tally: restore(sheet, tally, points) for tally in mended}
        gains = listed(amount_of(count, tally) for tally, count in erased.items() if count)
        headline = f"{sheet.name} recovers {gains}." if gains else f"{sheet.name} has nothing there to recover."
        scene.tell(
            {"kind": "heal", "who": sheet.name, "total": erased[mended[0]]},
            joined(headline, relief(sheet, before)),
            joined(working, tallies(sheet) if len(mended) > 1 else standing(sheet, mended[0])),
            why=[Why("Healing erases from the tally, down to nothing at best.", "recovery")],
            tone="good",
        )


def heal_by_check(scene: Play, plan: Plan, purpose: str, tally: str, cost: str = "") -> None:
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
        before = list(sheet.conditions)
        erased = restore(sheet, tally, min(points, sheet.wounds - sheet.necrotic) if tally == "wounds" else points)
        headline = joined(f"{did} {amount_of(erased, tally)}: {level(success)}.", relief(sheet, before))
        size = f", size x{float(tables.SIZE_INDEX[sheet.size]):g}" if points != face * success.times else ""
        sum_up, dice = f"The d6 rolls {face}, success x{success.times}{size}: {points}.", [*dice, (6, face)]
        why.append(Why(sum_up, "recovery"))
    scene.tell(
        rolled.ruling("heal", total=erased, dice=dice),
        headline,
        joined(roll_text(rolled), sum_up, standing(sheet, tally), cost),
        why=why,
        tone=tone_of(success),
        dropped=rolled.dropped,
    )


class Recovery(Exertion):
    def describe(self, title: str) -> str:
        return f"{title} for {listed(self.who)}{self.manner()}"


@move(
    "heal",
    "a recovery check",
    says="{who} recovers hit points",
    tolerates=["tested", "pow_spent", "time", "field", "tally"],
)
def recover(scene: Play, request: Recovery) -> None:
    awake = [sheet for sheet in map(scene.sheet, request.who) if sheet.hp_damage and not sheet.has("unconscious")]
    if awake:
        turns.act(scene, *(sheet.name for sheet in awake))
    anyone_hurt = any(scene.sheet(name).hp_damage for name in request.who)
    for place, plan in enumerate(request.plans(scene, "vitality")):
        sheet = plan.sheet
        if not sheet.hp_damage:
            wounds = " Wounds take a week of rest." if sheet.wounds else ""
            headline = f"{sheet.name} has no damage, and keeps the pow.{wounds}"
            scene.tell({"kind": "heal", "who": sheet.name}, "" if anyone_hurt else headline)
        elif not sheet.pp:
            heal_by_check(scene, plan, purpose_of(place), "hit points", "No pow is on the sheet, so none is spent.")
        elif sheet.has("unconscious") and not sheet.pow_left:
            heal_by_check(scene, plan, purpose_of(place), "hit points", "With no pow, it is one try a minute.")
        elif len(request.who) > 1 and not sheet.pow_left:
            scene.remind(f"{sheet.name} has no pow left to recover with.", private=sheet.side == "foes")
        else:
            heal_by_check(scene, plan, purpose_of(place), "hit points", f"It cost {drain_pow(sheet, 1, 'recover')}.")


@recover.odds
def recover_odds(scene: Play, request: Recovery) -> None:
    for plan in request.plans(scene, "vitality"):
        tell_check_odds(scene, plan, request.check_name("recovery"))


class Spending(Request):
    who: list[str] = actors()
    points: int = amount(default=1)

    def completed(self, scene: Play) -> Spending:
        """A "-1 pow" is one spent."""
        return self.copy(update={"points": abs(self.points)})

    def describe(self, title: str) -> str:
        return f"{listed(self.who)} spending {self.points} pow"


@move("spend", "spending pow", verbs=["spend"], says="{who} spends a pow point", tolerates=["field", "tally"])
def spend_pow(scene: Play, request: Spending) -> None:
    if not request.points:
        raise Refusal("At least one pow point has to be spent.")
    for sheet in map(scene.sheet, request.who):
        drain_pow(sheet, request.points, f"spend {request.points}")
        left = f"{sheet.pow_left} of {sheet.pp} left."
        headline = f"{sheet.name} spends {request.points} pow."
        scene.tell(
            {"kind": "spend", "who": sheet.name, "total": request.points},
            headline,
            left,
            speech=joined(headline, left if sheet.side == "party" else ""),
            why=[Why("Spent pow comes back with food and sleep.", "pow-points")],
        )
