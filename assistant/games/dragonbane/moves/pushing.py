"""Pushing a failed roll."""

from __future__ import annotations

from typing import Any

from assistant.games.dragonbane import odds
from assistant.games.dragonbane.engine import rolls, tables
from assistant.games.dragonbane.engine.calls import Pushed
from assistant.games.dragonbane.engine.rolls import Trial
from assistant.games.dragonbane.moves.history import Ruling, retell
from assistant.games.dragonbane.narration import rolls as narration
from assistant.games.dragonbane.sheet import Character
from assistant.games.dragonbane.state import Play
from assistant.games.kit import Past, Refusal, Request, Stated, actor, listed, move, referred, stated, terms


def _latest_roll(scene: Play, name: str | None) -> tuple[Past[Any], list[Ruling]]:
    def its_rolls(past: Past[Any]) -> list[Ruling]:
        return [ruling for ruling in past.rulings if "boons" in ruling and name in (None, ruling["who"])]

    past = scene.last(where=lambda past: bool(its_rolls(past)))
    if past is None:
        raise Refusal(f"{name} has no roll to push." if name else "There is no roll to push.")
    return past, [ruling for ruling in its_rolls(past) if scene.knows(ruling["who"])]


def _barred(who: Character, ruling: Ruling) -> str:
    """Why that roll can't be pushed, if it can't."""
    reasons = {
        "A death roll can't be pushed.": ruling["kind"] == "death",
        f"{who.name} has pushed that roll already, and the new result stands.": "pushed" in ruling,
        "A demon can't be pushed.": ruling["outcome"] == "demon",
        f"{who.name}'s {ruling['tested']} roll succeeded, so there is nothing to push.": ruling["outcome"] != "failure",
    }
    return next((reason for reason, applies in reasons.items() if applies), rolls.why_no_push(who))


class Push(Request):
    who: str = actor(optional=True)
    referred_to: str | None = referred("who")
    conditions: list[str] = terms("condition")
    rolled: Stated = stated()

    def completed(self, scene: Play) -> Push:
        """With no name, it is whoever has just failed."""
        if self.who and self.referred_to not in ("it", "you"):
            return self
        _, made = _latest_roll(scene, None)
        able = [ruling for ruling in made if not _barred(scene.sheet(ruling["who"]), ruling)] or made[-1:]
        if not able:
            raise Refusal("There is no roll to push.")
        return self.copy(update={"who": scene.pick("pusher", "Who pushes", {r["who"]: r["who"] for r in able})})

    def describe(self, title: str) -> str:
        return f"a push by {self.who}"


def _price(scene: Play, who: Character, named: list[str]) -> str:
    """Of several named, one may be why they are pushing: "she is already angry, so scared"."""
    free = [name for name in tables.SIX_CONDITIONS if not who.has(name)]
    fitting = [name for name in named if name in free]
    if named and not fitting:
        name = named[0]
        trouble = f"{who.name} is already {name}" if name in tables.SIX_CONDITIONS else f"A push can't cost {name}"
        raise Refusal(f"{trouble}. Push again with {listed(free, 'or')}.")
    return scene.pick("condition", f"Which condition does {who.name} take", {name: name for name in fitting or free})


def pushable(scene: Play, who: Character) -> tuple[Past[Any], Ruling]:
    past, made = _latest_roll(scene, who.name)
    if reason := _barred(who, made[-1]):
        raise Refusal(reason)
    if not past.latest:
        rolls.require_able(who)
    return past, made[-1]


@move("check", "a push", says="push it, dazed", tolerates=["tested", "defence", "if_pushed"])
def push(scene: Play, request: Push) -> None:
    who = scene.sheet(request.who)
    past, ruling = pushable(scene, who)
    price = _price(scene, who, request.conditions)
    pushed = Pushed(condition=price, boons=ruling["boons"], banes=ruling["banes"], rolled=request.rolled)
    retell(
        scene,
        past,
        lambda told: ruling["kind"] != "defend" or told["kind"] == "defend",
        lambda die: die.purpose == rolls.purpose(who.name),
        pushes=past.request.pushes | {who.name: pushed},
    )


@push.odds
def push_odds(scene: Play, request: Push) -> None:
    who = scene.sheet(request.who)
    _, ruling = pushable(scene, who)
    test = Trial(who, ruling["tested"], ruling["target"], ruling["boons"], ruling["banes"])
    outcomes = test.chances()
    what, detail = f"that {who.name}'s push succeeds", f"{narration.setup(test)}."
    scene.tell_odds(what, float(odds.success(outcomes)), narration.bars(outcomes), detail, who=who.name)
