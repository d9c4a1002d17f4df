"""Speaks requests to Henchman in synthetic voices, and scores the rulings.

python -m benchmarks.voice [tuned] [held_out] [noise] [speed] [--model base] [--every N] [--once]
"""

import argparse
import re
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import cycle, product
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
from assistant.voice.activity import FRAME
from assistant.voice.audio import RATE, Samples, silence
from assistant.voice.models import whisper_folder
from assistant.voice.settings import default_model
from benchmarks.voice_sounds import VOICES, babble, clatter, music, speak, with_noise, write_wav

HERE = Path(__file__).parent
PARTIES = HERE.parent / "tests/acceptance/parties"
PARTS = ("tuned", "held_out", "noise", "speed")
CONDITIONS = ("clean", "babble", "dice and music")
LEAD_IN, LEAD_OUT = 1.5, 2.5

Case = dict[str, Any]


def read_cases(name: str) -> list[Case]:
    kinds = yaml.safe_load((HERE / "voice_requests" / f"{name}.yml").read_text(encoding="utf-8"))
    return [{"kind": kind, **case} for kind in kinds for case in kinds[kind]]


@contextmanager
def new_game(case: Case) -> Iterator[Host]:
    game = case.get("game", "dragonhead")
    with tempfile.TemporaryDirectory() as folder, closing(Host.open(f"{folder}/c.db", game, lambda sides: 2)) as host:
        host.load(PARTIES / f"{game}.yml")
        if "after" in case:
            host.say(case["after"])
        yield host


def request_in(case: Case) -> str:
    return re.sub(r"^Henchman, |, Henchman", "", case["say"])


def in_a_room(speech: Samples, condition: str, random: np.random.Generator) -> Samples:
    seconds = LEAD_IN + len(speech) / RATE + LEAD_OUT
    if condition == "babble":
        return with_noise(speech, babble(seconds, random), 15, LEAD_IN)
    if condition == "dice and music":
        return with_noise(speech, clatter(seconds, random) + music(seconds, random) / 2, 10, LEAD_IN)
    return np.concatenate([silence(LEAD_IN), speech, silence(LEAD_OUT)])


def listen(host: Host, clip: Samples, mode: str, model: str | None) -> tuple[list[Reply], float]:
    """The replies, and how many seconds into the clip the last would have come, had the clip come in real time."""
    listener = voice.open_listener(host, mode=mode, model=model)
    replies: list[Reply] = []
    clock = replied_at = 0.0
    for start in [*range(0, len(clip), FRAME), len(clip)]:
        began = time.perf_counter()
        heard = listener.feed(clip[start : start + FRAME]) if start < len(clip) else listener.flush()
        clock = max(clock, (start + FRAME) / RATE) + time.perf_counter() - began
        for reply in filter(None, (each.reply for each in heard)):
            replies.append(reply)
            replied_at = clock
    return replies, replied_at


def verdict(case: Case, replies: list[Reply], sheets: list[dict[str, Any]]) -> str:
    """Right means the labelled rulings and no others, and the same rulings and sheets as when the request is typed."""
    rulings = [ruling for reply in replies if reply.status == "done" for ruling in reply.rulings]
    if not rulings:
        return "asked" if any(reply.status == "asked" for reply in replies) else "missed"
    with new_game(case) as typed:
        as_typed = typed.say(request_in(case)).rulings == rulings and typed.sheets() == sheets
    as_labelled = len(rulings) == len(case["rulings"]) and all(
        label.items() <= ruling.items() for label, ruling in zip(case["rulings"], rulings, strict=True)
    )
    return "right" if as_labelled and as_typed else "wrong"


