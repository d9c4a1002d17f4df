"""The fields of a request, each declared with how it is read from what was said.

    class Shot(Request):
        who: str = actor()
        at: str = target("Who is the target?")
        steps: int | None = number("steps")

A field with a `question` is required, and asked for when it is missing. Any other takes its default.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from assistant.dice import Stated
from assistant.games.kit.compat import reads
from assistant.games.kit.compat.said import Mention, Said

if TYPE_CHECKING:
    from assistant.games.kit.scene import Scene

_ARTICLES = {"a", "an", "the", "his", "her", "its", "their", "your", "my"}


def term(kind: str, question: str = "", *, default: Any = None) -> Any:
    """The value of a phrase of that kind. Two different ones are asked about."""

    def read(said: Said, scene: Scene[Any, Any]) -> Any:
        found = said.take(kind)
        found = [mention for mention in found if said.in_core(mention)] or found
        options = {said.quote(mention): mention.value for mention in {m.value: m for m in found}.values()}
        return scene.pick(kind, "Which do you mean", options) if options else None

    return reads(read, kind, question=question, expects=kind, default=default)


def terms(*kinds: str) -> Any:
    """The values of all phrases of these kinds, in order, each once."""
    return reads(lambda said, _: list(dict.fromkeys(m.value for m in said.take(*kinds))) or None, *kinds, default=[])


def flag(*kinds: str) -> Any:
    """Whether a phrase of one of these kinds was said, and not denied."""
    return reads(lambda said, _: bool(said.take(*kinds)) or None, *kinds, default=False)


def _worth(said: Said, mention: Mention) -> int:
    """A phrase's value times the number in it; either counts as 1 when there is none."""
    inner = said.number_in(mention)
    return (mention.value if isinstance(mention.value, int) else 1) * (1 if inner is None else inner)


def number(kind: str, question: str = "", *, default: int | None = None) -> Any:
    """The number in a phrase such as "# steps", times the phrase's value if it has one (60 for "# hours")."""

    def read(said: Said, scene: Scene[Any, Any]) -> int | None:
        options = {said.quote(m): worth for worth, m in {_worth(said, m): m for m in said.take(kind)}.items()}
        return scene.pick(kind, "Which do you mean", options) if options else None

    return reads(read, kind, question=question, expects="number", default=default)


def tally(*kinds: str) -> Any:
    """As `number`, summed over every phrase: with 1 for "[#] boon" and -1 for "[#] bane", the net boons."""

    def read(said: Said, _: Any) -> int | None:
        found = said.take(*kinds)
        return sum(_worth(said, mention) for mention in found) if found else None

    return reads(read, *kinds, default=0)


def dice(kind: str = "", question: str = "") -> Any:
    """Dice notation: inside a phrase of that kind, or with no kind, the first that no other field used."""

    def read(said: Said, _: Any) -> str | None:
        found = [d for m in said.take(kind) for d in said.inside(m, "dice")] if kind else said.unused("dice")
        return str(said.use(found[0])[0].value) if found else None

    return reads(read, kind or "dice", question=question, expects="dice", last=not kind)


def amount(question: str = "", *, dice: bool = False, default: Any = None) -> Any:
    """The bare number that no other field used. With `dice`, it may be dice instead, and is given as notation."""

    def read(said: Said, scene: Scene[Any, Any]) -> int | str | None:
        found = said.unused("number", "dice") if dice else said.unused("number")
        if not found:
            return None
        best = min(found, key=lambda m: (not said.in_core(m), _counts_something_else(said, m)))
        if _counts_something_else(said, best):
            scene.doubt()
        said.use(best)
        return str(best.value) if dice else int(best.value)

    return reads(read, "number", question=question, expects="amount" if dice else "number", default=default, last=True)


