"""What every game's sheets and table state have in common."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping
from typing import Any, Literal, TypeVar

import pydantic

from assistant.dice import Notation
from assistant.errors import Refusal
from assistant.games.kit.cards import Card

MAX_NAME = 60
MAX_NUMBER = 1_000_000_000
LATER = ("carried_items", "described_as")
FLED = "fled"  # the condition of a foe who is out of the fight, and so left out of groups as the dead are
GONE = ("dead", FLED, "surrendered")

_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u061c\u2060\ufeff\xad"))  # marks that pasting leaves
_PRONOUNS = {
    "he": ("he", "him", "his"),
    "she": ("she", "her", "her"),
    "they": ("they", "them", "their"),
    "it": ("it", "it", "its"),
}


class Model(pydantic.BaseModel):
    """Anything that a campaign stores. A misspelt field is an error, never dropped."""

    class Config:
        extra = "forbid"
        anystr_strip_whitespace = True
        copy_on_model_validation = "none"

    def dump(self) -> dict[str, Any]:
        """Plain JSON values."""
        plain: dict[str, Any] = json.loads(self.json())
        return plain


class DiceText(str):
    """A field that holds dice notation or a plain number. Annotate with it; its values are ordinary strings."""

    @classmethod
    def __get_validators__(cls) -> Iterator[Callable[[Any], str]]:
        yield cls._checked

    @staticmethod
    def _checked(value: Any) -> str:
        try:
            return Notation.parse(str(value)).text
        except Refusal as refusal:
            raise ValueError(str(refusal)) from None


class State(Model):
    """What belongs to the table and not to a sheet: a clock, a map, house rules. Every field needs a default."""

    def words(self) -> Mapping[str, list[str]]:
        """Names that the DM has given to things, by vocabulary kind, such as {"zone": ["staircase"]}."""
        return {}

    def forget(self, name: str) -> None:
        """That character is being removed: drop any mention of them. A rename needs no help."""


class Brief(Model):
    """A model that is written out without the fields that have their defaults."""

    def dict(self, **options: Any) -> Any:
        options["exclude_defaults"] = True
        return super().dict(**options)


class Item(Brief):
    """Something that is carried. gear.py tells how the game's own weapons and armour fit in."""

    name: str = pydantic.Field(min_length=1, max_length=MAX_NAME)
    count: pydantic.PositiveInt = 1
    bonus: int = 0
    weight: float = pydantic.Field(default=0, ge=0, le=MAX_NUMBER)  # of one
    note: str = ""
    in_use: bool = False
    figures: Mapping[str, Any] = {}
    place: str = ""


class Description(Brief):
    """What any game may say of a character, where its own fields have no place for it."""

    kin: str = ""
    calling: str = ""  # a class or profession
    level: pydantic.NonNegativeInt | None = None
    notes: list[str] = []  # for the DM


AnySheet = TypeVar("AnySheet", bound="Sheet")


class Sheet(Model):
    """A character. Only `name` may be required, since a DM can add someone with no more than that."""

    name: str
    pronoun: Literal["he", "she", "they", "it"] = "they"
    side: Literal["party", "foes"] = "party"
    player: str = ""
    conditions: list[str] = []
    counters: dict[str, pydantic.NonNegativeInt] = {}
    # These two have names that no plug-in's own field is likely to, and are left out of a dump while they are blank.
    carried_items: list[Item] = []
    described_as: Description = Description()

    def json(self, **options: Any) -> str:
        blank = {name for name in LATER if getattr(self, name) == self.__fields__[name].default}
        options.setdefault("exclude", blank)
        return super().json(**options)

    @pydantic.validator("name")
    def _fit_to_say(cls, name: str) -> str:
        name = name.translate(_INVISIBLE)
        unjoined = name.replace("\u200c", "").replace("\u200d", "")  # Persian and emoji are spelt with these
        if not unjoined.isprintable() or not any(letter.isalpha() for letter in name) or len(name) > MAX_NAME:
            raise ValueError(f"a name needs a letter, no control characters, and at most {MAX_NAME} characters")
        return " ".join(name.split())

    @pydantic.validator("conditions")
    def _lower_case_once_each(cls, conditions: list[str]) -> list[str]:
        return list(dict.fromkeys(condition.lower() for condition in conditions))

    @pydantic.validator("counters")
    def _lower_case_names(cls, counters: dict[str, int]) -> dict[str, int]:
        return {name.lower(): count for name, count in counters.items()}

    @property
    def alive(self) -> bool:
        return "dead" not in self.conditions

    @property
    def him(self) -> str:
        return _PRONOUNS[self.pronoun][1]

    @property
    def his(self) -> str:
        return _PRONOUNS[self.pronoun][2]

    def has(self, *conditions: str) -> bool:
        """Whether any of them is held."""
        return any(condition in self.conditions for condition in conditions)

    def gain(self, *conditions: str) -> None:
        self.conditions = list(dict.fromkeys([*self.conditions, *conditions]))

    def lose(self, *conditions: str) -> None:
        self.conditions = [held for held in self.conditions if held not in conditions]

    # A game overrides what follows.

    def words(self) -> Mapping[str, list[str]]:
        """The names on this sheet by vocabulary kind, such as {"weapon": ["short bow"]}."""
        return {}

    def class_and_kin(self) -> list[str]:
        """Their classes and kin, by which the DM may name them: "the wizard"."""
        return [word for word in (self.described_as.calling, self.described_as.kin) if word]

    def card(self) -> Card:
        return Card(self.name, self.side, conditions=list(self.conditions), down=not self.alive)

    @classmethod
    def create(cls: type[AnySheet], name: str, fields: Mapping[str, Any]) -> AnySheet:
        """A character that the DM described aloud. `fields` is keyed by dotted path."""
        data: dict[str, Any] = {"name": name}
        for path, value in fields.items():
            _put(data, path, value)
        return cls.parse_obj(data)

    def look_up(self, path: str) -> Any:
        """The value at a dotted path, or None. Properties count, so derived figures can be asked for."""
        value: Any = self
        for step in path.split("."):
            value = value.get(step) if isinstance(value, dict) else getattr(value, step, None)
        return value

    def edited(self: AnySheet, fields: Mapping[str, Any]) -> AnySheet:
        """A copy with the DM's edits, by dotted path. Override it to bring along what follows from them."""
        data = self.dump()
        for path, value in fields.items():
            _put(data, path, value)
        return self.parse_obj(data)

    def fresh(self: AnySheet) -> AnySheet:
        """A copy with no harm or conditions, for "two more like that one". Override it to clear the game's counts."""
        return self.copy(update={"conditions": [], "player": ""}, deep=True)


def _put(data: dict[str, Any], path: str, value: Any) -> None:
    *parents, last = path.split(".")
    for step in parents:
        data[step] = data.get(step) or {}
        data = data[step]
        if not isinstance(data, dict):
            return  # a figure stands where its parts should, and the sheet will refuse that
    data[last] = value


def fault(error: pydantic.ValidationError) -> str:
    """The first thing wrong, as "field: why"."""
    first = error.errors()[0]
    place = ".".join(str(step) for step in first["loc"] if step != "__root__")
    return f"{place}: {first['msg']}" if place else first["msg"]
