"""Finds what a sentence mentions: people, numbers, dice and game words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from assistant.conversation.heard import FOREIGN
from assistant.games.common.figures import FIELD, TRAIT
from assistant.games.kit import Mention
from assistant.games.kit.said import Word
from assistant.language import typos
from assistant.language.figures import with_dice, with_numbers
from assistant.language.lexicon import Entry, Lexicon
from assistant.language.names import Names
from assistant.language.phrases import Phrases
from assistant.language.pieces import Pieces, denied
from assistant.language.stems import singular, stem
from assistant.language.strangers import strangers
from assistant.language.tokens import SMALL_WORDS, Token

_REFERRING = {
    "he": "he; him; his; himself",
    "she": "she; her; herself",
    "it": "it; its; itself",
    "they": "they; them; their; themselves; both of them; all of them; they both; they all; both of you; you both",
    "you": "you; your; yourself; ya",
    "i": "i; me; my; myself",
    "we": "we; us; our",
    "party": "everyone; everybody; party; whole party; whole group; all of you; you all; y'all; you guys; each of you;"
    "all of us; we all; players; pcs; heroes; adventurers; all players; the group; every one of you; you lot;"
    "all round; all around; lot of you; entire party; whole team; all 3 of you; all 4 of you; all 5 of you",
    "foes": "foes; enemies; monsters; bad guys; baddies; opponents; villains; every foe; each foe; every enemy",
    "all": "both sides; all sides; all characters; everyone on both sides",
}
_PRONOUNS: Phrases[str] = Phrases(
    {tuple(p.split()): [how] for how, said in _REFERRING.items() for p in said.split(";")}
)


@dataclass(frozen=True)
class Reading:
    """A turn's words and mentions."""

    text: str
    tokens: list[Token]
    words: list[Word]
    mentions: list[Mention]
    loose: set[str]  # the kinds of small words
    muddled: bool = False  # something was taken back, and we can't tell what


