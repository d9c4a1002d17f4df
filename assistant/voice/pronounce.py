"""Rewrites text so that a synthetic voice says it as a game master would."""

import re

from num2words import num2words

_DICE = re.compile(r"\b(\d{0,4})d(\d{1,4})(s?)\b", re.IGNORECASE)

# In order: an earlier rule claims a symbol before a later one drops it.
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE), said)
    for pattern, said in [
        (r"[\[\]{}]", " "),  # Piper reads what is between double brackets as phonemes
        (r"\bd%", "percentile dice"),
        (r"(?<![\dd])(\d+)[-–](?=\d+\b)", r"\1 to "),
        (r"(?<=\d)\s*[-−–]\s*(?=\d|d\d)", " minus "),
        (r"(?<!\w)[-−](?=\d)|−", " minus "),
        (r"\+", " plus "),
        (r"(?<=\d)\s*[*×x]\s*(?=\d)", " times "),
        (r"\b1/2\b", "half"),
        (r"(?<=\d)\s*/\s*(?=\d)", " of "),
        (r"(?<=\w)/(?=\w)", " or "),
        (r"\s*(->|→)\s*", " to "),
        (r"%", " percent"),
        (r"\bvs\b\.?", "versus"),
        (r"\btear(s?)\b", r"tare\1"),  # as in cloth, not as in crying
        (r"\b(hp|xp|wp|ac|dc|dm)\b", lambda found: "-".join(found[0].upper())),
        (r"\s*[\n|•·]+\s*", ". "),
        (r"[*_`#~^<>/\\]", " "),
        (r"([.!?:,])\.(?= )", r"\1"),
    ]
]


def pronounce(text: str) -> str:
    for pattern, said in _REWRITES:
        text = pattern.sub(said, text)  # type: ignore[call-overload]
    return " ".join(_DICE.sub(_say_dice, text).split())


def _say_dice(dice: re.Match[str]) -> str:
    count, sides, plural = dice.groups()
    return f"{num2words(int(count)) if count else ''} dee {sides}{plural}"
