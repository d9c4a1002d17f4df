"""The `doctor` command. It downloads nothing, trains nothing and changes no campaign."""

from __future__ import annotations

import os
import platform
import sys
from collections.abc import Callable, Iterator
from importlib import metadata
from pathlib import Path
from typing import Literal, NamedTuple

import typer

from assistant import extras, games, paths
from assistant.errors import HenchmanError
from assistant.frontends.cli.options import JsonOption
from assistant.frontends.cli.output import console, plain, print_json

# A note is something optional that is missing, or something that will see to itself.
State = Literal["ok", "note", "fault"]
STYLES = {"ok": "green", "note": "yellow", "fault": "bold red"}
RASA = "3.6.21"


class Finding(NamedTuple):
    state: State
    subject: str
    text: str


def doctor(as_json: JsonOption = False) -> None:
    """Check the install, the models, the microphone and the campaigns' folder."""
    findings = [finding for subject, check in CHECKS.items() for finding in _run(subject, check)]
    if as_json:
        print_json([finding._asdict() for finding in findings])
    else:
        from rich.text import Text

        for state, subject, text in findings:
            line = Text.assemble((f"{state:<7}", STYLES[state]), (f"{plain(subject):<16} ", "bold"), plain(text))
            console().print(line, soft_wrap=True)  # a wrapped command could not be pasted
    if any(finding.state == "fault" for finding in findings):
        raise typer.Exit(1)


def _run(subject: str, check: Callable[[], Iterator[Finding]]) -> Iterator[Finding]:
    try:
        yield from check()
    except Exception as error:  # a broken install is just what this is for
        yield Finding("fault", subject, f"{type(error).__name__}: {error}")


def _install() -> Iterator[Finding]:
    python = f"Python {platform.python_version()} at {sys.executable}"
    yield Finding("ok" if sys.version_info[:2] == (3, 10) else "fault", "Henchman", f"{extras.version()}, {python}")
    rasa = metadata.version("rasa")
    if rasa == RASA:
        yield Finding("ok", "Rasa", f"{rasa}, with spaCy {metadata.version('spacy')}")
    else:
        yield Finding("fault", "Rasa", f"{rasa} is installed, and Henchman needs exactly {RASA}.")
    for extra in extras.MODULES:
        if extras.has(extra):
            yield Finding("ok", f"Extra: {extra}", "installed")
        else:
            yield Finding("note", f"Extra: {extra}", f"Not installed. Add it with: {extras.install_command(extra)}")


def _games() -> Iterator[Finding]:
    yield Finding("ok", "Games", ", ".join(games.installed()))
    for name, cause in games.failures.items():
        yield Finding("fault", "Plug-in", f"{name} failed to load. {cause}")


def _language() -> Iterator[Finding]:
    from assistant.dialogue.training import model_path
    from assistant.language.reader import WEIGHTS

    path = model_path()
    if not (WEIGHTS / "encoder.onnx").is_file():
        yield Finding("fault", "Language model", f"Its weights are missing from {WEIGHTS}. Install Henchman again.")
    elif path.is_file() or _can_write(path.parent):
        yield Finding("ok", "Language model", str(WEIGHTS))
    else:
        yield Finding("fault", "Language model", f"Rasa's files have changed, and {path.parent} cannot be written to.")


def _downloads() -> Iterator[Finding]:
    cache = paths.cache_folder()
    if not _can_write(cache):
        yield Finding("fault", "Cache", f"{cache} cannot be written to. Set HENCHMAN_CACHE to a folder that can.")
    for subject, pattern, when in (
        ("Rules model", "*/onnx/*.onnx", "at the first rule question that needs it"),
        ("Speech model", "whisper/*/model.bin", "when Henchman first listens"),
    ):
        if found := next(cache.glob(pattern), None):
            yield Finding("ok", subject, str(found.parent))
        else:
            yield Finding("note", subject, f"Not in {cache}. It is downloaded {when}.")


def _sound() -> Iterator[Finding]:
    if not extras.has("voice"):
        yield Finding("note", "Microphone", "Not checked, since that takes the voice extra.")
        return
    from assistant.voice.devices import find_microphone

    try:
        yield Finding("ok", "Microphone", find_microphone(None).name)
    except HenchmanError as error:
        yield Finding("note", "Microphone", str(error))


def _campaigns() -> Iterator[Finding]:
    from assistant.campaign import shelf

    folder, names = shelf.folder(), shelf.names()
    if _can_write(folder):
        yield Finding("ok", "Campaigns", f"{len(names)} in {folder}")
    else:
        yield Finding("fault", "Campaigns", f"{folder} cannot be written to. Set HENCHMAN_HOME to a folder that can.")
    for name in names:
        if problem := shelf.describe(folder / f"{name}.db").problem:
            yield Finding("fault", "Campaign", problem)


def _can_write(folder: Path) -> bool:
    """Whether it can be written to, or could be made."""
    nearest = next(each for each in (folder, *folder.absolute().parents) if each.exists())
    return nearest.is_dir() and os.access(nearest, os.W_OK)


CHECKS = {
    "Install": _install,
    "Games": _games,
    "Language model": _language,
    "Models": _downloads,
    "Microphone": _sound,
    "Campaigns": _campaigns,
}
