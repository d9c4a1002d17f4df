"""What the reader is told of each word beside its spelling: what the lexicon knows of it, and how it was written."""

from __future__ import annotations

import re

from assistant.games.kit.fields import FIELD, TRAIT
from assistant.language import typos
from assistant.language.frames import FIGURES, FOREIGN
from assistant.language.marks import Context
from assistant.language.matches import Match, Sentence, longest, unhidden

_QUOTES = '"“”'
_CLOSES_FIRST = re.compile(r'[^"“”]*[.,!?]["”](\s|$)')


def word_features(sentence: Sentence) -> list[set[str]]:
    """Those that begin "term:" come from the game's vocabulary, and "name:" from who is at the table."""
    text, words, vocabulary = sentence.text, sentence.words, sentence.lexicon.vocabulary
    features = [{word.kind} if word.kind else set() for word in words]
    # A caption may start in the middle of what a character says, and then its first quotation mark closes.
    quotes, read = int(bool(_CLOSES_FIRST.match(text))), 0
    for word, found in zip(words, features, strict=True):
        written = text[word.start : word.end]
        quotes, read = quotes + sum(map(text[read : word.start].count, _QUOTES)), word.start
        shapes = {
            "case:title": written[0].isupper(),
            "case:upper": len(written) > 1 and written.isupper(),
            "line break": written == "\n",
            "quoted": quotes % 2 == 1,
            "unknown": word.low.isalpha() and len(word.low) > 2 and not typos.is_english(word.low),
        }
        found.update(shape for shape, holds in shapes.items() if holds)

    def add(match: Match, *names: str) -> None:
        for place in range(match.start, match.end):
            features[place].update(names, [f"{names[0].partition(':')[0]}:goes on"] * (place > match.start))

    for match in longest(m for m in sentence.matches if m.kind == "person"):
        add(match, f"name:{match.value}" if match.names else f"pronoun:{match.value}")
    for place in range(1, len(words)):  # "the wizard" is as good as a name, but "Sable the wizard" is a newcomer
        if words[place - 1].low != "the" or len(sentence.names.callings.get(words[place].low, ())) != 1:
            continue
        if not (place > 1 and features[place - 2] & {"case:title", "name:name"} and words[place - 2].low.isalpha()):
            features[place].add("name:name")
    skipped = (vocabulary.loose - {FIELD, TRAIT}) | {"person", FOREIGN, *FIGURES}
    for match in unhidden([m for m in sentence.matches if m.kind not in skipped], vocabulary.loose):
        sorts = {"named": vocabulary.named, "modifier": vocabulary.modifiers, "on a sheet": sentence.names.kinds}
        add(match, f"term:{match.kind}", *(f"term:{sort}" for sort, kinds in sorts.items() if match.kind in kinds))
    return features


def context_features(context: Context) -> set[str]:
    return {f"game:{context.game}", *(name for name, holds in context._asdict().items() if holds is True)}
