"""Where Henchman keeps things."""

import os
from pathlib import Path

import platformdirs

PACKAGE = Path(__file__).resolve().parent


def home_folder() -> Path:
    """Campaigns and their backups."""
    return Path(os.environ.get("HENCHMAN_HOME") or platformdirs.user_data_dir("henchman", False)).expanduser()


def cache_folder() -> Path:
    """What can be made or downloaded again."""
    return Path(os.environ.get("HENCHMAN_CACHE") or platformdirs.user_cache_dir("henchman", False)).expanduser()


def project_folder() -> Path:
    """Rasa's files: inside the package in a wheel, beside it in a checkout."""
    packaged = PACKAGE / "project"
    return packaged if packaged.is_dir() else PACKAGE.parent


def models_folder() -> Path:
    """For what is made from the project's files, which in a checkout may be edited."""
    in_checkout = PACKAGE.parent / "models"
    writable = project_folder() == PACKAGE.parent and os.access(in_checkout, os.W_OK)
    return in_checkout if writable else cache_folder() / "models"
