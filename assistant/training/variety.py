"""Says a corpus line a little differently each time that it is drawn. It needs nothing but the dataset."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from assistant.training.amending import amended
from assistant.training.words import Example, Word, words_of

_GAMES_OWN = {"tested", "option", "their", "field", "condition"}  # swapped only within a game
_ALONE = {"rule", "follow_up", "more", "simpler", "example", "lesson", "steer_lesson", "help", "greet", "why", "repeat"}
_ALONE |= {
    "correct",
    "undo",
    "redo",
    "again",
    "modify",
    "note",
    "reminder",
    "make_table",
    "yes",
    "no",
    "cancel",
    "answer",
}
_CALLS = {"check", "save", "damage", "heal", "attack", "cast", "initiative", "next_round", "spotlight", "end_turn"}
_LEADS = [
    "okay",
    "ok ,",
    "so",
    "alright ,",
    "all right , so",
    "and",
    "right ,",
    "okay so",
    "now",
    "well ,",
    "yeah ,",
    "oh and",
]
_LETTERS = "abcdefghijklmnopqrstuvwxyz"


def _stretches(words: Sequence[Word]) -> list[list[Word]]:
    """Each slot, and each other word by itself."""
    stretches: list[list[Word]] = []
    for word in words:
        stretches += [[]] if word.begins or not word.role else []
        stretches[-1].append(word)
    return stretches


def _as_list(lines: Sequence[list[Word]], chance: random.Random) -> list[Word]:
    """Pasted one under the other, with numbers or bullets."""
    mark, first, words = chance.choice("..)-"), chance.choice([1, 1, 2, 3]), []
    for number, line in enumerate(lines, first):
        words += [Word("\n", ("line break",)), *[Word(str(number), ("number",))] * (mark != "-"), Word(mark), *line]
    return words[1:]


class Variety:
    def __init__(self, examples: Sequence[Example]) -> None:
        self.slots: dict[Any, list[list[Word]]] = defaultdict(list)
        self.joinable: dict[str, list[list[Word]]] = defaultdict(list)
        seen = set()
        for example in examples:
            words, game = words_of(example), example["game"]
            for stretch in _stretches(words):
                if (sort := self._sort(stretch, game)) and (key := (sort, *(w.low for w in stretch))) not in seen:
                    seen.add(key)
                    self.slots[sort].append(stretch)
            if self._joins(example) and len(words) < 22:
                self.joinable[game].append(words)

    @staticmethod
    def _joins(example: Example) -> bool:
        requests = example["requests"]
        plain = all(verb not in _ALONE and mood == "plain" for verb, mood, *_ in requests)
        return (
            plain
            and not example["context"]
            and (len(example["words"]) > 4 or (requests and requests[0][0] != "spotlight"))
        )

    @staticmethod
    def _sort(stretch: Sequence[Word], game: str) -> Any:
        """Slots of one sort can stand in each other's place. None for what is left as it is."""
        role, features = stretch[0].role, {feature for word in stretch for feature in word.features}
        verb = stretch[0].request and stretch[0].request[0]
        if role in ("who", "target", "other", "except"):
            names = frozenset(feature for feature in features if feature in ("name:name", "name:each", "name:either"))
            return (
                ("person", names)
                if names and all(any(f.startswith("name:") for f in w.features) for w in stretch)
                else None
            )
        if role in _GAMES_OWN:
            kinds = frozenset(
                feature for feature in features if feature.startswith("term:") and feature != "term:goes on"
            )
            return (role, verb, game, kinds, min(len(stretch), 3)) if kinds or role in ("tested", "condition") else None
        if role in ("amount", "value", "face", "goal", "void"):
            return (role, "dice" in features) if len(stretch) == 1 and features & {"number", "dice"} else None
        return (role, verb) if role and role != "secret" else None

    def drawn(self, example: Example, chance: random.Random) -> tuple[list[Word], set[str]]:
        """Its words, and its context."""
        words, game, context = words_of(example), example["game"], self._context(example, chance)
        if chance.random() < (0.6 if example["regression"] else 0.12):
            return words, context | {f"game:{game}"}
        words = self._swapped(words, game, chance)
        if self._joins(example) and len(words) < 20 and chance.random() < 0.08:
            words = self._with_second_thought(words, game, chance)
        if self._joins(example) and len(words) < 30 and "overheard" not in context and chance.random() < 0.2:
            other = self._swapped(chance.choice(self.joinable[game]), game, chance)
            first, second = (words, other) if chance.random() < 0.5 else (other, words)
            first = first[: len(first) - (first[-1].low in ".!" and not first[-1].role)]
            link = map(Word, chance.choice([".", ".", ",", ", and", "and", ", then", ";", ". then"]).split())
            words = _as_list([first, second], chance) if chance.random() < 0.1 else [*first, *link, *second]
        if chance.random() < 0.08:
            words = [*map(Word, chance.choice(_LEADS).split()), *words]
        words = self._blurred(self._transcribed(words, chance), chance)
        return words, context | ({f"game:{game}"} if chance.random() < 0.92 else set())

    def _context(self, example: Example, chance: random.Random) -> set[str]:
        """A request is still one while a question is open, and a call is still one when it is overheard."""
        context, verbs, draw = set(example["context"]), {verb for verb, *_ in example["requests"]}, chance.random()
        if context:
            return context - {"overheard"} if verbs and draw < 0.2 else context
        telling = len(example["words"]) > 3 or (verbs and not verbs & {"spotlight", "undo", "again", "example"})
        if draw < 0.2:
            return {"asked" if draw < 0.12 else "rule"} if telling else set()
        plain = all(mood == "plain" for _, mood, *_ in example["requests"]) and not {"i", "we"} & set(
            example["words"][:2]
        )
        clear = plain and not (verbs & {"check", "damage"} and len(example["words"]) < 4)  # "Stealth." is only talk
        return {"overheard"} if draw < (0.4 if verbs else 0.6) and verbs <= _CALLS and clear else set()

    def _swapped(self, words: list[Word], game: str, chance: random.Random) -> list[Word]:
        swapped: list[Word] = []
        for stretch in _stretches(words):
            old, others = stretch[0], self.slots.get(self._sort(stretch, game))
            if others and chance.random() < 0.4:
                stretch = [
                    Word(word.low, word.features, old.request, old.opens and not place, old.role, not place)
                    for place, word in enumerate(chance.choice(others))
                ]
            swapped += stretch
        return swapped

    def _with_second_thought(self, words: list[Word], game: str, chance: random.Random) -> list[Word]:
        stretches = _stretches(words)
        places = [place for place, each in enumerate(stretches) if self._sort(each, game) in self.slots]
        if not places or any(word.role in ("void", "text") for word in words):
            return words
        slot = stretches[place := chance.choice(places)]
        start, wrong = sum(map(len, stretches[:place])), chance.choice(self.slots[self._sort(slot, game)])
        return amended(words, start, start + len(slot), wrong, chance)

    @staticmethod
    def _transcribed(words: list[Word], chance: random.Random) -> list[Word]:
        """As a hasty typist or a speech recogniser might give it: in lower case, or with other punctuation."""
        draw = chance.random()
        if draw < 0.3 and len(words) < 60:
            dropped = ",.!?:;" if draw < 0.17 else "," if draw < 0.22 else ".!?"
            words = [
                word
                for word in words
                if word.low not in dropped or word.role or word.opens or "line break" in word.features
            ] or words
        elif draw < 0.36:
            words = [
                w._replace(low=chance.choice(",.")) if w.low in (",", ".", ":") and not w.role else w for w in words
            ]
        elif draw < 0.46 and words[-1].low[-1].isalnum():
            words = [*words, Word(chance.choice("....!"))]
        if chance.random() < 0.3:
            words = [
                word._replace(features=tuple(f for f in word.features if not f.startswith("case:"))) for word in words
            ]
        if chance.random() < 0.3:
            words[0] = words[0]._replace(
                features=(
                    *words[0].features,
                    *["case:title"] * ("case:title" not in words[0].features and words[0].low.isalpha()),
                )
            )
        return words

    @staticmethod
    def _blurred(words: list[Word], chance: random.Random) -> list[Word]:
        """With words that the lexicon lacks, names that are not at the table, and slips."""
        lost = ("term:",) * (chance.random() < 0.15) + ("name:",) * (chance.random() < 0.1)
        blurred = []
        for word in words:
            draw, low = chance.random(), word.low
            gone = (*lost, *["term:"] * (draw < 0.08))
            features = (
                tuple(feature for feature in word.features if not feature.startswith(gone)) if gone else word.features
            )
            if draw > 0.975 and len(words) > 4 and low.isalpha():
                low = "[MASK]"
            elif draw > 0.96 and len(low) > 3 and low.isalpha():
                cut = chance.randrange(1, len(low))
                low = low[:cut] + chance.choice(["", chance.choice(_LETTERS), low[cut] * 2]) + low[cut + 1 :]
            blurred.append(word._replace(low=low, features=features))
        return blurred
