"""The `tables` command: the DM's own random tables."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from assistant.frontends.cli.options import CampaignOption, GameOption, JsonOption, open_host
from assistant.frontends.cli.output import note, plain, print_json


def tables(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="CSV, .xlsx, .ods, Markdown or a plain list.")
    ] = None,
    name: Annotated[
        str | None,
        typer.Option("--name", metavar="NAME", help="What to call it. Without it, its heading or file name."),
    ] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Replace a table of the same name.")] = False,
    campaign: CampaignOption = None,
    game: GameOption = None,
    as_json: JsonOption = False,
) -> None:
    """Import your own random tables from a file, or with no file, list them. Saying "undo" takes an import back."""
    from assistant.campaign.table_files import read_tables

    notes: list[str] = []
    if file:
        read_tables(file, name, notes)  # so that a bad file starts no campaign
    with closing(open_host(campaign, game, create=bool(file))) as host:
        imported = host.load_tables(file, name, replace=replace) if file else None
        shown = [table for table in host.tables() if imported is None or table["name"] in imported]
    for each in notes:
        note(each)
    if as_json:
        print_json(shown)
        return
    for table in shown:
        line = f"{table['name']}: {table['dice']}, {len(table['rows'])} rows"
        print(plain(f"Imported {line}. Say 'roll on the {table['name']} table'." if file else line))
    if not shown:
        print("This campaign has no random tables yet. Give this command a file to import one.")