def score(name: str, model: str | None, every: int, once: bool) -> bool:
    """The voices take turns at the requests. Each recording is heard in every condition, or `once`, in one."""
    random = np.random.default_rng(0)
    tallies: dict[str, Counter[str]] = defaultdict(
        Counter, {group: Counter() for group in [name, *CONDITIONS, *VOICES]}
    )
    for number, (case, speaker) in enumerate(list(zip(read_cases(name), cycle(VOICES)))[::every]):
        speech = speak(case["say"], speaker, steady=False)
        for condition in [CONDITIONS[number // len(VOICES) % len(CONDITIONS)]] if once else CONDITIONS:
            with new_game(case) as host:
                replies, _ = listen(host, in_a_room(speech, condition, random), "wake", model)
                result = verdict(case, replies, host.sheets())
            for group in (name, condition, speaker, case["kind"]):
                tallies[group][result] += 1
            if result != "right":
                heard = [(reply.heard, reply.text[:60]) for reply in replies]
                print(f"{result:8} {speaker}, {condition}: {case['say']} -> {heard}", flush=True)

    print("\n| Clips | Count | Right | Asked | Missed | Done wrongly |\n| --- | --- | --- | --- | --- | --- |")
    for group, tally in tallies.items():
        right = f"{tally['right']} ({tally['right'] / max(tally.total(), 1):.1%})"
        print(f"| {group} | {tally.total()} | {right} | {tally['asked']} | {tally['missed']} | {tally['wrong']} |")
    overall = tallies[name]
    return overall["right"] >= 0.88 * overall.total() and overall["wrong"] <= 0.02 * overall.total()


def noise_does_nothing(model: str | None) -> bool:
    random = np.random.default_rng(0)
    trials = list(product((babble, clatter, music), ("wake", "open", "push", "direct"), range(4)))
    statuses: Counter[str] = Counter()
    for noise, mode, _ in trials:
        with new_game({"after": "Ralph takes 1"}) as host:
            for reply in listen(host, noise(10, random), mode, model)[0]:
                statuses[reply.status] += 1
                print(f"noise    {noise.__name__}, {mode}: {reply.heard!r} was {reply.status}", flush=True)
    print(f"\n{len(trials)} clips of noise alone: {statuses['done']} acts, {statuses['asked']} questions")
    return not statuses["done"]


def twice_as_fast(model: str | None) -> bool:
    """Every fourth held-out request, clean, in the voices by turns. Both sides get the same file and the same model.

    The goal is for the usual request, so it goes by the medians. The means show what second listens cost.
    """
    first = model or default_model()
    stock = WhisperModel(str(whisper_folder(first)), device="cpu", compute_type="int8")
    seconds: dict[str, list[float]] = defaultdict(list)

    @contextmanager
    def timing(name: str) -> Iterator[None]:
        wall, processor = time.perf_counter(), time.process_time()
        yield
        seconds[name].append(time.perf_counter() - wall)
        seconds[f"{name}, processor time"].append(time.process_time() - processor)

    cases = read_cases("held_out")[::4]
    for number, case in enumerate([cases[0], *cases]):
        speech = speak(case["say"], VOICES[number % len(VOICES)], steady=False)
        with new_game(case) as host:
            path = write_wav(host.path.with_suffix(".wav"), silence(0.3), speech)
            with timing("Henchman: file to reply"):
                voice.hear(host, path, model=model)
            with timing("Stock: file to transcript"):  # it is spared detecting the language
                list(stock.transcribe(str(path), language="en")[0])
            with new_game(case) as other, timing("Henchman, with no second listen"):
                voice.hear(other, path, model=first)
        with new_game(case) as host:
            replies, replied_at = listen(host, in_a_room(speech, "clean", np.random.default_rng(0)), "wake", model)
        if replies:
            delay = replied_at - LEAD_IN - np.flatnonzero(np.abs(speech) > 0.01)[-1] / RATE
            began = time.perf_counter()
            next(voice.open_voice().sentences(replies[-1].speech))
            seconds["Live: end of speech to first audio"].append(delay + time.perf_counter() - began)
            seconds["Live: end of speech to text"].append(delay)
        if not number:
            seconds.clear()  # that one loaded the models

    for name, values in seconds.items():
        print(f"{name}: median {median(values):.2f} s, mean {mean(values):.2f} s, of {len(values)}")
    theirs, ours = seconds["Stock: file to transcript"], seconds["Henchman: file to reply"]
    ratio = median(theirs) / median(ours)
    print(f"Henchman is {ratio:.2f} times as fast by the medians, and {mean(theirs) / mean(ours):.2f} by the means")
    return ratio >= 2


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", choices=[*PARTS, []], help="which to run; all by default")
    parser.add_argument("--model", help="one Whisper model, with no second listen")
    parser.add_argument("--every", type=int, default=1, help="score only every Nth recording")
    parser.add_argument("--once", action="store_true", help="hear each recording in one condition, not in all three")
    arguments = parser.parse_args()
    onnxruntime.set_seed(0)  # Piper varies its delivery at random
    others = {"noise": noise_does_nothing, "speed": twice_as_fast}
    met = [
        others[part](arguments.model)
        if part in others
        else score(part, arguments.model, arguments.every, arguments.once)
        for part in arguments.parts or PARTS
    ]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
