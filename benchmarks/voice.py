"""Speaks requests to Henchman in synthetic voices, and scores the rulings and the speed.

python -m benchmarks.voice [--model base] [--every N]
"""

import argparse
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from statistics import mean, median
from typing import Any

import numpy as np
import onnxruntime
import yaml
from faster_whisper import WhisperModel

from assistant import voice
from assistant.host import Host
from assistant.reply import Reply
from assistant.voice.activity import ENDING_PAUSE, FRAME
from assistant.voice.audio import RATE, Samples, silence
from assistant.voice.models import whisper_folder
from benchmarks.voice_sounds import VOICES, babble, clatter, music, speak, with_noise

HERE = Path(__file__).parent
PARTY = HERE.parent / "tests/acceptance/parties/dragonhead.yml"
CONDITIONS = ("clean", "babble", "dice and music")
LEAD_IN, LEAD_OUT = 1.5, 2.5
TIMED_EVERY = 8  # stock faster-whisper is slow, so it hears a sample of the clips


@dataclass
class Hearing:
    replies: list[Reply]
    cpu: float  # seconds spent on the clip up to the reply, voice activity included
    replied_at: float  # seconds into the clip, had it come in real time


@contextmanager
def new_game(after: str | None = None) -> Iterator[Host]:
    with tempfile.TemporaryDirectory() as folder:
        host = Host.open(Path(folder) / "benchmark.db", game="dragonhead", roll=lambda sides: 2)
        try:
            host.load(PARTY)
            if after:
                host.say(after)
            yield host
        finally:
            host.close()


def in_a_room(speech: Samples, condition: str, random: np.random.Generator) -> Samples:
    seconds = LEAD_IN + len(speech) / RATE + LEAD_OUT
    if condition == "babble":
        return with_noise(speech, babble(seconds, random), 15, LEAD_IN)
    if condition == "dice and music":
        return with_noise(speech, clatter(seconds, random) + music(seconds, random) / 2, 10, LEAD_IN)
    return np.concatenate([silence(LEAD_IN), speech, silence(LEAD_OUT)])


def listen(host: Host, clip: Samples, mode: str, model: str) -> Hearing:
    listener = voice.open_listener(host, mode=mode, model=model)
    hearing = Hearing([], 0.0, 0.0)
    clock, cpu_before = 0.0, time.process_time()
    for start in [*range(0, len(clip), FRAME), len(clip)]:
        began = time.perf_counter()
        heard = listener.feed(clip[start : start + FRAME]) if start < len(clip) else listener.flush()
        clock = max(clock, (start + FRAME) / RATE) + time.perf_counter() - began
        if replies := [each.reply for each in heard if each.reply]:
            hearing = Hearing(hearing.replies + replies, time.process_time() - cpu_before, clock)
    return hearing


def verdict(case: dict[str, Any], replies: list[Reply], sheets: list[dict[str, Any]]) -> str:
    """Right means the labelled rulings and no others, and the same sheets as when the request is typed."""
    rulings = [ruling for reply in replies if reply.status == "done" for ruling in reply.rulings]
    if not rulings:
        return "asked" if any(reply.status == "asked" for reply in replies) else "missed"
    with new_game(case.get("after")) as typed:
        typed.say(case["say"].replace("Henchman, ", "").replace(", Henchman", ""))
        same_sheets = typed.sheets() == sheets
    as_labelled = len(rulings) == len(case["rulings"]) and all(
        label.items() <= ruling.items() for label, ruling in zip(case["rulings"], rulings, strict=True)
    )
    return "right" if as_labelled and same_sheets else "wrong"


