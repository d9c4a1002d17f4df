"""What the moves that are a check with a table of their own have in common."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, ClassVar

from assistant.games.kit.old import Said, Why, actors, number, reads
from assistant.games.kit.old.referring import NAMED, Group, groups, names_of
from assistant.games.kit.wording import capitalised

from ..chances import tell_check_odds
from ..narration import grade, his, tell_roll
from ..reading import read_ability
from ..risk import Part, Plan, Roll
from ..rolling import Rolled, able
from ..sheet import Character
from ..state import Play
from .outcomes import Table


def known_groups(said: Said) -> list[Group]:
    """Those named who have a sheet."""
    return [group for group in groups(said) if group.how in NAMED - {"stranger"}]


def first(*kinds: str, question: str = "") -> Any:
    """The value of the first phrase of these kinds, where a second one is no contradiction."""

    def read(said: Said, _: Play) -> Any:
        return next((mention.value for mention in said.take(*kinds)), None)

    return reads(read, *kinds, question=question, expects=kinds[0])


def first_number(question: str = "") -> Any:
    def read(said: Said, _: Play) -> int | None:
        said.take("modifier", "score")
        return next((int(m.value) for m in said.use(*said.find("number")[:1])), None)

    return reads(read, "number", "modifier", "score", question=question, expects="number")


def height() -> Any:
    """In feet, which a typist may write as 20'."""
    spelt_out = number("feet").extra["spec"].read

    def read(said: Said, scene: Play) -> Any:
        marked = [m for m in said.find("number") if said.text[said.words[m.start].end :][:1] in ("'", "’")]
        return said.use(marked[0])[0].value if marked else spelt_out(said, scene)

    return reads(read, "feet", expects="number")


def strength(*kinds: str, question: str = "") -> Any:
    """The number in a phrase of one of these kinds, such as "locked 13", or else a bare one."""

    def read(said: Said, scene: Play) -> int | None:
        numbers = [number for phrase in said.take(*kinds) for number in said.inside(phrase, "number")]
        inner = [
            n
            for phrase in said.mentions
            if phrase.literal and phrase.kind != "score"
            for n in said.inside(phrase, "number")
        ]
        bare = [n for n in said.unused("number") if n not in inner and not said.plain_from(n.end)]
        options = {str(number.value): int(number.value) for number in numbers or said.use(*bare[:1])}
        return scene.pick("strength", "Against which strength", options) if options else None

    return reads(read, *kinds, "number", question=question, expects="number", last=True)


def _read_named_roll(said: Said, _: Play) -> str | None:
    """As in "Ralph heaves at the door, muscle check": the DM has said what to roll."""
    words = said.take("check_word", "save_word")
    if not (said.find("ability") and (words or said.find("roll"))):
        return None
    return "save" if any(word.kind == "save_word" for word in words) else "check"


def _read_striving(said: Said, scene: Play) -> list[str] | None:
    """Those singled out in "everyone climbs, and Ralph tries harder"."""
    effort = next(iter(said.find("effort")), None)
    if effort is None or (said.verb and said.piece_of(effort) == said.piece_of(said.verb)):
        return None
    beside = [
        g for g in known_groups(said) if g.end <= effort.start and said.piece_of(g.first) == said.piece_of(effort)
    ]
    return names_of(beside[-1], said, scene) if beside else None


class Deed(Rolled):
    """Where the DM names the roll, the deed is only narration, and the check is a plain one."""

    TESTED: ClassVar[str] = ""
    SAVE: ClassVar[bool] = False

    who: list[str] = actors()
    ability: str | None = reads(read_ability, "ability")
    named_roll: str | None = reads(_read_named_roll, "check_word", "save_word")
    striving: list[str] = reads(_read_striving, default=[])

    @property
    def plain(self) -> bool:
        """Whether the DM asked for some other roll than this deed's own."""
        return bool(self.named_roll) and (self.ability, self.named_roll == "save") != (self.TESTED, self.SAVE)

    def tested(self, who: Character) -> str:
        return self.ability or self.TESTED

    def usual(self, scene: Play, who: Character) -> str:
        return "normal"

    def extras(self, scene: Play, who: Character) -> Iterable[Part]:
        return ()

    def planned(self, scene: Play, who: Character) -> Plan:
        own = self.copy(update={"effort": 0}) if self.striving and who.name not in self.striving else self
        if self.plain:
            return own.plan(scene, who, self.tested(who), save=self.named_roll == "save")
        usual, extras = self.usual(scene, who), self.extras(scene, who)
        return own.plan(scene, who, self.tested(who), save=self.SAVE, usual=usual, bonuses=extras)

    def doers(self, scene: Play) -> Iterator[Character]:
        return able(scene, self.who, save=self.named_roll == "save" if self.plain else self.SAVE)

    def rolls(self, scene: Play) -> Iterator[tuple[Character, Roll]]:
        """Each roll that the move has to tell. A plain or impossible one is told here."""
        for who in self.doers(scene):
            roll = self.roll(scene, self.planned(scene, who))
            if self.plain or roll.plan.impossible:
                tell_roll(scene, roll, brief=len(self.who) > 1)
            else:
                yield who, roll

    def tell_odds(self, scene: Play, what: str) -> None:
        for who in self.doers(scene):
            tell_check_odds(scene, self.planned(scene, who), what)

    def tell_row(
        self, scene: Play, roll: Roll, table: Table, topic: str, fill: dict[str, str] | None = None, **ruling: Any
    ) -> None:
        row = roll.row(table)
        name = roll.plan.name
        text = capitalised(row.text.format(who=name, his=his(scene, name), **fill or {}))
        why = [Why(f"On the action table, {grade(roll)} reads: {row.result}.", topic)]
        speech = text if len(self.who) > 1 else ""
        tell_roll(scene, roll, text, speech=speech, why=why, **{"result": row.result, **ruling})
