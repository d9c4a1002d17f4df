"""A move: one thing that the DM can ask for, with the words that call it and the function that resolves it."""

from __future__ import annotations

import inspect
import typing
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from assistant.games.kit.said import Mention, Said
from assistant.games.kit.sheet import Model
from assistant.games.kit.wording import listed

if TYPE_CHECKING:
    from assistant.games.kit.scene import Scene

# The verbs that games share. They are Rasa's intents, as listed in domain.yml.
Intent = Literal[
    "check",
    "attack",
    "defend",
    "cast",
    "damage",
    "heal",
    "rest",
    "spend",
    "initiative",
    "time",
    "roll",
    "edit",
    "look",
    "spotlight",
    "help",
    "ask_rule",
    "revisit",
    "other",
]
Role = Literal["actor", "target", "other"]


@dataclass(frozen=True)
class Reader:
    """How one field of a request is filled. readers.py and people.py make them."""

    read: Callable[[Said, Scene[Any, Any]], Any]  # None when the words don't say
    kinds: tuple[str, ...] = ()
    question: str = ""  # asked when they don't; without one, the field takes its default
    expects: str = "text"  # what would answer it: see Scene.need
    role: Role | None = None  # for a field that holds characters
    last: bool = False  # read after the others, since it takes what they leave


class Request(Model):
    """A move's typed arguments, in JSON values. A field with no reader is the game's to set, as when it replays one."""

    @classmethod
    def readers(cls) -> dict[str, Reader]:
        fields = cls.__fields__.items()
        return {name: f.field_info.extra["reader"] for name, f in fields if "reader" in f.field_info.extra}

    def people(self, *roles: Role) -> list[str]:
        values = [getattr(self, name) for name, reader in self.readers().items() if reader.role in roles]
        return [name for value in values if value for name in (value if isinstance(value, list) else [value])]

    def describe(self, title: str) -> str:
        """What was understood, to be confirmed, such as "a hard dexterity check for Ralph". Worth overriding."""
        details = [
            name.replace("_", " ") if value is True else listed(value) if isinstance(value, list) else str(value)
            for name, reader in self.readers().items()
            if not reader.role and (value := getattr(self, name)) and value != self.__fields__[name].default
        ]
        return "".join(
            [
                title,
                f" ({', '.join(details)})" if details else "",
                f" for {listed(who)}" if (who := self.people("actor")) else "",
                f" against {listed(whom)}" if (whom := self.people("target")) else "",
            ]
        )

    @staticmethod
    def amended(old: Mapping[str, Any], new: dict[str, Any], said: Said) -> dict[str, Any]:
        """The fields that a correction changes, given those that its words filled. Override it to read more."""
        return new


R = TypeVar("R", bound=Request)
Resolver = Callable[["Scene[Any, Any]", R], None]


@dataclass(eq=False)
class Move(Generic[R]):
    name: str
    request: type[R]
    resolve: Resolver[R]
    intent: Intent
    title: str
    called_by: Sequence[str]
    says: str
    by: Literal["dm", "owner", "anyone"]
    looks: bool
    absorbs: Sequence[str]
    tolerates: Sequence[str]
    whole: bool
    overheard: bool
    dictated: bool = False
    odds_of: Resolver[R] | None = None

    def __call__(self, scene: Scene[Any, Any], request: R) -> None:
        self.resolve(scene, request)

    def odds(self, function: Resolver[R]) -> Resolver[R]:
        """Decorates the function that answers "what are the odds" of this move. It must roll nothing."""
        self.odds_of = function
        return function

    @cached_property
    def calling_kinds(self) -> frozenset[str]:
        return frozenset(part.partition("=")[0] for call in self.called_by for part in call.split("+"))

    @cached_property
    def read_kinds(self) -> frozenset[str]:
        return frozenset(kind for reader in self.request.readers().values() for kind in reader.kinds)

    @cached_property
    def kinds(self) -> frozenset[str]:
        return self.calling_kinds | self.read_kinds | frozenset(self.tolerates)

    def takes_in(self, other: Move[Any]) -> bool:
        return other.name in self.absorbs or f"any {other.intent}" in self.absorbs

    def calls(self, mentions: Sequence[Mention]) -> Iterator[Mention]:
        """The mentions that call this move, the best first."""
        for call in self.called_by:
            found = [[m for m in mentions if _is(m, part)] for part in call.split("+")]
            if all(found):
                yield from found[0]


def _is(mention: Mention, wanted: str) -> bool:
    kind, _, value = wanted.partition("=")
    return mention.kind == kind and (not value or str(mention.value) == value)


def move(
    intent: Intent,
    title: str,
    *,
    called_by: Sequence[str],
    says: str = "",
    by: Literal["dm", "owner", "anyone"] = "owner",
    looks: bool = False,
    absorbs: Sequence[str] = (),
    tolerates: Sequence[str] = (),
    whole: bool = False,
    overheard: bool = True,
    dictated: bool = False,
) -> Callable[[Callable[[Any, R], None]], Move[R]]:
    """Declare `def name(scene, request: SomeRequest)` as a move. Its examples go under the same name.

    A game's move replaces a shared one of the same name.

    title:      what it is called in a question or in help: "an attack"
    called_by:  vocabulary kinds, one of which must be said before the move is carried out unasked. "a+b" needs both,
                and "a=value" that value. The first that is found is the sentence's verb: the actor comes before it,
                the target after it.
    says:       a sample sentence for help and the speech prompt; {who} and {foe} become names from the campaign
    by:         who may call it: the DM alone, also the player who owns the actor, or anyone
    looks:      it changes nothing, so undo skips it
    absorbs:    moves that are only part of this one when said in the same breath ("he climbs, give me a check");
                "any edit" stands for every move of that intent. One that names itself is split only for someone new.
    tolerates:  modifier kinds that mean nothing here and need no question
    whole:      it takes the whole turn, which is never split into several requests
    overheard:  whether an open microphone may call it
    dictated:   as `whole`, and when its calling words are an order, all that follows is only its text
    """

    def declare(function: Callable[[Any, R], None]) -> Move[R]:
        parameter = list(inspect.signature(function).parameters)[1]
        request = typing.get_type_hints(function)[parameter]
        name = function.__name__
        manner = whole or dictated, overheard, dictated
        return Move(name, request, function, intent, title, called_by, says, by, looks, absorbs, tolerates, *manner)

    return declare
