"""Whether a request is meant: or is denied, remembered, supposed or only asked about."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from assistant.conversation.heard import Mood
from assistant.games.kit import Mention, Move
from assistant.language.mentions import Reading
from assistant.language.pieces import JOINERS, NEGATORS, PAUSES, STOPS
from assistant.language.stems import stem
from assistant.language.tokens import SMALL_WORDS

_SUPPOSING = {"if", "unless", "whether", "imagine", "pretend", "assuming", "wish", "hope", "bet", "whenever", "until"}
_UNSURE = {"would", "could", "might", "maybe", "perhaps", "almost", "nearly", "probably", "usually", "always", "may"}
_UNSURE |= {"normally", "sometimes", "often", "keeps", "thought", "wonder", "thinks", "says", "threatens", "'d"}
_REMEMBERING = {"remember", "yesterday", "earlier", "previously", "ago", "did", "had", "already", "said", "recall"}
_OCCASIONS = {"week", "session", "time", "night", "game", "month", "campaign", "year", "weekend", "fight", "battle"}
_ASKING = {"can", "could", "may", "should", "would", "will", "did", "is", "how", "what", "why", "when", "was", "shall"}
_ASKING |= {"does", "has", "who", "which", "were", "are", "am"}
_POLITE = {("i", "get"), ("i", "have"), ("we", "get"), ("we", "have"), ("i", "please"), ("about", "a"), ("i", "see")}
_POLITE |= {
    ("i", "ask"),
    ("i", "trouble"),
    ("about", "an"),
    ("about", "you"),
    ("about", "we"),
    ("we", "do"),
    ("we", "roll"),
}
_PASSIVE = {"is", "'s", "are", "'re", "gets", "get", "got", "been", "being", "be", "becomes", "now", "getting", "has"}
_OPENING_NOISE = JOINERS | PAUSES | {"okay", "ok", "well", "hey", "wait", "oh", "now", "henchman", "right"}
_NOT_PAST = SMALL_WORDS | {"rolled", "speed", "bleed", "proceed"}
_MODALS = {"might", "will", "may", "can"}
_CHANCY = ("check", "other", "initiative", "roll")  # "does she catch fire?"
_IRREGULAR_PAST = {
    "took",
    "fell",
    "shot",
    "swung",
    "threw",
    "drank",
    "slept",
    "lost",
    "struck",
    "ran",
    "caught",
    "spent",
}
_BEFORE_A_NOUN = {"a", "the", "your", "his", "her", "its", "their", "my", "another", "one", "called"}
# What is done with a weapon, short of attacking.
HARMLESS = {
    stem(verb)
    for verbs in (
        "point wave level hold keep brandish rest show hand give draw train",
        "leave drop hang find see spot look notice hide ready lend is has",
    )
    for verb in verbs.split()
}
_WRITING = ("damage", "heal", "edit")


def mood(reading: Reading, core: tuple[int, int], verb: Mention | None, move: Move[Any], loose: set[str]) -> Mood:
    stops = [i for i, word in enumerate(reading.words) if word.low in STOPS]
    start = max((i + 1 for i in stops if i < core[0]), default=0)
    end = min((i + 1 for i in stops if i >= core[1] - 1), default=len(reading.words))
    here = [m for m in reading.mentions if start <= m.start < end]
    if any(m.kind == "suppose" for m in here):
        return "plain" if move.looks else "suppose"
    if any(m.kind == "odds" and _asks_odds(reading, m, start, end) for m in here):
        return "odds" if move.odds_of or not move.looks else "plain"
    if move.looks or verb is None:
        return "plain"
    return _Sentence(reading, start, end, verb, move, loose).mood()


def opening(reading: Reading, start: int, end: int) -> int:
    return next((i for i in range(start, end) if reading.words[i].low not in _OPENING_NOISE), start)


def _asks_odds(reading: Reading, odds: Mention, start: int, end: int) -> bool:
    words, first = reading.words, opening(reading, start, end)
    asked = words[end - 1].low == "?" or words[first].low in _ASKING
    return asked or odds.start <= first + 1 or words[odds.start].low in ("odds", "what")


class _Sentence:
    def __init__(self, reading: Reading, start: int, end: int, verb: Mention, move: Move[Any], loose: set[str]) -> None:
        self.words, self.verb, self.move = reading.words, verb, move
        self.places = range(start, verb.end if move.whole else end)  # the rest of a whole move is its own text
        self.opening = opening(reading, start, end)
        here = [m for m in reading.mentions if start <= m.start < end]
        # Words that the game has given a meaning to ("see if", "no longer") hedge nothing.
        terms = [m for m in here if m.kind not in loose or m.kind in move.kinds]
        self.meant = {i for m in terms for i in m.literal or range(m.start, m.end)}
        self.meant -= {
            m.start for m in terms if m.end == m.start + 1 and self.said(m.start) in _MODALS and not m.names
        }  # "might"
        self.piece = self.words[verb.start].piece
        self.leading = range(next(i for i in range(verb.start + 1) if self.words[i].piece == self.piece), verb.start)
        self.has_subject = any(
            m.kind == "person" and m.value not in ("i", "we") and m.start in self.leading for m in here
        )

    def said(self, place: int) -> str:
        return self.words[place].low if 0 <= place < len(self.words) else ""

    def free(self, place: int) -> str:
        return "" if place in self.meant else self.said(place)

    def any_of(self, words: set[str], places: Iterable[int]) -> list[int]:
        return [place for place in places if self.free(place) in words]

    def mood(self) -> Mood:
        if self.move.intent == "revisit":
            return "denied" if self.negated() and self.move.name in ("undo", "redo") else "plain"
        if (self.negated() or self.verb.denied) and "lifted" not in self.move.kinds:
            return "denied"
        if self.remembered():
            return "remembered"
        if self.said(self.verb.start - 2) == "were" and self.said(self.verb.start - 1) == "to":
            return "suppose"
        forbids = (self.said(self.opening), self.said(self.opening + 1)) in (("do", "n't"), ("no", "need"))
        if forbids and self.move.intent == "edit":  # "don't roll for her, she's asleep" only gives a reason
            return "unsure"
        held = self.said(self.verb.start - 1) in ("his", "her", "its", "their") and self.move.intent == "attack"
        if held and stem(self.said(self.verb.start - 2)) in HARMLESS - {"draw"}:
            return "unsure"  # "he points his hammer at the giant"
        if self.conditional() or any(not self.polite(i) for i in self.any_of(_UNSURE, self.leading)):
            return "unsure"
        return "asked" if self.asked() or self.tagged() else "past" if self.past() else "plain"

    def polite(self, place: int) -> bool:
        """As in "could you", "I would like" and "can Ralph roll, please"."""
        following = self.said(place + 1), self.said(place + 2)
        near = {self.said(place - 1), *following}
        begs = self.said(place) in ("can", "could", "would", "will") and self.begs()
        calls_group = self.said(place) in ("can", "could") and following[0] in ("everyone", "everybody")
        to_listener = following[0] == "you" and self.said(place) in ("can", "could", "would", "will")
        names_a_roll = self.said(place - 1) in ("that", "it") and following[0] == "be" and self.move.intent == "check"
        return (
            to_listener
            or names_a_roll
            or begs
            or calls_group
            or bool(near & {"like", "say", "better"})
            or following in _POLITE
        )

    def begs(self) -> bool:
        return any(self.said(i) == "please" or self.said(i + 1) == "me" for i in self.places)

    def negated(self) -> bool:
        return any(
            (place or self.said(place) != "no")
            and "why" not in (self.said(place - 1), self.said(place - 2))
            and self.said(place + 1) != ","
            for place in self.any_of(NEGATORS - {"except", "without"}, self.leading)
        )

    def remembered(self) -> bool:
        def dates(place: int) -> bool:
            word, following = self.free(place), self.free(place + 1)
            occasion = word == "last" and following in _OCCASIONS
            return (
                word in ("yesterday", "ago")
                or (occasion and self.said(place - 1) not in ("one", "from", "as", "like", "the", "than"))
                or (word == "back" and following in ("when", "then", "in", "at") and self.past())
                or (word in ("that", "one") and following == "time")
                or (word == "remember" and following in ("when", "how", "that", "the", "?"))
                or (word == "earlier" and place > self.verb.start and self.said(place - 1) != "from")
            )

        nearby = [i for i in self.places if i < self.verb.start or self.words[i].piece == self.piece]
        tagged = "remember" in (self.said(self.places[-1]), self.said(self.places[-1] - 1))
        return (
            tagged
            or any(self.said(i + 1) != "better" for i in self.any_of(_REMEMBERING, self.leading))
            or any(map(dates, nearby))
        )

    def conditional(self) -> bool:
        """A call may hang on an "if" ("if you jump, give me a check"). A statement that does is not yet a fact."""
        orders = not self.has_subject or any(self.said(i) in ("need", "want", "give") for i in self.leading)
        return any(
            self.said(place - 1) not in ("see", "as", "even", "out", "know", "decide", "check")
            and (self.said(place + 1), self.said(place + 2)) not in (("you", "want"), ("you", "wanna"))
            and self.free(place + 2) not in ("would", "please", "will", "could", "can", "'d")
            and (
                place in self.leading or (self.said(place) != "until" and (not orders or self.move.intent in _WRITING))
            )
            for place in self.any_of(_SUPPOSING, self.places)
        )

    def asked(self) -> bool:
        first, last = self.opening, self.places[-1]
        if self.polite(first):
            return False
        if first in self.leading and self.free(first) in _ASKING:
            leaves_it_to_the_dice = self.said(first) in ("does", "who", "which") and self.move.intent in _CHANCY
            return self.free(first + 2) != "n't" and not leaves_it_to_the_dice
        ends_asking = self.said(last) == "?" and self.words[last].piece == self.piece
        return ends_asking and self.has_subject and self.move.intent in _WRITING

    def tagged(self) -> bool:
        """As in ", didn't he?"."""
        ending = [self.said(place) for place in self.places if self.said(place) not in STOPS][-4:]
        return ending[:1] == [","] and ending[2:3] == ["n't"] and ending[1] not in ("wo", "ca", "would")

    def past(self) -> bool:
        verb = self.said(self.verb.start)
        regular = verb.endswith("ed") and verb not in _NOT_PAST and self.verb.kind != "condition"
        verbs = [i for i in [*self.leading, self.verb.start] if self.said(i - 1) not in _BEFORE_A_NOUN]
        tense = regular or (_IRREGULAR_PAST | {"was", "were"}) & set(map(self.said, verbs))
        return bool(tense) and self.has_subject and not _PASSIVE & set(map(self.said, self.leading))
