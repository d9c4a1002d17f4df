"""HEAD beside the first release and stock Rasa, in one run: python -m benchmarks.speed [--keep FOLDER]

Figures are CPU time, summed over each side's processes, with the time by the clock in brackets. Linux only.
"""

from __future__ import annotations

import argparse
import itertools
import statistics
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.fresh_henchman import FreshHenchman
from benchmarks.meter import Cost, cpu_so_far, megabytes
from benchmarks.stock_rasa import StockRasa

RELEASE = "59837b3"
SAMPLE = 200  # lines for stock Rasa to train on, whose number does not change its speed
STARTS = 3
# The question waits for the tutor's model, which is loaded in the background and counts towards memory.
OPENING = ("Megan, give me a muscle check", "how does a saving throw work?")
# Said over and over. The figure for a turn is the mean of the fifty that end on it.
ROUND = (
    "Ralph, give me a hard dexterity check",
    "why?",
    "Megan takes 2 blunt",
    "how is Megan doing?",
    "Megan heals 5",
    "roll 2d6 plus 1",
    "The floor tilts under you all, so Zitto makes a luck save",
    "Ralph attacks Orc 1",
    "undo",
    "what are Megan's odds on an easy muscle check?",
)

Side = FreshHenchman | StockRasa


@dataclass
class Evening:
    start: Cost
    turns: list[Cost]
    megabytes: dict[int, float]

    def turn(self, number: int) -> Cost:
        return Cost(*map(statistics.mean, zip(*self.turns[number - 5 * len(ROUND) : number], strict=True)))


def play(side: Side, turns: int, began: float) -> Evening:
    """On a side whose command was given at `began`."""
    costs, memory, before = [], {}, Cost(0, began)
    for number, text in enumerate(itertools.islice(itertools.chain(OPENING, itertools.cycle(ROUND)), turns), 1):
        side.say(text)
        now = Cost(sum(cpu_so_far(server.pid) for server in side.servers), time.perf_counter())
        costs.append(Cost(now.cpu - before.cpu, now.clock - before.clock))
        memory[number], before = sum(megabytes(server.pid) for server in side.servers), now
    return Evening(costs[0], costs, memory)


def evening_of(side: Side, turns: int) -> Evening:
    began = time.perf_counter()
    with side.started():
        return play(side, turns, began)


def row(name: str, costs: Sequence[Cost | None], unit: str = "s") -> None:
    scale = 1000 if unit == "ms" else 1
    show(name, *(f"{cost.cpu * scale:.1f} {unit} ({cost.clock * scale:.1f})" if cost else "" for cost in costs))


def show(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def compare(scratch: Path, keep: Path) -> None:
    stock = StockRasa(keep / "stock")
    stock.write_examples(SAMPLE)
    stock.train()
    now, then = FreshHenchman(scratch / "now", "HEAD"), FreshHenchman(scratch / "then", RELEASE)
    show("", "Henchman", RELEASE, "Stock Rasa")
    show(*["---"] * 4)
    row("The first reply ever", [evening_of(now, 1).start, evening_of(then, 1).start, None])
    starts = [sorted(evening_of(side, 1).start for _ in range(STARTS))[STARTS // 2] for side in (now, then)]
    evenings = [evening_of(now, 1500), evening_of(then, 200), evening_of(stock, 200)]
    row("A later start", [*starts, evenings[-1].start])
    row("A turn, 200 turns in", [evening.turn(200) for evening in evenings], "ms")
    row("A turn, 1,500 turns in", [evenings[0].turn(1500), None, None], "ms")
    show("Memory, 200 turns in", *(f"{evening.megabytes[200]:.0f} MB" for evening in evenings))
    show("Memory, 1,500 turns in", f"{evenings[0].megabytes[1500]:.0f} MB", "", "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep stock Rasa's training here, and reuse it")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        compare(Path(scratch), Path(options.keep or scratch).resolve())


if __name__ == "__main__":
    main()
