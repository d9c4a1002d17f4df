"""Every command. Their modules import nothing heavy until they run, so that --help answers at once."""

from __future__ import annotations

from typing import Annotated

import typer

from assistant.frontends.cli.doctor import doctor
from assistant.frontends.cli.keeping import backup, export, import_sheets, log, restore
from assistant.frontends.cli.listings import campaigns, misses
from assistant.frontends.cli.options import CampaignOption, GameOption, JsonOption
from assistant.frontends.cli.rules import rules
from assistant.frontends.cli.tables import tables
from assistant.frontends.cli.talk import chat, say
from assistant.frontends.discord.command import discord
from assistant.frontends.listen.command import listen
from assistant.frontends.web.command import serve

PLAY, KEEP, HELP = "Play", "Campaigns", "Help"

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)

app.command(rich_help_panel=PLAY)(chat)
app.command(rich_help_panel=PLAY, context_settings={"ignore_unknown_options": True})(say)  # "-2" is a word
app.command(rich_help_panel=PLAY)(listen)
app.command(rich_help_panel=PLAY)(serve)
app.command(rich_help_panel=PLAY)(discord)

app.command(rich_help_panel=KEEP)(campaigns)
app.command("import", rich_help_panel=KEEP)(import_sheets)
app.command(rich_help_panel=KEEP)(export)
app.command(rich_help_panel=KEEP)(tables)
app.command(rich_help_panel=KEEP)(log)
app.command(rich_help_panel=KEEP)(backup)
app.command(rich_help_panel=KEEP)(restore)

app.command(rich_help_panel=HELP)(rules)
app.command(rich_help_panel=HELP)(misses)
app.command(rich_help_panel=HELP)(doctor)


def _show_version(wanted: bool) -> None:
    if wanted:
        from assistant.extras import version

        typer.echo(f"henchman {version()}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def henchman(
    context: typer.Context,
    campaign: CampaignOption = None,
    game: GameOption = None,
    as_json: JsonOption = False,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version, and exit.")
    ] = False,
) -> None:
    """Runs the rules of a tabletop game: say what happens, and get the ruling. With no command, it starts a chat."""
    if context.invoked_subcommand is None:
        chat(campaign, game, as_json)
    else:
        given = {"campaign": campaign, "game": game, "as_json": as_json or None}
        context.default_map = {context.invoked_subcommand: {k: v for k, v in given.items() if v is not None}}
