"""A whole dice expression as a single token, whose value is notation for assistant.dice."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from assistant.language.tokens import SMALL_WORDS, TERM, Token

Found = tuple[int, str]  # where it ends, and its notation

_SIGNS = {
    **{"plus": "+", "add": "+", "and add": "+", "minus": "-", "subtract": "-", "and subtract": "-"},
    **{"*": "*", "x": "*", "×": "*", "times": "*", "multiplied by": "*"},
    **{"/ /": "//", "/": "/", "÷": "/", "divided by": "/"},
    **{"* *": "**", "^": "^", "%": "%"},  # kept so that they are refused, and not passed over
}
_SIGN = "|".join(map(re.escape, sorted(_SIGNS, key=len, reverse=True)))
_PLURALS = ("ones", "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens")
_FACE = rf"(?:an? )?(?:\d+(?: '?s)?|{'|'.join(_PLURALS)})"
_UP, _DOWN = "more|higher|better|above|over|up", "less|lower|below|under"
_FACES = rf"(?P<faces>{_FACE}(?: (?:, |and |or ){_FACE})*(?: (?:or|and) (?:{_UP}|{_DOWN})| plus(?! \d))?)"
_END = r"(?P<end>highest|high|best|top|higher|lowest|low|worst|bottom|lower)"
_HOW_MANY = r"(?: (?P<after>\d+)(?! times))?(?: (?:one|die|dice|rolls?|results?))?"
_LEAD = r"(?:, )?(?P<bracket>\( )?(?:(?:and|but|with|at|then) )?"
_ROLLING = {"roll", "rolls", "r", "throw", "of", "on"}
_WINDOW = 24  # tokens
_DEEPEST = 8  # brackets
_LONGEST = 130  # letters: past what assistant.dice takes, so what is cut short here is refused there


def with_dice(tokens: Sequence[Token]) -> list[Token]:
    """As in "2d6+1", "two d8 minus 3", "4d6 drop the lowest", "half of 3d6" and "percentile"."""
    dice = {place for place in range(len(tokens)) if _die(tokens, place)}
    result: list[Token] = []
    place = 0
    while place < len(tokens):
        found = (place + 1, f"1d{tokens[place].low}") if _is_die_by_size(tokens, place) else None
        is_near = not dice.isdisjoint(range(place, place + _WINDOW))
        if found := (is_near and _roll(tokens, place)) or found:
            result.append(Token(found[1], tokens[place].start, tokens[found[0] - 1].end, "dice", found[1]))
        else:
            result.append(tokens[place])
        place = found[0] if found else place + 1
    return result


def _match(pattern: str, tokens: Sequence[Token], place: int) -> tuple[int, re.Match[str]] | None:
    """Patterns see words with a space between them, numbers as digits, and no names."""
    words = " ".join("@" if token.kind == "person" else token.low for token in tokens[place : place + _WINDOW])
    found = re.match(rf"(?:{pattern})(?= |$)", words)
    return (place + len(found[0].split()), found) if found else None


def _touch(tokens: Sequence[Token], first: int, last: int) -> bool:
    return all(left.end == right.start for left, right in pairwise(tokens[first : last + 1]))


def _roll(tokens: Sequence[Token], place: int) -> Found | None:
    repeat = _match(r"(\d+) [x#]", tokens, place)
    if repeat and _touch(tokens, place, place + 1) and (each := _single_roll(tokens, place + 2)):
        return each[0], f"{repeat[1][1]}#{each[1]}"
    return _single_roll(tokens, place)


def _single_roll(tokens: Sequence[Token], place: int) -> Found | None:
    """A sum with dice in it, and the words on either side that change it."""
    for pattern, change in _BEFORE:
        if (lead := _match(pattern, tokens, place)) and (found := _sum(tokens, lead[0])) and _has_dice(found[1]):
            end, notation = _instructed(tokens, found[0], found[1], until=_ROUNDING)
            return _instructed(tokens, end, change(notation, lead[1]))
    found = _sum(tokens, place)
    if not found or not _has_dice(found[1]) or not _starts_here(tokens, place, found):
        return None
    return _instructed(tokens, *found)


def _has_dice(notation: str) -> bool:
    return bool(TERM.search(notation))


def _starts_here(tokens: Sequence[Token], place: int, found: Found) -> bool:
    """Not every sign or number before dice is theirs: "hp -1d6", "STR 13 +d4", "hit 14 - 2d8", "a sword (1d8)"."""
    if _die(tokens, place):
        return True
    rolled = place == 0 or tokens[place - 1].low in _ROLLING
    if tokens[place].low == "minus":
        return rolled
    if tokens[place].low == "(":
        return (inner := _operand(tokens, place, 0)) is not None and inner[0] < found[0]
    if tokens[place].kind != "number" or rolled:
        return True
    sign, spaced = tokens[place + 1], not _touch(tokens, place, place + 1)
    if spaced and (_touch(tokens, place + 1, place + 2) or (sign.low == "minus" and sign.end - sign.start == 1)):
        return False
    return sign.low in ("plus", "minus", "*", "×", "x", "times")


def _sum(tokens: Sequence[Token], place: int, depth: int = 0) -> Found | None:
    found = _operand(tokens, place, depth)
    return _continued(tokens, *found, depth) if found else None


def _continued(tokens: Sequence[Token], end: int, notation: str, depth: int = 0) -> Found:
    while len(notation) < _LONGEST and (sign := _match(_SIGN, tokens, end)):
        more = _operand(tokens, sign[0] + (_match(r"an?(?= d\d| \d+ side)", tokens, sign[0]) is not None), depth)
        if not more or (sign[1][0] == "/" and _has_dice(more[1])):  # "1d8/1d10" offers a choice
            break
        end, notation = more[0], (notation + _SIGNS[sign[1][0]] + more[1]).replace("+-", "-").replace("--", "+")
    return end, notation


def _operand(tokens: Sequence[Token], place: int, depth: int) -> Found | None:
    if place >= len(tokens) or depth > _DEEPEST:
        return None
    if die := _die(tokens, place):
        label = _match(r"\[(?: [a-z]+)+ \](?= plus| minus)", tokens, die[0])
        return (label[0], die[1]) if label else die
    token = tokens[place]
    if token.low == "minus" and (negated := _operand(tokens, place + 1, depth + 1)):
        return negated[0], f"-{negated[1]}"
    if opening := _match(r"(?:(floor|ceil|round|max|min) )?[({]", tokens, place):
        return (
            _bracketed(tokens, opening[0], opening[1][1] or "", depth)
            if _touch(tokens, place, opening[0] - 1)
            else None
        )
    if fraction := _match(r"\. \d+", tokens, place):
        return (fraction[0], f"0.{tokens[place + 1].low}") if _touch(tokens, place - 1, place + 1) else None
    return (place + 1, token.low) if token.kind == "number" or re.fullmatch(r"\d+\.\d+", token.low) else None


def _bracketed(tokens: Sequence[Token], place: int, function: str, depth: int) -> Found | None:
    parts = []
    while part := _sum(tokens, place, depth + 1):
        parts.append(part[1])
        place = part[0] + 1
        if _match(r"[)}]", tokens, part[0]):
            keep = _match(r"(k[hl]?)(?: (\d+))?", tokens, place)
            if keep:
                return keep[0], f"({','.join(parts)}){keep[1][1]}{keep[1][2] or ''}"
            return (place, f"{function}({','.join(parts)})") if function or len(parts) == 1 else None
        if not _match(",", tokens, part[0]):
            break
    return None


def _die(tokens: Sequence[Token], place: int) -> Found | None:
    for counted in (1, 0):
        start = place + counted
        if start >= len(tokens) or (counted and tokens[place].kind != "number"):
            continue
        count, first = tokens[place].low if counted else "1", tokens[start]
        if not first.kind and (die := TERM.fullmatch(first.low)) and not (counted and die[1]):
            operators = "" if die[3] == "s" else die[3]
            if operators == "!" and not die[1] and place and tokens[place - 1].low in ("a", "the", "your"):
                operators = ""  # "roll a d20!" is only eager
            return start + 1, f"{die[1] or count}d{'100' if die[2] in ('00', '%') else die[2]}{operators}"
        if first.kind != "number" and first.low not in ("d", "dee", "percentile", "percentiles", "fate", "fudge"):
            continue
        if said := _match(r"(?:d|dee) (\d+)|(\d+) side(?:d|rs?)(?: die| dice)?", tokens, start):
            return said[0], f"{count}d{said[1][1] or said[1][2]}"
        if said := _match(r"percentiles?(?: die| dice)?|d %", tokens, start):
            return said[0], f"{count}d100"
        if said := _match(r"(?:fate|fudge) (die|dice)", tokens, start):
            return said[0], f"{4 if said[1][1] == 'dice' and not counted else count}df"
    return None


def _is_die_by_size(tokens: Sequence[Token], place: int) -> bool:
    """As in "a 14 on the twenty"."""
    if place < 3 or tokens[place].kind != "number" or tokens[place].value not in (4, 6, 8, 10, 12, 20):
        return False
    following = tokens[place + 1].low if place + 1 < len(tokens) else ""
    closes = not following.isalpha() or following in SMALL_WORDS
    return closes and _match(r"\d+ on the", tokens, place - 3) is not None


def _instructed(tokens: Sequence[Token], end: int, notation: str, until: str = "") -> Found:
    """Applies each instruction that follows, in turn."""
    for pattern, change in _AFTER if len(notation) < _LONGEST else ():
        found = pattern != until and _match(rf"{_LEAD}(?:{pattern})(?(bracket) \))", tokens, end)
        if found and (changed := change(notation, found[1])):
            return _instructed(tokens, *_continued(tokens, found[0], changed), until)
    return end, notation


def _whole(notation: str) -> str:
    return notation if TERM.fullmatch(notation) else f"({notation})"


def _on_each(notation: str, operators: str, most: int = 0) -> str:
    """`operators` added to every group of dice, or to the first `most`."""
    return TERM.sub(lambda die: die[0] + operators, notation, count=most)


def _on_faces(name: str, faces: str) -> str:
    numbers = [_PLURALS.index(word) + 1 if word in _PLURALS else word for word in faces.split()]
    numbers = [number for number in numbers if str(number).isdigit()]
    last = faces.split()[-1]
    comparison = ">=" if last in (*_UP.split("|"), "plus") else "<=" if last in _DOWN.split("|") else "="
    return "".join(f"{name}={number}" for number in numbers[:-1]) + f"{name}{comparison}{numbers[-1]}"


def _cut(notation: str, said: re.Match[str]) -> str:
    words = said.groupdict()
    dropping = (words.get("verb") or "").startswith(("drop", "discard", "ignor", "remov"))
    low = words["end"].startswith(("low", "worst", "bottom")) if words["end"] else dropping
    count = words.get("before") or words.get("after") or 1
    return _on_each(notation, f"{'d' if dropping else 'k'}{'l' if low else 'h'}{count}", 1)


def _twice(notation: str, said: re.Match[str]) -> str:
    """One die is doubled, as in 2d20kh1. More are rolled twice over."""
    worse, first = bool(said["worse"]), next(TERM.finditer(notation))
    if first[1] == "1" and not first[3] and not first[2].startswith("66"):
        return f"{notation[: first.start()]}2d{first[2]}k{'l' if worse else 'h'}1{notation[first.end() :]}"
    if first[0] == "2d20":
        return _on_each(notation, "kl1" if worse else "kh1", 1)
    return f"{'min' if worse else 'max'}({notation},{notation})"


def _compared(notation: str, said: re.Match[str]) -> str:
    """ "6d6 >= 5" counts successes, but "2d6 >= 7" is about the total, and is not part of the dice."""
    die = TERM.fullmatch(notation)
    each = die and die[2].isdigit() and int(die[1]) > 1 and int(said["goal"]) <= int(die[2])
    return f"{notation}{said['sign'].replace(' ', '')}{said['goal']}" if each else ""


def _exploding(notation: str, said: re.Match[str]) -> str:
    faces = said.groupdict().get("faces")
    return _on_each(notation, _on_faces("!", faces) if faces else "!")


def _rerolling(notation: str, said: re.Match[str]) -> str:
    return _on_each(notation, _on_faces("ro" if said["once"] else "rr", said["faces"]))


Change = Callable[[str, re.Match[str]], str]
_CUTTING = r"(?P<verb>keep(?:ing)?|tak(?:e|ing)|drop(?:ping)?|discard(?:ing)?|ignor(?:e|ing)|remov(?:e|ing))"
_ROUNDING = r"round(?:ed|ing)? (?P<way>up|down)"
_BEFORE: list[tuple[str, Change]] = [
    (r"half(?: of)?(?: an?)?", lambda notation, _: f"{_whole(notation)}/2"),
    (r"double", lambda notation, _: f"{_whole(notation)}*2"),
    (r"exploding", _exploding),
    (rf"{_END}(?: (?P<after>\d+))?(?: out)? of", _cut),
]
_AFTER: list[tuple[str, Change]] = [
    (rf"{_CUTTING}(?: the)?(?: (?P<before>\d+))? {_END}{_HOW_MANY}", _cut),
    (r"(?P<verb>keep|drop) (?P<after>\d+)(?P<end>)(?= [^a-z]| times|$)", _cut),
    (r"(?P<name>k[hl]|d[hl])(?: (?P<n>\d+))?", lambda dice, said: _on_each(dice, said["name"] + (said["n"] or ""), 1)),
    (r"adv|advantage|(?P<worse>dis|disadv|disadvantage)", _twice),
    (rf"(?:exploding|explode)(?: dice)?(?:(?: on)? {_FACES})?", _exploding),
    (rf"(?:reroll|'re roll)(?:ing)?(?: any| all)? {_FACES}(?P<once> once)?", _rerolling),
    (
        rf"(?:count(?:ing)?(?: (?:successes|hits))?|successes|success)(?: on| of| at)? {_FACES}(?: as successes)?",
        lambda notation, said: _on_each(notation, _on_faces("cs", said["faces"])),
    ),
    (r"(?P<sign>[<>](?: =)?) (?P<goal>\d+)", _compared),
    (r"(?:min|minimum)(?: of)? (?P<least>\d+)", lambda notation, said: f"max({notation},{said['least']})"),
    (r"halved(?! (?:on|if|for|when|by|with)\b)", lambda notation, _: f"{_whole(notation)}/2"),
    (r"doubled(?! (?:on|if|for|when|by|with|against)\b)", lambda notation, _: f"{_whole(notation)}*2"),
    (_ROUNDING, lambda notation, said: f"ceil({notation})" if said["way"] == "up" else notation),
]
