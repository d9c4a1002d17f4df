"""Mends a transcript by sound.

A mended reading must win twice: the table must understand it better, and Whisper must agree that the audio could
have been those words. The first alone would turn scene-setting into modifiers, and a stranger's name into a hero's.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache

from assistant.voice.ports import Sense
from assistant.voice.slips import PIVOTS, Lexicon, Slip, mended
from assistant.voice.transcript import Transcript, number_in

# On the scale of a Sense's score. These follow from what each fault costs there, and not from the reader's weights.
UNDERSTOOD = 0.99
BOUND = 0.87  # nothing is missing or left over, though some words were taken for story
WORTH_A_SECOND_LISTEN = 0.7
LEAST_GAIN = 0.03
COST_WEIGHT = 0.5

# How much log-probability a mended reading may lose against Whisper's own.
MOST_LOSS, MOST_LOSS_OVERHEARD, SAFE_LOSS = 9.0, 3.0, 4.5
NONWORD_ALLOWANCE, CONTESTED_WITHIN = 4.0, 5.5
MOST_RIVALS, CLEAR_LEAD = 4, 1.0

MOST_SLIPS_TRIED, MOST_SLIPS_MENDED, MOST_FITS = 14, 3, 4

_SPELLINGS = [
    (re.compile(pattern, re.IGNORECASE), spelt)
    for pattern, spelt in [
        (r"(?<![a-z'])d(?:ee)?[- ]?(4|6|8|10|12|20|100)(s?)\b", r"d\1\2"),
        (r"\b(rolls?|takes?|heals?|deals?|for),? too? (?=d\d)", r"\1 2"),
        (r"(?<=\d)-(?=d\d)", ""),
        (r"(?<=\d)-?(?=[a-z]{3})", " "),
        (r"\b(no),? (?:(?:8|eight)(?=, \d)|wake(?=,))", r"\1 wait"),
    ]
]
_RUN_OF_NUMBERS = re.compile(r"(?<![\dd])\d+[-.:/]\d")  # "three, no, five" may come out as "3-0-5"


@dataclass(frozen=True)
class Reading:
    text: str
    doubtful: bool
    either: dict[str, str] = field(default_factory=dict)  # if one word is all the doubt: the text with each choice
    mended: bool = field(default=False, compare=False)  # these are not the words that Whisper gave


def tidy(text: str) -> str:
    """Whisper's spellings of dice and amounts ("2D-6", "3-tear"), as a person would type them."""
    for pattern, spelt in _SPELLINGS:
        text = pattern.sub(spelt, text)
    return text


