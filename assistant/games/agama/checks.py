"""Checks of an ability, a calling or a feat, and rummaging in a pack."""

from __future__ import annotations

from assistant.games.agama import chances
from assistant.games.agama.effort import Effort, attribute, leftover, purpose_of
from assistant.games.agama.narration import (
    level,
    pool_text,
    roll_text,
    roll_why,
    sentences,
    success_bars,
    tone_of,
    verb_for,
)
from assistant.games.agama.rolling import Modifier, Plan, Roll, plan_check, roll
from assistant.games.agama.state import AgamaScene
from assistant.games.agama.tree import Success
from assistant.games.kit import Why, actors, flag, listed, move, number
from assistant.games.kit.wording import with_article


class Rollers(Effort):
    """A check that a whole group may make."""

    who: list[str] = actors()

    def plans(self, scene: AgamaScene, tested: str) -> list[Plan]:
        self.require_one_reader()
        return [plan_check(scene, scene.sheet(name), tested, self) for name in self.who]

    def rolls(self, scene: AgamaScene, tested: str) -> list[Roll]:
        return [roll(scene, plan, purpose_of(place)) for place, plan in enumerate(self.plans(scene, tested))]


class Exertion(Rollers):
    """A check that costs pow by itself, so that "spends a pow point" is not trying hard."""

    trying: bool = leftover(flag("try_hard"))


class Check(Rollers):
    tested: str = attribute("Which attribute is it: an ability, agility, a calling or a feat?")
    to_beat: int | None = number("to_beat")

    def describe(self, title: str) -> str:
        return f"{with_article(self.check_name(self.tested))} for {listed(self.who)}{self.manner()}"


def tell_roll(
    scene: AgamaScene, kind: str, rolled: Roll, what: str, effect: str = "", why: Why | None = None, **ruling: object
) -> None:
    """Tell of one character's check. `what` is its name, and `effect` a sentence on what follows from it."""
    sheet, success = rolled.sheet, rolled.success
    strength = rolled.strength + rolled.plan.mass
    did = f"{sheet.name} {verb_for(scene, success)} {sheet.his} {what}"
    scene.tell(
        rolled.ruling(kind, **{"dice": rolled.dice, **ruling}),
        sentences(f"{did}: {level(success)}, strength {strength}.", effect),
        roll_text(rolled),
        speech=sentences(f"{strength}, {level(success)}. {did}.", effect),
        why=[*roll_why(rolled), *([why] if why else [])],
        tone=tone_of(success),
        dropped=rolled.dropped,
    )


def _tell_briefly(scene: AgamaScene, rolled: Roll, what: str, first: bool, effect: str) -> None:
    """One line of a group's check, which is named only once."""
    name, success, strength = rolled.sheet.name, rolled.success, rolled.strength + rolled.plan.mass
    opening = f"On the {what}, " if first else ""
    scene.tell(
        rolled.ruling("check", dice=rolled.dice),
        sentences(f"{opening}{name} gets {level(success)}, strength {strength}.", effect),
        roll_text(rolled),
        speech=f"{opening}{name}, {success.label}.",
        why=roll_why(rolled),
        tone=tone_of(success),
        dropped=rolled.dropped,
    )


def _compared(strength: int, to_beat: int | None) -> str:
    if to_beat is None:
        return ""
    verdicts = {"win": "beats", "tie": "matches, but does not beat,", "lose": "falls short of"}
    return f"That {verdicts[chances.verdict(strength, to_beat)]} {to_beat}."


@move(
    "check",
    "a check",
    called_by=["check_word", "ability", "derived", "feat", "calling", "try_hard", "play_safe", "rise_above"],
    says="{who}, give me a hard muscle check",
    absorbs=["spend_pow", "spend_mojo", "run"],
    tolerates=["cast"],
)
def check(scene: AgamaScene, request: Check) -> None:
    for place, rolled in enumerate(request.rolls(scene, request.tested)):
        what = request.check_name(request.tested)
        compared = _compared(rolled.strength + rolled.plan.mass, request.to_beat)
        if len(request.who) > 1:
            _tell_briefly(scene, rolled, what, place == 0, compared)
        else:
            tell_roll(scene, "check", rolled, what, compared, target=request.to_beat)
        if rolled.sheet.has("unconscious"):
            scene.remind(f"{rolled.sheet.name} is unconscious, though.")


def tell_check_odds(scene: AgamaScene, plan: Plan, what: str) -> None:
    sheet, effort = plan.sheet, plan.effort
    short = f"But {sheet.name} has no pow left to try hard with." if effort.trying and not sheet.pow_left else ""
    scene.tell_odds(
        f"that {sheet.name} makes {with_article(what)}{effort.manner()}{',' if effort.manner() else ''}",
        float(chances.success_chance(plan.pool)),
        success_bars(chances.successes(plan.pool)),
        sentences(f"{pool_text(plan)}.", short),
        who=sheet.name,
        tested=plan.tested,
    )


def chance_to_beat(plan: Plan, to_beat: int) -> float:
    return float(chances.chance_that(chances.strengths(plan.pool), lambda strength: strength + plan.mass > to_beat))


def tell_odds_to_beat(scene: AgamaScene, plan: Plan, to_beat: int, what: str) -> None:
    name, chance = plan.sheet.name, chance_to_beat(plan, to_beat)
    scene.tell_odds(f"that {name} {what}", chance, (), f"{pool_text(plan)}.", who=name, tested=plan.tested)


@check.odds
def check_odds(scene: AgamaScene, request: Check) -> None:
    for plan in request.plans(scene, request.tested):
        if request.to_beat is None:
            tell_check_odds(scene, plan, request.check_name(request.tested))
        else:
            tell_odds_to_beat(scene, plan, request.to_beat, f"beats {request.to_beat} with {request.tested}")


def _pack_plans(scene: AgamaScene, request: Rollers) -> list[Plan]:
    effort = request.copy(update={"vantages": [name for name in request.vantages if name != "pack"]})
    return [
        plan_check(scene, sheet, "luck", effort, [Modifier("pack", sheet.vantages.get("pack", 0), "equipment")])
        for sheet in map(scene.sheet, request.who)
    ]


@move("check", "a pack check", called_by=["pack"], says="{who} makes a pack check", absorbs=["check"])
def pack_check(scene: AgamaScene, request: Rollers) -> None:
    for place, plan in enumerate(_pack_plans(scene, request)):
        rolled = roll(scene, plan, purpose_of(place))
        found = "It is in there, but broken or empty." if rolled.success is Success.LITTLE else "It is in there."
        why = Why("A pack check is luck with the pack's bonus, and any success finds the item.", "equipment")
        effect = found if rolled.success.succeeded else "It is not in there."
        tell_roll(scene, "check", rolled, request.check_name("pack"), effect, why)


@pack_check.odds
def pack_odds(scene: AgamaScene, request: Rollers) -> None:
    for plan in _pack_plans(scene, request):
        tell_check_odds(scene, plan, request.check_name("pack"))
