"""Fetches model files once. After that, no connection is made."""

import os
from pathlib import Path

from assistant.errors import HenchmanError

os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

REVISIONS = {
    "openai/whisper-tiny": "169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
    "openai/whisper-base": "e37978b90ca9030d5170a5c07aadb050351a65bb",
    "openai/whisper-small": "973afd24965f72e36ca33b3055d56a652f456b4d",
    "openai/whisper-small.en": "e8727524f962ee844a7319d92be39ac1bd25655a",
    "rhasspy/piper-voices": "787e2bde51f316fdd6727dbe37b765f37c766413",
}
"""The commits that Henchman was tested with. Any other model comes from its main branch."""


def fetch(repository: str, filename: str, revision: str | None = None) -> Path:
    path = fetch_if_there(repository, filename, revision)
    if path is None:
        raise HenchmanError(f"{repository} has no {filename}. Check the model's name, or give the folder of a model.")
    return path


def fetch_if_there(repository: str, filename: str, revision: str | None = None) -> Path | None:
    """The file from the Hugging Face cache, else downloaded with a progress bar. None if the model has no such file."""
    import huggingface_hub

    # Main comes second for what is newer than the pin, such as a voice that was added since.
    wanted = [revision] if revision else [*filter(None, [REVISIONS.get(repository)]), "main"]
    try:
        for each in wanted if revision else [*wanted, *_snapshots(repository)]:
            if isinstance(cached := huggingface_hub.try_to_load_from_cache(repository, filename, revision=each), str):
                return Path(cached)
        return next(filter(None, (_download(repository, filename, each) for each in wanted)), None)
    except Exception as error:  # the client raises its own errors, its HTTP library's and the file system's
        raise HenchmanError(
            f"Could not download {repository} ({type(error).__name__}). "
            "Check its name, your connection and your disk space, or give the folder of a model."
        ) from error


def _snapshots(repository: str) -> list[str]:
    """Each commit that has files here. The cache's own "main" moves on with every download, and leaves these behind."""
    from huggingface_hub import constants

    folder = Path(constants.HF_HUB_CACHE) / f"models--{repository.replace('/', '--')}" / "snapshots"
    return sorted(snapshot.name for snapshot in folder.glob("*"))


def _download(repository: str, filename: str, revision: str) -> Path | None:
    import huggingface_hub
    from huggingface_hub.errors import RemoteEntryNotFoundError, RevisionNotFoundError

    if huggingface_hub.try_to_load_from_cache(repository, filename, revision=revision) is not None:
        return None  # the cache also remembers that a file does not exist
    try:
        return Path(huggingface_hub.hf_hub_download(repository, filename, revision=revision))
    except (RemoteEntryNotFoundError, RevisionNotFoundError):
        return None
