"""The fields of a request. Each is a declaration of which slots fill it: the one binder does the filling.

    class Shot(Request):
        who: str = actor()
        at: str = target("Who is the target?")
        steps: int | None = number("steps")

A `kind` is a kind of phrase in the vocabulary, and a `role` is what the reader takes some words for (docs/corpus.md).
A field with a `question` is required, and asked for when it is missing. Any other takes its default.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal

import pydantic

if TYPE_CHECKING:
    from assistant.games.kit.move import Request

Part = Literal["actor", "target", "other"]
Nobody = Literal["spotlight", "party", "nobody"]
Shape = Literal[
    "people", "bystander", "term", "flag", "number", "numbers", "tally", "dice", "amount", "faces",
    "owned", "text", "figures", "length", "group", "words", "referred", "excepted",
]  # fmt: skip
FIELD, TRAIT = "sheet_field", "sheet_trait"  # the kinds that a game's `fields` add, valued by dotted path


@dataclass(frozen=True)
class Spec:
    shape: Shape
    kinds: tuple[str, ...] = ()
    slots: tuple[str, ...] = ()  # the reader's roles
    question: str = ""
    expects: str = "text"  # what would answer the question: see Scene.need
    role: Part | None = None  # for a field that holds characters
    many: bool = False
    otherwise: Nobody = "nobody"  # who is meant when nobody is named
    theirs: bool = False
    within: str = ""  # the only role in which its phrases count
    denied: bool = False
    leading: bool = False
    last: bool = False  # filled after the others, since it takes what they leave
    verbs: Mapping[str, Any] = field(default_factory=dict)
    model: type[Request] | None = None
    done_to: tuple[str, ...] = ()  # for its templates: verbs whose object is who suffers
    read: Callable[[Any, Any], Any] | None = None  # of a plug-in that reads words for itself: see compat/


def declared(spec: Spec, default: Any = None) -> Any:
    return pydantic.Field(default, description=spec.question or None, spec=spec)


def _people(role: Part, slot: str, question: str, *, many: bool, otherwise: Nobody = "nobody", kind: str = "") -> Any:
    expects, kinds = "people" if many else "person", (kind,) * bool(kind)
    spec = Spec("people", kinds, (slot,), question, expects, role, many, otherwise)
    return declared(spec, [] if many else None)


def actor(question: str = "Who is that for?", *, optional: bool = False) -> Any:
    """Who does it, or suffers it: named, meant by a pronoun, or in the spotlight. An `optional` one may be None."""
    return _people(
        "actor", "who", question * (not optional), many=False, otherwise="nobody" if optional else "spotlight"
    )


def actors(question: str = "Who is that for?", *, optional: bool = False, otherwise: Nobody = "spotlight") -> Any:
    """As `actor`, but a list in sheet order. An `optional` one is empty unless someone is meant."""
    return _people("actor", "who", question * (not optional), many=True, otherwise="nobody" if optional else otherwise)


def target(question: str = "") -> Any:
    """The other party: attacked, opposed, or handed something."""
    return _people("target", "target", question, many=False)


def targets(question: str = "") -> Any:
    """As `target`, but a list, in the order said."""
    return _people("target", "target", question, many=True)


def person(kind: str = "", question: str = "") -> Any:
    """A third person: the one inside a phrase of that kind ("while @ tends"), else the one in the role `other`."""
    return _people("other", "other", question, many=False, kind=kind)


def left_out() -> Any:
    """Those who were excepted, for a request that needs no `who`: "initiative, but not the troll"."""
    return declared(Spec("excepted", (), ("except",), many=True), [])


def referred(role: Literal["who", "target"]) -> Any:
    """How those in that role were referred to, as `Slot` has it: "name", "party", "stranger". None if nobody was."""
    return declared(Spec("referred", (), (role,)))


def bystander(role: Literal["who", "target"] = "who", *, dice: bool = False) -> Any:
    """A `Bystander`: someone with no sheet and a stated score. The field for that role's characters is then empty.

    With `dice` the score is dice notation, which needs a model of the game's own.
    """
    expects = "dice" if dice else "number"
    return declared(Spec("bystander", ("score",), (role, "value"), expects=expects, theirs=role == "target"))


def term(
    kind: str,
    question: str = "",
    *,
    default: Any = None,
    verbs: Mapping[str, Any] | None = None,
    also: Iterable[str] = (),
) -> Any:
    """The value of a phrase of that kind or `also` those; two that differ are asked about. Else `verbs` may give it."""
    return declared(Spec("term", (kind, *also), (), question, kind, verbs=verbs or {}), default)


def named(role: str, *kinds: str, question: str = "") -> Any:
    """As `term`, over several kinds. If none is in that role, it is the words that are: a skill of the DM's own."""
    return declared(Spec("term", kinds, (role,) * bool(role), question, kinds[0]))


def terms(*kinds: str, role: str = "") -> Any:
    """The values of all phrases of these kinds, in order, each once; if any words have that `role`, only theirs."""
    return declared(Spec("term", kinds, (role,) * bool(role), many=True), [])


def by_verb(verbs: Mapping[str, Any], *, default: Any = None) -> Any:
    """For a move with several verbs: {"raise": 1, "lower": -1}."""
    return declared(Spec("term", verbs=verbs), default)


