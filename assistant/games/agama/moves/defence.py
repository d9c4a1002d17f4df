"""A defence said after its attack, which reopens that attack."""

from __future__ import annotations

from itertools import islice, takewhile
from typing import Any

from assistant.games.agama.engine.effort import Defense, attribute, purpose_of
from assistant.games.agama.engine.guards import roll_guard
from assistant.games.agama.moves.attacks import Attack, attack
from assistant.games.agama.moves.harm import damage
from assistant.games.agama.narration.blows import VERBS, tell_guard
from assistant.games.agama.state import Play
from assistant.games.kit import Past, Refusal, actors, circumstances, listed, move, target, term, turns

_EXCHANGE = ("attack", "cast", "defend", "spotlight")
_LONGEST_EXCHANGE = 12  # requests


class Defend(Defense):
    by: list[str] = actors(optional=True)
    at: str | None = target()
    how: str = term("defense", default="")
    tested: str | None = attribute()

    def completed(self, scene: Play) -> Defend:
        """The spotlight is on the attacker, so a pronoun may have been taken for them."""
        past = open_blow(scene, [])
        mistaken = past and past.move is attack and self.by and set(self.by) <= set(past.request.who)
        by = _attacked(past) if past and mistaken and open_blow(scene, self.by) == past else self.by
        return self.copy(update={"by": by or [name for name in scene.played() if past and name in _attacked(past)]})

    def describe(self, title: str) -> str:
        name = {"counter": "counter-strike", "dive": "dive for cover"}.get(self.how, self.how or "defence")
        return f"a {name}{f' by {listed(self.by)}' if self.by else ''}{self.manner()}"


def open_blow(scene: Play, defenders: list[str]) -> Past[Any] | None:
    """The attack, or the hit that the DM stated, that can still be answered.

    That is the last request, or in a run of attacks the last one on these defenders.
    """
    past = scene.last(attack, damage)
    past = past if past and past.latest and (past.move is attack or past.request.meets_armor) else None
    if not past or not defenders or set(defenders) & set(_attacked(past)):
        return past
    run = {step.id for step in takewhile(lambda s: s.move in _EXCHANGE, islice(scene.earlier(), _LONGEST_EXCHANGE))}
    return scene.last(attack, where=lambda each: each.step.id in run and defenders[0] in _attacked(each)) or past


def resolved(scene: Play, request: Defend, past: Past[Any] | None) -> Defense:
    """The defence with its maker filled in, or a refusal if it comes too late."""
    how = request.how or str(scene.need("how", "Which defence: dodge, parry or counter-strike?", "defense"))
    if past is None and how != "dive":
        raise Refusal(f"There is no attack to {how}: a defence comes with its attack, or straight after it.")
    attacked = [] if past is None else _attacked(past)
    names = [name for name in request.by if name in attacked] or request.by or attacked
    if len(names) > 1 and how == "counter" and not request.by:
        names = [scene.pick("defender", "Who counter-strikes", {name: name for name in names})]
    if not names and past is None and scene.knows(scene.stage.spotlight):
        names = [scene.stage.spotlight]
    names = names or list(scene.need("defender", "Who is defending?", "people"))
    request.copy(update={"by": names}).require_one_reader()
    return Defense.parse_obj({**request.dump(), "how": how, "by": names})


def _attacked(past: Past[Any]) -> list[str]:
    if past.move is damage:
        return list(past.request.who)
    rulings = [r for r in past.rulings if r["kind"] == "attack" and r["who"] in past.request.who and "against" in r]
    return list(dict.fromkeys(ruling["against"] for ruling in rulings))


@move("defend", "a defence", says="{who} parries", tolerates=["their", "element"])
def defend(scene: Play, request: Defend) -> None:
    past = open_blow(scene, [] if request.at and request.how == "counter" else request.by)
    defense = resolved(scene, request, past)
    marked = {name: scene.sheet(name).hp_damage for name in defense.by}
    unaimed = past is not None and past.move is attack and not past.request.against
    if past is None or (defense.how == "dive" and not unaimed and not set(defense.by) & set(_attacked(past))):
        turns.act(scene, *defense.by, reaction=True)
        for place, name in enumerate(defense.by):
            tell_guard(scene, roll_guard(scene, scene.sheet(name), defense, purpose_of(place), None), [], None, 0)
    elif past.move is attack:
        _reopen(scene, past, defense)
    else:
        if stranger := next((name for name in defense.by if name not in past.request.who), None):
            raise Refusal(f"That blow hit {listed(past.request.who)}, so {stranger} has nothing to defend against.")
        if any(map(past.request.defense_by, defense.by)):
            raise Refusal(f"{listed(defense.by)} has already defended against that blow, and gets only one defence.")
        scene.replay(past, defenses=[*past.request.defenses, defense])
    spared = {name: damage - scene.sheet(name).hp_damage for name, damage in marked.items()}
    if taken_back := [f"{points} of {name}'s damage" for name, points in spared.items() if points > 0]:
        scene.remind(f"That takes back {listed(taken_back)}.")


def _reopen(scene: Play, past: Past[Attack], defense: Defense) -> None:
    request = past.request
    if defense.at and defense.at not in request.who:
        raise Refusal(f"Only the last attack can be answered, and that was {listed(request.who)}'s.")
    if defense.how != "counter" and not any(ruling.get("blow") for ruling in past.rulings):
        raise Refusal(f"That attack came to nothing, so there is no blow to {VERBS[defense.how]}.")
    if defense.how == "dodge" and (request.surprise or circumstances.holds(scene, defense.by[0], "surprised")):
        raise Refusal(f"{listed(defense.by)} never saw it coming, and there is no dodging a surprise attack.")
    # An attack on nobody in particular is on whoever answers it.
    against = request.against or _attacked(past) or defense.by
    scene.replay(past, against=against, defenses=[*request.defenses, defense], reopened=bool(request.against))
