"""Seizing someone, and breaking out of a grab or of ice."""

from __future__ import annotations

from itertools import islice

from assistant.games.agama import odds
from assistant.games.agama.engine.effort import Blow, Effort, attribute, purpose_of
from assistant.games.agama.engine.rolling import Plan, plan_check, roll
from assistant.games.agama.engine.strikes import armor_against, begin, follow_through, land, seize
from assistant.games.agama.engine.tree import LEAST_STRENGTH, Success
from assistant.games.agama.engine.wielding import plan_swing
from assistant.games.agama.moves.contests import Opposed, oppose, tell_opposed_odds
from assistant.games.agama.moves.harm import break_off
from assistant.games.agama.narration.blows import tell_exchange
from assistant.games.agama.narration.rolls import TONES, level, roll_text, roll_why, tell_odds_to_beat
from assistant.games.agama.sheet import Character
from assistant.games.agama.state import FROZEN, Play
from assistant.games.kit import Refusal, Why, actor, circumstances, move, number, target, turns

_LOOKED_BACK = 4  # requests, for the roll that made a grab or broke it


@move("check", "a grapple", says="{who} grapples {foe}")
def grapple(scene: Play, request: Opposed) -> None:
    turns.act(scene, *request.who)
    for ruling in oppose(scene, request, race=False):
        if ruling["against"] in request.against:
            held = scene.sheet(ruling["against"])
            if ruling["outcome"] == "win":
                seize(scene, held, ruling["who"], ruling["strength"])
                scene.remind(f"{held.name} is grabbed.")
            prickle(scene, held, ruling["who"])


@grapple.odds
def grapple_odds(scene: Play, request: Opposed) -> None:
    tell_opposed_odds(scene, request, race=False)


def prickle(scene: Play, sheet: Character, toucher: str) -> None:
    """Quills and spines strike whoever lays hold of their owner."""
    for spines in [weapon for weapon in sheet.attacks if weapon.tagged("touch") and not sheet.has("unconscious")]:
        swing = plan_swing(scene, sheet, Blow(weapons=[spines.name]))
        attack = begin(scene, swing, {toucher: None}, f"{spines.name} against {toucher}")
        follow_through(scene, attack)
        land(scene, attack, attack.contacts[0], armor_against(scene, swing, scene.sheet(toucher), None))
        tell_exchange(scene, [attack], [], {}, reopened=False)
        break_off(scene, *filter(None, [attack.contacts[0].harm]))


class Escape(Effort):
    who: str = actor()
    holder: str | None = target()
    tested: str | None = attribute()
    to_beat: int | None = number("to_beat", role="goal")

    def describe(self, title: str) -> str:
        return f"{self.who} trying to break free{self.manner()}"


def _in_ice(scene: Play, request: Escape) -> bool:
    return circumstances.holds(scene, request.who, FROZEN) and not scene.sheet(request.who).has("grabbed")


def _planned(scene: Play, request: Escape, hold: int) -> Plan:
    sheet = scene.sheet(request.who)
    choices = [request.tested] if request.tested else sheet.having(["agility", "mass"])
    plans = [plan_check(scene, sheet, tested, request) for tested in choices]
    return max(plans, key=lambda plan: odds.to_beat(plan.pool, hold - plan.mass))


def _known_hold(scene: Play, request: Escape) -> int:
    """The strength to beat, or 0."""
    if request.to_beat or not scene.sheet(request.who).has("grabbed"):
        return request.to_beat or 0
    return scene.state.on(request.who).grab or _just_seized(scene, request)


def _just_seized(scene: Play, request: Escape) -> int:
    """Where the DM called it a grab only after the contest or the attack, that roll's strength."""
    for step in islice(scene.earlier(), _LOOKED_BACK):
        for ruling in step.rulings:
            won = ruling.get("outcome") == "win" or (ruling["kind"] == "attack" and ruling.get("blow"))
            if won and ruling.get("against") == request.who and request.holder in (None, ruling["who"]):
                return int(ruling["strength"])
    return 0


def _hold(scene: Play, request: Escape) -> int:
    """Where no grab was rolled, the holder's mass check sets it now."""
    if known := _known_hold(scene, request):
        return known
    if not request.holder:
        return int(scene.need("hold", f"What strength is the grab on {request.who}?"))
    rolled = roll(scene, plan_check(scene, scene.sheet(request.holder), "mass", Effort()), "hold")
    return rolled.strength + rolled.plan.mass


