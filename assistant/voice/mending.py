"""Mends a transcript by sound.

A mended reading must win twice: the table must understand it better, and Whisper must agree that the audio could
have been those words. The first alone would turn scene-setting into modifiers, and a stranger's name into a hero's.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from assistant.voice.slips import PIVOTS, Lexicon, Slip, mended
from assistant.voice.transcript import Transcript, number_in

# On the scale of the table's gauge.
UNDERSTOOD = 0.97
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
        (r"\b(no),? (?:(?:8|eight)(?=, \d)|(?:weight|wake|way)(?=,))", r"\1 wait"),
        (r"\bevery one\b(?! of)", "everyone"),
    ]
]
_PUNCTUATIONS: list[Callable[[str], str]] = [
    lambda text: re.sub(r"\.(?= )", ",", text),
    lambda text: re.sub(r"(?<=\d),(?= (?!no\b)[a-z]+\W*$)", "", re.sub(r"\.(?= )", ",", text)),
    lambda text: re.sub(r"[.,](?= )", "", text),
]
_RUN_OF_NUMBERS = re.compile(r"(?<![\dd])\d+[-.:/]\d")  # "three, no, five" may come out as "3-0-5"


@dataclass(frozen=True)
class Reading:
    text: str
    doubtful: bool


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
        gauge: Callable[[str], float],
        request_in: Callable[[str], str],
        *,
        overheard: bool,
    ) -> None:
        """`request_in` cuts a transcript down to what the table is to be told: all but the wake word."""
        self._transcript = transcript
        self._lexicon = lexicon
        self._gauge = cache(gauge)
        self._request_in = request_in
        self._overheard = overheard
        self._contested: set[str] = set()  # readings that only just fit better than a likelier request
        self._punctuate: Callable[[str], str] = str

    def reading(self) -> Reading:
        heard = self._transcript.text
        self._choose_punctuation(heard)
        best = self._mend(heard)
        is_poor = self._score(best) < WORTH_A_SECOND_LISTEN or self._loss(best) > SAFE_LOSS
        if is_poor and self._transcript.clear and not self._overheard:  # search a noise, and a request turns up
            best = self._listen_again(best)
        settled, is_close = self._settle_rivals(best)
        self._choose_punctuation(settled)
        request = self._punctuate(tidy(self._request_in(settled)))
        doubtful = (
            is_close
            or best in self._contested
            or self._transcript.has_doubtful_number
            or not self._transcript.clear
            or (_numbers(best) != _numbers(heard) and self._loss(best) > 0)
            or self._loss(best) > SAFE_LOSS
            or self._lexicon.has_run_of_names(request)
            or bool(_RUN_OF_NUMBERS.search(request))
            or (self._score(best) < UNDERSTOOD and self._lexicon.nonwords(request) > 0)
        )
        return Reading(request, doubtful)

    def _mend(self, text: str) -> str:
        if self._score(text) >= UNDERSTOOD:
            return text
        is_first_guess = text == self._transcript.text
        slips = self._lexicon.slips(text, self._transcript.choices_at if is_first_guess else lambda _: {})
        request = self._request_in(text)
        start = text.find(request)  # the wake word is no slip
        slips = [slip for slip in slips if start <= slip.start and slip.end <= start + len(request)]
        ranked = self._combinations(text, slips[:MOST_SLIPS_TRIED])
        most_loss = MOST_LOSS_OVERHEARD if self._overheard else MOST_LOSS
        safe = (reading for reading in ranked[:MOST_FITS] if self._loss(reading) <= min(most_loss, SAFE_LOSS))
        best = next(safe, None) or min(ranked[:MOST_FITS], key=self._loss, default=text)
        passed_over = ranked[: ranked.index(best)] if ranked else []
        if any(self._loss(other) <= min(most_loss, self._loss(best) + CONTESTED_WITHIN) for other in passed_over):
            self._contested.add(best)
        return best if self._loss(best) <= most_loss else text

    def _combinations(self, text: str, slips: list[Slip]) -> list[str]:
        """The readings that the table understands better than `text`, best first."""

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
        better = [chosen for chosen in tried if self._score(mended(text, chosen)) >= self._score(text) + LEAST_GAIN]
        return [mended(text, chosen) for chosen in sorted(better, key=tried.__getitem__, reverse=True)]

    def _settle_rivals(self, text: str) -> tuple[str, bool]:
        """The prompt tips Whisper towards its own words, so like-sounding ones are heard again with both primed alike.

        Also says whether that was close. Only a rival that makes as good a request is a danger.
        """
        choices_at = self._transcript.choices_at if text == self._transcript.text else lambda _: {}
        for slip in self._lexicon.rivals(text, choices_at)[:MOST_RIVALS]:
            other = mended(text, [slip])
            if self._score(other) < max(self._score(text) - LEAST_GAIN, WORTH_A_SECOND_LISTEN):
                continue
            prompt = f"{slip.meant}, {text[slip.start : slip.end].lower()}."
            lead = self._transcript.fit_after(prompt, other) - self._transcript.fit_after(prompt, text)
            if lead > -CLEAR_LEAD:
                return (other if lead > 0 else text), lead < CLEAR_LEAD
        return text, False

    def _listen_again(self, best: str) -> str:
        guesses = [
            guess
            for guess in self._transcript.second_guesses()
            if self._request_in(guess) and _pivots(guess) >= _pivots(best)
        ]
        guess = max(guesses, key=self._score, default=best)
        if guess not in (best, self._transcript.text):
            guess = self._mend(guess)
        is_better = self._score(guess) >= self._score(best) + LEAST_GAIN
        return guess if is_better and self._loss(guess) <= MOST_LOSS else best

    def _score(self, text: str) -> float:
        return self._gauge(self._punctuate(tidy(self._request_in(text))))

    def _choose_punctuation(self, text: str) -> None:
        """Whisper puts a stop or a comma wherever the speaker takes a breath: "Orc 2. Luck, save"."""
        request = tidy(self._request_in(text))
        for punctuate in _PUNCTUATIONS:
            so_far = self._gauge(self._punctuate(request))
            if so_far < UNDERSTOOD and self._gauge(punctuate(request)) >= so_far + LEAST_GAIN:
                self._punctuate = punctuate

    def _loss(self, text: str) -> float:
        """What is no word at all cannot have been said, however well it fits."""
        if text == self._transcript.text:
            return 0.0
        mended_nonwords = self._lexicon.nonwords(self._transcript.text) - self._lexicon.nonwords(text)
        return self._transcript.loss(text) - NONWORD_ALLOWANCE * max(mended_nonwords, 0)


def _pivots(text: str) -> set[str]:
    return PIVOTS.intersection(re.findall(r"[\w']+", text.lower()))


def _numbers(text: str) -> list[int]:
    return [number for word in re.findall(r"\d+|[a-zA-Z]+", text) if (number := number_in(word)) is not None]
