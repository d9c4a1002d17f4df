"""The `campaigns` and `misses` commands."""

from __future__ import annotations

from contextlib import closing
from dataclasses import asdict
from datetime import datetime
from typing import TYPE_CHECKING

from assistant.frontends.cli.options import CampaignOption, GameOption, JsonOption, open_host
from assistant.frontends.cli.output import command_name, note, print_json, print_table

if TYPE_CHECKING:
    from assistant.campaign.shelf import Description


def campaigns(game: GameOption = None, as_json: JsonOption = False) -> None:
    """List the campaigns, and mark the one used last."""
    from assistant.campaign import shelf

    last = shelf.last_used()
    paths = [shelf.locate(str(shelf.folder() / f"{name}.db")) for name in shelf.names()]
    elsewhere = [last] if last and last not in paths else []
    found = [each for each in map(shelf.describe, paths + elsewhere) if not game or each.game == game.lower()]
    if as_json:
        print_json([_as_data(each) | {"last_used": each.path == last} for each in found])
    elif not found:
        note(f"No campaigns yet. Start one with: {command_name()} --campaign NAME --game {game or 'GAME'}")
    else:
        rows = [
            ["*" if each.path == last else "", each.path if each.path in elsewhere else each.name, *_figures(each)]
            for each in found
        ]
        print_table(["", "Campaign", "Game", "Characters", "Turns", "Last played"], rows)
        for each in found:
            if each.problem:
                note(each.problem)
        note(f"They are kept in {shelf.folder()}")


def _as_data(each: Description) -> dict[str, object]:
    return asdict(each) | {"path": str(each.path), "last_played": each.last_played and each.last_played.isoformat()}


def _figures(each: Description) -> list[object]:
    if each.problem:
        return ["(unreadable)", "", "", ""]
    return [each.game, each.characters, each.turns, _when(each.last_played) if each.last_played else "never"]


def _when(moment: datetime) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M}"


def misses(campaign: CampaignOption = None, game: GameOption = None, as_json: JsonOption = False) -> None:
    """List what was refused, asked about or undone: the wording that Henchman may need to learn."""
    with closing(open_host(campaign, game, create=False)) as host:
        missed = host.misses()
    if as_json:
        print_json(missed)
    elif not missed:
        note("Nothing has been refused, asked about or undone in this campaign.")
    else:
        rows = [[_when(datetime.fromisoformat(m["at"])), m["what"], m["heard"], m["text"]] for m in missed]
        print_table(["When", "What", "Heard", "Reply"], rows)
