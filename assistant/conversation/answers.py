"""Reads the answer to an open question, in whatever shape it comes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from rapidfuzz import fuzz

from assistant.games.kit import Mention, Said, Scene
from assistant.games.kit.referring import NAMED, groups, names_of
from assistant.games.kit.scene import Question

AnyScene = Scene[Any, Any]

CONFIRM = "confirm"

_PLACES = {
    **{word: place for place, word in enumerate(["first", "second", "third", "fourth", "fifth", "sixth"])},
    **{"1st": 0, "2nd": 1, "3rd": 2, "4th": 3, "former": 0, "latter": -1, "last": -1},
}
_ALL = {"both", "all", "each", "everyone", "everybody"}
_HURT = {"wounded", "hurt", "injured", "damaged", "bloodied", "bleeding", "weaker", "weakest", "battered"}
_WHOLE = {"unhurt", "unwounded", "uninjured", "unharmed", "healthy", "fresh", "untouched", "healthier"}
DESCRIBING = {*_PLACES, *_ALL, *_HURT, *_WHOLE, "other", "same", "number", "guy", "option"}


@dataclass
class Open:
    """A question that waits for its answer, with all that is needed to run its turn again."""

    slots: dict[str, Any]
    clause: int = 0
    key: str = ""
    text: str = ""
    expects: str = ""
    choices: list[str] = field(default_factory=list)
    answers: dict[str, dict[str, Any]] = field(default_factory=dict)  # by clause, then by key
    given: dict[str, dict[str, Any]] = field(default_factory=dict)  # by clause: fields that came with an answer
    dice: list[Any] = field(default_factory=list)
    doubtful: bool = False
    at: float = 0


def cancels(said: Said, question: Open) -> bool:
    replies = {mention.value for mention in said.find("answer")}
    bare = not any(m.kind in ("number", "dice") or m.names for m in said.mentions) and len(said.words) < 8
    return bare and ("cancel" in replies or (replies == {"no"} and question.expects != "yes" and len(said.words) < 3))


def read(said: Said, question: Open, scene: AnyScene) -> Any:
    """The answer, or None if these words don't give one. What it uses is marked."""
    readers: dict[str, Callable[[Said, Open, AnyScene], Any]] = {
        "yes": _yes,
        "person": _person,
        "people": _people,
        "choice": _choice,
        "text": _text,
        **dict.fromkeys(("number", "dice", "amount"), _figure),
    }
    return readers.get(question.expects, _term)(said, question, scene)


def _yes(said: Said, *_: Any) -> bool | None:
    replies = {mention.value for mention in said.take("answer")}
    if "no" in replies or any(word.low in ("not", "n't") for word in said.words):
        return False
    return True if "yes" in replies else None


def _figure(said: Said, question: Open, _: AnyScene) -> Any:
    found = said.find(*(("number",) if question.expects == "number" else ("number", "dice")))
    if not found:
        return None
    value = said.use(found[0])[0].value
    if found[0].kind == "number" and said.before(found[0]) == ["minus"]:
        value = -value
    return value if question.expects == "number" else str(value)


def _text(said: Said, *_: Any) -> str | None:
    start = 0
    while said.low(start) in ("it", "'s", "is", "call", "called", "him", "her", "he", "she", "named", ","):
        start += 1
    said.use(*said.mentions)
    return said.written(start).strip(" .!") or None


def _term(said: Said, question: Open, scene: AnyScene) -> Any:
    if found := said.find(question.expects):
        return said.use(found[0])[0].value
    if numbers := [m for m in said.find("number") if m.value in scene.game.vocabulary.values(question.expects)]:
        return said.use(numbers[0])[0].value
    if question.expects not in scene.game.vocabulary.templates and len(said.words) < 5:  # a name of the DM's own
        return next((said.plain_from(i) for i, word in enumerate(said.words) if word.plain), None)
    return _by_place(said, question.choices)


