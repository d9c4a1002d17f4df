"""The text that Whisper is told came just before, so that it expects this table's names and words."""

from itertools import islice

from assistant.voice.ports import Host

# In characters. Every token of the prompt is paid for on every request.
NAMES_ROOM, WORDS_ROOM, SENTENCES_ROOM = 160, 280, 150


def prompt_for(host: Host, wake_word: str) -> str:
    names = fitting(list(host.names()), NAMES_ROOM)
    samples = fitting([sentence.rstrip(".?") for sentence in islice(host.sample_sentences(), 7)], SENTENCES_ROOM)
    shown = set(" ".join(samples).lower().split())
    words = fitting([word for word in host.words() if word not in shown], WORDS_ROOM)
    # The plainest sample goes last, where it counts most. Whisper skips a word that the prompt has just ended with.
    called = [f"{wake_word}, {sample}" if place in (0, 3) else sample for place, sample in enumerate(samples)]
    correction = [f"3, no, 4, I mean {name}" for name in names[1:2]]
    parts = [", ".join(words), ", ".join(names), f"Undo that, {wake_word}", *correction, *reversed(called)]
    return " ".join(f"{part[0].upper()}{part[1:]}." for part in parts if part)


def fitting(items: list[str], room: int) -> list[str]:
    kept = []
    for item in items:
        if len(item) + 2 <= room:
            kept.append(item)
            room -= len(item) + 2
    return kept
