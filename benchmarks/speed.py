"""Henchman beside stock Rasa, in one run: python -m benchmarks.speed [--all] [--keep FOLDER] [--unseen FOLDER]

Figures are CPU time, summed over each side's processes, with the time by the clock in brackets. Linux only.
"""

from __future__ import annotations

import argparse
import itertools
import statistics
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.fresh_henchman import FreshHenchman
from benchmarks.intents import labelled
from benchmarks.meter import Cost, cost_of, cpu_so_far, megabytes
from benchmarks.stock_rasa import StockRasa

SAMPLE = 1500
STARTS = 3
# The question waits for the tutor's model, which is loaded in the background and counts towards memory.
OPENING = ("Megan, give me a muscle check", "how does a saving throw work?")
# Said over and over. The figure for a turn is the mean of the ten that end on it.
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
        return Cost(*map(statistics.mean, zip(*self.turns[number - len(ROUND) : number], strict=True)))


def play(side: Side, turns: int, began: float) -> Evening:
    """On a side whose command was given at `began`."""
    costs, memory, before = [], {}, Cost(0, began)
    for number, text in enumerate(itertools.islice(itertools.chain(OPENING, itertools.cycle(ROUND)), turns), 1):
        side.say(text)
        now = Cost(sum(cpu_so_far(server.pid) for server in side.servers), time.perf_counter())
        costs.append(Cost(now.cpu - before.cpu, now.clock - before.clock))
        memory[number], before = sum(megabytes(server.pid) for server in side.servers), now
    return Evening(costs[0], costs, memory)


def henchman_evening(henchman: FreshHenchman, turns: int) -> Evening:
    began = time.perf_counter()
    with henchman.started():
        return play(henchman, turns, began)


def row(name: str, ours: Cost, stock: Cost | None = None, unit: str = "s") -> None:
    scale = 1000 if unit == "ms" else 1
    cells = [f"{cost.cpu * scale:.1f} {unit} ({cost.clock * scale:.1f})" if cost else "" for cost in (ours, stock)]
    show(name, *cells, f"{stock.cpu / ours.cpu:.1f}" if stock else "")


def show(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def score(wanted: dict[str, set[str]], given: dict[str, str]) -> str:
    right = sum(given[text] in intents for text, intents in wanted.items())
    return f"{right} of {len(wanted)} ({right / len(wanted):.0%})"


def median(costs: Sequence[Cost]) -> Cost:
    return sorted(costs)[len(costs) // 2]


def compare(scratch: Path, keep: Path, size: int | None, unseen: Path) -> None:
    wanted = labelled(unseen)
    stock = StockRasa(keep / f"stock-{size or 'all'}")
    stock.write_examples(size)
    matched, shipped = FreshHenchman(scratch / "matched", only=stock.data), FreshHenchman(scratch / "shipped")
    show("", "Henchman", "Stock Rasa", "Ratio")
    show(*["---"] * 4)

    row("Training every game, as shipped", shipped.train())
    show("Intents right, as shipped", score(wanted, shipped.intents(unseen)), "", "")
    starts = [henchman_evening(shipped, len(OPENING)).start for _ in range(STARTS - 1)]
    ours = henchman_evening(shipped, 1500)
    start = median([*starts, ours.start])
    for number in (1000, 1500):
        row(f"Turn {number:,}", ours.turn(number), unit="ms")
    show("Memory at turn 1,500", f"{ours.megabytes[1500]:.0f} MB", "", "")

    our_training, our_intents = matched.train(), matched.intents(unseen)
    row("Training, on the same examples", our_training, stock.train())
    began = time.perf_counter()
    with stock.started():
        theirs = play(stock, 200, began)
        their_intents = {text: stock.intent(text) for text in wanted}
    show("Intents right, on the same examples", score(wanted, our_intents), score(wanted, their_intents), "")
    for number in (20, 200):
        row(f"Turn {number}", ours.turn(number), theirs.turn(number), "ms")
    our_memory, their_memory = ours.megabytes[200], theirs.megabytes[200]
    show("Memory at turn 200", f"{our_memory:.0f} MB", f"{their_memory:.0f} MB", f"{their_memory / our_memory:.1f}")
    row("Command to first reply", start, theirs.start)
    importing = [sys.executable, "-c", "import rasa.core.agent"]
    imports = [cost_of(importing, stock.folder, stock.env) for _ in range(STARTS)]
    row("The same, against `import rasa.core.agent` alone", start, median(imports))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help=f"train both on all of one game's examples, not {SAMPLE}")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep stock Rasa's training here, and reuse it")
    parser.add_argument("--unseen", type=Path, metavar="FOLDER", default=Path(__file__).parent / "unseen/intents")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        compare(Path(scratch), Path(options.keep or scratch).resolve(), None if options.all else SAMPLE, options.unseen)


if __name__ == "__main__":
    main()
