"""A dodge or a parry that is called after the attack, which replays it."""

from __future__ import annotations

from typing import Any

from assistant.games.dragonbane.engine import blows
from assistant.games.dragonbane.engine.blows import Blow
from assistant.games.dragonbane.engine.calls import Defence, Rolled
from assistant.games.dragonbane.moves import history
from assistant.games.dragonbane.narration import rolls as narration
from assistant.games.dragonbane.state import Play
from assistant.games.kit import Past, Refusal, actors, listed, move, owned, referred, target, term


class Defend(Rolled):
    who: list[str] = actors(optional=True)
    referred_to: str | None = referred("who")
    attacker: str | None = target()
    how: str | None = term("defence", also=["guarding"])
    weapon: str | None = owned("weapon", also=["shield"])

    def completed(self, scene: Play) -> Defend:
        """With no name it is whoever was just hit, although the attacker has the spotlight."""
        latest = history.open_blows(scene)
        hit = [name for past in latest for name in history.undefended(past)]
        hit = list(dict.fromkeys(hit or (name for past in latest for name in history.aimed_at(past))))
        who = self.who
        guessed = not who or self.referred_to in ("he", "she", "it", "you")
        if hit and scene.role == "dm" and guessed and not set(who) & set(hit):
            who = list(scene.need("defender", f"Who defends: {listed(hit, 'or')}?", "people", hit)) if hit[1:] else hit
        who = who or history.in_view(scene) or scene.need("who", "Who defends?", "people")
        how = self.how or ("parry" if self.weapon else scene.need("how", "A dodge or a parry?", "defence"))
        return self.copy(update={"who": who, "how": how})

    def describe(self, title: str) -> str:
        return f"a {self.how} for {listed(self.who)}"

    def defence(self, name: str) -> Defence:
        return Defence(by=[name], **self.dict(include={"how", "weapon", "edges", "afterthought", "rolled"}))


def _blow_on(scene: Play, name: str, request: Defend) -> Past[Any]:
    latest = history.open_blows(scene)
    latest.sort(key=lambda past: request.attacker not in past.request.people("actor"))
    if past := next((past for past in latest if name in history.undefended(past)), None):
        return past
    if any(name in history.struck(past) for past in latest):
        raise Refusal(f"{name} has already tried to stop that attack, and gets only one defence.")
    if any(name in history.aimed_at(past) for past in latest):
        raise Refusal(f"That missed {name}, so there is no need to {request.how}.")
    other = f" For a hazard, say '{name} rolls evade'." if request.how == "dodge" else ""
    raise Refusal(f"{name} has nothing to {request.how}: it must come with the attack, or straight after it.{other}")


def can_defend(scene: Play, name: str) -> bool:
    return any(name in history.undefended(past) for past in history.open_blows(scene))


@move("defend", "a dodge or a parry", says="{who} dodges", tolerates=["tested", "their", "stranger", "distance"])
def defend(scene: Play, request: Defend) -> None:
    names = [name for name in request.who if can_defend(scene, name)] or request.who[:1]
    if request.rolled and len(names) > 1:
        raise Refusal("Read out the dice for one defender at a time.")
    for name in names:
        past = _blow_on(scene, name, request)
        earlier = past.request.defences if any(ruling["kind"] == "defend" for ruling in past.rulings) else []
        history.retell(scene, past, lambda told: told["kind"] == "defend", defences=[*earlier, request.defence(name)])


@defend.odds
def defend_odds(scene: Play, request: Defend) -> None:
    for who in map(scene.sheet, request.who):
        guard = blows.guard(scene, who, request.defence(who.name), Blow("blow", None, []))
        narration.tell_odds(scene, guard.trial, f"makes a {request.how}", push=request.will_push)
