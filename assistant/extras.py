"""The optional parts of Henchman, and the command that adds one to this very install.

Henchman is not on PyPI, so that command never names it without the address that it came from.
"""

from __future__ import annotations

import json
import os
import shlex
import subprocess
import sys
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

from assistant.errors import HenchmanError
from assistant.paths import PACKAGE, project_folder

MODULES = {
    "voice": ("faster_whisper", "ctranslate2", "safetensors", "sounddevice"),
    "speak": ("piper",),
    "web": ("starlette", "uvicorn", "wsproto", "ifaddr", "segno"),
    "discord": ("discord",),
}


def version() -> str:
    try:
        return metadata.version("henchman")
    except metadata.PackageNotFoundError:
        return "(not installed)"


def has(extra: str) -> bool:
    return all(find_spec(module) for module in MODULES[extra])


def require(extra: str, purpose: str) -> None:
    """`purpose` starts the sentence: "The table screen"."""
    if not has(extra):
        raise HenchmanError(f"{purpose} needs the {extra} extra. Add it with: {install_command(extra)}")


def install_command(extra: str) -> str:
    environment, checkout = Path(sys.prefix).resolve(), PACKAGE.parent
    if environment == checkout / ".venv" and (environment / ".installed").is_dir():
        return _line(str(checkout / "script" / "setup"), extra)
    source, editable = _source()
    if (environment / "uv-receipt.toml").is_file():
        # A tool is installed afresh each time, so the extras that it has must be named again.
        wanted = ",".join(name for name in MODULES if name == extra or has(name))
        return _line("uv", "tool", "install", "--python", "3.10", *_target(source, wanted, editable))
    if _noted("INSTALLER") == "uv":
        return _line("uv", "pip", "install", "--python", sys.executable, *_target(source, extra, editable))
    return _line(sys.executable, "-m", "pip", "install", *_target(source, extra, editable))


def _noted(filename: str) -> str:
    """What the installer wrote down about this install."""
    try:
        return (metadata.distribution("henchman").read_text(filename) or "").strip()
    except metadata.PackageNotFoundError:
        return ""


def _source() -> tuple[str, bool]:
    """The path or address that Henchman was installed from, and whether it runs from there."""
    if project_folder() == PACKAGE.parent:  # a checkout
        return str(PACKAGE.parent), True
    origin = json.loads(_noted("direct_url.json") or "{}")
    if vcs := origin.get("vcs_info"):
        return f"{vcs['vcs']}+{origin['url']}@{vcs['commit_id']}", False
    url = urlparse(origin.get("url", "file:///path/to/henchman"))
    return (url2pathname(url.path) if url.scheme == "file" else url.geturl()), False


def _target(source: str, extras: str, editable: bool) -> list[str]:
    if "://" in source:
        return [f"henchman[{extras}] @ {source}"]
    return [*(["--editable"] if editable else []), f"{source}[{extras}]"]


def _line(*words: str) -> str:
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
