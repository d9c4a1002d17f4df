"""Finds the places in a transcript where a word may have been misheard, and what might have been said there."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from assistant.language.typos import is_english
from assistant.voice import phrasing
from assistant.voice.sounds import sound_of
from assistant.voice.transcript import NUMBER_WORDS, number_in

NEAR, FAR = 0.45, 0.6  # the share of its sounds that may change: into any common word, and into this table's own
MOST_SOUNDS = 4
LEAST_LENGTH = 0.7  # against what was heard. Whisper hardly minds a word that is left out
CONSIDERED = 0.6  # what is left of the cost, if Whisper itself thought of the word's beginning
THOUGHT_OF = 0.02  # the least probability at which any word that Whisper nearly wrote is tried
MOST_WORDS = 3
TRIES_PER_PLACE = 8
NEARLY_WRITTEN, KNOWN_WORD_PENALTY = 0.5, 0.25
_WORD = re.compile(r"[\w']+")
_NUMBER_SLIPS = {"2": "to", "4": "for"}
# A request turns on these, so mending never takes one away.
PIVOTS = {"no", "not", "don't", "doesn't", "didn't", "never", "without", "except", "sorry", "if", "plus", "minus"}


@dataclass(frozen=True)
class Slip:
    start: int
    end: int
    meant: str
    cost: float  # about how many sounds must have been misheard

    def overlaps(self, other: "Slip") -> bool:
        return self.start < other.end and other.start < self.end


def mended(text: str, slips: Iterable[Slip]) -> str:
    for slip in sorted(slips, key=lambda slip: -slip.start):
        text = text[: slip.start] + slip.meant + text[slip.end :]
    return text


class _Stock:
    """Phrases, to be found by sound."""

    def __init__(self, phrases: Iterable[str], reach: float) -> None:
        self.phrases = list(filter(_is_sayable, dict.fromkeys(phrases)))
        self._sounds = list(map(sound_of, self.phrases))
        self._reach = reach

    def like(self, heard: str) -> Iterator[tuple[str, float]]:
        """Each with how many sounds differ. A sound is two characters."""
        sound, scorer = sound_of(heard), Levenshtein.distance
        near = process.extract(sound, self._sounds, scorer=scorer, score_cutoff=2 * MOST_SOUNDS, limit=TRIES_PER_PLACE)
        for other, apart, index in near:
            if apart <= self._reach * max(len(sound), len(other)) and len(other) >= LEAST_LENGTH * len(sound):
                yield self.phrases[index], apart / 2


@cache
def _common() -> list[_Stock]:
    runs = phrasing.shipped()
    return [_Stock([*runs.common, *NUMBER_WORDS], NEAR), _Stock(runs.pairs, NEAR)]


class Lexicon:
    """The names and words that a table is likely to say."""

    def __init__(self, names: Iterable[str], words: Iterable[str]) -> None:
        names, words = list(names), list(words)
        either = "|".join(map(re.escape, names)) or "(?!)"
        self._run_of_names = re.compile(rf"^({either}), (?!\1\b)({either})\b(?!.*\band\b)", re.IGNORECASE)
        parts = [part for name in names for part in _WORD.findall(name)]
        self._names = {part.lower() for part in parts}
        several = [f"{name[:-2]}s" for name in names if name.endswith(" 2")]
        # A name runs into the word before it: "and Jin" is heard as "engine". A lost "I mean" would be a wrong act.
        led = [f"{lead} {part}" for lead in (*phrasing.shipped().before_names, "mean") for part in parts]
        # Apart, so that this table's own are never crowded out.
        self._stocks = [_Stock([*parts, *several], FAR), _Stock(words, FAR), _Stock(led, NEAR), *_common()]
        self._by_lower = {phrase.lower(): phrase for stock in reversed(self._stocks) for phrase in stock.phrases}
        self._known = self._names.union(_WORD.findall(" ".join(words).lower()))

    def slips(self, text: str, choices_at: Callable[[int], dict[str, float]]) -> list[Slip]:
        """`choices_at` gives Whisper's other choices at a character."""
        words = list(_WORD.finditer(text))
        found = [Slip(*word.span(), _NUMBER_SLIPS[word[0]], 0) for word in words if word[0] in _NUMBER_SLIPS]
        for first, word in enumerate(words):
            choices = {
                choice.strip().lower(): chance
                for choice, chance in sorted(choices_at(word.start()).items(), key=lambda each: each[1])
            }
            found += self._nearly_written(word, choices)
            for last in words[first : first + MOST_WORDS]:
                if (
                    number_in(last[0]) is not None
                    or not _is_sayable(last[0])
                    or last[0].lower() in self._names | PIVOTS
                ):
                    break  # one character is never mended into another, nor one number
                found += self._slips_at(text, word.start(), last.end(), tuple(each for each in choices if each[1:]))
        return found

    def has_run_of_names(self, text: str) -> bool:
        """Two at the start, with no "and" to come. Primed with the names, Whisper may hear one in other words."""
        return bool(self._run_of_names.search(text))

    def names_in(self, text: str) -> set[str]:
        return {word for word in _WORD.findall(text.lower()) if word in self._names and not word.isdigit()}

    def nonwords(self, text: str) -> set[str]:
        """The words that are neither English nor this table's. Capitalised ones may be a stranger's name."""
        words = {word.lower() for word in re.findall(r"\b(?:[a-z]{2,}|[A-Z]{2,})\b(?!')", text)}
        return {word for word in words - self._known if not is_english(word)}

    def _nearly_written(self, word: re.Match[str], choices: dict[str, float]) -> list[Slip]:
        """Whisper's other choices count, however unlike the spellings sound."""
        heard = word[0].lower()
        if heard in self._names | PIVOTS:
            return []
        others = (
            choice for choice, chance in choices.items() if chance > THOUGHT_OF and _stems([choice]) != _stems([heard])
        )
        meant = (self._by_lower[other] for other in others if other in self._by_lower)
        is_a_number = number_in(heard) is not None
        return [
            Slip(*word.span(), each, NEARLY_WRITTEN) for each in meant if not is_a_number or number_in(each) is None
        ]

    def _slips_at(self, text: str, start: int, end: int, beginnings: tuple[str, ...]) -> Iterator[Slip]:
        heard = text[start:end]
        words = _WORD.findall(heard.lower())
        penalty = KNOWN_WORD_PENALTY * sum(word in self._known for word in words) * len(words)
        starts_sentence = heard[0].isupper() and text[:start].rstrip()[-1:] in ".!?"
        for phrase, apart in (self._with_an_s(heard) | self._like(heard) | self._run_together(heard)).items():
            meant = phrase.lower().split()
            if _stems(meant) <= _stems(words) or _stems(meant) >= _stems(words):
                continue  # it would only drop words, add them, or change an ending
            if meant[0] == "mean" and not words[0].startswith("mean"):
                continue
            cost = penalty + apart * (CONSIDERED if meant[0].startswith(beginnings) else 1)
            yield Slip(start, end, phrase[0].upper() + phrase[1:] if starts_sentence else phrase, cost)

    def _with_an_s(self, heard: str) -> dict[str, float]:
        """The lexicon has "take", and "ticks" was "takes"."""
        near = self._like(heard[:-1]) if heard.endswith("s") else {}
        return {f"{word}s": apart for word, apart in near.items() if word in self._known and word[-1] != "s"}

    def _run_together(self, heard: str) -> dict[str, float]:
        """A word that is none may be two: "decksave"."""
        low = heard.lower()
        if not low.isalpha() or low in self._known or is_english(low):
            return {}
        cuts = [cut for cut in range(2, len(low) - 2) if low[cut:] in self._known]
        return {f"{word} {low[cut:]}": apart for cut in cuts for word, apart in self._like(low[:cut]).items()}

    def _like(self, heard: str) -> dict[str, float]:
        return {phrase: apart for stock in self._stocks for phrase, apart in stock.like(heard)}


def _stems(words: list[str]) -> set[str]:
    return {word.removesuffix("s") for word in words}


def _is_sayable(phrase: str) -> bool:
    return bool(sound_of(phrase)) and not re.search(r"\d", phrase)
