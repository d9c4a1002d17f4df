"""The commands behind script/corpus and script/train."""

from __future__ import annotations

import gzip
import json
import re
import shutil
import tempfile
from collections import Counter, defaultdict
from itertools import accumulate, cycle
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from assistant import games
from assistant.conversation import confidence
from assistant.conversation.catalog import roles_for, verbs_for
from assistant.dialogue import tuning
from assistant.dialogue.training import trained_model
from assistant.host import Host
from assistant.language import corpus
from assistant.language.reader import WEIGHTS, Reader
from assistant.language.tokens import Token
from assistant.paths import project_folder
from assistant.training import checking, dataset, polishing, scoring, transcripts
from assistant.training.casting import roster_of
from assistant.training.words import Example

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, no_args_is_help=True)


@app.command()
def check(
    game: Annotated[str, typer.Argument(help="Only this game's own lines; 'shared' for the others.")] = "",
) -> None:
    """Hold every line to its moves' declarations."""
    lines = [line for table in corpus.tables() for line in table if game in ("", line.game or "shared")]
    faults = [f"{line.source}: {fault}: {line.text[:120]!r}" for line in lines for fault in checking.faults(line)]
    print(*faults, f"{len(lines):,} lines, {len(faults)} faults", sep="\n")
    raise typer.Exit(bool(faults))


@app.command()
def verbs(game: str) -> None:
    """List a game's verbs, with their moves, their roles and how many lines teach them."""
    played = games.find(game)
    counts = Counter(
        r.verb for table in corpus.tables() for line in table if line.game in ("", game) for r in line.requests
    )
    for verb, moves in sorted(verbs_for(played).items()):
        roles = sorted({role for move in moves for role in move.roles} & roles_for(played)[verb])
        print(f"{verb}: {counts[verb]} lines; {', '.join(move.name for move in moves)}; {' '.join(roles)}")


@app.command()
def snags(game: str, shared: bool = False, verb: str = "", most: int = 80) -> None:
    """List what the binder asks about or cannot use in a game's lines, or in the shared ones, the commonest first."""
    found: dict[str, list[corpus.Line]] = defaultdict(list)
    for table in corpus.tables():
        wanted = [line for line in table if not verb or any(re.fullmatch(verb, r.verb) for r in line.requests)]
        if wanted and table[0].game == ("" if shared else game):
            for snag, line in checking.snags(wanted if verb else table, games.find(game)):
                found[re.sub(r"\d+", "#", snag)].append(line)
    found = {snag: lines for snag, lines in found.items() if re.fullmatch(verb or ".*", snag.partition(":")[0])}
    for snag, lines in sorted(found.items(), key=lambda item: -len(item[1]))[:most]:
        print(f"{len(lines)} {snag[:140]}   {lines[0].source} {lines[0].text[:110]!r}")
    print(f"{sum(map(len, found.values()))} snags of {len(found)} kinds")


@app.command()
def play(game: str, lines: list[str], empty: bool = False) -> None:
    """Say lines to the sample party. One with marks, or with a label in the corpus, is read by those."""
    tuning.prepare()
    from assistant.dialogue.components import read_with, trained_marks
    from assistant.training.labels import LabelReader

    read_with(reader := LabelReader(trained_marks))
    with tempfile.TemporaryDirectory() as folder:
        host = Host.open(Path(folder, "trial.db"), game, sample=not empty)
        for line in map(corpus.parse, lines):
            if line.requests:
                reader.learn(line)
            reply = host.say(line.text, overheard="overheard" in line.context)
            print(f"> {line.text}\n[{reply.status}] {reply.text}")
        host.close()


