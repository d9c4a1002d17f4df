"""The options that commands share, and the campaign that they pick."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from assistant import games
from assistant.errors import HenchmanError
from assistant.frontends.cli.output import command_name, note

if TYPE_CHECKING:
    from assistant.host import Host

SAMPLE = "sample-"

# Name the parameters `campaign`, `game` and `as_json`: that is how they are given what came before the command.
CampaignOption = Annotated[
    str | None,
    typer.Option(
        "--campaign",
        "-c",
        metavar="NAME_OR_PATH",
        help="The campaign to open or start. Without it, the one used last.",
    ),
]
GameOption = Annotated[
    str | None,
    typer.Option(
        "--game",
        "-g",
        metavar="GAME",
        help="The game of a new campaign. Alone, it opens that game's last campaign, or its sample.",
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print only JSON.")]


def campaign_path(campaign: str | None, game: str | None) -> Path:
    """The file that the options mean. It may not exist yet."""
    from assistant.campaign import shelf

    if campaign is not None:
        return shelf.locate(campaign)
    last = shelf.last_used()
    if game is None:
        return last or shelf.locate(SAMPLE + games.DEFAULT)
    game = game.strip().lower()
    if last and shelf.describe(last).game == game:
        return last
    described = (shelf.describe(shelf.folder() / f"{name}.db") for name in shelf.names())
    if played := [each for each in described if each.game == game]:
        return max(played, key=lambda each: each.last_played.timestamp() if each.last_played else 0).path
    return shelf.locate(SAMPLE + games.find(game).name)


def existing_path(campaign: str | None, game: str | None) -> Path:
    """For a command that only reads, where a slip in the name must not start a campaign."""
    path = campaign_path(campaign, game)
    if not path.exists():
        what = "There is no campaign yet." if campaign is None else f"There is no campaign called {campaign!r}."
        raise HenchmanError(f"{what} See them with: {command_name()} campaigns")
    return path


def open_host(campaign: str | None, game: str | None, *, create: bool = True, in_passing: bool = False) -> Host:
    """Opens the campaign, and remembers it for next time. A new one is empty if it was named, and else a sample.

    One that is opened `in_passing`, for a single turn, is remembered only if it is new or none was before.
    """
    from assistant.campaign import shelf
    from assistant.host import Host

    path = campaign_path(campaign, game) if create else existing_path(campaign, game)
    is_new = not path.exists()
    is_sample = campaign is None
    if campaign is None and game is None and (gone := shelf.last_used(even_if_gone=True)) and not gone.exists():
        note(f"The campaign used last, {gone}, is no longer there.")
    if is_new and game is None:
        game = games.DEFAULT
    host = Host.open(path, game, sample=is_new and is_sample)
    if create and (is_new or not in_passing or not shelf.last_used()):
        shelf.remember(path)
    if is_new and is_sample:
        start = f"{command_name()} --campaign NAME --game {host.game.name}"
        note(f"This is a sample {host.game.title} party. Start your own with: {start}")
    elif is_new:
        note(f"Started {path.stem}, an empty {host.game.title} campaign, in {path}")
    report_plugins()
    return host


def report_plugins() -> None:
    for name, cause in games.failures.items():
        note(f"The plug-in {name} failed to load, and is left out. {cause}")