class Mending:
    """The search for the best reading of one transcript."""

    def __init__(
        self,
        transcript: Transcript,
        lexicon: Lexicon,
        sense: Callable[[str], Sense],
        request_in: Callable[[str], str],
        *,
        overheard: bool,
    ) -> None:
        """`request_in` cuts a transcript down to what the table is to be told: all but the wake word."""
        self._transcript = transcript
        self._lexicon = lexicon
        self._sense_of = cache(sense)
        self._request_in = request_in
        self._overheard = overheard
        self._contested: dict[str, str] = {}  # readings that only just fit better than a likelier request, with it

    def reading(self) -> Reading:
        heard = self._transcript.text
        best = self._mend(heard)
        is_poor = self._score(best) < WORTH_A_SECOND_LISTEN or self._loss(best) > SAFE_LOSS
        if is_poor and self._transcript.clear and not self._overheard:  # search a noise, and a request turns up
            best = self._listen_again(best)
        settled, close = self._settle_rivals(best)
        request = self._request(settled)
        others = [self._request(other) for other in (close, self._contested.get(best)) if other]
        rivals = [other for other in (*others, *self._other_numbers(request)) if self._differ(request, other)]
        is_shaky = (
            not self._transcript.clear
            or (_numbers(best) != _numbers(heard) and self._loss(best) > 0)
            or self._loss(best) > SAFE_LOSS
            or self._lexicon.has_run_of_names(request)
            or bool(_RUN_OF_NUMBERS.search(request))
            or (self._score(best) < UNDERSTOOD and self._lexicon.nonwords(request) > 0)
            or (self._score(best) < UNDERSTOOD and best != heard and self._transcript.shaky)
        )
        either = {} if is_shaky or len(rivals) != 1 else _either(request, *rivals)
        return Reading(request, is_shaky or bool(rivals), either, mended=settled != heard)

    def _differ(self, request: str, other: str) -> bool:
        """A number that was taken back, or an orc who is not there, is nothing to ask about."""
        mine, its = self._sense_of(request), self._sense_of(other)
        return its.meaning != mine.meaning and its.score > WORTH_A_SECOND_LISTEN * mine.score

    def _other_numbers(self, request: str) -> list[str]:
        return [
            f"{request[: found.start()]}{value}{request[found.end() :]}"
            for token in self._transcript.tokens
            for value in token.rival_numbers
            for found in re.finditer(r"\d+|[a-zA-Z]+", request)
            if number_in(found[0]) == number_in(token.text)
        ]

    def _mend(self, text: str) -> str:
        sense = self._sense(text)
        if sense.score >= UNDERSTOOD:
            return text
        is_first_guess = text == self._transcript.text
        slips = self._lexicon.slips(text, self._transcript.choices_at if is_first_guess else lambda _: {})
        request = self._request_in(text)
        start = text.find(request)  # the wake word is no slip
        slips = [slip for slip in slips if start <= slip.start and slip.end <= start + len(request)]
        suspects = [slip for slip in slips if sense.spare & _words(text[slip.start : slip.end])]
        most_loss = MOST_LOSS_OVERHEARD if self._overheard else MOST_LOSS
        if sense.score >= BOUND:  # good as it stands, unless a word of its story is really one of the game's
            ranked = self._combinations(text, suspects[:MOST_SLIPS_TRIED])
            fitting = (each for each in ranked[:MOST_FITS] if self._loss(each) <= min(most_loss, SAFE_LOSS))
            return next(fitting, text)
        ranked = self._combinations(
            text, list(dict.fromkeys([*suspects[: MOST_SLIPS_TRIED - 4], *slips]))[:MOST_SLIPS_TRIED]
        )
        safe = (reading for reading in ranked[:MOST_FITS] if self._loss(reading) <= min(most_loss, SAFE_LOSS))
        best = next(safe, None) or min(ranked[:MOST_FITS], key=self._loss, default=text)
        for other in ranked[: ranked.index(best)] if ranked else []:
            if self._loss(other) <= min(most_loss, self._loss(best) + CONTESTED_WITHIN):
                self._contested.setdefault(best, other)
        return best if self._loss(best) <= most_loss else text

    def _combinations(self, text: str, slips: list[Slip]) -> list[str]:
        """The readings that the table understands better than `text`, and otherwise, best first."""

        def worth(chosen: frozenset[Slip]) -> float:
            return self._score(mended(text, chosen)) - COST_WEIGHT * sum(slip.cost for slip in chosen)

        tried: dict[frozenset[Slip], float] = {}
        kept: list[frozenset[Slip]] = [frozenset()]
        for _ in range(MOST_SLIPS_MENDED):
            grown = {
                (more := chosen | {slip}): worth(more)
                for chosen in kept
                for slip in slips
                if not any(slip.overlaps(other) for other in chosen)
            }
            tried |= grown
            kept = sorted(grown, key=grown.__getitem__, reverse=True)[:2]
            if not kept or self._score(mended(text, kept[0])) >= UNDERSTOOD:
                break
        readings = (mended(text, chosen) for chosen in sorted(tried, key=tried.__getitem__, reverse=True))
        return [reading for reading in readings if self._is_better(reading, text)]

    def _is_better(self, reading: str, text: str) -> bool:
        new, old = self._sense(reading), self._sense(text)
        return new.score >= old.score + LEAST_GAIN and (old.score < BOUND or new.meaning != old.meaning)

    def _settle_rivals(self, text: str) -> tuple[str, str | None]:
        """The prompt tips Whisper towards its own words, so like-sounding ones are heard again with both primed alike.

        Also gives the loser, if it was close. Only a rival that makes as good a request is a danger.
        """
        choices_at = self._transcript.choices_at if text == self._transcript.text else lambda _: {}
        for slip in self._lexicon.rivals(text, choices_at)[:MOST_RIVALS]:
            other = mended(text, [slip])
            if self._score(other) < max(self._score(text) - LEAST_GAIN, WORTH_A_SECOND_LISTEN):
                continue
            if self._sense(other).meaning == self._sense(text).meaning:
                continue
            prompt = f"{slip.meant}, {text[slip.start : slip.end].lower()}."
            lead = self._transcript.fit_after(prompt, other) - self._transcript.fit_after(prompt, text)
            if lead > -CLEAR_LEAD:
                winner, loser = (other, text) if lead > 0 else (text, other)
                return winner, loser if lead < CLEAR_LEAD else None
        return text, None

    def _listen_again(self, best: str) -> str:
        guesses = [
            guess
            for guess in self._transcript.second_guesses()
            if self._request_in(guess) and _words(guess) >= PIVOTS & _words(best)
        ]
        guess = max(guesses, key=self._score, default=best)
        if guess not in (best, self._transcript.text):
            guess = self._mend(guess)
        return guess if self._is_better(guess, best) and self._loss(guess) <= MOST_LOSS else best

    def _request(self, text: str) -> str:
        return tidy(self._request_in(text))

    def _sense(self, text: str) -> Sense:
        return self._sense_of(self._request(text))

    def _score(self, text: str) -> float:
        return self._sense(text).score

    def _loss(self, text: str) -> float:
        """What is no word at all cannot have been said, however well it fits."""
        if text == self._transcript.text:
            return 0.0
        mended_nonwords = self._lexicon.nonwords(self._transcript.text) - self._lexicon.nonwords(text)
        return self._transcript.loss(text) - NONWORD_ALLOWANCE * max(mended_nonwords, 0)


def _either(one: str, other: str) -> dict[str, str]:
    """Nothing, unless they differ in a single word."""
    words, others = (re.findall(r"[\w']+", text) for text in (one, other))
    differing = [pair for pair in zip(words, others, strict=False) if pair[0].lower() != pair[1].lower()]
    if len(words) != len(others) or len(differing) != 1:
        return {}
    spelt = [word if (value := number_in(word)) is None else str(value) for word in differing[0]]
    return dict(zip(spelt, (one, other), strict=True))


def _words(text: str) -> set[str]:
    return set(re.findall(r"[\w']+", text.lower()))


def _numbers(text: str) -> list[int]:
    return [number for word in re.findall(r"\d+|[a-zA-Z]+", text) if (number := number_in(word)) is not None]
