"""Small pieces of English that replies share."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence, Sized

_SINGULAR = {"are": "is", "were": "was", "have": "has", "do": "does", "go": "goes"}


def listed(items: Iterable[object], last: str = "and") -> str:
    """As in "Megan, Ralph and Zitto"."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def few(names: Sequence[str], last: str = "and") -> str:
    """As `listed`, but short enough to say: "Megan, Ralph, Zitto and 4 others"."""
    return listed(names if len(names) < 5 else [*names[:3], f"{len(names) - 3} others"], last)


def agreeing(verb: str, subjects: Sized) -> str:
    """A plural verb, made singular unless there are several: "are" or "is", "go" or "goes"."""
    return verb if len(subjects) > 1 else _SINGULAR.get(verb, f"{verb}s")


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def counted(number: int, noun: str, plural: str = "") -> str:
    """As in "1 success" and "2 successes"."""
    if number != 1:
        noun = plural or noun + ("es" if noun.endswith(("s", "x", "ch")) else "s")
    return f"{number:,} {noun}"


def in_units(amount: int, units: Mapping[str, int]) -> str:
    """As in "2 hours and 5 minutes", given the size of each unit, the largest first."""
    parts = []
    for unit, size in units.items():
        count, amount = divmod(amount, size)
        parts += [counted(count, unit)] if count else []
    return listed(parts)


def signed(number: int) -> str:
    return f"{number:+d}"


def percent(chance: float) -> str:
    """Rounded, but never to a certainty that it is not."""
    if 0 < chance < 0.005:
        return "under 1%"
    if 0.995 <= chance < 1:
        return "over 99%"
    return f"{float(chance):.0%}"


def with_article(phrase: str) -> str:
    return f"{'an' if phrase[:1].lower() in 'aeiou' else 'a'} {phrase}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


_SPOKEN = [
    (r"(?<=\d),(?=\d{3}\b)", ""),
    (r"\b1?d100\b", "percentile dice"),
    (r"\b(\d+)d(\d+)", r"\1 dee \2"),
    (r"\bd(\d+)", r"dee \1"),
    (r"(?<=\b1)d\b", " die"),
    (r"(?<=\d)d\b", " dice"),
    (r"\s*\+\s*", " plus "),
    (r"(?<![^\W\d])\s*-\s*(?=\d)", " minus "),
    (r"(?<=\d)\s*[x×*]\s*(?=\d)|\bx(?=\d)", " times "),
    (r"(?<=\d)/(?=\d)", " of "),
    (r"%", " percent"),
    (r"&", " and "),
    (r"\s*=\s*", " is "),
    (r"\s*[(\[]", ", "),
    (r"[)\]](?=\s+\w)", ","),
    (r"(?<![.!?:,])\n", ". "),
    (r"[^\w\s.,;:!?'’-]|_", " "),
    (r"\s+(?=[.,;:!?])", ""),
    (r"\s+", " "),
]


def speakable(text: str) -> str:
    """The same words with no symbols or notation."""
    for pattern, words in _SPOKEN:
        text = re.sub(pattern, words, text)
    return text.strip(" ,")
