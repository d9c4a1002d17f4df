"""What the classifier sees: the shape of a sentence, with placeholders for names, numbers and dice."""

from __future__ import annotations

import itertools
from collections.abc import Container

from assistant.conversation.heard import FOREIGN
from assistant.games.common.figures import FIELD, TRAIT
from assistant.games.kit import Mention
from assistant.language.mentions import Finder, Reading
from assistant.language.pieces import JOINERS, PAUSES
from assistant.language.stems import stem
from assistant.language.tokens import SMALL_WORDS

UNKNOWN = "<word>"
_BARE = ("person", "number", "dice")


def features(reading: Reading, start: int, end: int, finder: Finder, known: Container[str]) -> set[str]:
    """For words `start` to `end`. Words that are not `known` all look alike."""
    words = reading.words
    while start < end - 1 and words[start].low in JOINERS | PAUSES:
        start += 1
    while end > start + 1 and words[end - 1].low in PAUSES - {"?"}:
        end -= 1
    mentions = [m for m in reading.mentions if start <= m.start and m.end <= end and m.kind != FOREIGN]
    tags = {m: _tag(m) for m in mentions}
    wording = {i: stem(words[i].low) for i in range(start, end)}
    wording = {i: word if word in known else UNKNOWN for i, word in wording.items()}
    shape = dict(wording)
    for mention in sorted(mentions, key=lambda m: (m.end - m.start, m.kind in _BARE, m.kind)):
        if mention.kind in finder.loose or mention.value == "stranger":
            continue
        abstract = mention.kind in finder.named or mention.kind in _BARE[1:] or mention.names
        if not mention.literal:
            pronoun = mention.kind == "person" and mention.value in ("i", "you", "we", "it")
            for sequence in (wording, shape) if abstract else () if pronoun else (shape,):
                sequence.update(dict.fromkeys(range(mention.start, mention.end), ""))
                sequence[mention.start] = tags[mention]

    found: set[str] = set()
    for mention, tag in tags.items():
        found.add(f"not {tag}" if mention.denied else tag)
        if (
            mention.kind not in _BARE
            and mention.kind not in finder.named | {FIELD, TRAIT}
            and mention.value is not True
        ):
            found.add(f"{tag}={mention.value}")
        if mention.start == start:
            found.add(f"^ {tag}")
        if mention.kind not in _BARE and mention.kind not in finder.named and words[mention.start].low.endswith("ed"):
            found.add(f"past {tag}")
    for sequence in (wording, shape):
        items = ["^", *(item for item, _ in itertools.groupby(filter(None, sequence.values()))), "$"]
        found.update(items)
        found.update(f"{a} {b}" for a, b in itertools.pairwise(items))
    found.update(" ".join(items[i : i + 3]) for i in range(len(items) - 2) if UNKNOWN not in items[i : i + 3])
    kinds = sorted({tag for m, tag in tags.items() if m.kind not in finder.loose and (m.kind != "person" or m.names)})
    found.update(f"{a}&{b}" for a, b in itertools.combinations(kinds[:10], 2))
    content = [item for item in items if item not in SMALL_WORDS and item not in PAUSES and item != UNKNOWN]
    found.update(f"{a} .. {b}" for a, b in itertools.pairwise(content))
    found.add(f"plain {min(sum(word.plain for word in words[start:end]), 4)}")
    found.add(f"length {min((end - start).bit_length(), 4)}")
    return found


def _tag(mention: Mention) -> str:
    if mention.kind == "person" and mention.value in ("i", "you", "we", "it", "stranger"):
        return f"<{mention.value}>"
    return f"<{mention.kind}>"