@move("check", "breaking free", verbs=["escape"], says="{who} tries to break free", tolerates=["stranger", "condition"])
def break_free(scene: Play, request: Escape) -> None:
    """A round's end rolls this by itself, so "next round, he tries to break free" is one try and not two."""
    name, held = request.who, circumstances.holds(scene, request.who, "grabbed", FROZEN)
    latest = next(scene.earlier(), None)
    rolled = latest and latest.move != "break_free" and any(r.get("struggler") == name for r in latest.rulings)
    if rolled and not (held or request.to_beat):
        scene.tell({"kind": "look", "who": name}, f"{name} is free already, and needs no other roll.")
    elif rolled and latest in scene.steps and request == Escape(who=name, holder=request.holder):
        scene.tell({"kind": "look", "who": name}, f"That was {name}'s try for this round.")
    else:
        struggle(scene, request, purpose_of(0))


def struggle(scene: Play, request: Escape, purpose: str) -> None:
    if _in_ice(scene, request):
        _break_ice(scene, request, purpose)
        return
    hold = _hold(scene, request)
    plan = _planned(scene, request, hold)
    rolled = roll(scene, plan, purpose)
    sheet, strength = rolled.sheet, rolled.strength + plan.mass
    outcome = odds.verdict(strength, hold)
    scene.state.on(sheet.name).grab = 0 if outcome == "win" else hold
    if outcome == "win":
        circumstances.end(scene, sheet.name, "grabbed")
    result = scene.vary("breaks free", "tears loose") if outcome == "win" else "is still held"
    scene.tell(
        rolled.ruling("contest", against=request.holder, target=hold, outcome=outcome, dice=rolled.dice)
        | {"struggler": sheet.name},
        f"{sheet.name} {result}: {plan.tested} {strength} against a grab of {hold}.",
        roll_text(rolled),
        why=[*roll_why(rolled), Why(f"A grab has to be beaten, and this one has strength {hold}.", "grab")],
        tone=TONES["win" if outcome == "win" else "lose"],
        dropped=rolled.dropped,
    )


def _break_ice(scene: Play, request: Escape, purpose: str) -> None:
    rolled = roll(scene, plan_check(scene, scene.sheet(request.who), request.tested or "mass", request), purpose)
    free = rolled.success.succeeded
    if free:
        circumstances.end(scene, request.who, FROZEN)
    scene.tell(
        rolled.ruling("check", dice=rolled.dice, struggler=request.who),
        f"{request.who} {'cracks free of the ice' if free else 'is frozen to the floor'}: {level(rolled.success)}.",
        roll_text(rolled),
        why=[*roll_why(rolled), Why("It takes a mass check to get out of a cold attack's ice.", "special-damage")],
        tone=TONES["win" if free else "lose"],
        dropped=rolled.dropped,
    )


def struggle_unasked(scene: Play, sheet: Character, moment: str) -> None:
    """When a hold first takes, and at each round's end. It is only mentioned if a figure is missing."""
    request = Escape(who=sheet.name)
    if sheet.has("unconscious"):
        return
    needed = ["mass"] if _in_ice(scene, request) else ["agility", "mass"]
    able = sheet.side == "foes" or any(map(sheet.pool, needed))
    if able and (_in_ice(scene, request) or _known_hold(scene, request)):
        struggle(scene, request, f"{sheet.name} breaking free {moment}")
    else:
        scene.remind(f"{sheet.name} may try to break free.")


@break_free.odds
def break_free_odds(scene: Play, request: Escape) -> None:
    if _in_ice(scene, request):
        plan = plan_check(scene, scene.sheet(request.who), "mass", request)
        tell_odds_to_beat(scene, plan, LEAST_STRENGTH[Success.AVERAGE] + plan.mass, "breaks out of the ice")
        return
    if not (hold := _known_hold(scene, request)):
        raise Refusal("I don't know how strong that grab is. Ask again with it, as in 'against strength 6'.")
    plan = _planned(scene, request, hold)
    tell_odds_to_beat(scene, plan, hold, f"breaks a grab of {hold} with {plan.tested}")
