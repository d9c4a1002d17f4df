"""Compares a new campaign with one of 100,000 turns and 500 characters.

    python benchmarks/storage.py [TURNS]

The long campaign's journal repeats entries from real play, since playing every turn would take most of an hour.
"""

from __future__ import annotations

import itertools
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from assistant.campaign import backups, sheet_files
from assistant.campaign.log import write_log
from assistant.host import Host

CHARACTERS = 500
ROUNDS = 30
SENTENCES = {
    "A check": "Ralph, give me a hard dexterity check",
    "Damage": "Ralph takes 1 damage, no armor",
    "Why?": "why?",
    "Undo": "undo",
}


def milliseconds(action: Callable[[], object]) -> tuple[float, float]:
    """Of the processor's time, and by the clock."""
    processor, clock = time.process_time(), time.perf_counter()
    action()
    return (time.process_time() - processor) * 1000, (time.perf_counter() - clock) * 1000


def cell(times: list[tuple[float, float]]) -> str:
    processor, clock = (statistics.median(column) for column in zip(*times, strict=True))
    return f"{processor:,.0f} ms ({clock:,.0f})"


def names() -> Iterator[str]:
    syllables = ["ka", "lor", "mi", "dun", "ve", "thra", "po", "gil"]
    return ("".join(parts).title() for parts in itertools.product(syllables, repeat=3))


def play(host: Host, sentence: str) -> None:
    if (reply := host.say(sentence)).status != "done":
        raise RuntimeError(f"{sentence!r} got {reply.text!r}")


def lengthen(path: Path, turns: int) -> None:
    with closing(Host.open(path, sample=True)) as host:
        party = host.game.sample_party()
        wanted = zip(range(CHARACTERS - len(party)), names(), itertools.cycle(party), strict=False)
        extras = [sheet.copy(update={"name": name, "side": "foes"}) for _, name, sheet in wanted]
        (file := path.with_suffix(".json")).write_text(sheet_files.write_sheets(extras, host.game, "json"))
        host.load(file)
        imported = host.revision()
        for sentence in list(SENTENCES.values())[:3]:
            play(host, sentence)
        played = itertools.cycle(host.campaign.journal.after(imported, 3))
        with host.campaign.turn():
            for turn in range(turns - host.revision()):
                host.campaign.journal.append(
                    replace(next(played), at="2020-01-01T20:00:00.000+00:00", request_id=str(turn))
                )


def measure(paths: list[Path]) -> dict[str, list[str]]:
    """The median for each campaign. They take turns, so that a busy machine slows both alike."""
    times: dict[str, list[list[tuple[float, float]]]] = {}

    def record(label: str, place: int, action: Callable[[], object]) -> None:
        times.setdefault(label, [[] for _ in paths])[place].append(milliseconds(action))

    def just_open(path: Path) -> None:
        Host.open(path).close()

    def first_turn(path: Path) -> None:
        with closing(Host.open(path)) as host:
            play(host, SENTENCES["A check"])

    hosts = [Host.open(path) for path in paths]
    for _, (place, host) in itertools.product(range(ROUNDS), enumerate(hosts)):
        record("Open", place, partial(just_open, host.path))
        record("Open, and a first turn", place, partial(first_turn, host.path))
        play(host, "roll a d6")  # takes in what the other connection wrote
        for label, sentence in SENTENCES.items():
            record(label, place, partial(play, host, sentence))
    for place, host in enumerate(hosts):
        record("The evening's log (once)", place, partial(write_log, host.campaign))
        record("A backup (once)", place, partial(backups.back_up, host.path))
        host.close()
    return {label: [cell(each) for each in both] for label, both in times.items()}


def main(turns: int = 100_000) -> None:
    with tempfile.TemporaryDirectory() as folder:
        new, long = Path(folder, "new.db"), Path(folder, "long.db")
        Host.open(new, sample=True).close()
        lengthen(long, turns)
        print(f"| | New | {turns:,} turns, {CHARACTERS} characters |\n| --- | --- | --- |")
        print(f"| File | {new.stat().st_size / 1e6:.2f} MB | {long.stat().st_size / 1e6:.0f} MB |")
        for label, medians in measure([new, long]).items():
            print(f"| {label} | {' | '.join(medians)} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
