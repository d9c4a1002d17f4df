"""What Whisper made of an utterance, and how sure it was."""

from collections.abc import Callable
from dataclasses import dataclass

from num2words import num2words

NUMBER_WORDS: dict[str, int] = {num2words(value): value for value in [*range(21), *range(30, 100, 10)]}
SOUNDS_LIKE_NUMBER = {"won": 1, "to": 2, "too": 2, "for": 4, "fore": 4, "ate": 8}

# With a prompt, Whisper turns noise into well-formed requests. Its "no speech" score misses that; the mean
# log-probability of the tokens does not.
BELIEVABLE_ABOVE = -1.0
CLEAR_ABOVE = -0.65
SHAKY_BELOW, SOLID_ABOVE = -0.25, -0.06  # it often drops or swaps a word; it is seldom wrong

RIVAL_SHARE = 0.3  # other numbers with this share of the chosen one's probability make it doubtful


def number_in(word: str) -> int | None:
    word = word.strip().lower()
    return int(word) if word.isascii() and word.isdigit() else NUMBER_WORDS.get(word)


@dataclass(frozen=True)
class Token:
    text: str
    choices: dict[str, float]  # the likeliest tokens for this place, with their probabilities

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
    second_guesses: Callable[[], list[str]]  # other transcripts, from a slower and wider search
    fit_after: Callable[[str, str], float] = lambda prompt, text: 0.0  # `fit`, with another prompt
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

    def loss(self, text: str) -> float:
        """How much less likely Whisper finds these words than its own, in log-probability."""
        return 0.0 if text == self.text else self.fit(self.text) - self.fit(text)

    def choices_at(self, offset: int) -> dict[str, float]:
        """What else might have stood at this character of the text."""
        if "".join(token.text for token in self.tokens).strip() != self.text:
            return {}  # the text has been mended since
        end = -1  # the first token starts with a space, which the text does not
        for token in self.tokens:
            end += len(token.text)
            if end > offset:
                return token.choices
        return {}
