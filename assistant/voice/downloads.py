"""Fetches model files once. After that, no connection is made."""

import os
from pathlib import Path

from assistant.errors import HenchmanError

os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")


def fetch(repository: str, filename: str) -> Path:
    path = fetch_if_there(repository, filename)
    if path is None:
        raise HenchmanError(f"{repository} has no {filename}. Check the model's name, or give the folder of a model.")
    return path


def fetch_if_there(repository: str, filename: str) -> Path | None:
    """The file from the Hugging Face cache, else downloaded with a progress bar. None if the model has no such file."""
    import huggingface_hub

    try:
        cached = huggingface_hub.try_to_load_from_cache(repository, filename)
        if cached is not None:  # the cache also remembers that a file does not exist
            return Path(cached) if isinstance(cached, str) else None
        return Path(huggingface_hub.hf_hub_download(repository, filename))
    except Exception as error:  # the client raises its own errors, its HTTP library's and the file system's
        if type(error).__name__ in ("EntryNotFoundError", "RemoteEntryNotFoundError"):
            return None
        raise HenchmanError(
            f"Could not download {repository} ({type(error).__name__}). "
            "Check its name, your connection and your disk space, or give the folder of a model."
        ) from error
