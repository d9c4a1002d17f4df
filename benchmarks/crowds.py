"""What a round and the recap cost with 60 characters, beside one check: python -m benchmarks.crowds [GAME ...]

Requests are typed, so no sentence is read. Figures are the median CPU time of a turn, in milliseconds.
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
CHECKS: dict[str, dict[str, Any]] = {
    "dragonhead": {"ability": "dexterity"},
    "agama": {"tested": "muscle"},
    "dragonbane": {"tested": "awareness"},
    "loot": {"tested": "terrain"},
    "dragon": {"stat": "wit", "free": True},
}
OPENINGS: dict[str, dict[str, Any]] = {"loot": {"opening": {"side": "party", "ambush": False}}}


def cost(host: Host, move: str, request: dict[str, Any], turns: int = TURNS) -> float:
    costs = []
    for _ in range(turns):
        began = time.thread_time()
        reply = host.do([{"move": move, "request": request}])
        costs.append(time.thread_time() - began)
        if reply.status != "done":
            raise SystemExit(f"{move}: {reply.text}")
    return 1000 * statistics.median(costs)


def measure(name: str, folder: Path) -> str:
    game = games.find(name)
    moves = {verb: next(m.name for m in verbs_for(game)[verb] if not m.when) for verb in ("recap", "initiative")}
    sample = game.sample_party()
    foes = [sheet for sheet in sample if sheet.side == "foes"]
    crowd = [*sample, *(foes[0].copy(update={"name": f"Extra {n}"}) for n in range(CROWD - len(sample)))]
    (folder / "crowd.json").write_text(json.dumps({"game": name, "characters": [sheet.dump() for sheet in crowd]}))
    host = Host.open(folder / f"{name}.db", name)
    host.load(folder / "crowd.json")
    check = cost(host, "check", {"who": [sample[0].name], **CHECKS[name]})
    lull = cost(host, "next_round", {})
    recap = cost(host, moves["recap"], {})
    cost(host, moves["initiative"], OPENINGS.get(name, {}), turns=1)
    fight = cost(host, "next_round", {})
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
