"""Spots the turns that are for the tutor, whatever the classifier made of their parts."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from assistant.conversation import binding, judging
from assistant.conversation.catalog import RULE, moves_for
from assistant.conversation.heard import Clause, Heard
from assistant.conversation.moves import rules
from assistant.conversation.talk import Talk
from assistant.errors import Refusal
from assistant.games.kit import Move, Said
from assistant.games.kit.scene import Question
from assistant.tutor import search, wording

_NOISE = {"so", "and", "but", "ok", "okay", "um", "uh", "hey", "wait", "well", "oh", "henchman", "sorry", ",", "also"}
_QUESTION_WORDS = {"what", "how", "when", "why", "which", "whats"}
_HELPERS = {"can", "could", "may", "do", "does", "is", "are", "am", "should", "will", "would", "must"}
_SOMEONE = {"he", "she", "party", "foes", "all"}
# Openings that look like a question, and call for something or ask about the story.
_CALLS = ["how about", "what about", "why do n't", "why don't", "why not", "what did", "why did", "how did"]
_CALLS += ["can you", "could you", "would you", "will you", "are you", "do you want"]
_CALLS += ["what do you", "what are you", "how are you"]
_TELL = {"explain", "define"}
_LEAVE_TO_ROLL = {"roll", "make", "get", "have"}  # "can I roll perception?"


def for_tutor(talk: Talk, heard: Heard) -> Clause | None:
    """The whole turn as one request that changes nothing, or None to leave it as it was cut."""
    said, everything = heard.said(), (0, len(heard.words))
    if talk.asker.overheard or not heard.words:
        return None
    if weighed := _weighing(talk, heard):
        return replace(weighed, start=0, end=everything[1], core=everything, mood="weighed", instead=False)
    about_someone = any(m.names or m.value in _SOMEONE for m in said.find("person"))
    if about_someone or not _asks_a_rule(talk, heard):
        return None
    return Clause(RULE, 1.0, *everything, everything, called=True)


def _weighing(talk: Talk, heard: Heard) -> Clause | None:
    """For "should he try harder?": the move that its words describe, or else a check."""
    said, choices, moves = heard.said(), talk.game.choices, moves_for(talk.game)
    if not (choices and said.find("weigh") and said.find(*choices.called_by)):
        return None
    if _opening(said, 0)[:1] == ["when"] or not (_questions(said) or said.words[-1].low == "?"):
        return None
    rolled = (c for c in heard.clauses if c.called and c.move in moves and moves[c.move].odds_of)
    return next(rolled, Clause("check" if "check" in moves else RULE, 1.0, 0, 0, (0, 0)))


def _asks_a_rule(talk: Talk, heard: Heard) -> bool:
    said, clause = heard.said(), heard.clauses[0]
    move = moves_for(talk.game).get(clause.move)
    if move and not judging.is_worth_asking(clause, move, heard.said(clause)):
        move = None
    if move and move.intent == "ask_rule":
        return False  # it is on its way there already
    if move and clause.called and (move.dictated or (move.looks and _is_all_verb(heard.said(clause)))):
        return False
    taught, questions = any(_opens(said, m.start) for m in said.find("tuition")), _questions(said)
    if taught and _names_a_rule(talk, said):
        return True
    if move and move.whole and not move.looks and questions[:1] != [_opening(said, 0)]:
        return False  # a note may say anything
    if move and (move.looks or move.intent == "revisit" or clause.mood == "odds"):
        asked = taught or questions or any(_opens(said, i) for i, word in enumerate(said.words) if word.low in _TELL)
        return bool(asked) and _is_no_look(talk, heard, move)
    if taught or any(m.end >= len(said.words) - 1 and m.start for m in said.find("what_then")):
        return not (move and said.find("number") and not taught)  # "I take 5, what now?" means it
    if move is None:
        return bool(questions)
    return bool(questions) and _is_no_order(talk, heard, move, questions)


def _is_all_verb(said: Said) -> bool:
    """The whole question is a move's own phrase: "what's running?" is not about how to run."""
    verb, words = said.verb, sum(word.low[-1].isalnum() and word.low not in _NOISE for word in said.words)
    return verb is not None and verb.end - verb.start == words > 2


