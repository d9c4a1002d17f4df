"""The text that Whisper is told came just before, so that it expects this table's names and words."""

from itertools import chain

from assistant.voice.ports import Host

# In characters. Every token of the prompt is paid for on every request.
NAMES_ROOM, WORDS_ROOM, SENTENCES_ROOM = 160, 200, 260


def prompt_for(host: Host, wake_word: str | None) -> str:
    sentences = _fitting([sentence.rstrip(".") for sentence in host.sample_sentences()], SENTENCES_ROOM)
    if wake_word and sentences:
        sentences[0] = f"{wake_word}, {sentences[0]}"
        sentences[-1] = f"{sentences[-1]}, {wake_word}"
    shown = " ".join(sentences).lower()
    words = _fitting([word for word in host.words() if word.lower() not in shown], WORDS_ROOM)
    names = _fitting(list(host.names()), NAMES_ROOM)
    return " ".join(f"{part}." for part in chain([", ".join(words), ", ".join(names)], sentences) if part)


def _fitting(items: list[str], room: int) -> list[str]:
    kept = []
    for item in items:
        if len(item) + 2 <= room:
            kept.append(item)
            room -= len(item) + 2
    return kept
