"""Finds the places in a transcript where a name or a game word may have been misheard."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from assistant.language.typos import is_english
from assistant.voice.sounds import sound_of
from assistant.voice.transcript import SOUNDS_LIKE_NUMBER, number_in

NEAR = 0.4  # in sound
FAR = 0.6  # still worth a try, if Whisper itself thought of the word's beginning
THOUGHT_OF = 0.003  # the least probability of a rival that is worth the time of hearing again
MOST_WORDS = 3
TRIES_PER_PLACE = 4
KNOWN_WORD_PENALTY = 0.15
_WORD = re.compile(r"[\w']+")
_NUMBER_SLIPS = {word: str(value) for word, value in SOUNDS_LIKE_NUMBER.items()} | {"2": "to", "4": "for"}
# A request turns on these, so mending never takes one away.
PIVOTS = {"no", "not", "don't", "doesn't", "didn't", "never", "without", "except", "sorry", "if", "plus", "minus"}


@dataclass(frozen=True)
class Slip:
    start: int
    end: int
    meant: str
    cost: float  # 0 for a perfect homophone

    def overlaps(self, other: "Slip") -> bool:
        return self.start < other.end and other.start < self.end


def mended(text: str, slips: Iterable[Slip]) -> str:
    for slip in sorted(slips, key=lambda slip: -slip.start):
        text = text[: slip.start] + slip.meant + text[slip.end :]
    return text


class Lexicon:
    """The names and words that a table is likely to say."""

    def __init__(self, names: Iterable[str], words: Iterable[str]) -> None:
        names = list(names)
        either = "|".join(map(re.escape, names)) or "(?!)"
        self._run_of_names = re.compile(rf"^({either}), (?!\1\b)({either})\b(?!.*\band\b)", re.IGNORECASE)
        name_parts = [part for name in names for part in _WORD.findall(name)]
        self._names = {part.lower() for part in name_parts}
        corrections = [f"mean {part}" for part in name_parts]  # a lost correction would be a wrong act
        self._phrases = [phrase for phrase in dict.fromkeys([*name_parts, *words, *corrections]) if _is_sayable(phrase)]
        self._by_lower = {phrase.lower(): phrase for phrase in self._phrases}
        self._sounds = [sound_of(phrase) for phrase in self._phrases]
        self._known = {word.lower() for phrase in self._phrases for word in _WORD.findall(phrase)}

    def slips(self, text: str, choices_at: Callable[[int], dict[str, float]]) -> list[Slip]:
        """The possible slips, likeliest first. `choices_at` gives Whisper's other choices at a character."""
        words = list(_WORD.finditer(text))
        found = [
            Slip(*word.span(), _NUMBER_SLIPS[key], 0.2) for word in words if (key := word[0].lower()) in _NUMBER_SLIPS
        ]
        for first, word in enumerate(words):
            for last in words[first : first + MOST_WORDS]:
                if number_in(last[0]) is not None or not _is_sayable(last[0]) or last[0].lower() in PIVOTS:
                    break
                found += self._slips_at(text, word.start(), last.end(), choices_at(word.start()))
        return sorted(found, key=lambda slip: slip.cost)

    def rivals(self, text: str, choices_at: Callable[[int], dict[str, float]]) -> list[Slip]:
        """Where one game word may stand for another that sounds like it, and that Whisper also thought of."""
        found = []
        for word in _WORD.finditer(text):
            heard = word[0].lower()
            if heard not in self._by_lower or heard in self._names | PIVOTS:
                continue
            runners_up = sorted(choices_at(word.start()).items(), key=lambda choice: -choice[1])[1:]
            begun = tuple(
                start.strip().lower() for start, chance in runners_up if chance > THOUGHT_OF and start.strip()
            )
            found += [
                Slip(*word.span(), other, apart)
                for other, apart in self._sounding_like(heard)
                if apart <= NEAR and other.isalpha() and other.islower() and other.startswith(begun)
                if other[:3] != heard[:3]  # forms of one word
            ]
        return sorted(found, key=lambda slip: slip.cost)

    def has_run_of_names(self, text: str) -> bool:
        """Two at the start, with no "and" to come. Primed with the names, Whisper may hear one in other words."""
        return bool(self._run_of_names.search(text))

    def nonwords(self, text: str) -> int:
        """How many words are neither English nor this table's. Capitalised ones may be a stranger's name."""
        words = [word.lower() for word in re.findall(r"\b(?:[a-z]{2,}|[A-Z]{2,})\b(?!')", text)]
        return sum(word not in self._known and not is_english(word) for word in words)

    def _slips_at(self, text: str, start: int, end: int, choices: dict[str, float]) -> list[Slip]:
        heard = text[start:end]
        words = _WORD.findall(heard.lower())
        if self._names.intersection(words):
            return []  # one character is never mended into another
        penalty = KNOWN_WORD_PENALTY * sum(word in self._known for word in words)
        beginnings = {choice.strip().lower(): chance for choice, chance in choices.items() if choice.strip()}
        starts_sentence = not text[:start].rstrip() or text[:start].rstrip()[-1] in ".!?"
        slips = []
        # What Whisper itself nearly wrote in place of one word counts, however unlike the spellings sound.
        runners_up = {self._by_lower[word]: FAR for word in beginnings if word in self._by_lower and len(words) == 1}
        alike = runners_up | self._with_an_s(heard) | dict(self._sounding_like(heard)) | self._run_together(heard)
        for phrase, apart in alike.items():
            if _WORD.findall(phrase.lower()) == words or _is_part(phrase, words):
                continue
            if phrase.startswith("mean ") and not words[0].startswith("mean"):
                continue
            considered = any(len(begun) > 1 and phrase.lower().startswith(begun) for begun in beginnings)
            if considered or apart <= NEAR:
                meant = phrase[0].upper() + phrase[1:] if starts_sentence else phrase
                slips.append(Slip(start, end, meant, penalty + apart * (0.6 if considered else 1)))
        return sorted(slips, key=lambda slip: slip.cost)[:TRIES_PER_PLACE]

    def _with_an_s(self, heard: str) -> dict[str, float]:
        """The lexicon has "take", and "ticks" was "takes"."""
        near = self._sounding_like(heard[:-1]) if heard.endswith("s") else ()
        return {f"{word}s": apart for word, apart in near if word.isalpha() and word.islower() and word[-1] != "s"}

    def _run_together(self, heard: str) -> dict[str, float]:
        """A word that is none may be two: "decksave"."""
        low = heard.lower()
        if not low.isalpha() or low in self._known or is_english(low):
            return {}
        cuts = [cut for cut in range(2, len(low) - 2) if low[cut:] in self._known]
        return {f"{word} {low[cut:]}": apart for cut in cuts for word, apart in self._sounding_like(low[:cut])}

    def _sounding_like(self, heard: str) -> Iterator[tuple[str, float]]:
        scorer = Levenshtein.normalized_distance
        for _, apart, index in process.extract(
            sound_of(heard), self._sounds, scorer=scorer, score_cutoff=FAR, limit=40
        ):
            yield self._phrases[index], apart


def _is_sayable(phrase: str) -> bool:
    return bool(sound_of(phrase)) and not re.search(r"\d", phrase)


def _is_part(phrase: str, words: list[str]) -> bool:
    """Whether the phrase would only drop words from what was heard, or add words to it."""
    meant = set(_WORD.findall(phrase.lower()))
    return meant < set(words) or meant > set(words)
