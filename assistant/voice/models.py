"""Finds a Whisper model by name or folder, and makes it ready for CTranslate2."""

import hashlib
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from assistant.errors import HenchmanError
from assistant.paths import cache_folder
from assistant.voice.downloads import fetch, fetch_if_there


def whisper_folder(name: str) -> Path:
    """`name` is a size ("base"), a Hugging Face name or a folder, of a checkpoint or a ready CTranslate2 model."""
    folder = Path(name).expanduser()
    if (folder / "model.bin").is_file():
        return folder
    if (weights := folder / "model.safetensors").is_file():
        return _converted(f"{weights.resolve()} {weights.stat().st_mtime_ns}", name, folder.joinpath)
    if folder.is_absolute() or name.startswith(".") or ("/" in name and folder.exists()):
        raise HenchmanError(f"{name} holds no Whisper model. Give a folder with model.bin or model.safetensors in it.")

    repository = name if "/" in name else f"openai/whisper-{name}"
    if not repository.startswith("openai/") and (ready := fetch_if_there(repository, "model.bin")):
        commit = ready.parent.name  # the rest must lie beside it, wherever the repository has moved since
        for filename in ("config.json", "tokenizer.json"):
            fetch(repository, filename, commit)
        if not fetch_if_there(repository, "vocabulary.json", commit):
            fetch(repository, "vocabulary.txt", commit)
        return ready.parent
    return _converted(repository, repository, lambda filename: fetch(repository, filename))


def _converted(identity: str, name: str, find: Callable[[str], Path]) -> Path:
    home = cache_folder() / "whisper"
    target = home / f"{Path(name).name}-{hashlib.sha256(identity.encode()).hexdigest()[:8]}"
    if target.is_dir():
        return target

    from assistant.voice.convert import CHECKPOINT_FILES, convert

    files = {filename: find(filename) for filename in CHECKPOINT_FILES}
    print(f"Preparing the speech model {name}. This is done once.", file=sys.stderr)
    try:
        home.mkdir(parents=True, exist_ok=True)
        # Built aside and then renamed, so that an interrupted conversion is never taken for a model.
        with FileLock(f"{target}.lock"), tempfile.TemporaryDirectory(dir=home) as scratch:
            if not target.is_dir():
                built = Path(scratch) / "model"
                built.mkdir()
                convert(files, built)
                built.rename(target)
    except Exception as error:  # safetensors and tokenizers raise bare exceptions
        raise HenchmanError(f"Could not prepare {name} as a Whisper model ({error}). Choose another model.") from error
    return target
