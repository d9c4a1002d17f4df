"""What a round and the recap cost with 60 characters, beside one check: python -m benchmarks.crowds [GAME ...]

Each is said, as at a table. Figures are the median CPU time of a turn, in milliseconds, and then in checks.
"""

from __future__ import annotations

import json
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from assistant import games
from assistant.conversation.catalog import verbs_for
from assistant.host import Host

CROWD, TURNS = 60, 9
CHECKS = {"dragonhead": "dexterity", "agama": "muscle", "dragonbane": "awareness", "loot": "terrain", "dragon": "wit"}
OPENINGS: dict[str, dict[str, Any]] = {"loot": {"opening": {"side": "party", "ambush": False}}}


def cost(host: Host, text: str) -> float:
    costs = []
    for _ in range(TURNS):
        began = time.process_time()
        reply = host.say(text)
        costs.append(time.process_time() - began)
        if reply.status != "done":
            raise SystemExit(f"{text}: {reply.text}")
    return 1000 * statistics.median(costs)


def measure(name: str, folder: Path) -> str:
    game = games.find(name)
    initiative = next(move.name for move in verbs_for(game)["initiative"] if not move.when)
    sample = game.sample_party()
    foes = [sheet for sheet in sample if sheet.side == "foes"]
    crowd = [*sample, *(foes[0].copy(update={"name": f"Extra {n}"}) for n in range(CROWD - len(sample)))]
    (folder / "crowd.json").write_text(json.dumps({"game": name, "characters": [sheet.dump() for sheet in crowd]}))
    host = Host.open(folder / f"{name}.db", name)
    host.load(folder / "crowd.json")
    check = cost(host, f"{sample[0].name} makes a {CHECKS[name]} check")
    lull, recap = cost(host, "next round"), cost(host, "where were we?")
    host.do([{"move": initiative, "request": OPENINGS.get(name, {})}])
    fight = cost(host, "next round")
    host.close()
    return (
        f"| {game.title} | {check:.1f} | "
        + " | ".join(f"{each:.1f} ({each / check:.1f})" for each in (lull, fight, recap))
        + " |"
    )


def main() -> None:
    print("| Game | A check | Next round | Next round, in a fight | Recap |\n" + "| --- " * 5 + "|")
    for name in sys.argv[1:] or CHECKS:
        with tempfile.TemporaryDirectory() as folder:
            print(measure(name, Path(folder)))


if __name__ == "__main__":
    main()
