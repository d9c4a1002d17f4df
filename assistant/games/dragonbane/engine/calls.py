"""What the DM may call for with any roll: boons and banes, real dice, a dodge or a parry."""

from typing import Any, Literal

import pydantic

from assistant.games.dragonbane.engine import tables
from assistant.games.kit import Model, Request, Stated, amount, flag, groups, owned, stated, tally, term, theirs


class Edge(Request):
    count: int = tally("edge")  # boons, or banes below zero


class Edged(Request):
    # A correction replaces a list: "that should have been a bane" takes the boon away. An afterthought leaves it be.
    edges: list[Edge] = groups(Edge, "edge")
    afterthought: int = tally("further_edge")
    rolled: Stated = stated()

    @pydantic.root_validator(pre=True)
    def _from_counts(cls, given: dict[str, Any]) -> dict[str, Any]:
        values = dict(given)
        counts = [values.pop("boons", 0), -values.pop("banes", 0)]
        return values | {"edges": [*values.get("edges", []), *({"count": count} for count in counts if count)]}

    @property
    def boons(self) -> int:
        return sum(max(0, count) for count in self._counts())

    @property
    def banes(self) -> int:
        return sum(max(0, -count) for count in self._counts())

    def _counts(self) -> list[int]:
        return [self.afterthought, *(edge.count for edge in self.edges)]


class Pushed(Model):
    """A push, with the boons and banes of the roll that it redoes."""

    condition: str
    boons: list[str]
    banes: list[str]
    rolled: Stated = []


class Defence(Edged):
    how: Literal["dodge", "parry"] = term("defence", also=["guarding"])
    by: list[str] = []  # with nobody named, it is every target's
    weapon: str | None = owned("weapon", also=["shield"])


class Rolled(Edged):
    """Anything that rolls a d20."""

    score: int | None = amount(role="value")  # in place of the sheet's
    will_push: bool = flag("if_pushed")  # for the odds
    pushes: dict[str, Pushed] = {}  # by who pushed


class Defended(Rolled):
    """Anything that can be dodged or parried."""

    defences: list[Defence] = theirs(groups(Defence, "defence", "guarding"))

    def defence_of(self, name: str) -> Defence | None:
        return next((defence for defence in self.defences if name in defence.by or not defence.by), None)


def in_full(tested: str | None) -> str | None:
    """An attribute's long name, which is what rulings give."""
    return tables.ATTRIBUTES.get(tested or "", tested)
