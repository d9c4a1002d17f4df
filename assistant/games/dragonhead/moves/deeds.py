"""What the moves that are a check with a table of their own have in common."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, ClassVar

from assistant.games.dragonhead.engine.risk import Part, Plan, Roll
from assistant.games.dragonhead.moves.rolls import Rolled, able, tested_ability
from assistant.games.dragonhead.narration.odds import tell_check_odds
from assistant.games.dragonhead.narration.outcomes import Table
from assistant.games.dragonhead.narration.rolls import grade, his, tell_roll
from assistant.games.dragonhead.sheet import Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Why, actors, listed, number, person
from assistant.games.kit.released import released
from assistant.games.kit.wording import capitalised


def strength(kind: str = "defence", question: str = "") -> Any:
    """A field for the fixed strength to beat."""
    return number(kind, question, role="goal")


def height() -> Any:
    """A field for one in feet."""
    return number("feet", role="option")


class Deed(Rolled):
    """A check on its own ability, unless the DM names another."""

    TESTED: ClassVar[str] = ""
    SAVE: ClassVar[bool] = False

    who: list[str] = actors()
    ability: str | None = tested_ability()
    singled: str | None = person()  # the one of a group whose effort and bonuses these are

    _upgrade = released("named_roll", "striving")

    def describe(self, title: str) -> str:
        return f"{title} for {listed(self.who or []) or 'the table'}{self.manner()}"

    def tested(self, who: Character) -> str:
        return self.ability or self.TESTED

    def usual(self, scene: Play, who: Character) -> str:
        return "normal"

    def extras(self, scene: Play, who: Character) -> Iterable[Part]:
        return ()

    def planned(self, scene: Play, who: Character) -> Plan:
        apart = self.singled != who.name and self.singled in self.people("actor", "target")
        own = self.plainly() if apart else self
        usual, extras = self.usual(scene, who), self.extras(scene, who)
        return own.plan(scene, who, self.tested(who), save=self.SAVE, usual=usual, bonuses=extras)

    def doers(self, scene: Play) -> Iterator[Character]:
        return able(scene, self.who, save=self.SAVE)

    def rolls(self, scene: Play) -> Iterator[tuple[Character, Roll]]:
        """Each roll that the move has to tell. An impossible one is told here."""
        for who in self.doers(scene):
            roll = self.roll(scene, self.planned(scene, who))
            if roll.plan.impossible:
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
