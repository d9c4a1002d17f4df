"""The options that any check can be said with, and how they are told apart when two characters roll."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from assistant.games.agama.state import AgamaScene
from assistant.games.kit.old import (
    Mention,
    Refusal,
    Request,
    Said,
    Stated,
    flag,
    number,
    reads,
    stated,
    tally,
    term,
    terms,
)

TESTED_KINDS = ("ability", "derived", "calling", "feat")
_OWN_SENSE = ("attack_verb", "shoots", "defense", "weapon", "unarmed", "ability", "derived")
GRADES = {1: "", 2: "double ", 3: "triple ", 4: "quadruple "}


def leftover(field: Any) -> Any:
    """The same field, read from the words that remain once an opponent's or a defender's have been taken."""
    reader = field.extra["spec"]

    def read(said: Said, scene: AgamaScene) -> Any:
        return reader.read(only(said, (m for m in said.mentions if m not in said.used)), scene)

    field.extra["spec"] = replace(reader, read=read, last=True)
    return field


def only(said: Said, mentions: Iterable[Mention]) -> Said:
    """A view of some mentions. What is used there is used in the whole request."""
    return replace(said, mentions=list(mentions))


def read_options(request: type[Request], said: Said, scene: AgamaScene) -> dict[str, Any]:
    """The fields of a second character's request, from their share of the words."""
    readers = sorted(request.specs().items(), key=lambda item: item[1].last)
    values = {name: reader.read(said, scene) for name, reader in readers if not reader.role}
    return {name: value for name, value in values.items() if value is not None}


def kinds_read_by(request: type[Request]) -> list[str]:
    return list(dict.fromkeys(kind for reader in request.specs().values() for kind in reader.kinds))


def named(said: Said, *kinds: str) -> list[Mention]:
    """Takes them, but for a feat's last word where that has a sense of its own: "parry" is not "missile parry"."""
    others = {(m.start, m.end) for m in said.mentions if m.kind in _OWN_SENSE}
    return [m for m in said.take(*kinds) if m.kind != "feat" or (m.start, m.end) not in others]


def attribute(question: str = "", *, besides: str = "") -> Any:
    """What is checked: an ability, agility, attack, mass, a calling or a feat."""

    def read(said: Said, scene: AgamaScene) -> str | None:
        found = [mention for mention in named(said, *TESTED_KINDS) if mention.value != besides]
        found = [mention for mention in found if said.in_core(mention)] or found
        bonuses = {(m.start, m.end) for m in said.mentions + said.used if m.kind == "vantage"}
        found = [mention for mention in found if (mention.start, mention.end) not in bonuses] or found
        feats = [mention for mention in found if mention.kind == "feat"]
        options = {str(mention.value): str(mention.value) for mention in feats or found}
        return scene.pick("tested", "Which check", options) if options else None

    return reads(read, *TESTED_KINDS, question=question, expects="ability")


def _coins(said: Said, _: AgamaScene) -> int | None:
    found = said.take("rise_above", "mojo_count")
    return max((said.number_in(mention) or 1 for mention in found), default=None)


def difficulty_name(dice: int) -> str:
    grade = GRADES.get(abs(dice))
    return "difficulty" if grade is None else grade + ("easy" if dice > 0 else "hard")


class Effort(Request):
    """How a check is made."""

    difficulty: int = leftover(tally("difficulty"))
    modifier: int = leftover(tally("die_modifier"))
    trying: bool = leftover(flag("try_hard", "pow_spent"))
    safe: bool = leftover(flag("play_safe"))
    pace: str | None = leftover(term("pace"))
    mojo: int = leftover(reads(_coins, "rise_above", "mojo_count", default=0))
    haste: int = leftover(tally("haste"))
    vantages: list[str] = leftover(terms("vantage"))
    called: int | None = leftover(number("called_strength"))
    rolled: Stated = leftover(stated())
    rerolled: list[str] = []  # a name for each mojo spent on rolling again
    same_pool: dict[str, str] = {}  # by name, for rolling again after the sheet has changed

    def rerolling(self, name: str) -> tuple[str, dict[str, Any]] | None:
        """The purpose of that character's check dice and the changes that reroll them, if they rolled here."""
        actors = self.people("actor")
        return (purpose_of(actors.index(name)), self.reroll_changes(name)) if name in actors else None

    def reroll_changes(self, name: str) -> dict[str, Any]:
        return {"rerolled": [*self.rerolled, name], "rolled": [], "called": None}

    def require_one_reader(self) -> None:
        if len(self.people("actor")) > 1 and (self.rolled or self.called is not None):
            raise Refusal("Read out the dice for one character at a time, so that I know whose they are.")

    def check_name(self, tested: str | None, noun: str = "check") -> str:
        """As in "hard muscle check"."""
        return " ".join(filter(None, [difficulty_name(self.difficulty) if self.difficulty else "", tested, noun]))

    def manner(self) -> str:
        """The options as clauses, for a request that is read back to the DM."""
        clauses = [
            f"at {self.modifier:+d}d" if self.modifier else "",
            "trying hard" if self.trying else "",
            "playing it safe" if self.safe else "",
            self.pace or "",
            f"spending {self.mojo} mojo" if self.mojo else "",
            *(f"with {vantage}" for vantage in self.vantages),
        ]
        return "".join(f", {clause}" for clause in clauses if clause)


def purpose_of(place: int, role: str = "check") -> str:
    """Dice are kept by their roller's place and not by name, so that "no, that was Grudge" keeps them."""
    return f"{role} {place + 1}"
