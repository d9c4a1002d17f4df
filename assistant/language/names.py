"""Finds the characters in a sentence: by name, part of a name, nickname or plural."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from assistant.conversation.roster import Roster
from assistant.language.figures import with_numbers
from assistant.language.lexicon import Lexicon, compiled
from assistant.language.phrases import Phrases
from assistant.language.stems import stem
from assistant.language.tokens import SMALL_WORDS, Token, split

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_EXACT, _PLURAL, _PART = range(3)
_BEFORE_A_NAME = {"for", "at", "from", "to", "against", "versus", "and", "by", "have", "need", "want", "except", "on"}
_AFTER_A_NAME = {"is", "has", "'s", "and", ",", "will", "can", "must", "should", "rolled", "to", "versus", "against"}
_BEFORE_A_NOUN = {"a", "an", "his", "her", "its", "their", "your", "my", "'s", "of", "with", "another"}


def plurals(word: str) -> set[str]:
    endings = [("f", "ves"), ("fe", "ves"), ("y", "ies"), ("man", "men"), ("ouse", "ice"), ("", "s"), ("", "es")]
    return {word[: len(word) - len(old)] + new for old, new in endings if word.endswith(old)}


def _lows(name: str) -> tuple[str, ...]:
    return tuple(token.low for token in with_numbers(split(name)) if token.low != "#")


class Names:
    """The ways of saying what a roster holds."""

    def __init__(self, roster: Roster) -> None:
        self.sides = dict(roster.people)
        ways: dict[tuple[str, ...], list[tuple[int, str]]] = defaultdict(list)
        for said, name in [*((name, name) for name in self.sides), *roster.nicknames]:
            for rank, lows in _ways_to_say(_lows(said)):
                ways[lows].append((rank, name))
        self.people = Phrases(dict(ways))
        things = [(kind, way, way) for kind, name in roster.words for way in _ways_to_name(name)]
        self.things = compiled([*things, *((kind, name, name.replace(" ", "")) for kind, name in roster.words)])
        self.first_words = {lows[0] for name in self.sides if (lows := _lows(name))}
        self.numbered = {" ".join(lows) for lows in ways if len(lows) == 2 and lows[1].isdigit()}
        self.kinds = {kind for kind, _ in roster.words}
        self.words = {low for lows in ways for low in lows if low.isalpha() and low not in _ORDINALS}
        self.words |= {low for same in self.things.entries.values() for entry in same for low in entry.lows}

    def mark(self, tokens: Sequence[Token], text: str, lexicon: Lexicon) -> list[Token]:
        """The tokens, with each name as one person token."""
        longest: dict[int, tuple[int, list[tuple[int, str]]]] = {}
        for start, end, fits in self.people.find([token.low for token in tokens]):
            longest[start] = max(longest.get(start, (0, [])), (end, fits))
        result: list[Token] = []
        place = 0
        while place < len(tokens):
            end, fits = longest.get(place, (place + 1, []))
            if not fits or (end == place + 1 and not self._means_a_name(tokens, place, text, lexicon)):
                result.append(tokens[place])
                place += 1
                continue
            rank = min(fits)[0]
            names = tuple(dict.fromkeys(name for other, name in fits if other == rank))
            how = "each" if rank == _PLURAL else "name" if len(names) == 1 else "either"
            how = "each" if how == "either" and place and tokens[place - 1].low in ("each", "every") else how
            numbered = rank == _PART and all(name[-1].isdigit() for name in names)
            if numbered and _is_numbered(tokens, place, end):
                how, names, end = "stranger", (), end + 1  # "Orc 5", of two orcs
            said, start = " ".join(token.low for token in tokens[place:end]), tokens[place].start
            if how == "each" and (counted := _counting(result, len(names))):
                how, start = "either" if result[-counted].low in ("1", "one") else how, result[-counted].start
                del result[-counted:]
            result.append(Token(said, start, tokens[end - 1].end, "person", how, names))
            place = end
        return result

    def _means_a_name(self, tokens: Sequence[Token], place: int, text: str, lexicon: Lexicon) -> bool:
        """Whether a name that is also a game word or a small word ("Luck", "Will") is the name here."""
        token = tokens[place]
        nearby = [other.key for other in tokens[max(0, place - 2) : place + 3]]
        here = min(place, 2)
        in_phrase = any(
            start <= here < end
            and end - start > 1
            and any(entry.kind not in lexicon.vocabulary.loose for entry in found)
            for phrases in (lexicon.phrases, self.things)
            for start, end, found in phrases.find(nearby)
        )
        before = tokens[place - 1] if place else Token(".", 0, 0)
        after = tokens[place + 1].low if place + 1 < len(tokens) else "."
        if not in_phrase and token.low not in SMALL_WORDS and stem(token.low) not in lexicon.single_words:
            describes = before.low in _BEFORE_A_NOUN - {"with", "of", "'s"} and text[token.start].islower()
            return not (describes and _is_other_noun(after, lexicon))  # "a giant eagle"
        if before.low in _BEFORE_A_NOUN or before.kind == "number":
            return False
        capital = text[token.start].isupper()
        addressed = not before.low.isalpha() and not after.isalpha() and token.low not in SMALL_WORDS
        if capital and not in_phrase and (before.low.isalpha() or addressed or before.low == ","):
            return True
        opens = not before.low.isalpha() or before.low in SMALL_WORDS
        if opens and (after in _AFTER_A_NAME or (after.endswith("s") and not in_phrase)):
            return True
        if not after.isalpha():
            addressed = capital and before.low == ","
            led = before.low in _BEFORE_A_NAME | {"the"} and not in_phrase
            return addressed or led or (not place and len(tokens) == 1)
        return not in_phrase and (
            before.low == "the" or (not place and capital and after not in SMALL_WORDS and len(tokens) > 2)
        )


def _counting(before: list[Token], how_many: int) -> int:
    """How many words before a plural only count it: "one of the", "both of the", "the two"."""
    lows = [token.low for token in before[-3:]]
    if lows[1:] in (["of", "the"], ["of", "those"]) and lows[0] in ("1", "one", "both", "all", "each", str(how_many)):
        return 3
    return 1 if lows[-2:] in (["the", str(how_many)], ["all", str(how_many)]) else 0


def _is_other_noun(word: str, lexicon: Lexicon) -> bool:
    ordinary = word.isalpha() and word not in SMALL_WORDS and stem(word) not in lexicon.stems
    return ordinary and not word.endswith(("s", "ed", "ing", "ly"))


def _is_numbered(tokens: Sequence[Token], start: int, end: int) -> bool:
    return end < len(tokens) and tokens[end].kind == "number" and not (start and tokens[start - 1].low == "the")


def _ways_to_say(lows: tuple[str, ...]) -> list[tuple[int, tuple[str, ...]]]:
    lows = lows[1:] if lows[:1] == ("the",) and len(lows) > 1 else lows
    ways = [(_EXACT, lows)]
    base = lows
    if len(lows) > 1 and (lows[-1].isdigit() or len(lows[-1]) == 1):
        base, tag = lows[:-1], lows[-1]
        ways += [(_PART, base), (_EXACT, (*base, "number", tag)), (_PART, (base[-1], tag))]
        if tag.isdigit() and 1 <= int(tag) <= len(_ORDINALS):
            ways.append((_EXACT, (_ORDINALS[int(tag) - 1], *base)))
        ways += [(_PLURAL, (*base[:-1], plural)) for plural in plurals(base[-1])]
    if len(base) > 1:
        ways += [(_PART, (word,)) for word in (base[0], base[-1]) if word not in SMALL_WORDS and len(word) > 1]
        ways += [(_PLURAL, (plural,)) for plural in plurals(base[-1]) if base is not lows]
    return ways


def _ways_to_name(name: str) -> list[str]:
    name = "".join(letter if letter not in "#%@~" else " " for letter in name).strip()
    last = name.rpartition(" ")[2]
    return [name, last] if last != name and last.isalpha() and last not in SMALL_WORDS else [name]


@lru_cache(maxsize=32)
def names_in(roster: Roster) -> Names:
    return Names(roster)
