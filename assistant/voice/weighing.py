"""Chooses what was said, from one hearing of an utterance or two, and tells how sure that is.

A reading must be liked twice: by the table, and by Whisper, which scores it against the audio. The first alone would
turn scene-setting into modifiers, and a stranger's name into a hero's.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain
from statistics import mean

from assistant.voice.mending import BOUND, UNDERSTOOD, Expectation, mends
from assistant.voice.transcript import Transcript, number_in

# In log-probability: how much a reading may lose against Whisper's own words, and how far it must lead the next.
MOST_LOSS, MOST_LOSS_OVERHEARD = 9.0, 3.0
SAFE_LOSS, SAFE_LOSS_FOR_A_NAME, SLIGHT_LOSS = 5.5, 3.5, 1.0
CLOSE_LEAD, CLEAR_LEAD = 1.25, 4.0
MOST_MEANINGS = 4
LOST_WORD, SURE_WORD = 0.3, 0.65  # Whisper's probability of a word
# That which a request's least sure word needs, by the log-probability of its oddest word at the table.
SURE_ENOUGH = ((-8.0, LOST_WORD), (-10.5, SURE_WORD), (-math.inf, 0.8))
STORY_LENGTH, SURE_IN_A_STORY = 8, 0.45  # a request of so many words is bound to have odd ones
RIVAL_SENSE = 0.7  # of the chosen reading's. Less would not be done, so it is no danger
WEAK_SENSE = 0.75

_RUN_OF_NUMBERS = re.compile(r"(?<![\dd])\d+[-.:/]\d")  # "three, no, five" may come out as "3-0-5"


@dataclass(frozen=True)
class Reading:
    text: str
    doubtful: bool
    either: dict[str, str] = field(default_factory=dict)  # if one word is all the doubt: the text with each choice
    settled: bool = field(default=True, compare=False)  # another hearing would hardly change it


@dataclass(frozen=True)
class _Candidate:
    text: str
    loss: float
    worth: float


class Weighing:
    def __init__(self, hearings: Sequence[Transcript], table: Expectation, *, overheard: bool = False) -> None:
        """`hearings` are of the same audio, the best model's last."""
        self._hearings = hearings
        self._table = table
        self._most_loss = MOST_LOSS_OVERHEARD if overheard else MOST_LOSS

    def reading(self) -> Reading:
        best, *others = self._ranked()
        request = self._table.request(best.text)
        others = [other for other in others if self._differ(best.text, other.text)]
        close = [other.text for other in others if best.worth - other.worth < self._lead(best, other)]
        numbers = [other for other in self._other_numbers(best.text) if self._differ(best.text, other)]
        rivals = [self._table.request(other) for other in (*close, *numbers)]
        is_shaky = self._is_shaky(best)
        either = {} if is_shaky or len(rivals) != 1 else _either(request, *rivals)
        is_clear_cut = all(best.worth - other.worth >= CLEAR_LEAD for other in others)
        is_settled = is_clear_cut and not (is_shaky or rivals) and self._is_solid(best)
        return Reading(request, is_shaky or bool(rivals), either, is_settled)

    def _ranked(self) -> list[_Candidate]:
        """One for each thing that might be meant, the likeliest first."""
        table = self._table
        ways: dict[object, dict[int, list[str]]] = {}
        for place, hearing in enumerate(self._hearings):
            for text in (hearing.text, *mends(hearing, table)):
                ways.setdefault(table.sense(text).meaning, {}).setdefault(place, []).append(text)
        heard = {table.sense(hearing.text).meaning for hearing in self._hearings}

        def promise(meaning: object) -> tuple[bool, float]:
            return meaning in heard, max(map(table.worth, chain.from_iterable(ways[meaning].values())))

        tried = {each: self._candidate(ways[each]) for each in sorted(ways, key=promise, reverse=True)[:MOST_MEANINGS]}
        fitting = (each for meaning, each in tried.items() if meaning in heard or each.loss <= self._most_loss)
        return sorted(fitting, key=lambda each: each.worth, reverse=True)

    def _candidate(self, ways: dict[int, list[str]]) -> _Candidate:
        """A hearing judges a meaning by its own words if they mean that, since a mere comma can cost much."""
        firsts = list(dict.fromkeys(texts[0] for texts in ways.values()))
        judged = []
        for place, hearing in enumerate(self._hearings):
            texts = ways[place][:2] if hearing.text in firsts and place in ways else firsts
            options = (_Candidate(text, loss := hearing.loss(text), self._table.worth(text) - loss) for text in texts)
            judged.append(max(options, key=lambda each: each.worth))
        text = max(judged, key=lambda each: each.worth).text
        return _Candidate(text, min(each.loss for each in judged), mean(each.worth for each in judged))

    def _is_shaky(self, best: _Candidate) -> bool:
        lexicon, request = self._table.lexicon, self._table.request(best.text)
        score = self._table.sense(best.text).score
        is_mended = all(best.text != hearing.text for hearing in self._hearings)
        heard_names = lexicon.names_in(" ".join(hearing.text for hearing in self._hearings))
        return (
            not any(hearing.clear for hearing in self._hearings)
            or all(_numbers(best.text) != _numbers(hearing.text) for hearing in self._hearings)
            or best.loss > (SAFE_LOSS if lexicon.names_in(best.text) <= heard_names else SAFE_LOSS_FOR_A_NAME)
            or lexicon.has_run_of_names(request)
            or bool(_RUN_OF_NUMBERS.search(request))
            or (score < UNDERSTOOD and bool(lexicon.nonwords(request) - self._agreed()))
            or any(self._is_lost(word) for word in self._table.sense(best.text).spare)
            or (score < WEAK_SENSE and self._hearings[-1].sureness(request) < SURE_WORD)
            or (score < BOUND and is_mended)
        )

    def _lead(self, best: _Candidate, other: _Candidate) -> float:
        """It takes more to overrule a good request that a model heard, or that explains a word they disagree on."""
        mine, its = self._table.sense(best.text), self._table.sense(other.text)
        if len(self._hearings) == 1 or its.score < BOUND:
            return CLOSE_LEAD
        if its.spare < mine.spare and mine.spare - its.spare - self._agreed():
            return CLEAR_LEAD
        return 2 * CLOSE_LEAD if any(hearing.text == other.text for hearing in self._hearings) else CLOSE_LEAD

    def _is_lost(self, spare: str) -> bool:
        """A word that nothing used, and that was hardly made out, may have been a modifier."""
        return spare not in self._agreed() and any(hearing.sureness(spare) < LOST_WORD for hearing in self._hearings)

    def _is_solid(self, best: _Candidate) -> bool:
        """Whisper's doubt over a word is no cause for alarm, if that is just what the table would say."""
        request = self._table.request(best.text)
        least = next(sure for ease, sure in SURE_ENOUGH if self._table.phrasing.oddest(request) >= ease)
        if len(request.split()) >= STORY_LENGTH:
            least = min(least, SURE_IN_A_STORY)
        is_as_heard = best.loss <= SLIGHT_LOSS
        return (
            is_as_heard
            and self._table.sense(best.text).score >= BOUND
            and self._hearings[-1].sureness(request) >= least
        )

    def _agreed(self) -> set[str]:
        """The words that two models both gave."""
        first, *others = (set(re.findall(r"\w+", hearing.text.lower())) for hearing in self._hearings)
        return first.intersection(*others) if others else set()

    def _differ(self, text: str, other: str) -> bool:
        """A number that was taken back, or an orc who is not there, is nothing to ask about."""
        mine, its = self._table.sense(text), self._table.sense(other)
        return its.meaning != mine.meaning and its.score > RIVAL_SENSE * mine.score

    def _other_numbers(self, text: str) -> list[str]:
        """The text with each number that every hearing nearly gave in place of one of its own."""
        swaps = [
            {(number_in(token.text), value) for token in hearing.tokens for value in token.rival_numbers}
            for hearing in self._hearings
        ]
        return [
            f"{text[: found.start()]}{value}{text[found.end() :]}"
            for number, value in sorted(set.intersection(*swaps))
            for found in re.finditer(r"\d+|[a-zA-Z]+", text)
            if number_in(found[0]) == number
        ]


def _either(one: str, other: str) -> dict[str, str]:
    """Nothing, unless they differ in a single word."""
    words, others = (re.findall(r"[\w']+", text) for text in (one, other))
    differing = [pair for pair in zip(words, others, strict=False) if pair[0].lower() != pair[1].lower()]
    if len(words) != len(others) or len(differing) != 1:
        return {}
    spelt = [word if (value := number_in(word)) is None else str(value) for word in differing[0]]
    return dict(zip(spelt, (one, other), strict=True))


def _numbers(text: str) -> list[int]:
    return [number for word in re.findall(r"\d+|[a-zA-Z]+", text) if (number := number_in(word)) is not None]
