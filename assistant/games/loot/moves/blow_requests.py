"""The three ways to ask for a blow (an attack, a defense roll, a stated hit), and how each is read."""

from __future__ import annotations

from typing import Any, Literal

from assistant.games.kit.old import Mention, Said, actors, flag, listed, number, reads, terms, victims
from assistant.games.kit.old.grammar import actor_group
from assistant.games.kit.old.people import find_actors, find_targets
from assistant.games.kit.old.referring import NAMED, default_actor
from assistant.games.loot.moves import reading
from assistant.games.loot.moves.rolled import Rolled
from assistant.games.loot.state import LootScene

Style = Literal["blast", "grab", "unarmed", "throw", "shot", "melee"]
_STYLES = ("blast", "grab", "unarmed", "throw", "shot", "melee")  # of several, the first decides: "throws a bomb"
_HAS = {"has", "have", "gets", "get", "is", "'s"}
_OWNING = {"with", "using", "his", "her", "its", "their", "my", "your"}


def _style(said: Said, _: LootScene) -> str | None:
    heard = {mention.value for mention in said.take("strike", "style")}
    return next((style for style in _STYLES if style in heard), None)


def _defense_from(said: Said) -> int:
    """Where the words turn from the attack to the defense, if they do."""
    strike = min((mention.start for mention in said.find("strike")), default=-1)
    return min((m.start for m in said.find("reaction", "defense") if m.start > strike), default=len(said.words))


def _weapon(said: Said, _: LootScene) -> str | None:
    """Not the helm in "swings at Brom's helm", nor the shield in "he parries with his shield"."""
    for mention in reading.things(said):
        lead = said.before(mention, 3)
        aimed_at = {"at", "on", "in", "against", "through"} & set(lead) and not {"with", "using"} & set(lead)
        own = _OWNING & set(lead) or (said.verb and mention.start <= said.verb.end + 1)
        if mention.start < _defense_from(said) and own and not aimed_at:
            return reading.item_name(said, said.use(mention)[0])
    return None


def _guard(said: Said, _: LootScene) -> str | None:
    if not said.find("reaction"):
        return None
    named = [
        m for m in reading.things(said) if m.start > _defense_from(said) and {"with", "using"} & set(said.before(m, 3))
    ]
    return reading.item_name(said, said.use(named[0])[0]) if named else None


def _is_defenders(said: Said, scene: LootScene, edge: Mention) -> bool:
    """Whose advantage it is: "Brom parries with advantage", "it attacks Brom, who has advantage"."""
    if any(
        0 < m.start - edge.end <= 2 and said.low(edge.end) in ("on", "to") for m in said.find("defense", "reaction")
    ):
        return True
    people = said.find("person")
    holders = [m for m in people if 0 <= edge.start - m.end <= 3 and said.low(m.end) in _HAS]
    holders += [m for m in people if said.before(m) in (["for"], ["to"]) and m.start == edge.end + 1]
    defending = not (said.verb and said.verb.kind in ("strike", "counter", "style"))
    if holders and holders[0].value in NAMED:
        return bool(set(holders[0].names) & set(said.actors)) == defending
    if holders and holders[0].value in ("he", "she", "it") and said.actors:
        named = [name for m in people for name in m.names if scene.sheet(name).pronoun == holders[0].value]
        if named and not set(named) & set(said.actors):
            return not defending
    return defending or edge.start > _defense_from(said) or "who" in said.before(edge, 3)


def _edges(kind: str, *, defenders: bool) -> Any:
    def read(said: Said, scene: LootScene) -> int | None:
        own = said.use(*(mention for mention in said.find(kind) if _is_defenders(said, scene, mention) == defenders))
        return sum(int(m.value) * (1 if (count := said.number_in(m)) is None else count) for m in own) or None

    return reads(read, kind, default=0)


def _aimed(said: Said, _: LootScene) -> bool | None:
    if said.take("unaimed") or said.use(*said.find("aim", denied=True)):
        return False
    return bool(said.take("aim")) or None


def _attackers(said: Said, scene: LootScene) -> list[str] | None:
    """With no attacker on a sheet ("a skeleton swings at Wren"), a blow on the party is only a defense roll."""
    group = actor_group(said)
    if group and group.how == "stranger":
        said.use(*group.members)
        return None
    if group:
        return find_actors(said, scene)
    aimed_at = [name for mention in said.find("person") for name in mention.names]
    if not scene.actors and any(scene.sheet(name).side == "party" for name in aimed_at):
        return None
    said.actors = default_actor(scene) or []
    return said.actors or None


def _assailant(said: Said, _: LootScene) -> list[str] | None:
    """The other one named, in a sentence about the defender."""
    others = [m for m in said.unused("person") if m.value in NAMED and not set(m.names) & set(said.actors)]
    if not (said.take("assailant") or said.verb):  # a correction names the defender
        return None
    return next((list(m.names) for m in said.use(*others[:1]) if len(m.names) == 1), None)


class BlowRequest(Rolled):
    """Readers run in the order declared, and those below need to know who acts, so `who` comes first."""

    who: list[str] = []
    style: Style | None = reads(_style, "strike", "style")
    reactions: list[str] = terms("reaction")
    weapon: str | None = reads(_weapon, "item", "gear")
    guard: str | None = reads(_guard, "item", "gear")
    advantages: int = _edges("advantage", defenders=False)
    disadvantages: int = _edges("disadvantage", defenders=False)
    defense_advantages: int = _edges("advantage", defenders=True)
    defense_disadvantages: int = _edges("disadvantage", defenders=True)
    aimed: bool | None = reads(_aimed, "aim", "unaimed")
    no_cover: bool = flag("no_cover")
    spread: int | None = number("spread")


class Attack(BlowRequest):
    who: list[str] = reads(_attackers, role="actor", default=[])
    at: list[str] = reads(find_targets, role="target", default=[])
    counter: bool = flag("counter")
    both: bool = flag("both_weapons")
    forgo: bool = flag("forgo")
    slots: list[int] = reads(
        lambda said, _: reading.named_slots(said) if said.find("slot") else None, "slot", default=[]
    )

    def describe(self, title: str) -> str:
        return title + (f" by {listed(self.who)}" if self.who else "") + (f" on {listed(self.at)}" if self.at else "")


class Defense(BlowRequest):
    who: list[str] = actors("Who is defending?")
    by: list[str] = reads(_assailant, "assailant", role="other", default=[])


class Hit(BlowRequest):
    who: list[str] = victims("Who is hit?", done_to=["strike"])
    by: list[str] = reads(_assailant, "assailant", role="other", default=[])
    slots: list[int] = reading.slots(bare=True)
