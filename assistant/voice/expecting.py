"""Hears a word or two as the answer to the open question. Alone, "four" and "for" cannot be told apart."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import chain

from assistant.voice.mending import BOUND, tidy
from assistant.voice.ports import Question, Sense
from assistant.voice.prompt import NAMES_ROOM, WORDS_ROOM, fitting
from assistant.voice.sounds import distance
from assistant.voice.transcript import RIVAL_SHARE, Transcript, number_in
from assistant.voice.weighing import Reading

LONGEST_REPLY = 1.2  # seconds of speech. More is heard as any request is
MOST_WORDS, MOST_FITS = 2, 3
# The probability that Whisper gives an answer: under the first it was not said, and under the second it is confirmed.
POSSIBLE, LIKELY = 0.02, 0.1
CERTAIN = 0.5  # under which a number is listened to again
# Whisper makes out a lone syllable far better when it comes several times running, so that hearing counts for more.
ECHOES, ECHO_WORTH = 3, 1.5
_FIGURES = ("number", "amount", "dice")
# In words, and all alike: Whisper copies a sample answer whenever it is unsure.
_COUNTING = "Say a number: one, two, three, four, five, six, seven, eight, nine, ten, or more."


def prompt_for_answer(question: Question, names: Iterable[str], wake_word: str) -> str:
    asked = re.split(r"(?<=[.!]) ", question.text)[-1][-WORDS_ROOM:]
    if question.expects in _FIGURES:
        examples = _COUNTING
    else:
        examples = " ".join(f"{choice.capitalize()}." for choice in fitting(_choices(question), WORDS_ROOM))
    return f"{', '.join([wake_word, *fitting(list(names), NAMES_ROOM)])}. Never mind. {examples} {asked}"


def answer_in(
    transcript: Transcript, question: Question, sense: Callable[[str], Sense], again: Iterable[Transcript] = ()
) -> Reading | None:
    """None if it is best taken as it was heard: it says more, or something else, or is like no answer.

    `again` gives further hearings of the same sound, which are made only as they are needed.
    """
    words = re.findall(r"[\w']+", tidy(transcript.text))
    if not transcript.finished or not transcript.tokens or not 0 < len(words) <= MOST_WORDS:
        return None
    first = transcript.tokens[0]
    is_a_number = len(words) == 1 and number_in(first.text) is not None and first.text.strip() == words[0]
    if question.expects in _FIGURES and is_a_number:
        return _number_in(transcript, again)
    if sense(tidy(transcript.text)).score >= BOUND:
        return None
    if question.expects in _FIGURES:
        is_one_word = len({word.lower() for word in words}) == 1 and words[0].isalpha()
        return _number_in(transcript, again) if is_one_word else None
    if question.expects == "yes":
        return None  # a grunt is never made into consent
    nearest = sorted(_choices(question), key=lambda choice: distance(choice, transcript.text))[:MOST_FITS]
    return _likeliest({each: math.exp(transcript.fit(f"{each[0].upper()}{each[1:]}")) for each in nearest if each})


def _number_in(transcript: Transcript, again: Iterable[Transcript]) -> Reading | None:
    """Each hearing adds its probabilities to those before."""
    chances: dict[str, float] = defaultdict(float)
    for place, hearing in enumerate(chain([transcript], again)):
        for value, chance in (hearing.tokens[0].numbers if hearing.tokens else {}).items():
            chances[str(value)] += chance * (ECHO_WORTH if place else 1)
        reading = _likeliest(chances)
        if reading and not reading.doubtful and chances[reading.text] >= CERTAIN:
            break
    return reading


def _choices(question: Question) -> list[str]:
    return ["yes", "no"] if question.expects == "yes" else question.choices


def _likeliest(chances: dict[str, float]) -> Reading | None:
    best, *others = sorted(chances, key=chances.__getitem__, reverse=True) or [""]
    if chances.get(best, 0.0) < POSSIBLE:
        return None
    if others and chances[others[0]] > RIVAL_SHARE * chances[best]:
        return Reading(best, True, {best: best, others[0]: others[0]})
    return Reading(best, chances[best] < LIKELY)
