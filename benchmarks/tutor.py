"""Scores the tutor on files of rule questions, end to end through `Table.say`.

    python benchmarks/tutor.py [FOLDER] [--threads] [--misses]

The folder holds a GAME.yml for each game: a list of {ask, topics, named}. Any of `topics` is a right answer, and none
means that the game has no such rule. `named` says whether the question uses the rule's name.

With --threads, the list holds lists of such questions, each asked at one table. A thread is right if all of its answers
are, and no two of them open alike.
"""

from __future__ import annotations

import argparse
import tempfile
from dataclasses import dataclass
from pathlib import Path

import yaml

from assistant import Reply, Table, games
from assistant.host import Host


@dataclass(frozen=True)
class Result:
    ask: str
    topics: list[str]
    named: bool
    reply: Reply

    @property
    def answered(self) -> str | None:
        return next((ruling.get("topic") for ruling in self.reply.rulings if ruling["kind"] == "rule"), None)

    @property
    def right(self) -> bool:
        if self.reply.changes:
            return False
        if self.topics:
            return self.answered in self.topics
        return self.reply.status == "refused" and "no such" in self.reply.text


def score(path: Path) -> list[list[Result]]:
    """Each thread, or each single question, is asked at a new table with the sample party."""
    results = []
    with tempfile.TemporaryDirectory() as folder:
        for number, case in enumerate(yaml.safe_load(path.read_text(encoding="utf-8"))):
            campaign = Path(folder, f"{number}.db")
            Host.open(campaign, path.stem, sample=True).close()
            with Table.open(campaign) as table:
                turns = case if isinstance(case, list) else [case]
                results.append(
                    [Result(t["ask"], t["topics"], t.get("named", False), table.say(t["ask"])) for t in turns]
                )
    return results


def thread_row(title: str, threads: list[list[Result]]) -> str:
    def holds(thread: list[Result]) -> bool:
        openings = {result.reply.text.partition("\n")[0] for result in thread}
        return all(result.right for result in thread) and len(openings) == len(thread)

    right, later = sum(map(holds, threads)), [result for thread in threads for result in thread[1:]]
    followed = f"{sum(result.right for result in later)} of {len(later)}"
    return f"| {title} | {right / len(threads):.0%} | {right} of {len(threads)} | {followed} |"


def row(title: str, threads: list[list[Result]]) -> str:
    results = [result for thread in threads for result in thread]
    ruled = [result for result in results if result.topics]
    groups = [
        results,
        [result for result in ruled if result.named],
        [result for result in ruled if not result.named],
        [result for result in results if not result.topics],
    ]
    counts = [f"{sum(result.right for result in group)} of {len(group)}" for group in groups]
    share = sum(result.right for result in results) / len(results)
    changed = sum(bool(result.reply.changes) for result in results)
    return f"| {title} | {share:.0%} | {' | '.join(counts)} | {changed} |"


def main() -> None:
    parser = argparse.ArgumentParser(description="Score the tutor on files of rule questions.")
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--threads", action="store_true", help="score threads of questions")
    parser.add_argument("--misses", action="store_true", help="list the questions that were answered wrongly")
    options = parser.parse_args()
    options.folder = options.folder or Path(__file__).with_name(
        "tutor_threads" if options.threads else "tutor_questions"
    )
    paths = [path for name in games.installed() if (path := options.folder / f"{name}.yml").is_file()]
    if not paths:
        parser.error(f"{options.folder} holds no GAME.yml")
    scored = {path.stem: score(path) for path in paths}
    columns = (
        "Threads | Later questions"
        if options.threads
        else "All | Rule named | Rule not named | No such rule | Changed a sheet"
    )
    line = thread_row if options.threads else row
    print(f"| Game | Right | {columns} |")
    print("| --- " * (columns.count("|") + 3) + "|")
    for name, results in scored.items():
        print(line(games.find(name).title, results))
    print(line("All", [result for results in scored.values() for result in results]))
    for name, results in scored.items():
        for miss in (result for thread in results for result in thread if options.misses and not result.right):
            print(f"{name}: {miss.ask} {miss.topics} -> {miss.answered or miss.reply.text[:90]!r}")


if __name__ == "__main__":
    main()
