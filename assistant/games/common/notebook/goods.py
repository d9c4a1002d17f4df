"""Reads what is being counted, and how many: "30 gold", "an arrow", "all her gems", "his rations to 3"."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

from assistant.games.common.nouns import singular
from assistant.games.kit.old import Mention, Model, Refusal, Said, Scene
from assistant.games.kit.records import SHEET

if TYPE_CHECKING:
    from assistant.games.kit.old import Game

ALL = "all"
MAX_WORDS = 3  # in a counter's name
_ONE = {"a", "an", "another"}
_BEFORE_A_NAME = {"more", "extra", "fewer", "less", "of", "his", "her", "their", "its", "my", "your", "the", "new"}
_BEFORE_A_NAME |= {"pieces", "piece", "spare", "last"}
_AFTER_A_NAME = {"against", "versus", "at", "on", "in", "into", "to", "from", "for", "with", "by", "as", "and", "of"}
_AFTER_A_NAME |= {"each", "left", "now", "back", "off", "up", "down", "behind", "between", "among", "is", "are", "a"}
_AFTER_A_NAME |= {"secretly", "privately", "instead", "again", "too", "does", "do", "has", "have", "the"}
_MONEY = {"gp": "gold", "sp": "silver", "cp": "copper", "gold": "gold", "silver": "silver", "copper": "copper"}
_UNCOUNTED = {*_MONEY, "platinum", "ammo", "ammunition", "money", "food", "water", "oil"}
_COINS = {"piece", "coin"}


class Goods(Model):
    name: str  # lower case and plural, as on a sheet
    count: str  # a number, dice or ALL
    price: bool = False  # it goes the other way: the gold in "buys 20 arrows for 2 gold"

    def __str__(self) -> str:
        return amount_of(int(self.count), self.name) if self.count.isdigit() else f"{self.count} {self.name}"


def amount_of(count: int, name: str) -> str:
    return f"{count:,} {singular(name) if count == 1 else name}" if count else f"no {name}"


@cache
def _usual(game: Game) -> frozenset[str]:
    """What any table counts, and so needs no confirming."""
    return frozenset(singular(phrase.split()[-1]) for _, phrase in game.vocabulary.phrases("supply"))


@cache
def _resources(game: Game) -> frozenset[str]:
    vocabulary = game.vocabulary
    figures = [kind for kind, path in game.fields.items() if "{}" in path]
    phrases = [phrase for kind in (*figures, "unit", "resource") for _, phrase in vocabulary.phrases(kind)]
    names = [phrase.removeprefix("# ").removeprefix("a ") for phrase in phrases]
    return frozenset(singular(name.replace("_", " ")) for name in (*names, *game.sheet.__fields__))


def is_resource(game: Game, name: str) -> bool:
    """Whether the game keeps count of that itself: in a sheet's field, or as a `resource` in its vocabulary."""
    return singular(name) in _resources(game)


def held_names(scene: Scene[Any, Any]) -> set[str]:
    return {name for who in scene.cast.names for name in scene.records.peek(SHEET + who)["counters"]}


def _plural(name: str) -> str:
    if name.split()[-1] in _UNCOUNTED or singular(name) != name:
        return name
    if name.endswith("y") and name[-2:-1] not in "aeiou":
        return name[:-1] + "ies"
    if name.endswith(("knife", "loaf")):
        return name.removesuffix("e")[:-1] + "ves"
    return name + ("es" if name.endswith(("s", "x", "ch", "sh")) else "s")


def _nouns_from(said: Said, scene: Scene[Any, Any], place: int, known: set[str]) -> list[str]:
    people = {i for m in said.find("person") if m.value != "stranger" for i in range(m.start, m.end)}
    loose = scene.game.vocabulary.loose - {"sheet_field", "resource"}
    terms = {m.start for m in said.mentions if m.kind not in loose}
    words: list[str] = []
    for i, word in enumerate(said.words[place : place + MAX_WORDS + 1], place):
        following = singular(said.low(i + 1))
        describes = len(word.low) > 4 and following in known and not words
        noun = word.plain or singular(word.low) in known | _COINS or i in terms or describes
        if i in people or not word.low.isalpha() or word.low in _AFTER_A_NAME or not noun:
            break
        words.append(word.low)
    return words


