"""Scores conversations that Henchman was not trained on: python -m benchmarks.understanding [-v] [FILE...]"""

from __future__ import annotations

import argparse
import tempfile
from pathlib import Path

from assistant import Table
from benchmarks.conversations import ScriptedDice, Slip, load_party, play, read


def slips_in(path: Path) -> list[Slip | None]:
    suite, slips = read(path), []
    for case in suite["cases"]:
        dice, game = ScriptedDice(), case.get("game", suite["game"])
        with tempfile.TemporaryDirectory() as folder, Table.open(Path(folder, "c.db"), game, dice) as table:
            load_party(table, game, case.get("set"), Path(folder, "party.json"), empty=case.get("empty", False))
            slips.append(play(table, dice, case))
    return slips


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(Path(__file__).parent.glob("unseen/*.yml")))
    parser.add_argument("-v", action="store_true", help="show each case that went wrong")
    options = parser.parse_args()
    for path in options.files:
        slips = slips_in(path)
        wrong = sum(slip.status == "done" and slip.acted for slip in slips if slip)
        print(f"{path.stem}: {slips.count(None)} of {len(slips)} right, {wrong} done wrongly", flush=True)
        if options.v:
            print(*(slip.story for slip in slips if slip), sep="\n\n")


if __name__ == "__main__":
    main()
