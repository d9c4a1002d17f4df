"""Synthetic audio for the voice benchmark and tests: speech, and the noises of a games night."""

import io
import wave
from functools import cache
from pathlib import Path

import numpy as np

from assistant.voice.audio import RATE, Resampler, Samples, from_pcm, power, silence
from assistant.voice.synthesis import Voice

VOICES = ("en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high")
OTHER_TABLES = (
    "I parked behind the bakery because the main street was closed again, and then I had to walk back for my coat.",
    "She said the film was far too long, but we stayed to the end and missed the last bus home from the station.",
    "Does anybody want more tea, or shall I put the kettle away and find those biscuits that we bought on Sunday?",
)

voice_named = cache(Voice)


def speak(text: str, voice: str = VOICES[0], *, steady: bool = True) -> Samples:
    speaker = voice_named(voice, steady=steady)
    resampler = Resampler(speaker.rate)
    spoken = resampler.feed(from_pcm(b"".join(speaker.sentences(text))))
    return 0.5 * np.concatenate([spoken, resampler.finish()])


@cache
def _talkers(voices: tuple[str, ...]) -> list[Samples]:
    return [speak(text, voices[number % len(voices)]) for number, text in enumerate(OTHER_TABLES)]


def babble(seconds: float, random: np.random.Generator, voices: tuple[str, ...] = VOICES) -> Samples:
    """Six people talking at once."""
    length = round(seconds * RATE)
    talkers = [np.resize(np.roll(talk, random.integers(len(talk))), length) for talk in _talkers(voices) * 2]
    return np.mean(talkers, axis=0, dtype=np.float32)


def clatter(seconds: float, random: np.random.Generator) -> Samples:
    """Dice bouncing on wood: ringing clicks that come faster and softer."""
    sound = silence(seconds + 1.5)
    time = np.arange(RATE // 25) / RATE
    for throw in np.repeat(np.arange(0.1, seconds, 1.3), 3):
        at, gap, loudness, pitch = throw + random.uniform(0, 0.1), 0.14, 0.4, random.uniform(1200, 3500)
        for _ in range(9):
            click = (np.sin(2 * np.pi * pitch * time) + random.normal(0, 0.5, len(time))) * np.exp(-time * 220)
            start = round(at * RATE)
            sound[start : start + len(click)] += loudness * click
            at, gap, loudness = at + gap, gap * 0.78, loudness * 0.8
    return sound[: round(seconds * RATE)]


def music(seconds: float, random: np.random.Generator) -> Samples:
    """Plucked chords."""
    time = np.arange(RATE // 2) / RATE
    chords = []
    for root in random.choice([110, 131, 147, 165, 196], size=int(seconds * 2) + 1):
        partials = [(root * note * overtone, overtone) for note in (1, 1.26, 1.5, 2) for overtone in (1, 2, 3, 4)]
        chords.append(sum(np.sin(2 * np.pi * pitch * time) / overtone for pitch, overtone in partials) * 0.02**time)
    return (0.05 * np.concatenate(chords)[: round(seconds * RATE)]).astype(np.float32)


def with_noise(speech: Samples, noise: Samples, decibels: float, lead_in: float) -> Samples:
    """`speech`, starting `lead_in` seconds into `noise` and `decibels` louder than it."""
    mixed = noise * np.float32(np.sqrt(power(speech) / power(noise) / 10 ** (decibels / 10)))
    start = round(lead_in * RATE)
    mixed[start : start + len(speech)] += speech
    return mixed


def pcm(samples: Samples) -> bytes:
    return (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()


def write_wav(path: Path, *parts: Samples) -> Path:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes(pcm(np.concatenate(parts)))
    path.write_bytes(file.getvalue())
    return path
