"""Checks of an ability, a calling or a feat, and rummaging in a pack."""

from __future__ import annotations

from assistant.games.agama import odds
from assistant.games.agama.engine.effort import Effort, attribute, purpose_of
from assistant.games.agama.engine.rolling import Modifier, Plan, Roll, plan_check, roll
from assistant.games.agama.engine.tree import Success
from assistant.games.agama.narration.rolls import (
    level,
    roll_text,
    roll_why,
    tell_check_odds,
    tell_odds_to_beat,
    tell_roll,
    tone_of,
)
from assistant.games.agama.sheet import Character
from assistant.games.agama.state import Play
from assistant.games.kit import Why, actors, dice, flag, gear, listed, move, number, summed_up, text
from assistant.games.kit.wording import joined, with_article


class Rollers(Effort):
    """A check that a whole group may make."""

    who: list[str] = actors()
    own: str | None = dice()  # stated, in place of the sheet's

    def plans(self, scene: Play, tested: str) -> list[Plan]:
        self.require_one_reader()
        return [plan_check(scene, scene.sheet(name), tested, self, own=self.own) for name in self.who]

    def rolls(self, scene: Play, tested: str) -> list[Roll]:
        return [roll(scene, plan, purpose_of(place)) for place, plan in enumerate(self.plans(scene, tested))]


class Exertion(Rollers):
    """A check that costs pow by itself, so that "spends a pow point" is not trying hard."""

    trying: bool = flag("try_hard")


def _quality(scene: Play, sheet: Character, name: str) -> int:
    thing = gear.find_thing(scene, sheet, name.lower())
    return (thing.item.bonus or int(thing.item.figures.get("quality") or 0)) if thing else 0


class Check(Rollers):
    tested: str = attribute("Which attribute is it: an ability, agility, a calling or a feat?")
    to_beat: int | None = number("to_beat", role="goal")
    to_match: bool = flag("to_match")
    tool: str | None = text("thing")

    def plans(self, scene: Play, tested: str) -> list[Plan]:
        self.require_one_reader()
        plans = []
        for sheet in map(scene.sheet, self.who):
            quality = _quality(scene, sheet, self.tool) if self.tool and self.modifier <= 0 else 0
            effort = self.copy(update={"quality": self.quality and not quality})
            plans.append(
                plan_check(scene, sheet, tested, effort, [Modifier("quality", quality, "equipment")], self.own)
            )
        return plans

    @property
    def bar(self) -> int | None:
        """The highest strength that is not enough."""
        return None if self.to_beat is None else self.to_beat - self.to_match

    def describe(self, title: str) -> str:
        return f"{with_article(self.check_name(self.tested))} for {listed(self.who)}{self.manner()}"


class Rummage(Rollers):
    sought: str | None = text("thing")

    def describe(self, title: str) -> str:
        return f"{title} for {listed(self.who)}{self.manner()}"


def _tell_briefly(scene: Play, rolled: Roll, what: str, first: bool, effect: str) -> None:
    """One line of a group's check, which is named only once."""
    name, success, strength = rolled.sheet.name, rolled.success, rolled.strength + rolled.plan.mass
    opening = f"On the {what}, " if first else ""
    scene.tell(
        rolled.ruling("check", dice=rolled.dice),
        joined(f"{opening}{name} gets {level(success)}, strength {strength}.", effect),
        roll_text(rolled),
        speech=f"{opening}{name}, {success.label}.",
        why=roll_why(rolled),
        tone=tone_of(success),
        dropped=rolled.dropped,
    )


def _compared(strength: int, request: Check) -> str:
    if request.to_beat is None:
        return ""
    tie = "matches" if request.to_match else "matches, but does not beat,"
    verdicts = {"win": "beats", "tie": tie, "lose": "falls short of"}
    return f"That {verdicts[odds.verdict(strength, request.to_beat)]} {request.to_beat}."


@move("check", "a check", says="{who}, give me a hard muscle check")
def check(scene: Play, request: Check) -> None:
    what = request.check_name(request.tested)
    with summed_up(scene) as summary:
        for place, rolled in enumerate(request.rolls(scene, request.tested)):
            strength = rolled.strength + rolled.plan.mass
            made = rolled.success.succeeded if request.bar is None else strength > request.bar
            summary.outcomes[rolled.sheet.name] = "made it" if made else "failed"
            if len(request.who) > 1:
                _tell_briefly(scene, rolled, what, place == 0, _compared(strength, request))
            else:
                tell_roll(scene, "check", rolled, what, _compared(strength, request), target=request.to_beat)
            if rolled.sheet.has("unconscious"):
                scene.remind(f"{rolled.sheet.name} is unconscious, though.")


@check.odds
def check_odds(scene: Play, request: Check) -> None:
    for plan in request.plans(scene, request.tested):
        if request.bar is None:
            tell_check_odds(scene, plan, request.check_name(request.tested))
        else:
            tell_odds_to_beat(scene, plan, request.bar, f"beats {request.bar} with {request.tested}")


def _pack_plans(scene: Play, request: Rummage) -> list[Plan]:
    effort = request.copy(update={"vantages": [name for name in request.vantages if name != "pack"]})
    plans = []
    for sheet in map(scene.sheet, request.who):
        pack = sheet.vantages.get("pack") or _quality(scene, sheet, "pack") or _quality(scene, sheet, "backpack")
        plans.append(plan_check(scene, sheet, "luck", effort, [Modifier("pack", pack, "equipment")]))
    return plans


@move("check", "a pack check", says="{who} makes a pack check", tolerates=["tested"])
def pack_check(scene: Play, request: Rummage) -> None:
    for place, plan in enumerate(_pack_plans(scene, request)):
        rolled = roll(scene, plan, purpose_of(place))
        found = "It is in there, but broken or empty." if rolled.success is Success.LITTLE else "It is in there."
        why = Why("A pack check is luck with the pack's bonus, and any success finds the item.", "equipment")
        effect = found if rolled.success.succeeded else "It is not in there."
        tell_roll(scene, "check", rolled, request.check_name("pack"), effect, why)


@pack_check.odds
def pack_odds(scene: Play, request: Rummage) -> None:
    for plan in _pack_plans(scene, request):
        tell_check_odds(scene, plan, request.check_name("pack"))
