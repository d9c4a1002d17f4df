"""The campaign file's format. To change it, add a migration at the end: released ones are never edited."""

from __future__ import annotations

from pathlib import Path

from sqlite_utils import Database, Migrations

from assistant.campaign.faults import Foreign
from assistant.errors import HenchmanError

APPLICATION_ID = int.from_bytes(b"Hnch", "big")
FORMAT = 1

migrations = Migrations("henchman")


@migrations()
def format_1(db: Database) -> None:
    db.create_table("campaign", {"key": str, "value": str}, pk="key")
    db.create_table("records", {"key": str, "value": str}, pk="key")
    db.create_table("questions", {"speaker": str, "value": str}, pk="speaker")
    texts = ["at", "speaker", "role", "heard", "status", "state", "request_id", "diff", "reply", "data"]
    journal = db.create_table("journal", {"id": int, **dict.fromkeys(texts, str)}, pk="id")
    for column in ("state", "request_id", "at"):
        journal.create_index([column])


def format_of(db: Database, path: Path) -> int:
    """0 for an empty file. Raises for one that this Henchman must not touch."""
    application, version, tables = db.execute(
        "select application_id, user_version, (select count(*) from sqlite_master)"
        " from pragma_application_id, pragma_user_version"
    ).fetchone()
    if application != APPLICATION_ID and (application or version or tables):
        raise Foreign(path)
    if version > FORMAT:
        raise HenchmanError(
            f"{path} is from a newer Henchman (format {version}; this one reads up to {FORMAT}). "
            "Upgrade Henchman to open it. I have left it as it is."
        )
    return int(version)


def upgrade(db: Database) -> None:
    """Call inside a transaction, so that the file gets all of it or none."""
    migrations.apply(db)
    db.execute(f"pragma application_id = {APPLICATION_ID}")
    db.execute(f"pragma user_version = {FORMAT}")