def _counts_something_else(said: Said, number: Mention) -> bool:
    """As in "takes 4 steps back" or "takes two apples"."""
    following = said.words[number.end : number.end + 2]
    if following and following[0].low in (",", "and"):
        return False
    if following and following[0].plain and not any(number.end < m.start <= number.end + 2 for m in said.find("unit")):
        return True
    return any(
        m.holds(number) and m.end > number.end and m.literal and m not in said.used and m.kind not in said.wanted
        for m in said.mentions
    )


def stated() -> Any:
    """Dice that were rolled at the table and read out. Pass them to `scene.dice.pool`. Declare it before `amount`."""
    return reads(_read_stated, "read_out", "die_role", default=[], last=True)


def _read_stated(said: Said, _: Any) -> Stated | None:
    cues = [m for m in said.find("read_out") if "number" in _kinds_at(said, _skip(said, m.end, _ARTICLES | {":"}))]
    leads = [["on", article] for article in ("the", "a", "his", "her")]
    labels = [m for m in said.find("dice", "die_role") if said.before(m, 2) in leads]
    if not cues and not labels:
        return None
    said.use(*cues)
    faces: Stated = []
    unlabelled = 0
    for mention in said.find("number", "dice", "die_role"):
        if mention in labels and unlabelled:
            sides = _sides(said.use(mention)[0])
            faces[-unlabelled:] = [(sides, face) for _, face in faces[-unlabelled:]]
            unlabelled = 0
        elif mention.kind == "number" and _is_face(said, mention, cues, labels):
            faces.append((0, said.use(mention)[0].value))
            unlabelled += 1
    return faces or None


def _is_face(said: Said, number: Mention, cues: list[Mention], labels: list[Mention]) -> bool:
    """Whether an unbroken list of numbers leads to it from "rolled", or from it to "on the d20"."""
    measures = any(
        m.holds(number) and m.literal and m.end > number.end and m.kind in said.wanted for m in said.mentions
    )
    if number in said.used or measures or any(word.plain for word in said.words[number.end : number.end + 1]):
        return False
    glue = {"a", "an", "and", ",", "natural", "nat", "with", "then", "another", ":"}

    def joined(start: int, end: int) -> bool:
        return start <= end and all(said.low(i) in glue or "number" in _kinds_at(said, i) for i in range(start, end))

    return any(joined(cue.end, number.start) for cue in [*cues, *labels]) or any(
        joined(number.end, label.start - 2) for label in labels
    )


def _sides(label: Mention) -> int:
    sides = str(label.value).rpartition("d")[2]
    return int(sides) if sides.isdigit() else 0


def _kinds_at(said: Said, place: int) -> set[str]:
    return {m.kind for m in said.mentions if m.start == place}


def _skip(said: Said, place: int, words: set[str]) -> int:
    while said.low(place) in words | {"natural", "nat"}:
        place += 1
    return place


def owned(kind: str, question: str = "", *, after: Iterable[str] = ()) -> Any:
    """The name of something on a sheet (`Sheet.words`), as it was said. `choose` then finds it on the right sheet.

    An unknown name is given too, if it follows one of the words or kinds in `after` ("with"), so that it can be
    refused.
    """
    leads = tuple(after)

    def read(said: Said, _: Any) -> str | None:
        if found := said.unused(kind):
            return str(said.use(found[0])[0].value)
        places = [i + 1 for i in range(*said.core) if said.low(i) in leads] + [m.end for m in said.find(*leads)]
        return next(filter(None, (said.plain_from(_skip(said, place, _ARTICLES)) for place in places)), None)

    return reads(read, kind, question=question, expects=kind)


def choose(scene: Scene[Any, Any], said_name: str, names: Iterable[str]) -> str | None:
    """The one of `names` that was meant: exactly, or by its last word ("bow"). Asks if several fit; else None."""
    wanted = said_name.lower().replace(" ", "")
    fitting = [
        name for name in names if name.lower().replace(" ", "").endswith(wanted) or wanted in name.lower().split()
    ]
    exact = [name for name in fitting if name.lower().replace(" ", "") == wanted]
    return scene.pick(said_name, "Which one", {name: name for name in exact or fitting}) if fitting else None
