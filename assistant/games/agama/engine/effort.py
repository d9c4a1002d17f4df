"""How a check is made, a weapon used or a defence put up: the parts that requests share."""

from __future__ import annotations

from typing import Any

from assistant.games.agama.engine.gear import Weapon
from assistant.games.agama.engine.tables import FEET_PER_STEP
from assistant.games.kit import Refusal, Request, Stated, dice, flag, named, number, stated, tally, term, terms, text

TESTED = ("ability", "derived", "calling", "feat", "skill")
GRADES = {1: "", 2: "double ", 3: "triple ", 4: "quadruple "}


def attribute(question: str = "") -> Any:
    """What is checked: an ability, agility, attack, mass, a calling or a feat."""
    return named("tested", *TESTED, question=question)


def difficulty_name(dice: int) -> str:
    grade = GRADES.get(abs(dice))
    return "difficulty" if grade is None else grade + ("easy" if dice > 0 else "hard")


def purpose_of(place: int, role: str = "check") -> str:
    """Dice are kept by their roller's place and not by name, so that "no, that was Grudge" keeps them."""
    return f"{role} {place + 1}"


class Effort(Request):
    """How a check is made."""

    difficulty: int = tally("difficulty")
    haste: int = tally("haste")
    mojo: int = tally("mojo_count")
    modifier: int = tally("die_modifier", role="bonus")
    edge: int = tally("edge")  # an advantage or a disadvantage with no name
    trying: bool = flag("try_hard", "pow_spent")
    safe: bool = flag("play_safe", "safely")
    pace: str | None = term("pace")
    rising: bool = flag("rise_above")
    vantages: list[str] = terms("vantage")
    quality: bool = flag("quality")
    called: int | None = number("called_strength")
    rolled: Stated = stated()
    rerolled: list[str] = []  # a name for each mojo spent on rolling again
    same_pool: dict[str, str] = {}  # by name, for rolling again after the sheet has changed

    @property
    def mojo_dice(self) -> int:
        return self.mojo or int(self.rising)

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
            f"spending {self.mojo_dice} mojo" if self.mojo_dice else "",
            *(f"with {vantage}" for vantage in self.vantages),
        ]
        return "".join(f", {clause}" for clause in clauses if clause)


class Blow(Effort):
    """How a weapon is used."""

    weapons: list[str] = text("thing", kinds=["weapon", "unarmed", "feat"], many=True)
    hinted: list[str] = terms("weapon", "unarmed")  # anywhere in the request, so they count only if they fit
    assists: list[str] = terms("feat")
    damage_type: str | None = term("damage_type")
    hands: str | None = term("hands")
    shooting: bool = flag("shoots")
    casting: bool = flag(verbs=["cast"])
    charging: bool = flag("charge")
    speed: int | None = number("at_speed")
    steps: int | None = number("steps")
    feet: int | None = number("feet")
    widening: int = tally("widening")
    extra_damage: int = tally("extra_damage")
    single_shot: bool = flag("single_shot")
    burst: str | None = dice("short_burst")
    improvised: str | None = dice()
    radius: int | None = number("aspect_radius")  # of a weapon that is described as it is used

    @property
    def distance(self) -> int | None:
        """In steps, if one was given."""
        return -(-self.feet // FEET_PER_STEP) if self.steps is None and self.feet is not None else self.steps

    def lets_fly(self, weapon: Weapon) -> bool:
        """A spear has a range, but stays in the hand unless it is thrown, or its target is out of reach."""
        distant = self.shooting or (self.distance is not None and self.distance > (weapon.reach or 0))
        return weapon.is_missile or (weapon.tagged("range") and (distant or not weapon.muscle))


class Defense(Blow):
    how: str = term("guard", default="dodge")  # or "parry", "counter" or "dive"
    tested: str | None = named("", *TESTED[:3])
    by: list[str] = []  # empty for whoever is attacked
    at: str | None = None  # which of several attackers a counter-strike is for
