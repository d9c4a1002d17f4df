"""Answers "should he try harder?" with the exact odds of each choice that the game offers."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from assistant.conversation import permissions
from assistant.conversation.binding import Binding, built
from assistant.conversation.moves import rules
from assistant.conversation.references import References
from assistant.conversation.talk import Talk
from assistant.errors import Refusal
from assistant.games.kit import Bar, Choice, Choices, Move, Past, Request, listed, percent
from assistant.games.kit.scene import Question
from assistant.games.kit.wording import capitalised, with_article
from assistant.language.frames import Frame

LOOKED_BACK = 4  # turns in which a roll is still the one being talked about


@dataclass(frozen=True)
class Weighed:
    choice: Choice
    chance: float
    disaster: float | None  # None where the odds don't tell it apart from other failures


def weigh(talk: Talk, move: Move[Any], frame: Frame, choices: Choices) -> None:
    """`move` is what the words themselves ask for, if they say enough."""
    made = None
    permissions.check_named(talk, frame.names())
    try:
        request = Binding(move, frame, talk).request() if move.odds_of else None
    except Question:
        if not (found := _in_hand(talk, frame)) and any(
            s.names or s.value in ("he", "she") for s in frame.find("person")
        ):
            raise
        request = None
    if request is None:
        if not (found := _in_hand(talk, frame)):
            rules.rule(talk, Request())  # with no roll in view, it is a question about the rule
            return
        move, request, made = found
    permissions.check(talk, move, request, odds=True)
    if len(request.people("actor")) > 1:
        raise Refusal("Ask me that for one character at a time.")
    weighed, barred = [], []
    for choice in choices.offered(talk, request, made):
        try:
            weighed.append(_weighed(talk, move, request, choice, choices.disaster))
        except Refusal as refusal:
            barred.append(str(refusal))
    if len(weighed) < 2:
        raise Refusal(barred[0] if barred else f"There is no such choice to make on {move.title}.")
    talk.follow(request)
    _tell(talk, move, request, weighed, barred, choices)


def _in_hand(talk: Talk, frame: Frame) -> tuple[Move[Any], Request, Past[Any] | None] | None:
    """That character's latest roll or question about odds, with any details that these words add."""
    people = [slot for slot in frame.find("person") if slot.role == "who"]
    who = References(talk, frame).names(people) if people else None
    for entry, _ in zip(talk.entries("live", "look"), range(LOOKED_BACK), strict=False):
        for asked in reversed(entry.data.get("weighed", entry.data.get("asked", []))):
            move = talk.game.moves.get(asked["move"])
            if not (move and move.odds_of) or (asked.get("secret") and talk.role != "dm"):
                continue
            request = move.request.parse_obj(asked["request"])
            if (actors := request.people("actor")) and who in (None, actors):
                made = talk.last(move, where=lambda past: past.latest and past.request.people("actor") == actors)
                details = Binding(move, frame, talk).details(bare_numbers=False)
                talk.secret = bool(asked.get("secret"))
                return move, built(move, request.dump() | details), None if asked.get("odds") else made
    return None


def _weighed(talk: Talk, move: Move[Any], request: Request, choice: Choice, disaster: str) -> Weighed:
    if choice.changes is None:
        return Weighed(choice, 0.0, None)
    scratch = Talk(talk.campaign, talk.asker)
    scratch.answers = talk.answers
    if move.odds_of:
        move.odds_of(scratch, request.copy(update=dict(choice.changes)))
    told = next((told for told in scratch.told if told.ruling and "chance" in told.ruling), None)
    if told is None or told.ruling is None:
        raise Refusal(f"I have no odds to compare for {move.title}.")
    return Weighed(choice, told.ruling["chance"], next((b.chance for b in told.bars if b.label == disaster), None))


def _tell(
    talk: Talk, move: Move[Any], request: Request, weighed: list[Weighed], barred: list[str], choices: Choices
) -> None:
    (plain, *others), disaster = weighed, choices.disaster
    worse = choices.when_worse and any(each.choice.cost and each.chance < plain.chance for each in others)
    gains = listed(f"{percent(each.chance)} {each.choice.label}{_price(each.choice)}" for each in others)
    bars = [Bar(each.choice.label, each.chance, "good") for each in weighed]
    bars += [Bar(f"{disaster}, {each.choice.label}", each.disaster, "bad") for each in weighed if each.disaster]
    risks = listed(f"{percent(each.disaster)} {each.choice.label}" for each in weighed if each.disaster)
    who = request.people("actor")[0]
    usual = request.copy(update=dict(plain.choice.changes or {}))
    compared = [
        {"choice": each.choice.label, "chance": each.chance, "disaster": each.disaster, "cost": each.choice.cost}
        for each in weighed
    ]
    talk.notes["weighed"] = [{"move": move.name, "request": usual.dump(), "secret": talk.secret}]
    talk.tell(
        {"kind": "odds", "who": who, "against": next(iter(request.people("target")), None)}
        | {"chance": others[0].chance, "choices": compared},
        f"{who}'s chance is {percent(plain.chance)} {plain.choice.label}, against {gains}.",
        " ".join(
            [
                f"That is for {usual.describe(move.title)}.",
                *[f"{capitalised(with_article(disaster))}: {risks}."] * bool(risks),
                *[choices.when_worse] * bool(worse),
                *barred,
            ]
        ),
        bars=bars,
    )


def _price(choice: Choice) -> str:
    return f" (for {choice.cost})" if choice.cost else ""
