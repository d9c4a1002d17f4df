"""The `discord` command."""

from __future__ import annotations

import os
from contextlib import suppress

from assistant import extras, games
from assistant.errors import HenchmanError
from assistant.frontends.cli.options import CampaignOption, GameOption, campaign_path, report_plugins

TOKEN = "DISCORD_TOKEN"


def discord(campaign: CampaignOption = None, game: GameOption = None) -> None:
    """Run the Discord bot, with its token in DISCORD_TOKEN.

    --game is the game that /start picks unless told. --campaign goes to the first channel that the bot's owner starts.
    """
    extras.require("discord", "The Discord bot")
    token = os.environ.get(TOKEN, "").strip()
    if not token:
        raise HenchmanError(f"Set {TOKEN} to the bot's token, from the Bot page of Discord's developer portal.")
    if not token.isascii() or not token.isprintable() or " " in token:
        raise HenchmanError(f"{TOKEN} is not a bot's token: it has spaces or stray characters. Copy it again.")

    import asyncio

    from assistant.frontends.discord.bot import Bot
    from assistant.frontends.discord.channels import Channels

    channels = Channels(games.find(game).name if game else None, campaign_path(campaign, game) if campaign else None)
    with suppress(KeyboardInterrupt):
        games.installed()
        report_plugins()
        asyncio.run(Bot(channels).serve(token))