class Stopwatch:
    """Times Henchman against stock faster-whisper, on the same clips with the same model."""

    def __init__(self, model: str) -> None:
        self._stock = WhisperModel(str(whisper_folder(model)), device="cpu", compute_type="int8")
        self.seconds: dict[str, list[float]] = defaultdict(list)

    def time(self, hearing: Hearing, clip: Samples, speech: Samples) -> None:
        spoken = np.flatnonzero(np.abs(speech) > 0.01)[-1]
        delay = hearing.replied_at - LEAD_IN - spoken / RATE
        self.seconds["Henchman: processor time"].append(hearing.cpu)
        self.seconds["Henchman: end of speech to text"].append(delay)

        # Stock is spared finding the speech, detecting the language and making the ruling.
        began, cpu_before = time.perf_counter(), time.process_time()
        list(self._stock.transcribe(clip[round(LEAD_IN * RATE) :][: len(speech)], language="en")[0])
        self.seconds["Stock: processor time"].append(time.process_time() - cpu_before)
        waited = ENDING_PAUSE * FRAME / RATE
        self.seconds["Stock: end of speech to text"].append(waited + time.perf_counter() - began)

        began = time.perf_counter()
        next(voice.open_voice().sentences(hearing.replies[-1].speech))
        self.seconds["Henchman: end of speech to first audio"].append(delay + time.perf_counter() - began)


def acts_from_noise(model: str, random: np.random.Generator) -> tuple[int, int]:
    acts = clips = 0
    for noise, mode, _ in product((babble, clatter, music), ("wake", "open", "push"), range(2)):
        with new_game("Ralph takes 1") as host:
            replies = listen(host, noise(10, random), mode, model).replies
        clips += 1
        for reply in replies:
            acts += reply.status == "done"
            print(f"noise    {noise.__name__}, {mode}: {reply.heard!r} was {reply.status}")
    return acts, clips


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="base")
    parser.add_argument("--every", type=int, default=1, help="try only every Nth clip")
    arguments = parser.parse_args()
    kinds = yaml.safe_load((HERE / "voice_requests.yml").read_text(encoding="utf-8"))
    cases = [(kind, case) for kind in kinds for case in kinds[kind]]
    random = np.random.default_rng(0)
    onnxruntime.set_seed(0)  # Piper varies its delivery at random
    stopwatch = Stopwatch(arguments.model)
    tallies: dict[str, Counter[str]] = {group: Counter() for group in ["all", *CONDITIONS, *VOICES, *kinds]}

    for number, ((kind, case), speaker, condition) in enumerate(
        list(product(cases, VOICES, CONDITIONS))[:: arguments.every]
    ):
        speech = speak(case["say"], speaker, steady=False)
        clip = in_a_room(speech, condition, random)
        with new_game(case.get("after")) as host:
            hearing = listen(host, clip, "wake", arguments.model)
            result = verdict(case, hearing.replies, host.sheets())
        for group in ("all", condition, speaker, kind):
            tallies[group][result] += 1
        if result != "right":
            heard = [(reply.heard, reply.text[:60]) for reply in hearing.replies]
            print(f"{result:8} {speaker}, {condition}: {case['say']} -> {heard}", flush=True)
        if number % TIMED_EVERY == 1 and hearing.replies:
            stopwatch.time(hearing, clip, speech)

    acts, noises = acts_from_noise(arguments.model, random)
    print("\n| Clips | Count | Right | Asked | Missed | Done wrongly |\n| --- | --- | --- | --- | --- | --- |")
    for group, tally in tallies.items():
        right = f"{tally['right']} ({tally['right'] / max(tally.total(), 1):.1%})"
        print(f"| {group} | {tally.total()} | {right} | {tally['asked']} | {tally['missed']} | {tally['wrong']} |")
    print(f"\nActs from {noises} clips of noise alone: {acts}")
    for name, seconds in stopwatch.seconds.items():
        print(f"{name}: median {median(seconds):.2f} s, mean {mean(seconds):.2f} s, of {len(seconds)}")

    overall = tallies["all"]
    return int(overall["right"] < 0.9 * overall.total() or overall["wrong"] > 0.02 * overall.total() or acts > 0)


if __name__ == "__main__":
    sys.exit(main())
