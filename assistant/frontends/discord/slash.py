"""The slash commands."""

import io
from typing import TYPE_CHECKING, Any

import discord
from discord import app_commands

from assistant import games
from assistant.errors import HenchmanError
from assistant.frontends.discord.channels import Answer, Seat

if TYPE_CHECKING:
    from assistant.frontends.discord.bot import Bot  # noqa: F401  (named in quotes below)

MOST_BYTES = 2_000_000
MOST_SUGGESTIONS = 25

Interaction = discord.Interaction["Bot"]


@app_commands.command(description="Start this channel's campaign, with you as its DM")
@app_commands.describe(game="The game to play", sample="Begin with a sample party")
async def start(interaction: Interaction, game: str | None = None, sample: bool = False) -> None:
    bot = interaction.client
    is_owner = bot.is_owner(interaction.user.id)
    await bot.answer(interaction, lambda seat: bot.channels.start(seat, game, sample=sample, is_owner=is_owner))


@app_commands.command(description="Say what happens, or ask for a roll, a sheet or a rule")
@app_commands.describe(text="In your own words")
async def say(interaction: Interaction, text: str) -> None:
    bot = interaction.client
    await bot.answer(interaction, lambda seat: bot.channels.say(seat, text, interaction.id))


@app_commands.command(description="DM: roll behind the screen")
@app_commands.describe(text="The roll, in your own words")
async def secret(interaction: Interaction, text: str) -> None:
    bot = interaction.client
    await bot.answer(interaction, lambda seat: bot.channels.say(seat, text, interaction.id, secret=True))


@app_commands.command(description="Play a character, so that 'I' means them")
@app_commands.describe(character="Their name", player="DM: give the character to this person")
async def claim(interaction: Interaction, character: str, player: discord.User | None = None) -> None:
    bot = interaction.client
    await bot.answer(interaction, lambda seat: bot.channels.claim(seat, character, player.id if player else None))


@app_commands.command(description="DM: make someone else a DM of this campaign too")
@app_commands.describe(person="Who", remove="Make them a player again")
async def dm(interaction: Interaction, person: discord.User, remove: bool = False) -> None:
    bot = interaction.client
    await bot.answer(interaction, lambda seat: bot.channels.name_dm(seat, person.id, remove=remove))


@app_commands.command(name="import", description="DM: add the characters in a sheet file")
@app_commands.describe(file="YAML, JSON, CSV, .xlsx or .ods", replace="Overwrite characters of the same name")
async def import_sheets(interaction: Interaction, file: discord.Attachment, replace: bool = False) -> None:
    await _import(interaction, file, replace=replace, tables=False)


@app_commands.command(description="DM: add the random tables in a file")
@app_commands.describe(file="CSV, .xlsx, .ods, Markdown or a plain list", replace="Overwrite tables of the same name")
async def tables(interaction: Interaction, file: discord.Attachment, replace: bool = False) -> None:
    await _import(interaction, file, replace=replace, tables=True)


async def _import(interaction: Interaction, file: discord.Attachment, *, replace: bool, tables: bool) -> None:
    bot = interaction.client

    async def load(seat: Seat) -> Answer:
        await bot.apart(lambda: bot.channels.may_import(seat))
        if file.size > MOST_BYTES:
            raise HenchmanError(f"{file.filename} is over {MOST_BYTES // 1_000_000} MB, too big to import.")
        try:
            content = await file.read()
        except discord.HTTPException:
            raise HenchmanError(f"I could not fetch {file.filename} from Discord. Attach it again.") from None
        return await bot.apart(
            lambda: bot.channels.load(seat, file.filename, content, overwrite=replace, tables=tables)
        )

    await bot.respond(interaction, load)


@app_commands.command(description="DM: get every sheet as a file")
async def export(interaction: Interaction) -> None:
    bot = interaction.client

    async def send(seat: Seat) -> None:
        sheets = await bot.apart(lambda: bot.channels.export(seat))
        await interaction.edit_original_response(attachments=[discord.File(io.BytesIO(sheets.encode()), "sheets.yml")])

    await bot.respond(interaction, send)


@start.autocomplete("game")
async def _games(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return _fitting({game.title: name for name, game in games.installed().items()}, typed)


@claim.autocomplete("character")
async def _party(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return _fitting({name: name for name in await interaction.client.party(interaction)}, typed)


def _fitting(values: dict[str, str], typed: str) -> list[app_commands.Choice[str]]:
    fitting = [label for label in values if typed.casefold() in label.casefold()]
    return [app_commands.Choice(name=label, value=values[label]) for label in fitting[:MOST_SUGGESTIONS]]


COMMANDS: list[app_commands.Command[Any, ..., None]] = [start, say, secret, claim, dm, import_sheets, tables, export]
