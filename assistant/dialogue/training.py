"""The Rasa model, which holds the pipeline and its rule. It ships ready, and is made again if those are changed."""

from __future__ import annotations

import contextlib
import gc
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from filelock import FileLock

from assistant.errors import HenchmanError
from assistant.language.kept import digest
from assistant.paths import PACKAGE, models_folder, project_folder

KEPT_MODELS = 1


def model_path() -> Path:
    """Named by its inputs, so that a model that exists is both whole and current."""
    project = project_folder()
    inputs = [project / "config.yml", project / "domain.yml", project / "data" / "rules.yml"]
    name = f"henchman-{digest(path.read_text(encoding='utf-8') for path in inputs)}.tar.gz"
    return shipped if (shipped := project / "models" / "rasa" / name).is_file() else models_folder() / name


def trained_model() -> Path:
    path = model_path()
    if path.is_file():
        return path
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.parent / ".training.lock"):
            if not path.is_file():  # another process may have trained it while we waited
                _train_apart(path)
    except OSError as error:
        raise HenchmanError(f"Can't keep the language model in {path.parent}: {error.strerror}.") from error
    return path


def _train_apart(path: Path) -> None:
    """In a process of its own, which takes its memory and Rasa's chatter with it."""
    from rich.console import Console

    console = Console(stderr=True)
    notice = "Rasa's files have changed, so I am making its model again. This takes a few seconds."
    if not console.is_terminal:
        console.print(notice, soft_wrap=True)
    with console.status(notice) if console.is_terminal else contextlib.nullcontext():
        run = subprocess.run(
            [sys.executable, "-m", __name__, str(path)],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            env={
                **os.environ,
                "PYTHONPATH": os.pathsep.join([str(PACKAGE.parent), *sys.path]),
                "OPENBLAS_NUM_THREADS": "1",
            },
        )
    if run.returncode or not path.is_file():
        log = path.with_name("training.log")
        log.write_text(run.stdout + run.stderr, encoding="utf-8")
        causes = [line for line in run.stderr.splitlines() if "Error" in line and not line.startswith(" ")]
        raise HenchmanError(
            f"Training the language model failed: {causes[0] if causes else 'it was stopped'}. See {log}."
        )
    for old in sorted(path.parent.glob("henchman-*.tar.gz"), key=lambda p: p.stat().st_mtime)[:-KEPT_MODELS]:
        old.unlink(missing_ok=True)


def train(path: Path) -> None:
    from assistant.dialogue import tuning

    os.environ["RASA_MAX_CACHE_SIZE"] = "0"  # its cache would be written to the working folder
    tuning.prepare()
    from rasa.model_training import train as rasa_train

    project = project_folder()
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".training-") as scratch:
        result = rasa_train(
            str(project / "domain.yml"),
            str(project / "config.yml"),
            [str(project / "data" / "rules.yml")],
            output=scratch,
        )
        Path(result.model).replace(path)


if __name__ == "__main__":
    gc.disable()  # this process ends before its garbage could matter
    train(Path(sys.argv[1]))
