"""Finds the wake word, first or last in a sentence."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from assistant.errors import HenchmanError
from assistant.voice.sounds import distance, sound_of

NEAR = 0.15
NEAR_IF_SET_OFF = 0.3  # a word that stands apart, as a form of address does, may be further off
FAINT = 0.6  # near enough to ask Whisper whether it could have been the wake word
SHORTEST_TO_MISHEAR = 12  # in the length of its sound: "Max" must sound exact, or "makes" would wake it
_WORD = re.compile(r"[\w']+")
_FULL_STOP = re.compile(r"[.!?…]")
_MARKS = tuple(",.;:!?-–—…")
_GREETINGS = {"hey", "hi", "ok", "okay", "oh", "so", "and", "now", "right", "alright", "um", "uh", "well"}
# After one of these it is a person in the story: "Ralph pays his henchman".
_DETERMINERS = {"a", "an", "the", "my", "your", "his", "her", "its", "our", "their", "another", "each", "every"}


@dataclass(frozen=True)
class _Mention:
    before: str
    after: str
    plain: bool  # surely the wake word, even with no comma to set it off

    @property
    def leading(self) -> list[str]:
        """The words before it in its sentence."""
        return _WORD.findall(_FULL_STOP.split(self.before)[-1].lower())

    @property
    def opens_request(self) -> bool:
        is_first = set(self.leading) <= _GREETINGS and bool(_WORD.search(self.after))
        return is_first and (self.plain or self.after.startswith(_MARKS))

    @property
    def closes_request(self) -> bool:
        is_last = not _WORD.search(_FULL_STOP.split(self.after)[0])
        set_off = not self.leading or self.before.endswith(_MARKS)
        return is_last and (set_off or (self.plain and not _DETERMINERS.intersection(self.leading[-2:])))


class WakeWord:
    def __init__(self, word: str) -> None:
        if not sound_of(word):
            raise HenchmanError(f"The wake word {word!r} has no letters from A to Z. Choose a word to say aloud.")
        self.word = word.strip()
        self._most_words = len(self.word.split()) + 1  # "Hench man"
        self._furthest = NEAR_IF_SET_OFF if len(sound_of(word)) >= SHORTEST_TO_MISHEAR else 0.0

    def request_in(self, text: str, names: Iterable[str] = ()) -> str | None:
        """The part of `text` that is addressed to us: empty for the wake word alone, None if it was not said.

        `names` are the characters, one of whom may well be a henchman.
        """
        names = list(names)
        for mention in self._mentions(text, names):
            if mention.opens_request:
                rest = mention.after.lstrip(" ,.;:!?-–—…")
                again = self.request_in(rest, names)  # it is often said twice
                return rest if again is None else again
            if mention.closes_request:
                # Whisper's full stops cannot be trusted to mark where the request began, so all of it is kept.
                alone = set(_WORD.findall(mention.before.lower())) <= _GREETINGS
                return "" if alone else mention.before.rstrip(" ,.;:-")
        return None

    def restorations(self, text: str) -> list[str]:
        """What was said, if Whisper garbled the wake word ("enchantment, ...") or left it out."""
        words = list(_WORD.finditer(text))
        found = [(FAINT, f"{self.word}, {text}"), (FAINT, f"{text.rstrip('.')}, {self.word}.")]
        if len(words) <= self._most_words:
            found.append((self._apart(text.lower()), f"{self.word}."))
        for count in range(1, min(self._most_words + 1, len(words))):
            opening, closing = words[count - 1].end(), words[-count].start()
            found += [
                (self._apart(text[:opening].lower()), f"{self.word}, {text[words[count].start() :]}"),
                (self._apart(text[closing:].lower()), f"{text[: words[-count - 1].end()]}, {self.word}."),
            ]
        return [restored for apart, restored in sorted(found, key=lambda each: each[0]) if apart <= FAINT][:2]

    def _mentions(self, text: str, names: list[str]) -> Iterator[_Mention]:
        words = list(_WORD.finditer(text))
        name_words = {word for name in names for word in _WORD.findall(name.lower())}

        def heard(first: int, last: int) -> str:
            return text[words[first].start() : words[last].end()].lower()

        for first in range(len(words)):
            ends = range(first, min(first + self._most_words, len(words)))
            apart, last = min((self._apart(heard(first, end)), end) for end in ends)
            swallows_a_word = last > first and self._apart(heard(first + 1, last)) <= apart
            is_a_name = heard(first, last) in name_words
            if apart <= (0 if is_a_name else self._furthest) and not swallows_a_word:
                before, after = text[: words[first].start()].rstrip(), text[words[last].end() :].lstrip()
                yield _Mention(before, after, plain=apart <= NEAR and not is_a_name)

    def _apart(self, heard: str) -> float:
        is_possessive = heard.endswith("'s") and not self.word.endswith("s")
        return 1.0 if is_possessive or re.search(r"\d", heard) else distance(heard, self.word)
