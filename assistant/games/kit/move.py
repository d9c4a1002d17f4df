"""A move: one thing that the DM can ask for, with its typed request and the function that resolves it."""

from __future__ import annotations

import inspect
import typing
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from assistant.games.kit.fields import Part, Spec
from assistant.games.kit.sheet import Model
from assistant.games.kit.wording import listed

if TYPE_CHECKING:
    from assistant.games.kit.scene import Scene

# What kind of thing a move is. They are Rasa's intents, as listed in domain.yml.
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

R = TypeVar("R", bound="Request")
Resolver = Callable[["Scene[Any, Any]", R], None]


@cache
def _specs(request: type[Request]) -> dict[str, Spec]:
    return {name: f.field_info.extra["spec"] for name, f in request.__fields__.items() if "spec" in f.field_info.extra}


class Request(Model):
    """A move's typed arguments, in JSON values. A field that fields.py did not make is the game's own to set.

    The journal keeps requests, so a released field must still parse: released.py has validators for that.
    """

    class Config:
        @staticmethod
        def schema_extra(schema: dict[str, Any]) -> None:
            for described in schema.get("properties", {}).values():
                described.pop("spec", None)

    @classmethod
    def specs(cls) -> dict[str, Spec]:
        return _specs(cls)

    def people(self, *roles: Part) -> list[str]:
        values = [getattr(self, name) for name, spec in self.specs().items() if spec.role in roles]
        return [name for value in values if value for name in (value if isinstance(value, list) else [value])]

    def completed(self: R, scene: Any) -> R:
        """With what only the campaign can tell, such as who was just attacked. It may ask, but changes nothing."""
        return self

    def describe(self, title: str) -> str:
        """What was understood, to be confirmed, such as "a hard dexterity check for Ralph". Worth overriding."""
        details = [
            name.replace("_", " ") if value is True else listed(value) if isinstance(value, list) else str(value)
            for name, spec in self.specs().items()
            if not spec.role and (value := getattr(self, name)) and value != self.__fields__[name].default
            if not isinstance(value, dict) and spec.shape not in ("faces", "group")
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
    def amended(old: Mapping[str, Any], new: dict[str, Any], said: Any) -> dict[str, Any]:
        """What a correction changes, given the fields that it filled. For plug-ins that read words: see compat/."""
        return new


class Bystander(Model):
    """Someone with no sheet, and the score that the DM gave them."""

    label: str
    score: int

    def __str__(self) -> str:
        return f"{self.label}, with a score of {self.score}"


def every_spec(request: type[Request], *, theirs: bool = False) -> Iterator[tuple[Spec, bool]]:
    """With those of its groups, and for each whether it is the other side's."""
    for spec in request.specs().values():
        yield spec, theirs or spec.theirs
        if spec.model:
            yield from every_spec(spec.model, theirs=theirs or spec.theirs)


@dataclass(eq=False)
class Move(Generic[R]):
    name: str
    request: type[R]
    resolve: Resolver[R]
    intent: Intent
    title: str
    verbs: Sequence[str]
    when: Sequence[str]
    says: str
    by: Literal["dm", "owner", "anyone"]
    looks: bool
    tolerates: Sequence[str]
    overheard: bool
    called_by: Sequence[str] = ()
    absorbs: Sequence[str] = ()
    whole: bool = False
    dictated: bool = False
    joint: bool = False
    gathers: Sequence[str] = ()
    odds_of: Resolver[R] | None = None

    def __call__(self, scene: Scene[Any, Any], request: R) -> None:
        self.resolve(scene, request)

    def odds(self, function: Resolver[R]) -> Resolver[R]:
        """Decorates the function that answers "what are the odds" of this move. It must roll nothing."""
        self.odds_of = function
        return function

    @cached_property
    def sided_kinds(self) -> frozenset[tuple[str, bool]]:
        """Each kind of phrase that it reads, with whether that is for the other side."""
        return frozenset((kind, theirs) for spec, theirs in every_spec(self.request) for kind in spec.kinds)

    @cached_property
    def kinds(self) -> frozenset[str]:
        """The kinds of phrase that it reads, or has no need to ask about."""
        cues = (
            part.partition("=")[0].partition("@")[0] for cue in (*self.when, *self.called_by) for part in cue.split("+")
        )
        return frozenset([*(kind for kind, _ in self.sided_kinds), *cues, *self.tolerates])

    @cached_property
    def roles(self) -> frozenset[str]:
        """The reader's roles that its fields name."""
        return frozenset(role for spec, _ in every_spec(self.request) for role in spec.slots)


def move(
    intent: Intent,
    title: str,
    *,
    verbs: Sequence[str] = (),
    when: Sequence[str] = (),
    says: str = "",
    by: Literal["dm", "owner", "anyone"] = "owner",
    looks: bool = False,
    tolerates: Sequence[str] = (),
    overheard: bool = True,
    joint: bool = False,
    gathers: Sequence[str] = (),
    called_by: Sequence[str] = (),
    absorbs: Sequence[str] = (),
    whole: bool = False,
    dictated: bool = False,
) -> Callable[[Callable[[Any, R], None]], Move[R]]:
    """Declare `def name(scene, request: SomeRequest)` as a move. A game's move replaces a shared one of the same name.

    title:      what it is called in a question or in help: "an attack"
    verbs:      what the reader calls it (docs/corpus.md); its own name, unless given
    when:       where several moves have one verb, this one is meant if the request holds a slot of one of these kinds
                or roles. "a+b" needs both, "a=value" that value, and "a@role" one in that role. Else it is the
                move with no `when`.
    says:       a sample sentence for help and the speech prompt; {who} and {foe} become names from the campaign
    by:         who may call it: the DM alone, also the player who owns the actor, or anyone
    looks:      it changes nothing, so undo skips it
    tolerates:  kinds or roles that mean nothing here, and need no question
    overheard:  whether an open microphone may call it
    joint:      those who do it can't be split up, so one member's modifier joins the request, with them as `other`
    gathers:    verbs whose requests, coming next with an `amount`, are parts of this one: each a slot of kind "part"

    `called_by` and `dictated` serve plug-ins that read words (compat/). `absorbs` and `whole` do nothing.
    """

    def declare(function: Callable[[Any, R], None]) -> Move[R]:
        parameter = list(inspect.signature(function).parameters)[1]
        request = typing.get_type_hints(function)[parameter]
        name = function.__name__
        manner = says, by, looks, tolerates, overheard, called_by, absorbs, whole, dictated
        return Move(
            name, request, function, intent, title, tuple(verbs) or (name,), when, *manner, joint=joint, gathers=gathers
        )

    return declare
