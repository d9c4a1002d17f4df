"""How much sense some words make at this table, with nothing done. Hearing chooses among transcripts by it."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from assistant.conversation import answers, lists
from assistant.conversation.answers import Open
from assistant.conversation.binding import Binding
from assistant.conversation.catalog import move_for
from assistant.conversation.confidence import SURE_OVERHEARD
from assistant.conversation.talk import Talk
from assistant.errors import Refusal
from assistant.games.kit.scene import Question
from assistant.language.frames import CALL, PEOPLE, TEXT, Frame, Heard, Slot

# What is left of the score after each fault.
PASSED_OVER, LEFT_OVER, INCOMPLETE = 0.96, 0.85, 0.7
_GAMES_OWN = {"tested", "option", "condition"}  # roles whose words the lexicon should know


@dataclass(frozen=True)
class Sense:
    score: float  # 1 if the reader is sure and every word is used, however sure it is
    meaning: tuple[str, ...] = ()  # equal for words that would act alike
    spare: frozenset[str] = frozenset()  # the words that gave nothing, in lower case


def sense(talk: Talk, heard: Heard, waiting: Open | None = None) -> Sense:
    """As requests or as the answer to the open question, whichever is better."""
    talk.heard = heard
    answer = _as_answer(talk, waiting) if waiting else Sense(0.0)
    requests = _joined(_as_request(talk, frame) for frame in lists.completed(heard.frames, talk.game))
    if waiting and all(frame.verb == "greet" for frame in heard.frames):  # "hey" is then likelier a misheard "eight"
        requests = replace(requests, score=requests.score * INCOMPLETE)
    best = max(answer, requests if heard.frames else answer, key=lambda each: each.score)
    slots = [slot for frame in heard.frames for slot in frame.slots if slot.kind != CALL]
    passed = _passed_over(heard.text, [*slots, *heard.named])
    return Sense(best.score * PASSED_OVER ** min(len(passed), 3), best.meaning, best.spare.union(passed))


def _joined(parts: Iterable[Sense]) -> Sense:
    parts = list(parts)
    meaning = tuple(each for part in parts for each in part.meaning)
    return Sense(math.prod(part.score for part in parts), meaning, frozenset().union(*(part.spare for part in parts)))


def _sureness(frame: Frame) -> float:
    """Past the level that is enough for any act, more is no better: it differs with every training."""
    return min(1.0, frame.confidence / SURE_OVERHEARD)


def _as_answer(talk: Talk, waiting: Open) -> Sense:
    try:
        if (answer := answers.answer_to(waiting, talk.heard, talk)) is None:
            return Sense(0.0)
        meaning = repr((answer.value, answer.given))
    except answers.Dropped:
        meaning = ""
    except (Question, Refusal):
        return Sense(0.0)
    unknown = [slot for frame in talk.heard.frames for slot in _unknown(frame, _GAMES_OWN)]
    score = math.prod(map(_sureness, talk.heard.frames)) * LEFT_OVER ** len(unknown)
    return Sense(score, (meaning,), _words(unknown))


def _as_request(talk: Talk, frame: Frame) -> Sense:
    if (move := move_for(talk.game, frame)) is None:
        return Sense(0.0)
    binding, score = Binding(move, frame, talk), _sureness(frame)
    talk.doubtful = False
    try:
        talk.follow(request := binding.request())
        fields = repr(request.dump())
    except (Question, Refusal):
        score, fields = score * INCOMPLETE, ""
    if not fields or move.intent == "revisit":  # a correction reads its slots later
        fields += repr([(slot.role, slot.value, slot.names) for slot in frame.slots if slot.kind != TEXT])
    meaning = (move.name, frame.mood, fields)
    if move.intent == "ask_rule":
        return Sense(score * PASSED_OVER**frame.unused, meaning)
    left = {*([] if move.intent == "revisit" else binding.left_over()), *_unknown(frame, _GAMES_OWN)}
    strangers = [slot for slot in frame.slots if slot.role in PEOPLE and slot.value == "stranger"]
    things = _unknown(frame, {"thing"})
    score *= LEFT_OVER ** (len(left) + talk.doubtful) * PASSED_OVER ** len(things + strangers)
    return Sense(score, meaning, _words([*left, *strangers, *things]))


def _unknown(frame: Frame, roles: set[str]) -> list[Slot]:
    """Marked words in which the lexicon found nothing."""
    known = [slot for slot in frame.slots if slot.kind != TEXT]
    marked = (slot for slot in frame.slots if slot.kind == TEXT and slot.role in roles)
    return [slot for slot in marked if not any(map(slot.overlaps, known))]


def _passed_over(text: str, slots: list[Slot]) -> list[str]:
    """What the reader took for story may be a misheard modifier: "heart dexterity check"."""
    from assistant.language.tokens import SMALL_WORDS  # it brings spaCy, which must wait for dialogue/tuning.py

    words = re.finditer(r"\b[^\W\d]+\b(?!')", text)
    free = (word[0].lower() for word in words if not any(slot.start <= word.start() < slot.end for slot in slots))
    return [word for word in free if word not in SMALL_WORDS and len(word) > 1]


def _words(slots: Iterable[Slot]) -> frozenset[str]:
    return frozenset(word for slot in slots for word in re.findall(r"[\w']+", slot.text.lower()))
