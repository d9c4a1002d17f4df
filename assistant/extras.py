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
from assistant.games import ENTRY_POINTS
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
    editable = project_folder() == checkout
    source = str(checkout) if editable else _source("henchman")
    if (environment / "uv-receipt.toml").is_file():
        # A tool is installed afresh each time, so its other extras and its plug-ins must be named again.
        wanted = ",".join(name for name in MODULES if name == extra or has(name))
        plugins = {point.dist.name for point in metadata.entry_points(group=ENTRY_POINTS) if point.dist}
        kept = [word for name in sorted(plugins) for word in ("--with", _source(name))]
        tool = ["uv", "tool", "install", "--python", "3.10", "--compile-bytecode"]
        return _line(*tool, *_as_locked(source), *kept, *_target(source, wanted, editable))
    if _noted("henchman", "INSTALLER") == "uv":
        return _line("uv", "pip", "install", "--python", sys.executable, *_target(source, extra, editable))
    return _line(sys.executable, "-m", "pip", "install", *_target(source, extra, editable))


def _noted(package: str, filename: str) -> str:
    """What the installer wrote down."""
    try:
        return (metadata.distribution(package).read_text(filename) or "").strip()
    except metadata.PackageNotFoundError:
        return ""


def _source(package: str) -> str:
    """The path or address that it was installed from, or its name if that was a registry."""
    origin = json.loads(_noted(package, "direct_url.json") or "{}")
    if not origin:
        return "/path/to/henchman" if package == "henchman" else package
    if vcs := origin.get("vcs_info"):
        return f"{vcs['vcs']}+{origin['url']}@{vcs['commit_id']}"
    url = urlparse(origin["url"])
    return url2pathname(url.path) if url.scheme == "file" else str(origin["url"])


def _as_locked(source: str) -> list[str]:
    """From a clone, so that an extra does not bring TensorFlow with it."""
    lock, unused = Path(source, "requirements.lock"), Path(source, "script", "unused.txt")
    return ["-c", str(lock), "--excludes", str(unused)] if lock.is_file() and unused.is_file() else []


def _target(source: str, extras: str, editable: bool) -> list[str]:
    if "://" in source:
        return [f"henchman[{extras}] @ {source}"]
    return [*(["--editable"] if editable else []), f"{source}[{extras}]"]


def _line(*words: str) -> str:
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
