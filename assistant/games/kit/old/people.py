"""The fields of a request that hold characters, and who fills them when the words leave it open."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from assistant.games.kit.compat.said import Said
from assistant.games.kit.old.grammar import (
    THIRD_PERSON,
    actor_group,
    candidates,
    is_passive,
    is_purpose,
    is_taken,
    passive_agent,
)
from assistant.games.kit.old.readers import reads
from assistant.games.kit.old.referring import NAMED, Group, default_actor, groups, names_of
from assistant.games.kit.scene import Scene
from assistant.games.kit.wording import listed

AnyScene = Scene[Any, Any]
Finder = Callable[[Said, AnyScene], "list[str] | None"]

_SAVES = {"save", "saves", "saving"}
_ORDERS = {"make", "give", "roll", "take", "need", "gimme"}


def actor(question: str = "Who is that for?", *, optional: bool = False) -> Any:
    """Who does it: named, meant by a pronoun, or in the spotlight. An `optional` one is None unless named."""
    find = _named_actors if optional else find_actors
    return reads(_one(find, "who"), question="" if optional else question, expects="person", role="actor")


def actors(question: str = "Who is that for?", *, optional: bool = False) -> Any:
    """As `actor`, but a list in sheet order, for a group. An `optional` one is empty unless someone is meant."""
    if optional:
        return reads(lambda said, scene: find_actors(said, scene, guess=False), role="actor", default=[])
    return reads(find_actors, question=question, expects="people", role="actor")


def victims(question: str = "Who is that for?", *, done_to: Iterable[str] = (), either: Iterable[str] = ()) -> Any:
    """Who it happens to, as a list.

    That is the subject ("Ralph takes 3", "Ralph is hit"), but the object when the verb is of a kind in `done_to` ("it
    hits Ralph"). After a verb of a kind in `either`, it is the object if there is one ("she heals Ralph", "Ralph
    heals").
    """
    transitive, ambitransitive = set(done_to), set(either)

    def read(said: Said, scene: AnyScene) -> list[str] | None:
        verb = said.verb
        if verb and verb.kind in transitive | ambitransitive and not is_passive(said, verb):
            after = [g for g in candidates(said) if g.start > verb.start and g.lead in ("", "to", "on", "into")]
            if objects := [g for g in after if said.in_core(g.first) and (g.how != "it" or g.start == verb.end)]:
                subject = [name for g in groups(said) if g.end <= verb.start for name in g.first.names]
                return names_of(objects[0], said, scene, besides=subject)
            if verb.kind in transitive and any(said.in_core(g.first) and g.end <= verb.start for g in groups(said)):
                return None
        return find_actors(said, scene, suffers=True)

    return reads(read, question=question, expects="people", role="actor")


def target(question: str = "") -> Any:
    """Who it is done to: the first character after the verb who is not the actor. Declare it after `actor`."""
    return reads(_one(find_targets, "whom"), question=question, expects="person", role="target")


def targets(question: str = "") -> Any:
    """As `target`, but a list, in the order said."""
    return reads(find_targets, question=question, expects="people", role="target", default=[])


def person(kind: str, question: str = "") -> Any:
    """The character inside a phrase of that kind, such as "while @ tends". They are neither actor nor target."""

    def find(said: Said, scene: AnyScene) -> list[str] | None:
        inside = [inner for outer in said.take(kind) for inner in said.inside(outer, "person")]
        return names_of(Group(inside[:1]), said, scene) if inside else None

    return reads(_one(find, kind), kind, question=question, expects="person", role="other")


def _one(find: Finder, key: str) -> Callable[[Said, AnyScene], str | None]:
    def read(said: Said, scene: AnyScene) -> str | None:
        names = find(said, scene)
        if names and len(names) > 1:
            return str(scene.need(key, f"One at a time for that: {listed(names[:8], 'or')}?", "person", names))
        return names[0] if names else None

    return read


def _named_actors(said: Said, scene: AnyScene) -> list[str] | None:
    group = actor_group(said)
    return names_of(group, said, scene) if group and group.how in NAMED else None


def find_actors(said: Said, scene: AnyScene, *, guess: bool = True, suffers: bool = False) -> list[str] | None:
    group = actor_group(said)
    if group is None and guess and (hero := _only_hero_named(said, scene)):
        names: list[str] | None = [hero]
    elif group is None or group.how == "you":
        names = default_actor(scene) if guess else None
    elif guess and group.end <= said.core[0] and not group.alone and (suffers or _SAVES & {w.low for w in said.words}):
        names = _in_harms_way(group, said, scene)
    else:
        names = names_of(group, said, scene) if guess or group.how != "i" else None
        names = _unless_a_bystander(group, names, said, scene) if guess else names
    said.actors = names or []
    return names and sorted(names, key=scene.cast.names.index)


def _unless_a_bystander(group: Group, names: list[str] | None, said: Said, scene: AnyScene) -> list[str] | None:
    """The "he" of "he might go for that, make a persuasion roll" may be someone in the story."""
    verb = said.verb
    if not (verb and names and group.how in ("he", "she") and group.end <= verb.start):
        return names
    piece = [word.low for word in said.words if word.piece == said.piece_of(verb)]
    apart = said.piece_of(group.first) != said.piece_of(verb) and _ORDERS & set(piece[:3])
    if not apart or any(m.names for m in said.mentions) or (spotlight := default_actor(scene)) in (None, names):
        return names
    options = list(dict.fromkeys([*(spotlight or []), *names]))
    return list(scene.need("bystander", f"Who is that for: {listed(options[:8], 'or')}?", "people", options))


def _only_hero_named(said: Said, scene: AnyScene) -> str | None:
    """As in "let's see Megan's smile in action, charisma check"."""
    people = [group for group in groups(said) if group.how not in ("it", "i", "stranger")]
    if said.two_sided or len(people) != 1 or people[0].how != "name" or is_taken(said, people[0]):
        return None
    if people[0].end > said.core[0] and (people[0].lead or is_purpose(said, people[0])):
        return None
    name = people[0].first.names[0]
    return name if scene.sheet(name).side == "party" and people[0].first not in said.used else None


def _in_harms_way(subject: Group, said: Said, scene: AnyScene) -> list[str] | None:
    """Who saves or suffers after narration, whose subject may be only the cause: "the giant swings at Megan"."""
    objects = [g for g in groups(said) if subject.end <= g.start < said.core[0] and g.first.names]
    by_foe = subject.how == "foes" or any(scene.sheet(name).side == "foes" for name in subject.first.names)
    if objects and (by_foe or objects[0].lead in ("", "at", "on", "onto", "into")):
        return names_of(objects[0], said, scene)
    spotlight = default_actor(scene) or []
    hero_is_up = bool(spotlight) and all(scene.sheet(name).side == "party" for name in spotlight)
    ordered = any(said.low(place) in _ORDERS for place in range(*said.core))
    if hero_is_up and ordered and (by_foe or subject.how == "they"):
        return spotlight
    names = list(subject.first.names) if by_foe else names_of(subject, said, scene)
    if hero_is_up and names and names != spotlight and (by_foe or (ordered and subject.how not in NAMED)):
        options = list(dict.fromkeys([*spotlight, *names]))
        return list(scene.need("in harm's way", f"Who is that for: {listed(options[:8], 'or')}?", "people", options))
    return names_of(subject, said, scene)


def find_targets(said: Said, scene: AnyScene) -> list[str] | None:
    acting = actor_group(said)
    verb = said.verb.start if said.verb else 0
    others = [
        group
        for group in candidates(said)
        if not (acting and group.start == acting.start)
        and (group.how in NAMED or (group.how != "i" and (group.start > verb or passive_agent(said))))
        and not (group.how in THIRD_PERSON | {"you"} and (group.subject or not said.in_core(group.first)))
        and not (group.how == "name" and acting and acting.first.names == group.first.names and group.subject)
        and not (group.how == "stranger" and not said.in_core(group.first))
    ]
    others.sort(key=lambda g: (not said.in_core(g.first), g.how not in NAMED, g.how == "stranger", g.start < verb))
    return names_of(others[0], said, scene, besides=said.actors, role="target") if others else None
