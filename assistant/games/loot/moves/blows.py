"""The three ways to ask for a blow: an attack, a defense roll and a stated hit."""

from __future__ import annotations

from typing import Any, Literal, get_args

from assistant.games.kit import (
    actors,
    amount,
    flag,
    listed,
    number,
    numbers,
    owned,
    person,
    tally,
    targets,
    term,
    terms,
    theirs,
)
from assistant.games.kit.released import released
from assistant.games.loot.moves.rolls import Rolled
from assistant.games.loot.moves.slots import named_item, named_slots
from assistant.games.loot.state import Play

Style = Literal["blast", "grab", "unarmed", "throw", "shot", "melee"]  # of several, the first decides: "throws a bomb"


class BlowRequest(Rolled):
    who: list[str] = []
    styles: list[Style] = terms("style", "marked_style")
    grabbing: bool = flag(verbs=["grapple"])
    reactions: list[str] = terms("reaction", "marked_reaction")
    weapon: str | None = named_item()
    guard: str | None = theirs(owned("item"))
    advantages: int = tally("advantage", "easier")
    disadvantages: int = tally("disadvantage", "harder")
    defense_advantages: int = theirs(tally("advantage"))
    defense_disadvantages: int = theirs(tally("disadvantage"))
    aimed: bool | None = term("aim")
    cover: bool = flag("cover")
    no_cover: bool = flag("no_cover")
    spread: int | None = number("spread")
    late: dict[str, dict[str, Any]] = {}  # by defender: what they declared just after the roll

    _upgrade = released(style=lambda style: {"styles": [style]} if style else {})

    @property
    def style(self) -> str | None:
        return "grab" if self.grabbing else next((style for style in get_args(Style) if style in self.styles), None)


class Attack(BlowRequest):
    who: list[str] = actors(optional=True)
    at: list[str] = targets()
    counter: bool = flag("counter")
    both: bool = flag("both_weapons")
    forgo: bool = flag("forgo")
    as_before: bool = flag("as_before")
    slots: list[int] = numbers("slot", "option")

    def completed(self, scene: Play) -> Attack:
        """With no attacker on a sheet ("a skeleton swings at Wren"), a blow on the party is only a defense roll."""
        in_play = scene.actors or [name for name in [scene.stage.spotlight] if scene.knows(name)]
        sides = {scene.sheet(name).side for name in self.at}
        who = self.who or [name for name in in_play if scene.sheet(name).side not in sides]
        if not self.who and "party" in sides and not scene.actors:
            who = []
        before = scene.steps[-1].request if scene.steps and scene.steps[-1].move == "attack" else {}
        joining = who and not (self.at or self.counter or self.as_before)  # "Pike kicks the witch, and Neve stabs"
        foes = [name for name in before.get("at", ()) if joining and scene.sheet(name).side != scene.sheet(who[0]).side]
        return self.copy(update={"who": who, "at": self.at or foes})

    def describe(self, title: str) -> str:
        what = "a counterattack" if self.counter else "a grab" if self.style == "grab" else title
        return what + (f" by {listed(self.who)}" if self.who else "") + (f" on {listed(self.at)}" if self.at else "")


class Defense(BlowRequest):
    """Said from the defender's side, so the attack's details are the other side's."""

    who: list[str] = actors("Who is defending?")
    by: list[str] = targets()
    weapon: str | None = theirs(owned("item"))
    guard: str | None = named_item()
    advantages: int = theirs(tally("advantage"))
    disadvantages: int = theirs(tally("disadvantage"))
    defense_advantages: int = tally("advantage")
    defense_disadvantages: int = tally("disadvantage")

    def describe(self, title: str) -> str:
        what = {"parry": "a parry", "evade": "an evasion"}.get("".join(self.reactions), title)
        return f"{what} by {listed(self.who)}" + (f" against {listed(self.by)}" if self.by else "")


class Hit(BlowRequest):
    who: list[str] = actors("Who is hit?")
    assailant: str | None = person()
    by: list[str] = []  # as older journals hold the assailant
    stray: bool = flag("stray")
    slots: list[int] = named_slots()
    damage: str | None = amount(dice=True)

    def describe(self, title: str) -> str:
        return f"{title} on {listed(self.who)}" + (f" in slot {listed(self.slots)}" if self.slots else "")
