"""What Whisper made of an utterance, and how sure it was."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from num2words import num2words

NUMBER_WORDS: dict[str, int] = {num2words(value): value for value in [*range(21), *range(30, 100, 10)]}
SOUNDS_LIKE_NUMBER = {"won": 1, "to": 2, "too": 2, "for": 4, "fore": 4, "ate": 8}

# With a prompt, Whisper turns noise into well-formed requests. Its "no speech" score misses that; the mean
# log-probability of the tokens does not.
BELIEVABLE_ABOVE = -1.0
CLEAR_ABOVE = -0.65
SHAKY_BELOW = -0.25  # it often drops or swaps a word

RIVAL_SHARE = 0.3  # other numbers with this share of the chosen one's probability make it doubtful
_WORD = re.compile(r"[\w']+")


def number_in(word: str) -> int | None:
    word = word.strip().lower()
    return int(word) if word.isascii() and word.isdigit() else NUMBER_WORDS.get(word)


@dataclass(frozen=True)
class Token:
    text: str
    choices: dict[str, float]  # the likeliest tokens for this place, with their probabilities

    @property
    def sureness(self) -> float:
        """Its probability against other words. Another spelling, or a comma first, is no rival."""
        if (value := number_in(self.text)) is not None:
            same = self.numbers.get(value, 0.0)
        else:
            word = self.text.strip().lower()
            same = sum(chance for choice, chance in self.choices.items() if choice.strip().lower() == word)
        marks = sum(chance for choice, chance in self.choices.items() if not any(map(str.isalnum, choice)))
        return min(1.0, same / max(1 - marks, 1e-6)) if any(map(str.isalnum, self.text)) else 1.0

    @property
    def numbers(self) -> dict[int, float]:
        """The probability of each number here, however it is spelt: "8", "eight" and "ate" are no rivals."""
        chances: dict[int, float] = {}
        for choice, probability in self.choices.items():
            if (value := SOUNDS_LIKE_NUMBER.get(choice.strip().lower(), number_in(choice))) is not None:
                chances[value] = chances.get(value, 0.0) + probability
        return chances

    @property
    def rival_numbers(self) -> list[int]:
        """If this is a number and others were nearly as likely: those, the likeliest first."""
        if (chosen := number_in(self.text)) is None:
            return []
        others = self.numbers
        same = others.pop(chosen, 0.0)
        if sum(others.values()) <= RIVAL_SHARE * same:
            return []
        likeliest = sorted(others, key=others.__getitem__, reverse=True)
        return [value for value in likeliest if others[value] >= RIVAL_SHARE * others[likeliest[0]]]


@dataclass(frozen=True)
class Transcript:
    text: str
    tokens: list[Token]
    mean_log_probability: float
    finished: bool  # false if Whisper fell into a loop
    fit: Callable[[str], float]  # the log-probability that any given words are what was said
    muddy: bool = False  # the audio is not of one voice, so Whisper's confidence means little

    @property
    def believable(self) -> bool:
        return self.finished and self.mean_log_probability > BELIEVABLE_ABOVE and any(map(str.isalnum, self.text))

    @property
    def clear(self) -> bool:
        return self.mean_log_probability > CLEAR_ABOVE and not self.muddy

    @property
    def shaky(self) -> bool:
        return self.mean_log_probability < SHAKY_BELOW

    def sureness(self, text: str) -> float:
        """That of the least sure of these words, of those that Whisper gave."""
        return min((self._surenesses.get(word, 1.0) for word in _WORD.findall(text.lower())), default=1.0)

    @cached_property
    def _surenesses(self) -> dict[str, float]:
        pieces: list[tuple[str, float]] = []
        for token in self.tokens:
            begun, sureness = pieces.pop() if pieces and not token.text.startswith(" ") else ("", 1.0)
            pieces.append((begun + token.text.lower(), min(sureness, token.sureness)))
        pieces.sort(key=lambda piece: -piece[1])
        return {word: sureness for text, sureness in pieces for word in _WORD.findall(text)}

    def loss(self, text: str) -> float:
        """How much less likely Whisper finds these words than its own, in log-probability."""
        return 0.0 if text == self.text else self._own_fit - self.fit(text)

    @cached_property
    def _own_fit(self) -> float:
        """The tokens tell it for nothing, unless a wake word has been put back."""
        if "".join(token.text for token in self.tokens).strip() != self.text:
            return self.fit(self.text)
        return sum(math.log(max(token.choices.values())) for token in self.tokens)

    def choices_at(self, offset: int) -> dict[str, float]:
        """What else might have stood at this character of the text."""
        whole = "".join(token.text for token in self.tokens)
        end = self.text.find(whole.strip(" ."))  # a wake word may have been put before it since
        if end < 0:
            return {}
        end -= 1  # the first token starts with a space
        for token in self.tokens:
            end += len(token.text)
            if end > offset:
                return token.choices
        return {}