def flag(*kinds: str, verbs: Iterable[str] = ()) -> Any:
    """Whether a phrase of one of these kinds was said and not denied, or the request came by one of these verbs.

    A way of referring to someone ("i", "party") counts as a kind.
    """
    return declared(Spec("flag", kinds, verbs=dict.fromkeys(verbs, True)), False)


def number(kind: str, question: str = "", *, default: int | None = None, role: str = "") -> Any:
    """The number in a phrase ("# steps") or beside a field's name, times the phrase's value (60 for "# hours").

    With no such phrase, it is a bare number in that `role`, such as "goal".
    """
    return declared(Spec("number", (kind,), (role,) * bool(role), question, "number"), default)


def numbers(kind: str, *roles: str, otherwise: str = "") -> Any:
    """A list: the number or value of each phrase, and each unused number in those roles, with "2 to 5" written out.

    With none of those, it is the values of the phrases of the kind `otherwise`.
    """
    return declared(Spec("numbers", (kind, otherwise) if otherwise else (kind,), roles, many=True, last=True), [])


def tally(*kinds: str, role: str = "") -> Any:
    """As `number`, summed over every phrase: with 1 for "[#] boon" and -1 for "[#] bane", the net boons."""
    return declared(Spec("tally", kinds, (role,) * bool(role)), 0)


def dice(kind: str = "", question: str = "", *, many: bool = False, role: str = "") -> Any:
    """Dice notation: in a phrase of that kind, or in that role, or else the first (or all) that no other field used."""
    kinds, slots = ((kind,), ()) if kind else ((), (role,) if role else ("amount", "value"))
    spec = Spec("dice", kinds, slots, question, "dice", many=many, last=not (kind or role))
    return declared(spec, [] if many else None)


def amount(question: str = "", *, dice: bool = False, default: Any = None, role: str = "amount") -> Any:
    """The signed number in that role that no other field used. With `dice` it may be dice, and is given as notation."""
    return declared(Spec("amount", (), (role,), question, "amount" if dice else "number", last=True), default)


def amounts(role: str) -> Any:
    """Each number or dice in that role that no other field used, as notation."""
    return declared(Spec("amount", (), (role,), expects="amount", many=True, last=True), [])


def stated() -> Any:
    """Dice that were rolled at the table and read out. Pass them to `scene.dice.pool`."""
    return declared(Spec("faces", ("die_role",), ("face",)), [])


def owned(kind: str, question: str = "", *, after: Iterable[str] = (), also: Iterable[str] = ()) -> Any:
    """The name of something on a sheet (`Sheet.words`), of that kind or `also` those. `choose` then finds it there.

    An unknown `thing` is given as it was said, so that it can be refused. `after` is not needed, and does nothing.
    """
    return declared(Spec("owned", (kind, *also), ("thing",), question, kind))


def text(role: str, question: str = "", *, kinds: Iterable[str] = (), many: bool = False, default: Any = None) -> Any:
    """The words in that role, as they were given. Where they are all one phrase of those `kinds`, it is its value."""
    return declared(Spec("text", tuple(kinds), (role,), question, many=many), [] if many else default)


def spare(role: str) -> Any:
    """Each stretch of words in that role that no other field understood: a trait of the DM's own."""
    return declared(Spec("text", (), (role,), many=True, last=True), [])


def figures() -> Any:
    """A sheet's figures and traits, by dotted path (`Game.fields`). A field that was named with no value has None."""
    return declared(Spec("figures", (FIELD, TRAIT), ("field", "value", "trait"), last=True), {})


def length(question: str = "") -> Any:
    """A `Length` of time."""
    return declared(Spec("length", ("length",), ("time",), question, "length"))


def group(model: type[Request], *, default: Any = None) -> Any:
    """A request within this one, filled from the same slots. It is `default` if they fill none of its fields."""
    return declared(Spec("group", model=model), default)


def groups(model: type[Request], *kinds: str, role: str = "", leading: bool = False) -> Any:
    """One such for each phrase of these kinds, or slot in that role. Any other slot goes to the nearest of them.

    If they are `leading`, it goes to the one before it: "orc 1 at 4 steps, orc 2 at 8".
    """
    return declared(Spec("group", kinds, (role,) * bool(role), many=True, model=model, leading=leading), [])


def unclaimed(declaration: Any) -> Any:
    """That field of terms, for the words that no earlier field understood."""
    return declared(replace(declaration.extra["spec"], last=True), declaration.default)


def denied(declaration: Any) -> Any:
    """That field, for the phrases that were denied: "no longer noisy"."""
    return declared(replace(declaration.extra["spec"], denied=True), declaration.default)


def only(role: str, declaration: Any) -> Any:
    """That `term` or `flag`, from phrases in that role alone: the coin of a price, and not of a "gold ring"."""
    return declared(replace(declaration.extra["spec"], within=role), declaration.default)


def ranked(declaration: Any, *, last: bool) -> Any:
    """That field, filled in its declared order among the first, or among those that take what the first leave."""
    return declared(replace(declaration.extra["spec"], last=last), declaration.default)


def theirs(declaration: Any) -> Any:
    """That field, for the other side of a roll.

    Where a request has a field for a kind on one side only, it takes what was said of either.
    """
    return declared(replace(declaration.extra["spec"], theirs=True), declaration.default)
