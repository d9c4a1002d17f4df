"""From the ways of referring to people ("the orcs", "she", "everyone but Zitto") to their names."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from assistant.errors import Refusal
from assistant.games.kit.compat.said import Mention, Said
from assistant.games.kit.scene import MAX_CHOICES, Scene
from assistant.games.kit.wording import listed

NAMED = {"name", "either", "each", "party", "foes", "all", "stranger"}
_DETERMINERS = {"the", "both", "all", "a", "an", "poor", "old", "that", "those", "these", "each", "every"}
_JOINERS = {"and", ",", "&", "plus"}
LEADS = {
    *("for", "from", "against", "at", "on", "onto", "past", "with", "by", "to", "behind", "near", "of", "versus", "vs"),
    *("into", "toward", "towards", "beside", "over", "under", "like", "than", "around", "through", "about"),
}
_OBJECTS = {"him", "them", "me", "us", "himself", "herself", "itself", "themselves"}
_POSSESSIVES = {"his", "its", "their", "your", "my", "our"}
_AFTER_OBJECT_HER = {
    *("", ",", ".", "!", "?", "for", "with", "and", "from", "in", "again", "a", "an", "the", "to", "at"),
    *("up", "down", "out", "off", "over", "away", "into", "onto"),
}
_OPENERS = {"and", "then", "so", "but", "as", "while", "now", "okay", "ok", "when", "if", "that", "because", "also"}
_OPENERS |= {"how", "before", "after", "whether", "until"}
_AUXILIARIES = {"is", "are", "has", "have", "will", "can", "must", "should", "rolled", "got"}


@dataclass(frozen=True)
class Group:
    """People named side by side: "Megan, Ralph and the orcs"."""

    members: list[Mention]
    lead: str = ""  # the preposition before it
    possessive: bool = False
    subject: bool = False  # it opens its piece of the sentence, and more follows
    alone: bool = False  # it is a piece by itself, as when someone is addressed

    @property
    def first(self) -> Mention:
        return self.members[0]

    @property
    def how(self) -> str:
        return str(self.first.value)

    @property
    def start(self) -> int:
        return self.first.start

    @property
    def end(self) -> int:
        return self.members[-1].end


def groups(said: Said) -> list[Group]:
    runs: list[list[Mention]] = []
    for mention in said.find("person"):
        if runs and _continues(said, runs[-1], mention):
            runs[-1].append(mention)
        else:
            runs.append([mention])
    return [_described(said, run) for run in runs]


def _continues(said: Said, run: list[Mention], mention: Mention) -> bool:
    between = {said.low(place) for place in range(run[-1].end, mention.start)}
    if not (between & _JOINERS and between <= _JOINERS | _DETERMINERS) or mention.value not in NAMED:
        return False
    if run[-1].value not in NAMED and not ("and" in between and said.low(run[-1].start).endswith(("self", "you"))):
        return False
    following = said.low(mention.end)
    own_verb = following in _AUXILIARIES or (following.endswith("s") and following != "versus")
    if "and" not in between and ("stranger" in (run[-1].value, mention.value) or own_verb):
        return False
    return not (own_verb and said.verb and said.verb.start < run[0].start)


def _described(said: Said, run: list[Mention]) -> Group:
    start, end = run[0].start, run[-1].end
    while said.low(start - 1) in _DETERMINERS:
        start -= 1
    before, word, after = said.low(start - 1), said.low(run[0].start), said.low(end)
    if before == "of" and any(odds.start < start <= odds.end for odds in said.find("odds")):
        before = ""  # "the chance of Ralph hitting" has Ralph for its subject
    possessive = after == "'s" and run[0].value in NAMED
    if word in _POSSESSIVES or word == "her":
        possessive = word != "her" or after not in _AFTER_OBJECT_HER
    opens = not before.isalnum() or before in _OPENERS or said.words[start - 1].piece != said.words[start].piece
    closes = (not after.isalnum() and after[:1] != "'") or after in ("please", "too", "also")
    subject = opens and not closes and word not in _OBJECTS | _POSSESSIVES | {"her"}
    return Group(run, before if before in LEADS else "", possessive, subject, opens and closes)


def names_of(
    group: Group, said: Said, scene: Scene[Any, Any], *, besides: Sequence[str] = (), role: str = "who"
) -> list[str] | None:
    """Who a group stands for, asking where two fit equally. None if a pronoun fits nobody."""
    names: list[str] = []
    for mention in said.use(*group.members):
        found = _names(mention, said, scene, besides, f"{role}:{mention.start}")
        if found is None:
            return None
        names += found
    if any(member.value != "name" for member in group.members):
        left_out = [name for mention in said.use(*said.find("person", denied=True)) for name in mention.names]
        names = [name for name in names if name not in left_out]
    if not names:
        raise Refusal(f"'{said.written(group.start, group.end)}' is nobody just now. Add someone, or give a name.")
    return list(dict.fromkeys(names))


def default_actor(scene: Scene[Any, Any]) -> list[str] | None:
    """Who is meant when nobody is named."""
    spotlight = [scene.stage.spotlight] if scene.knows(scene.stage.spotlight) else None
    if scene.role != "dm":
        return scene.actors or _own(scene) or spotlight
    return scene.actors or spotlight


def _own(scene: Scene[Any, Any]) -> list[str] | None:
    own = [p.name for p in scene.people() if scene.is_speaker(p.player)]
    if len(own) > 1:
        return [scene.stage.spotlight] if scene.stage.spotlight in own else _ask(scene, "own", "Which of yours", own)
    return own or None


def _ask(scene: Scene[Any, Any], key: str, question: str, names: Sequence[str]) -> list[str]:
    options = listed(names, "or") if len(names) <= MAX_CHOICES else f"{', '.join(names[:MAX_CHOICES])} or another"
    return list(scene.need(key, f"{question}: {options}?", "people", names))


def _names(mention: Mention, said: Said, scene: Scene[Any, Any], besides: Sequence[str], key: str) -> list[str] | None:
    how = mention.value
    if how == "name":
        return [scene.sheet(name).name for name in mention.names]
    people = scene.people()
    if how == "stranger":
        question = f"I don't know anyone called {said.quote(mention)}. Who do you mean? Or add them first, by name."
        return list(scene.need(key, question, "people"))
    if how in ("either", "each"):
        fitting = [p for p in people if p.name in mention.names and p.name not in besides]
        names = [p.name for p in fitting if p.alive] or [p.name for p in fitting]
        return names if how == "each" or len(names) < 2 else _ask(scene, key, "Which one", names)
    if how in ("party", "we", "foes", "all"):
        side = {"we": "party", "all": None}.get(how, how)
        return [p.name for p in people if p.alive and side in (None, p.side) and p.name not in besides]
    if how == "i":
        return _own(scene) or default_actor(scene)
    if said.low(mention.start).endswith(("self", "selves")) and besides:
        return list(besides)
    if how == "you":
        return [name for name in default_actor(scene) or [] if name not in besides] or None
    return _by_pronoun(mention, said, scene, besides, key)


def _by_pronoun(
    mention: Mention, said: Said, scene: Scene[Any, Any], besides: Sequence[str], key: str
) -> list[str] | None:
    how = mention.value
    people = {p.name: p for p in scene.people() if p.name not in besides}
    # "They" is also what a sheet says when nobody gave a pronoun, so any pronoun may mean that character.
    earlier = [g for g in groups(said) if g.end <= mention.start and g.how in NAMED - {"stranger"}]
    for named in sorted(earlier, key=lambda g: (not g.alone, -g.start)):
        several = len(named.members) > 1 or named.how not in ("name", "either")
        pronouns = {people[name].pronoun for name in named.first.names if name in people}
        if (how == "they") if several else pronouns & {how, "they"}:
            return names_of(named, said, scene, besides=besides)
    recent = [people[name] for name in scene.stage.recent if name in people]
    if how == "they":
        group = [name for name in scene.stage.group if name in people and people[name].alive]
        party = [p.name for p in people.values() if p.side == "party" and p.alive and not besides]
        if "both" in said.quote(mention).lower():
            return next((pair for pair in (group, party) if len(pair) == 2), None)
        if not group and recent and recent[0].pronoun == "they":
            return [recent[0].name]
        if party and not group and any(p.side != "party" for p in recent[:1]):
            scene.doubt()
        return group or party or None
    fitting = [p.name for p in recent if p.pronoun == how][:1]
    fitting = fitting or [p.name for p in people.values() if p.pronoun == how and p.alive]
    if recent and recent[0].pronoun == "they":
        fitting.insert(0, recent[0].name)
    return _ask(scene, key, "Who do you mean", fitting) if len(fitting) > 1 else fitting or None
