"""A defence said after its attack, which reopens that attack."""

from __future__ import annotations

from typing import Any

from assistant.games.agama.attacks import Attack, attack
from assistant.games.agama.battle_talk import VERBS, tell_guard
from assistant.games.agama.damage import damage
from assistant.games.agama.effort import purpose_of
from assistant.games.agama.guards import Defense, ask_how, roll_guard
from assistant.games.agama.state import AgamaScene
from assistant.games.kit.old import Past, Refusal, Said, listed, move, reads, term
from assistant.games.kit.old.grammar import actor_group
from assistant.games.kit.old.people import find_actors, find_targets
from assistant.games.kit.old.referring import NAMED


def _defenders(said: Said, scene: AgamaScene) -> list[str] | None:
    """Only those named: the spotlight is on the attacker, and a pronoun means whoever was attacked."""
    group = actor_group(said)
    named = group and group.how in NAMED and not (group.possessive and said.verb and group.start > said.verb.start)
    return find_actors(said, scene) if named or scene.role != "dm" else None


def _attacker(said: Said, scene: AgamaScene) -> str | None:
    named = any(m.value == "name" and said.verb and m.start > said.verb.start for m in said.find("person"))
    return next(iter(find_targets(said, scene) or []), None) if named else None


class Defend(Defense):
    by: list[str] = reads(_defenders, role="actor", expects="people", default=[])
    at: str | None = reads(_attacker, role="target", expects="person")
    how: str = term("defense", default="")

    def describe(self, title: str) -> str:
        name = {"counter": "counter-strike", "dive": "dive for cover"}.get(self.how, self.how or "defence")
        return f"a {name}{f' by {listed(self.by)}' if self.by else ''}{self.manner()}"


def open_blow(scene: AgamaScene) -> Past[Any] | None:
    """The attack, or the hit that the DM stated, that can still be answered."""
    past = scene.last(attack, damage)
    return past if past and past.latest and (past.move is attack or past.request.blow) else None


def resolved(scene: AgamaScene, request: Defend, past: Past[Any] | None) -> Defense:
    """The defence with its maker filled in, or a refusal if it comes too late."""
    how = request.how or ask_how(scene)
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


@move(
    "defend",
    "a defence",
    called_by=["defense", "defend_word"],
    says="{who} parries",
    absorbs=["check", "spend_pow", "spend_mojo"],
    tolerates=["attack_verb", "check_word", "save_word"],
)
def defend(scene: AgamaScene, request: Defend) -> None:
    past = open_blow(scene)
    defense = resolved(scene, request, past)
    unaimed = past is not None and past.move is attack and not past.request.against
    if past is None or (defense.how == "dive" and not unaimed and not set(defense.by) & set(_attacked(past))):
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


def _reopen(scene: AgamaScene, past: Past[Attack], defense: Defense) -> None:
    request = past.request
    if defense.at and defense.at not in request.who:
        raise Refusal(f"Only the last attack can be answered, and that was {listed(request.who)}'s.")
    if defense.how != "counter" and not any(ruling.get("blow") for ruling in past.rulings):
        raise Refusal(f"That attack came to nothing, so there is no blow to {VERBS[defense.how]}.")
    # An attack on nobody in particular is on whoever answers it.
    against = request.against or defense.by
    scene.replay(past, against=against, defenses=[*request.defenses, defense], reopened=bool(request.against))