def _choice(said: Said, question: Open, _: AnyScene) -> str | None:
    words = " ".join(word.low for word in said.words if word.low[0].isalnum())
    spoken = {str(m.value).lower() for m in said.mentions if not m.denied} | {
        n.lower() for m in said.mentions for n in m.names
    }
    scores = {
        choice: 101 if choice.lower() in spoken | {words} else fuzz.token_set_ratio(words, choice.lower())
        for choice in question.choices
    }
    best = [choice for choice, score in scores.items() if score == max(scores.values()) and score >= 85]
    shared = [c for c in question.choices if any(len(w) > 3 and w in c.lower().split() for w in words.split())]
    chosen = next((found[0] for found in (best, shared) if len(found) == 1), None) or _by_place(said, question.choices)
    if chosen:
        said.use(
            *(
                m
                for m in said.mentions
                if str(m.value).lower() in chosen.lower() or said.quote(m).lower() in chosen.lower()
            )
        )
    return chosen


def _by_place(said: Said, choices: list[str]) -> str | None:
    place = next((_PLACES[word.low] for word in said.words if word.low in _PLACES), None)
    if place is None and (numbers := said.find("number")) and len(said.words) < 5:
        number = said.use(numbers[0])[0].value
        if numbered := [choice for choice in choices if str(number) in choice.split()]:
            return numbered[0]
        place = number - 1 if number and not any(letter.isdigit() for letter in "".join(choices)) else None
    return choices[place] if place is not None and choices and place < len(choices) else None


def _person(said: Said, question: Open, scene: AnyScene) -> str | None:
    names = _people(said, question, scene)
    if names and len(names) > 1:
        raise Question(question.key, f"One at a time for that. {question.text}", "person", names)
    return names[0] if names else None


def _people(said: Said, question: Open, scene: AnyScene) -> list[str] | None:
    choices = [name for name in question.choices if scene.knows(name)]
    lows = {word.low for word in said.words}
    people = [group for group in groups(said) if group.how in NAMED - {"stranger"}]
    if people and not (people[0].how == "either" or (lows & _ALL and people[0].how == "party" and len(choices) < 4)):
        return names_of(people[0], said, scene)
    if people:
        said.use(*people[0].members)
        choices = [name for name in choices if name in people[0].first.names] or list(people[0].first.names) or choices
    if denied := said.use(*said.find("person", denied=True)):
        choices = [name for name in choices if not any(name in mention.names for mention in denied)]
    if choices and lows & _ALL:
        return choices
    if chosen := _by_place(said, choices):
        return [chosen]
    fitting = _described(said, choices, scene)
    if fitting is None and not (people or denied):
        return _by_pronoun(said.find("person"), choices, said, scene)
    fitting = choices if fitting is None else fitting
    if len(fitting) != 1:
        raise Question(
            question.key, f"That doesn't single one out. {question.text}", question.expects, fitting or choices
        )
    return fitting


def _described(said: Said, choices: list[str], scene: AnyScene) -> list[str] | None:
    """Those who fit "the wounded one", "the stunned one" or "the other one"."""
    lows = {word.low for word in said.words}
    if lows & (_HURT | _WHOLE):
        said.use(*said.mentions)
        harm = {name: _harm(scene.sheet(name)) for name in choices}
        wanted = (max if lows & _HURT and not lows & {"not", "n't"} else min)(harm.values(), default=0)
        return [name for name in choices if harm[name] == wanted]
    if conditions := said.take("condition"):
        return [name for name in choices if scene.sheet(name).has(conditions[0].value)]
    if lows & {"other", "same"} and (latest := next((name for name in scene.stage.recent if name in choices), None)):
        return [name for name in choices if (name == latest) == ("same" in lows)]
    return None


def _harm(sheet: Any) -> float:
    meters = [meter for meter in sheet.card().meters if meter.maximum]
    return float(sum(m.value / m.maximum if m.fills else 1 - m.value / m.maximum for m in meters))


def _by_pronoun(mentions: list[Mention], choices: list[str], said: Said, scene: AnyScene) -> list[str] | None:
    for mention in mentions:
        fitting = [
            name
            for name in choices
            if scene.sheet(name).pronoun == mention.value != "it"
            or (mention.value == "i" and scene.is_speaker(scene.sheet(name).player))
        ]
        if len(fitting) == 1 and len(said.words) < 4:
            said.use(mention)
            return fitting
    return None