@app.command()
def speak(count: int = 330) -> None:
    """Say short calls in synthetic voices, and keep what Whisper makes of them. It needs the voice and speak extras."""
    from assistant.voice.audio import Resampler, from_pcm
    from assistant.voice.prompt import NAMES_ROOM, fitting
    from assistant.voice.synthesis import Voice
    from assistant.voice.transcriber import Transcriber

    voices, whisper = cycle(map(Voice, ("en_US-ljspeech-medium", "en_US-john-medium"))), Transcriber("base")

    def hear(text: str, names: list[str]) -> str:
        resampler = Resampler((voice := next(voices)).rate)
        samples = np.concatenate([resampler.feed(from_pcm(b"".join(voice.sentences(text)))), resampler.finish()])
        return whisper.transcribe(samples, f"{', '.join(fitting(names, NAMES_ROOM))}.").text

    rows = "".join(f"{row}\n" for row in transcripts.transcribed(hear, count))
    (project_folder() / "data" / "corpus" / "transcribed.txt").write_text(rows, encoding="utf-8")


@app.command()
def count() -> None:
    """Count the corpus's runs of words, by which hearing tells table talk from a mishearing."""
    from assistant.voice.phrasing import COUNTS, Runs, Shapes

    lines = []
    for table in corpus.tables():
        if "transcribed" not in table[0].source:
            shapes = Shapes(name for name, _ in roster_of(table, games.find(table[0].game or games.DEFAULT)).people)
            lines += [shapes(line.text) for line in table]
    Runs.counted(lines).save(COUNTS)
    print(f"{len(lines):,} lines, {sum(map(len, lines)):,} words")


@app.command("dataset")
def write_dataset(path: Path) -> None:
    """Write what the fitting needs."""
    data = dataset.dataset()
    path.write_bytes(gzip.compress(json.dumps(data).encode(), compresslevel=4, mtime=0))
    print(f"{len(scoring.one_each(data['examples'])):,} lines, {len(data['verbs'])} verbs")


@app.command()
def polish(path: Path, folder: Path = WEIGHTS) -> None:
    """Calibrate newly exported weights, and make sure of the manual's and the tests' sentences."""
    examples = _examples(path)
    print("Temperatures:", scoring.calibrate(folder, scoring.one_each([each for each in examples if each["held_out"]])))
    for missed in polishing.polish(folder, examples):
        print(f"{len(missed)} readings of the regression lines are not yet sure.", flush=True)
    print(*map(_shown, missed), sep="\n")


@app.command()
def score(path: Path, folder: Path = WEIGHTS, taught: bool = False, show: bool = False) -> None:
    """Score the reader on a dataset's held-out lines, or on the tests' sentences, which it was taught."""
    reader = Reader(folder)
    examples = scoring.one_each([each for each in _examples(path) if each["regression" if taught else "held_out"]])
    found = [scoring.outcome(reader, each, scoring.states_of(reader, each)) for each in examples]
    print(*(_shown(each) for each in found if show and not each.slots), sep="\n", end="\n" * show)
    print(*scoring.report(found, (confidence.SURE, confidence.SURE_TO_WRITE, confidence.SURE_OVERHEARD)), sep="\n")


def _examples(path: Path) -> list[Example]:
    examples: list[Example] = json.loads(gzip.decompress(path.read_bytes()))["examples"]
    return examples


def _shown(found: scoring.Outcome) -> str:
    text = " ".join(words := found.example["words"])
    starts = [0, *accumulate(len(word) + 1 for word in words)]
    tokens = [Token(word, start, start + len(word)) for word, start in zip(words, starts, strict=False)]
    return f"{found.example['source']} {found.confidence:.2f} {corpus.written(text, tokens, found.marks)}"


@app.command()
def rasa() -> None:
    """Make the Rasa model that ships, after a change to config.yml, domain.yml or data/rules.yml."""
    made, shipped = trained_model(), WEIGHTS.with_name("rasa")
    if made.parent != shipped:
        shutil.rmtree(shipped, ignore_errors=True)
        shipped.mkdir()
        shutil.move(made, shipped)


if __name__ == "__main__":
    app()