class Finder:
    def __init__(self, lexicon: Lexicon, names: Names) -> None:
        self.lexicon, self.names = lexicon, names
        self.loose = lexicon.vocabulary.loose
        self.named = lexicon.vocabulary.named | names.kinds

    def mark(self, tokens: Sequence[Token], text: str, *, mend: bool = True) -> list[Token]:
        """Numbers, names and dice as single tokens."""
        if mend:
            following = [*(token.low for token in tokens[1:]), ""]
            tokens = [self._clipped(self._mended(t), after, text) for t, after in zip(tokens, following, strict=False)]
        marked = with_dice(self.names.mark(with_numbers(tokens), text, self.lexicon))
        return [token for token in marked if token.kind or token.low not in ("#", "%", "@", "~")]

    def _clipped(self, token: Token, after: str, text: str) -> Token:
        """A name cut short in haste: "gob 2". With a capital it is someone else's whole name."""
        low = token.low
        known = low in SMALL_WORDS or low in self.names.words or stem(low) in self.lexicon.stems
        if known or len(low) < 3 or not text[token.start].islower():
            return token
        full = [word for word in self.names.first_words if word.startswith(low)]
        if len(full) == 1 and ((f"{full[0]} {after}" in self.names.numbered) or not typos.is_english(low)):
            return replace(token, low=full[0])
        return token

    def _mended(self, token: Token) -> Token:
        low = token.low
        if low in SMALL_WORDS or low in self.names.words or stem(low) in self.lexicon.stems:
            return token
        if low.endswith("s") and low[:-1] in self.names.words:
            return replace(token, low=low[:-1]) if not typos.is_english(low) else token  # "ralphs wear"
        fixed = typos.mended(low, self.names.words) or typos.mended(low, self.lexicon.words)
        if not fixed and low.endswith("s") and not typos.is_english(low):  # the vocabulary lists verbs without it
            fixed = (verb := typos.mended(low[:-1], self.lexicon.words)) and f"{verb}s"
        return replace(token, low=fixed) if fixed else token

    def read(self, tokens: Sequence[Token], text: str) -> Reading:
        tokens = list(tokens)
        found = [Mention(t.kind, t.value, i, i + 1, t.names) for i, t in enumerate(tokens) if t.kind]
        pronouns = _longest(Mention("person", how, s, e) for s, e, (how,) in _PRONOUNS.find([t.low for t in tokens]))
        pronouns = [mention for mention in pronouns if not tokens[mention.start].kind]
        found = [m for m in found if not any(pronoun.holds(m) for pronoun in pronouns)]
        terms = self._terms(tokens, pronouns)
        covered = {i for m in terms if m.kind not in self.loose for i in range(m.start, m.end)}
        own_words = {i for m in terms if m.kind not in self.loose for i in m.literal or range(m.start, m.end)}
        # The "it" of "push it" is nobody; the "his" of "tries his hardest" still says who.
        found += [m for m in pronouns if not (m.start in own_words and m.value in ("it", "i"))] + terms
        found += self._on_sheets(terms)
        if (
            tokens
            and tokens[0].low == "all"
            and not any(m.start == 0 for m in found)
            and any(m.start == 1 and m.kind in self.named for m in terms)
        ):
            found.append(Mention("person", "party", 0, 1))  # "all luck saves"
        special = [m for m in found if m.kind not in self.lexicon.vocabulary.ordinary]
        mentioned = covered | {
            i for m in special if m.kind not in self.loose or m.end - m.start == 1 for i in range(m.start, m.end)
        }
        plain = [t.low.isalpha() and t.low not in SMALL_WORDS and i not in mentioned for i, t in enumerate(tokens)]
        found += strangers(tokens, plain, list(found), text)
        found.sort(key=lambda mention: (mention.start, -mention.end))
        pieces = Pieces(tokens, found, self.loose).numbers()
        words = [Word(text[t.start : t.end], t.low, plain[i], pieces[i], t.start, t.end) for i, t in enumerate(tokens)]
        negated = denied(words, found, own_words, self.loose)
        return Reading(text, tokens, words, [replace(m, denied=True) if m in negated else m for m in found], self.loose)

    def _terms(self, tokens: list[Token], pronouns: list[Mention]) -> list[Mention]:
        found: dict[Mention, bool] = {}  # with whether it is spelt just as listed
        for view in _views(tokens, pronouns):
            keys = [key for key, _, _ in view]
            for phrases in (self.lexicon.phrases, self.names.things):
                for start, end, entries in phrases.find(keys):
                    spans = view[start:end]
                    lows = [tokens[last - 1].low for _, _, last in spans]
                    for entry in entries:
                        if self._fits(entry, keys[start:end], lows):
                            own = tuple(spans[i][1] if i >= 0 else -1 for i in entry.literal)
                            mention = Mention(entry.kind, entry.value, spans[0][1], spans[-1][2], literal=own)
                            found[mention] = found.get(mention, False) or list(entry.lows) == lows
        exact = {(m.kind, m.start, m.end) for m, spelt in found.items() if spelt}
        mentions = [m for m, spelt in found.items() if spelt or (m.kind, m.start, m.end) not in exact]
        return [m for m in mentions if not any(self._hides(outer, m) for outer in mentions)]

    def _on_sheets(self, terms: list[Mention]) -> Iterator[Mention]:
        """The same words again as places on a sheet, so that the shared edits need know no game's kinds."""
        for term in terms:
            if path := self.lexicon.fields.get(term.kind):
                kind, value = (FIELD, path.format(term.value)) if "{}" in path else (TRAIT, (path, term.value))
                yield Mention(kind, value, term.start, term.end, literal=term.literal)

    def _fits(self, entry: Entry, keys: list[str], lows: list[str]) -> bool:
        for key, low, listed in zip(keys, lows, entry.lows, strict=True):
            if key in ("#", "%"):
                if listed not in (("1",) if low == "one" else (key, low)):  # the pronoun "one" is no number
                    return False
            elif entry.kind in self.named and key != "@" and singular(low) != singular(listed):
                return False  # a name has a plural, but "stun" is not "stunned"
        return True

    def _hides(self, outer: Mention, inner: Mention) -> bool:
        if not outer.holds(inner):
            return False
        if outer.end - outer.start == inner.end - inner.start:
            return inner.kind == FOREIGN and outer.kind != FOREIGN and outer.kind not in self.loose
        if outer.kind == inner.kind or (inner.kind == FOREIGN and outer.kind not in self.loose):
            return not outer.literal or any(inner.start <= i < inner.end for i in outer.literal) or bool(inner.literal)
        return not (outer.literal or outer.kind == FOREIGN or outer.kind in self.loose or inner.kind in self.loose)


def _longest(mentions: Iterator[Mention]) -> list[Mention]:
    kept: list[Mention] = []
    for mention in sorted(mentions, key=lambda m: (m.start, -m.end)):
        if not kept or mention.start >= kept[-1].end:
            kept.append(mention)
    return kept


View = list[tuple[str, int, int]]


def _views(tokens: list[Token], pronouns: list[Mention]) -> list[View]:
    """The sentence as (key, start, end), in each way that "@" might be meant: a name, "the" and a name, a pronoun."""
    views: list[View] = [[("#" if t.low == "one" else t.key, i, i + 1) for i, t in enumerate(tokens)]]
    for people in ([], [m for m in pronouns if m.value not in ("i", "it")], pronouns):
        ends = {m.start: m.end for m in people}
        view: View = []
        place = 0
        while place < len(tokens):
            end = ends.get(place, place + 1)
            key = "@" if place in ends else tokens[place].key
            view.append(
                ("@", view.pop()[1], end) if key == "@" and view and view[-1][0] == "the" else (key, place, end)
            )
            place = end
        if view not in views:
            views.append(view)
    return views
