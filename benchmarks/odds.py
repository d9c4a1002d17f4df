"""How long the hardest odds questions take, beside an ordinary turn: python -m benchmarks.odds"""

from __future__ import annotations

import tempfile
import time
from pathlib import Path
from statistics import median

from assistant.host import Host

HARDEST = ["500d4", "2d1000", "500d4!", "333d6!", "2d1000!", "300d6ro1", "20d100kh10", "300d6kh60", "1d500*1d500"]


def milliseconds(host: Host, text: str) -> float:
    times = []
    for _ in range(7):
        start = time.process_time()
        reply = host.say(text)
        times.append(time.process_time() - start)
        assert reply.status == "done", reply.text
    return 1000 * median(times)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        host = Host.open(Path(folder) / "odds.db", sample=True)
        for text in ["give me a hard dexterity check", *(f"odds of 15 or more on {dice}" for dice in HARDEST)]:
            print(f"{milliseconds(host, text):5.0f} ms  {text}")
        host.close()


if __name__ == "__main__":
    main()