def name_at(said: Said, scene: Scene[Any, Any], place: int, *, one: bool = False) -> tuple[str, int]:
    """The counter's name that starts there, or "", and where it ends. With `one`, "gold ring" is not gold."""
    held = held_names(scene)
    known = {*_usual(scene.game), *(singular(word) for name in held for word in name.split())}
    while said.low(place) in _BEFORE_A_NAME:
        place += 1
    words = _nouns_from(said, scene, place, known)
    heads = [n for n, word in enumerate(words, 1) if singular(word) in known | _COINS or singular(word) != word]
    words = words[: heads[-1]] if heads and not one else words
    end = place + len(words)
    if len(words) == 2 and words[0] in _MONEY and singular(words[1]) in _COINS:
        words = words[:1]
    elif (
        one
        and len(words) == 1
        and words[0] in _MONEY
        and said.low(end).isalpha()
        and said.low(end) not in _AFTER_A_NAME
    ):
        words, end = [*words, said.low(end)], end + 1
    if not (name := " ".join(words)):
        return "", end
    spellings = (name, _MONEY.get(name), *(short for short, metal in _MONEY.items() if metal == name))
    same = [other for each in spellings for other in sorted(held) if each and singular(other) == singular(each)]
    return (same[0] if same else _plural(_MONEY.get(name, name))), end


def _amounts(said: Said) -> Iterator[tuple[int, int, str]]:
    """Each (start, end, count) of words that say how many."""
    figures = {m.start: m for m in said.find("number", "dice")}
    for place, word in enumerate(said.words):
        if place in figures:
            yield place, place + 1, str(figures[place].value)
        elif word.low in _ONE or (word.low == "last" and place + 1 not in figures):
            yield place, place + 1, "1"
        elif word.low == ALL:
            yield place, place + 1, ALL
        elif word.low == "no" or (word.low, said.low(place + 1)) == ("out", "of"):
            yield place, place + 1, "0"


def read_goods(said: Said, scene: Scene[Any, Any]) -> list[dict[str, Any]] | None:
    sure: list[tuple[Goods, Mention]] = []
    unsure: list[tuple[Goods, Mention]] = []
    held = held_names(scene)
    for start, after, count in _amounts(said):
        name, end = name_at(said, scene, after, one=count == "1")
        if not name and said.low(start - 1) in ("to", "is", "at", "now") and count.isdigit():
            name = _named_earlier(said, scene, start)
        if not name or (count == "0" and start < (said.verb.start if said.verb else 0)):
            continue
        if said.low(start - 1) == "minus":
            raise Refusal("A counter takes whole numbers, from 0 up. Say 'gains' or 'spends' for a change.")
        goods = Goods(name=name, count=count, price=said.low(start - 1) == "for")
        usual = name in held or singular(name.split()[-1]) in _usual(scene.game)
        if usual or said.low(start) not in _ONE or not (sure or unsure):
            (sure if usual else unsure).append((goods, Mention("goods", name, start, end)))
    # "A pouch with 30 gold" is only the gold, but "3 gems and 2 keys" is both.
    found = sure + [(goods, words) for goods, words in unsure if not sure or said.low(words.start) not in _ONE]
    if len(found) > len(sure):
        scene.doubt()
    for goods, words in found:
        if is_resource(scene.game, goods.name) or is_resource(scene.game, goods.name.split()[-1]):
            what = said.written(words.start, words.end)
            raise Refusal(f"{scene.game.title} has its own way to keep '{what}', so I made no counter. Try 'help'.")
        said.use(words, *(m for m in said.mentions if words.start <= m.start < words.end))
    return [goods.dump() for goods, _ in sorted(found, key=lambda pair: pair[1].start)] or None


def _named_earlier(said: Said, scene: Scene[Any, Any], before: int) -> str:
    """As in "set Ralph's gold to 50"."""
    owners = [i for i in range(before) if said.low(i) in ("'s", "his", "her", "their", "my")]
    return name_at(said, scene, owners[-1] + 1)[0] if owners else ""
