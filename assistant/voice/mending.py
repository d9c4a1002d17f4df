"""What else a transcript may have been: words that sound like Whisper's, and are likelier at this table."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from assistant.voice.phrasing import Phrasing
from assistant.voice.ports import Sense
from assistant.voice.slips import Lexicon, Slip, mended
from assistant.voice.transcript import Transcript

# On the scale of a Sense's score. These follow from what each fault costs there, and not from the reader's weights.
UNDERSTOOD = 0.99
BOUND = 0.87  # nothing is missing or left over, though some words were taken for story
LEAST_SENSE, LEAST_GAIN = 0.05, 0.03

# Everything is weighed in Whisper's log-probability.
EASE_WEIGHT, SENSE_WEIGHT, SOUND_WEIGHT = 0.6, 8.0, 2.5
SUREST = 0.97  # Whisper is wrong too often to be believed further
HOPELESS = -3.0  # a mend that promises no more is not tried
MOST_SLIPS_TRIED, MOST_SLIPS_MENDED, MOST_MENDS = 6, 3, 3

_SPELLINGS = [
    (re.compile(pattern, re.IGNORECASE), spelt)
    for pattern, spelt in [
        (r"(?<![a-z'])d(?:ee)?[- ]?(4|6|8|10|12|20|100)(s?)\b", r"d\1\2"),
        (r"\b(rolls?|takes?|heals?|deals?|for),? too? (?=d\d)", r"\1 2"),
        (r"(?<=\d)-(?=d\d)", ""),
        (r"(?<=\d)x(?=\d)", " by "),
        (r"(?<=\d)-?(?=[a-z]{3})", " "),
        (r"\b(no),? (?:8|eight)(?=, \d)", r"\1 wait"),
    ]
]


def tidy(text: str) -> str:
    """Whisper's spellings of dice and amounts ("2D-6", "3-tear"), as a person would type them."""
    for pattern, spelt in _SPELLINGS:
        text = pattern.sub(spelt, text)
    return text


@dataclass(frozen=True)
class Expectation:
    """What this table makes of any words, whatever the audio."""

    lexicon: Lexicon
    phrasing: Phrasing
    sense_of: Callable[[str], Sense]
    request_in: Callable[[str], str]  # cuts a transcript down to what the table is told: all but the wake word

    def request(self, text: str) -> str:
        return tidy(self.request_in(text))

    def sense(self, text: str) -> Sense:
        return self.sense_of(self.request(text))

    def worth(self, text: str) -> float:
        score = max(self.sense(text).score, LEAST_SENSE)
        return EASE_WEIGHT * self.phrasing.ease(self.request(text)) + SENSE_WEIGHT * math.log(score)


def mends(transcript: Transcript, table: Expectation) -> list[str]:
    """The likeliest first. There are none unless one would act otherwise than Whisper's words, or makes more sense."""
    text = transcript.text
    prices = {slip: _price(slip, transcript) for slip in _promising(transcript, table)}

    def hope(chosen: tuple[Slip, ...]) -> float:
        return table.worth(mended(text, chosen)) - table.worth(text) - sum(map(prices.__getitem__, chosen))

    def grown(chosen: tuple[Slip, ...]) -> list[tuple[Slip, ...]]:
        more = ((*chosen, slip) for slip in prices if not any(map(slip.overlaps, chosen)))
        return [each for each in more if _matters(table.sense(mended(text, each)), table.sense(mended(text, chosen)))]

    choices = latest = grown(())
    for _ in range(1, MOST_SLIPS_MENDED):
        latest = grown(max(latest, key=hope)) if latest else []
        choices = [*choices, *latest]
    best = sorted((chosen for chosen in choices if hope(chosen) > HOPELESS), key=hope, reverse=True)[:MOST_MENDS]
    # The reader may take "deck save" for "dex save". That meaning is still owed its best words, against the others.
    places = [slip for chosen in best for slip in chosen]
    alike = ((slip,) for slip in prices if (slip,) not in choices and any(map(slip.overlaps, places)))
    return [mended(text, chosen) for chosen in (*best, *[each for each in alike if hope(each) > 0][:1])]


def _promising(transcript: Transcript, table: Expectation) -> list[Slip]:
    """Sifted by phrasing alone, which is a hundred times quicker than the reader."""
    text, request = transcript.text, table.request_in(transcript.text)
    start = max(text.find(request), 0)
    end = start + len(request)  # the wake word is no slip

    def gain(slip: Slip) -> float:
        before, heard, after = text[start : slip.start], text[slip.start : slip.end], text[slip.end : end]
        return table.phrasing.ease_between(before, slip.meant, after) - ease_as_heard(before, heard, after)

    ease_as_heard = cache(table.phrasing.ease_between)
    slips = (slip for slip in table.lexicon.slips(text, transcript.choices_at) if start <= slip.start < slip.end <= end)
    hopes = {slip: EASE_WEIGHT * gain(slip) - _price(slip, transcript) for slip in slips}
    bar = HOPELESS + SENSE_WEIGHT * math.log(max(table.sense(text).score, LEAST_SENSE))
    return sorted((slip for slip in hopes if hopes[slip] > bar), key=hopes.__getitem__, reverse=True)[:MOST_SLIPS_TRIED]


def _price(slip: Slip, transcript: Transcript) -> float:
    """A guess at what the audio will have against it."""
    sureness = min(transcript.sureness(transcript.text[slip.start : slip.end]), SUREST)
    return SOUND_WEIGHT * slip.cost + math.log(max(sureness / (1 - sureness), 1))


def _matters(new: Sense, old: Sense) -> bool:
    return new.meaning != old.meaning or new.score >= old.score + LEAST_GAIN
