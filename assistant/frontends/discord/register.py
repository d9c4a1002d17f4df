"""Which campaign each channel plays, and who its DMs are: one small file for each channel."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from assistant.errors import HenchmanError
from assistant.paths import home_folder


@dataclass(frozen=True)
class Registration:
    campaign: str  # a name in the campaigns' folder, or a path
    dms: list[int]


def _folder() -> Path:
    return home_folder() / "discord"


def read(channel: int) -> Registration | None:
    path = _folder() / f"{channel}.json"
    try:
        data = json.loads(path.read_text(encoding="utf-8"))
        return Registration(str(data["campaign"]), [int(user) for user in data["dms"]])
    except FileNotFoundError:
        return None
    except (OSError, ValueError, KeyError, TypeError) as error:
        # Taking it for a channel with no campaign would make a DM of the next person to ask.
        raise HenchmanError(f"I can't read {path.name}, which says who is the DM here.") from error


def write(channel: int, registration: Registration) -> None:
    partial = _folder() / f"{channel}.partial"
    try:
        _folder().mkdir(parents=True, exist_ok=True)
        partial.write_text(json.dumps(asdict(registration)), encoding="utf-8")
        partial.replace(partial.with_suffix(".json"))
    except OSError as error:
        raise HenchmanError(f"I can't note who is the DM here: {error.strerror}.") from error


def is_taken(campaign: str) -> bool:
    found = (read(int(path.stem)) for path in _folder().glob("*.json") if path.stem.isdecimal())
    return any(each and each.campaign == campaign for each in found)
