"""Who a request is about, where Dragonhead's talk needs more than the shared grammar."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from assistant.games.kit.old import Mention, Model, Said, reads
from assistant.games.kit.old.referring import groups

from .sheet import Character
from .state import Play

ALL = "*"
_ARTICLES = {"a", "an", "the", "some", "this", "that"}


class StandIn(Model):
    """Someone with no sheet, and the score that the DM gave them."""

    label: str
    score: int

    def __str__(self) -> str:
        return f"{self.label}, with a score of {self.score}"

    def sheet(self, ability: str) -> Character:
        return Character(name=self.label, side="foes", abilities={ability: self.score})


def read_stand_in(said: Said, _: Play) -> StandIn | None:
    """As in "a guard with wisdom 11". A bare "wisdom 11" counts only after such a noun, or after "against"."""
    score = next(iter(said.find("score")), None)
    if score is None or any(m.names for m in said.find("person")):
        return None
    nouns = [said.plain_from(i) for i in range(1, score.start) if said.low(i - 1) in _ARTICLES and said.words[i].plain]
    strangers = [m for m in said.find("person") if m.value == "stranger"]
    label = f"the {nouns[-1]}" if nouns else said.quote(strangers[0]) if strangers else ""
    if not (label or score.end - score.start > 2 or {"with", "has", "against", "versus"} & set(said.before(score, 2))):
        return None
    said.use(score, *said.find("person"))
    return StandIn(label=label[:40] or "the other", score=said.number_in(score) or 0)


def without(said: Said, leads: Collection[str]) -> Said:
    """With the people after those prepositions out of sight: the giant in "you take 8 from the giant"."""
    hidden = [member for group in groups(said) if group.lead in leads for member in group.members]
    said.use(*hidden)
    return replace(said, mentions=[mention for mention in said.mentions if mention not in hidden])


def singled_out(kind: str) -> Any:
    """Those named in the same breath as a phrase of that kind ("Megan in her armor"), or ALL when nobody is."""

    def beside(said: Said, phrase: Mention) -> list[str]:
        near = [group for group in groups(said) if said.piece_of(group.first) == said.piece_of(phrase)]
        nearest = max((g for g in near if g.start < phrase.start and g.first.names), key=lambda g: g.end, default=None)
        return [name for member in said.use(*nearest.members) for name in member.names] if nearest else [ALL]

    def read(said: Said, _: Play) -> list[str] | None:
        return [name for phrase in said.take(kind) for name in beside(said, phrase)] or None

    return reads(read, kind, default=[])


def among(name: str, names: Collection[str]) -> bool:
    return name in names or ALL in names