def _is_no_order(talk: Talk, heard: Heard, move: Move[Any], questions: list[list[str]]) -> bool:
    """A question that was taken for something to do. "What if ...?" is worked through elsewhere."""
    said, moods = heard.said(), {clause.mood for clause in heard.clauses}
    if "suppose" in moods or any(q[0] in ("can", "could", "may") and _LEAVE_TO_ROLL & set(q[2:3]) for q in questions):
        return False
    if "plain" not in moods:
        return True
    first = _opening(said, 0)
    if first not in questions or any(word.low in (".", "?", "!") for word in said.words[:-1]):
        return False  # an order that only has a question beside it
    asked_at = len(said.words) - len(first)
    if any(m.start <= asked_at < m.end for m in said.find(*move.calling_kinds)):  # the game's own way of calling it
        return not _works(talk, heard, move) and _has_topic(talk, said)
    return first[0] in _QUESTION_WORDS - {"when"}


def _is_no_look(talk: Talk, heard: Heard, move: Move[Any]) -> bool:
    """A question that was taken for a look at the table, or at the odds."""
    said, clause = heard.said(), heard.clauses[0]
    pointed = {"the", "my", "our", "that", "it"} & {word.low for word in said.words}
    if not pointed and _names_a_rule(talk, said):
        return True  # "what are zones?", but not "what is the initiative?"
    if move.intent in ("revisit", "help"):
        return sum(word.plain for word in said.words) > 1 and not pointed - {"the", "my"} and _has_topic(talk, said)
    if clause.mood == "odds" and said.find("person"):
        return False
    return not _works(talk, heard, move) and _has_topic(talk, said)


def _works(talk: Talk, heard: Heard, move: Move[Any]) -> bool:
    clause, scratch = heard.clauses[0], Talk(talk.campaign, talk.asker)
    scratch.said = binding.as_seen_by(move, heard.said(clause))
    try:
        scratch.run(move, binding.bind(move, scratch.said, scratch), odds=clause.mood == "odds")
    except (Question, Refusal):
        return False
    return True


def _names_a_rule(talk: Talk, said: Said) -> bool:
    question = rules.question_in(said)
    return bool(wording.subject(question)) and search.named(talk.game.folder / "rules", question)


def _has_topic(talk: Talk, said: Said) -> bool:
    found = search.find(talk.game.folder / "rules", rules.question_in(said))
    return found.topic is not None and found.score >= rules.SURE_OF_TOPIC


def _questions(said: Said) -> list[list[str]]:
    """The words from each place where a question opens."""
    starts = [0, *(place + 1 for place, word in enumerate(said.words) if word.low in (",", ".", "!", ";", ":"))]
    openings = [lows for start in starts if len(lows := _opening(said, start)) > 1]
    return [lows for lows in openings if _opens_a_question(lows) and not _is_a_call(lows)]


def _is_a_call(lows: list[str]) -> bool:
    return any(lows[: call.count(" ") + 1] == call.split() for call in _CALLS)


def _opens_a_question(lows: list[str]) -> bool:
    if lows[0] == "do":  # "do a strength check" is an order
        return lows[1] in ("i", "we", "you", "they") or lows[-1] == "?"
    if lows[0] == "when":  # "when you land, give me a check"
        return lows[1] in _HELPERS or lows[-1] == "?"
    return lows[0] in _QUESTION_WORDS | _HELPERS


def _opening(said: Said, start: int) -> list[str]:
    lows = [word.low for word in said.words[start:]]
    return lows[next((place for place, low in enumerate(lows) if low not in _NOISE), len(lows)) :]


def _opens(said: Said, place: int) -> bool:
    """Whether only a lead-in comes before it: "okay, can you", "I'm"."""
    return all(word.low in _NOISE | _HELPERS | {"i", "'m", "you", "please", "the"} for word in said.words[:place])
