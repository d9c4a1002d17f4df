"""The d20 roll that everything else is built on."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from assistant.games.dragonbane import odds
from assistant.games.dragonbane.engine import tables
from assistant.games.dragonbane.engine.calls import Edged, Pushed, Rolled
from assistant.games.dragonbane.sheet import Character
from assistant.games.dragonbane.state import Play
from assistant.games.kit import Refusal, Stated, counted, listed

CALLED = "called for"  # the reason for a boon or bane that the DM gave
MAX_EDGE = 10


@dataclass(frozen=True)
class Trial:
    """A roll before it is made. Each boon and bane is there as its reason."""

    who: Character
    tested: str
    level: int
    boons: list[str] = field(default_factory=list)
    banes: list[str] = field(default_factory=list)

    @property
    def edge(self) -> int:
        return len(self.boons) - len(self.banes)

    def chances(self, *, push: bool = False) -> dict[str, Fraction]:
        once = odds.outcomes(self.level, self.edge)
        if push and (reason := why_no_push(self.who)):
            raise Refusal(reason)
        return odds.with_push(once) if push else once


@dataclass(frozen=True)
class Roll:
    trial: Trial
    faces: list[int]
    condition: str = ""  # taken for pushing it
    marked: bool = False

    @property
    def kept(self) -> int:
        return tables.kept_face(self.faces, self.trial.edge)

    @property
    def outcome(self) -> str:
        return tables.outcome(self.kept, self.trial.level)

    @property
    def succeeded(self) -> bool:
        return tables.succeeded(self.outcome)

    @property
    def dice(self) -> list[tuple[int, int]]:
        return [(20, face) for face in self.faces]

    @property
    def dropped(self) -> list[int]:
        return [place for place in range(len(self.faces)) if place != self.faces.index(self.kept)]

    def ruling(self, kind: str, **more: Any) -> dict[str, Any]:
        return {
            "kind": kind,
            "who": self.trial.who.name,
            "tested": self.trial.tested,
            "target": self.trial.level,
            "total": self.kept,
            "outcome": self.outcome,
            "boons": self.trial.boons,
            "banes": self.trial.banes,
            "pushed": self.condition or None,
            "dice": self.dice,
            **more,
        }


class ReadOut:
    """Faces read out from the table, handed to the rolls in the order that they are made."""

    def __init__(self, faces: Stated) -> None:
        self.left = list(faces)

    def take(self, sizes: Sequence[int]) -> Stated:
        taken: Stated = []
        for sides in sizes:
            fitting = [die for die in self.left if die[0] == sides] or [die for die in self.left if not die[0]]
            if fitting:
                self.left.remove(fitting[0])
                taken.append((sides, fitting[0][1]))
        return taken

    def finish(self) -> None:
        if self.left:
            spare = listed(face for _, face in self.left)
            raise Refusal(f"That is more dice than this roll takes: {spare} left over. Is there a boon or a bane?")


def require_able(who: Character) -> None:
    if not who.alive:
        raise Refusal(f"{who.name} is dead.")
    if not who.can_act:
        raise Refusal(f"{who.name} is dying, and can't act until rallied or healed.")


def can_roll(who: Character, tested: str) -> bool:
    """The dying can still resist with an attribute, but can use no skill."""
    return who.can_act or (who.alive and tested in tables.SHORT_ATTRIBUTES)


def why_no_push(who: Character) -> str:
    if who.side == "foes":
        return f"{who.name} can't push: only the party may."
    if all(map(who.has, tables.SIX_CONDITIONS)):
        return f"{who.name} has all six conditions, so can't push until a rest lifts one."
    return ""


def trial(who: Character, tested: str, called: Edged, *, boons: Sequence[str] = (), banes: Sequence[str] = ()) -> Trial:
    """The roll with every boon and bane: the DM's, the situation's, and those on the sheet."""
    level = (called.score if isinstance(called, Rolled) else None) or who.level(tested)
    if level is None:
        raise Refusal(f"{who.name} has no training in {tested}, and it can't be tried untrained.")
    if not 0 < level <= tables.HIGHEST_LEVEL:
        raise Refusal(f"A skill or attribute runs from 1 to {tables.HIGHEST_LEVEL} here, and I heard {level}.")
    if max(called.boons, called.banes) > MAX_EDGE:
        raise Refusal(f"I take up to {MAX_EDGE} boons and {MAX_EDGE} banes on one roll.")
    condition = tables.CONDITION_OF.get(who.attribute_of(tested) or "", "")
    own = [condition] * who.has(condition) + ["armor"] * (tested in who.armor_banes)
    return Trial(who, tested, level, [CALLED] * called.boons + [*boons], [CALLED] * called.banes + own + [*banes])


def purpose(name: str) -> str:
    """What a character's d20s are filed under, so that a push can pick them out."""
    return f"d20 {name}"


def roll(scene: Play, test: Trial, read_out: ReadOut, push: Pushed | None = None) -> Roll:
    """Make the roll, mark the skill on a dragon or a demon, and take the condition for a push."""
    who = test.who
    if push:
        test = replace(test, boons=push.boons, banes=push.banes)
    sizes = [20] * tables.dice_count(test.edge)
    given = read_out.take(sizes)
    if push:
        anew = ReadOut(push.rolled)
        given = anew.take(sizes)
        anew.finish()
    while 0 < len(given) < len(sizes):
        given.append((20, _missing_face(scene, test, f"{len(given)} {bool(push)}")))
    made = Roll(test, scene.dice.pool(sizes, purpose(who.name), given), push.condition if push else "")
    if push:
        who.gain(push.condition)
    is_skill = test.tested not in tables.SHORT_ATTRIBUTES
    if made.outcome in ("dragon", "demon") and is_skill and who.side == "party" and test.tested not in who.marks:
        who.marks.append(test.tested)
        return replace(made, marked=True)
    return made


def _missing_face(scene: Play, test: Trial, key: str) -> int:
    word, reasons = ("boon", test.boons) if test.edge > 0 else ("bane", test.banes)
    because = f" ({listed(named)})" if (named := [reason for reason in reasons if reason != CALLED]) else ""
    question = f"{test.who.name} has {counted(abs(test.edge), word)}{because}. What does the next d20 show?"
    return int(scene.need(f"d20 {test.who.name} {key}", question, "number"))
