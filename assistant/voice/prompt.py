"""The text that Whisper is told came just before, so that it expects this table's names and words."""

from itertools import cycle, islice

from assistant.voice.ports import Host

# In characters. Every token of the prompt is paid for on every request.
NAMES_ROOM, WORDS_ROOM = 160, 260
# The end counts most, so it names no ability. Nor is it the wake word: Whisper skips a word that it has just had.
_TALK = (
    "Make a check, I mean a save, {wake}. Heal {2} for 3, no, 4. "
    "{wake}, {0} attacks {last}, and {1} takes 8 damage. {wake}, roll 2d6."
)


def prompt_for(host: Host, wake_word: str) -> str:
    names = fitting(list(host.names()), NAMES_ROOM)
    samples = [sentence.rstrip(".?") for sentence in islice(host.sample_sentences(), 1)]
    words = fitting(list(host.words()), WORDS_ROOM)
    cast = names or ["Brunna"]
    talk = _TALK.format(*islice(cycle(cast), 3), last=cast[len(cast) // 2], wake=wake_word)
    parts = [*samples, ", ".join(words), ", ".join(names), "Undo that"]
    return " ".join([*(f"{part[0].upper()}{part[1:]}." for part in parts if part), talk])


def fitting(items: list[str], room: int) -> list[str]:
    kept = []
    for item in items:
        if len(item) + 2 <= room:
            kept.append(item)
            room -= len(item) + 2
    return kept
