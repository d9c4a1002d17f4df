"""The `import`, `export`, `backup`, `restore` and `log` commands."""

from __future__ import annotations

import os
import sys
from contextlib import closing
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from assistant import games
from assistant.errors import HenchmanError
from assistant.frontends.cli.options import CampaignOption, GameOption, campaign_path, existing_path, open_host
from assistant.frontends.cli.output import command_name, note, plain, print_table

OutputOption = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write to this file, not to the screen.")
]
ForceOption = Annotated[bool, typer.Option("--force", help="Overwrite that file if it exists.")]
BestiaryOption = Annotated[bool, typer.Option("--bestiary", help="The bestiary, in place of those at the table.")]
NAMES_SHOWN = 12


def import_sheets(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="YAML, JSON, CSV, .xlsx or .ods.")],
    campaign: CampaignOption = None,
    game: GameOption = None,
    replace: Annotated[bool, typer.Option("--replace", help="Replace characters of the same name.")] = False,
    bestiary: BestiaryOption = False,
) -> None:
    """Add the characters in a sheet file, all or none. Saying "undo" takes it back."""
    from assistant.campaign import sheet_files, shelf
    from assistant.games.kit import counted, listed

    path = campaign_path(campaign, game)
    if not path.exists():
        # Read it first, so that a bad file starts no campaign; and start an empty one, not a sample party.
        game = game or sheet_files.game_named_in(file) or games.DEFAULT
        sheet_files.read_sheets(file, games.find(game))
        path = path if campaign else shelf.unused(game)
    with closing(open_host(str(path), game)) as host:
        names = (host.load_bestiary if bestiary else host.load)(file, replace=replace)
        notes = sheet_files.left_out(file, host.game)
    shown = [*names[:NAMES_SHOWN], f"{len(names) - NAMES_SHOWN:,} more"] if len(names) > NAMES_SHOWN + 1 else names
    print(
        plain(
            f"Imported {counted(len(names), 'monster' if bestiary else 'character')} into {path.stem}: {listed(shown)}."
        )
    )
    for each in notes:
        note(each)


def export(
    campaign: CampaignOption = None,
    game: GameOption = None,
    format: Annotated[
        str | None,
        typer.Option("--format", "-f", metavar="FORMAT", help="yaml, json or csv. Without it, the file's, or yaml."),
    ] = None,
    output: OutputOption = None,
    template: Annotated[bool, typer.Option("--template", help="Write a blank sheet file to fill in.")] = False,
    force: ForceOption = False,
    as_json: Annotated[bool, typer.Option("--json", hidden=True)] = False,
    bestiary: BestiaryOption = False,
) -> None:
    """Write the characters' sheets, in a form that `import` reads back."""
    from assistant.campaign import sheet_files, shelf
    from assistant.campaign.store import Campaign

    suffix = output.suffix[1:].lower() if output else ""
    format = (format or ("json" if as_json else suffix if suffix in sheet_files.FORMATS else "yaml")).lower()
    if template:
        game = game or shelf.describe(campaign_path(campaign, None)).game or games.DEFAULT
        text = sheet_files.template(games.find(game), format)
    elif bestiary:
        with closing(open_host(str(existing_path(campaign, game)), game)) as host:
            text = host.export_bestiary(format)
    else:
        with Campaign.open(existing_path(campaign, game), game) as opened:
            text = sheet_files.write_sheets(opened.sheets(), opened.game, format)
    # Without the mark, Excel takes a CSV file to be in the system's old encoding.
    _deliver(text, output, force, "utf-8-sig" if format == "csv" and not text.isascii() else "utf-8")


def backup(
    to: Annotated[
        str | None, typer.Argument(metavar="[FILE]", help="A new file, or a folder. Without it, beside the campaign.")
    ] = None,
    campaign: CampaignOption = None,
    game: GameOption = None,
) -> None:
    """Copy the campaign, even while it is being played."""
    from assistant.campaign import backups
    from assistant.campaign.faults import explained

    path = existing_path(campaign, game)
    if to and to.endswith(("/", os.sep)):  # a folder, whatever its name ends in
        with explained(Path(to)):
            Path(to).mkdir(parents=True, exist_ok=True)
    print(plain(f"Backed up {path.stem} to {backups.back_up(path, Path(to) if to else None)}"))


def restore(
    which: Annotated[
        str | None, typer.Argument(metavar="[BACKUP]", help="A number from the list, or a file. Without it, the list.")
    ] = None,
    campaign: CampaignOption = None,
    game: GameOption = None,
) -> None:
    """List the campaign's backups, or go back to one. What it replaces is kept."""
    from assistant.campaign import backups, shelf

    last = shelf.last_used(even_if_gone=True) if campaign is None and game is None else None
    path = last or campaign_path(campaign, game)
    kept = backups.listed(path)
    if which is None:
        return _list_backups(path)
    if which.isdecimal() and not 1 <= int(which[:9]) <= len(kept):
        raise HenchmanError(f"{path.stem} has no backup {which}. List them with: {command_name()} restore")
    source = kept[int(which) - 1].path if which.isdecimal() else Path(which).expanduser()
    replaced = backups.restore(path, source)
    print(plain(f"Restored {path.stem} from {source}"))
    if replaced:
        print(plain(f"What it replaced is kept as {replaced}"))
    return None


def _list_backups(path: Path) -> None:
    from assistant.campaign import backups, shelf

    rows: list[list[object]] = []
    for number, each in enumerate(backups.listed(path), 1):
        about = shelf.describe(each.path)
        figures = ["(unreadable)", ""] if about.problem else [about.characters, about.turns]
        rows.append([number, f"{each.made:%Y-%m-%d %H:%M}", each.kind, *figures])
    if not rows:
        raise HenchmanError(f"{path.stem} has no backups in {backups.folder_of(path)}.")
    print_table(["", "Made", "Kind", "Characters", "Turns"], rows)
    note(f"These are the backups of {path.stem}. To go back to one, give its number after `restore`.")


def log(
    campaign: CampaignOption = None,
    game: GameOption = None,
    day: Annotated[
        datetime | None,
        typer.Option("--date", formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="Without it, the last evening."),
    ] = None,
    players: Annotated[bool, typer.Option("--players", help="Leave out secret rolls and foes' figures.")] = False,
    output: OutputOption = None,
    force: ForceOption = False,
) -> None:
    """Write an evening's rulings as Markdown, with a recap."""
    from assistant.campaign.log import write_log
    from assistant.campaign.store import Campaign
    from assistant.conversation.recording import reply_for

    with Campaign.open(existing_path(campaign, game), game) as opened:
        text = write_log(opened, day.date() if day else None, partial(reply_for, "player") if players else None)
    _deliver(text, output, force)


def _deliver(text: str, output: Path | None, force: bool, encoding: str = "utf-8") -> None:
    from assistant.campaign.faults import explained

    if output is None:
        sys.stdout.write(plain(text) if sys.stdout.isatty() else text)
        return
    with explained(output):
        if output.exists() and not (force and output.is_file()):
            raise HenchmanError(f"{output} already exists. Name another file, or overwrite it with --force.")
        unfinished = output.with_name(f".{output.name}.{os.getpid()}")  # a full disk must not cost the old file
        try:
            unfinished.write_text(text, encoding)
            unfinished.replace(output)
        except OSError as error:
            unfinished.unlink(missing_ok=True)
            raise OSError(error.errno, error.strerror) from error
    note(f"Wrote {output}")
