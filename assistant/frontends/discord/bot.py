"""The connection to Discord. Every turn runs on one other thread, in order, so the event loop is never kept waiting."""

from __future__ import annotations

import asyncio
import re
import ssl
import traceback
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import aiohttp
import certifi
import discord

from assistant.dialogue.runtime import runtime
from assistant.errors import HenchmanError
from assistant.frontends.cli.output import complain, note
from assistant.frontends.discord import delivery, slash
from assistant.frontends.discord.channels import Answer, Channels, Seat

V = TypeVar("V")

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, read_message_history=True
)
MOST_WITHHELD = 500
SUGGESTION_SECONDS = 2  # suggestions can't be deferred, and Discord waits for three
BAD_TOKEN = "Discord refused the token in DISCORD_TOKEN. Reset it on the Bot page of the developer portal."
_BUTTON = re.compile(r"(\w+):(\d+):(\d+):(\d+)")


def trusted_certificates() -> ssl.SSLContext:
    """The system's and certifi's, since python.org's Python for macOS finds none of its own."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


class Bot(discord.Client):
    def __init__(self, channels: Channels) -> None:
        # None of these is privileged: Discord gives any bot the text of a message that mentions it.
        intents = discord.Intents(guilds=True, guild_messages=True, dm_messages=True)
        super().__init__(intents=intents, allowed_mentions=discord.AllowedMentions.none(), max_messages=None)
        self.channels = channels
        self._worker = ThreadPoolExecutor(1, "turns")
        self._withheld: dict[int, Answer] = {}
        self._tree = discord.app_commands.CommandTree(self)
        for command in slash.COMMANDS:
            self._tree.add_command(command)

    async def serve(self, token: str) -> None:
        self.http.connector = aiohttp.TCPConnector(limit=0, ssl=trusted_certificates())
        try:
            async with self:
                await self.login(token)
                await self.apart(runtime)  # before the gateway opens, so that nobody's first turn waits for it
                await self._tree.sync()
                await self.connect()
        except discord.LoginFailure:
            raise HenchmanError(BAD_TOKEN) from None
        except discord.ConnectionClosed as error:
            closed = f"Discord closed the connection with code {error.code}."
            raise HenchmanError(BAD_TOKEN if error.code == 4004 else closed) from None
        except (discord.DiscordException, aiohttp.ClientError, OSError, asyncio.TimeoutError) as error:
            raise HenchmanError(f"Could not reach Discord: {self._redacted(str(error))}") from None
        finally:
            self._worker.submit(self.channels.close)
            self._worker.shutdown()

    async def apart(self, work: Callable[[], V]) -> V:
        return await asyncio.get_running_loop().run_in_executor(self._worker, work)

    def is_owner(self, user: int) -> bool:
        if self.application is None:
            return False
        return user == (self.application.team.owner_id if self.application.team else self.application.owner.id)

    async def answer(self, interaction: discord.Interaction[Any], work: Callable[[Seat], Answer]) -> None:
        await self.respond(interaction, lambda seat: self.apart(lambda: work(seat)))

    async def respond(
        self, interaction: discord.Interaction[Any], work: Callable[[Seat], Awaitable[Answer | None]]
    ) -> None:
        """Acknowledges first, and privately: a public acknowledgement would let anyone read what the DM typed."""
        try:
            await interaction.response.defer(ephemeral=True, thinking=True)
            try:
                answer = await work(await self._seat(interaction.channel, interaction.user))
            except Exception as error:
                answer = self._apology(error)
            if answer:
                await delivery.to_interaction(interaction, answer)
        except discord.HTTPException as error:
            complain(f"Discord did not take a reply: {self._redacted(str(error))}")

    async def party(self, interaction: discord.Interaction[Any]) -> list[str]:
        try:
            seat = await self._seat(interaction.channel, interaction.user)
            return await asyncio.wait_for(self.apart(lambda: self.channels.party(seat)), SUGGESTION_SECONDS)
        except (HenchmanError, asyncio.TimeoutError):
            return []

    async def on_ready(self) -> None:
        invitation = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        note(f"Connected as {self.user}. Ctrl-C stops it. To add it to a server, open {invitation}")

    async def on_message(self, message: discord.Message) -> None:
        if message.author.bot or self.user is None:
            return
        text, mentions = re.subn(rf"<@!?{self.user.id}>[,:]?", " ", message.content)
        is_direct = isinstance(message.channel, discord.DMChannel)
        is_reply = self.user in message.mentions  # Reply mentions us without any mark in the text
        if not mentions and not ((is_direct or is_reply) and text.strip()):
            return

        def take(seat: Seat) -> tuple[Answer, bool]:
            return self.channels.say(seat, text.strip() or "help", message.id), self.channels.is_dm(seat)

        try:
            seat = await self._seat(message.channel, message.author)
            answer, is_dm = await self.apart(lambda: take(seat))
        except Exception as error:
            answer, is_dm = self._apology(error), False
        withheld = is_dm and not is_direct and answer.own != answer.shared
        if withheld:
            self._withheld[answer.turn] = answer
            if len(self._withheld) > MOST_WITHHELD:
                del self._withheld[next(iter(self._withheld))]
        await delivery.to_message(message, answer, withheld=withheld)

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        data: Any = interaction.data or {}
        if interaction.type is discord.InteractionType.component and (found := _BUTTON.fullmatch(data["custom_id"])):
            owner, turn, place = map(int, found.groups()[1:])

            def press(seat: Seat) -> Answer:
                if seat.user != owner:
                    raise HenchmanError("That button is for someone else.")
                if found[1] == delivery.CHOOSE:
                    return self.channels.choose(seat, turn, place, interaction.id)
                return self._reveal(seat, turn)

            await self.answer(interaction, press)

    async def on_error(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        complain(self._redacted(traceback.format_exc(limit=0).strip()))

    def _reveal(self, seat: Seat, turn: int) -> Answer:
        answer = self._withheld.get(turn)
        if answer is None or not self.channels.is_dm(seat):
            raise HenchmanError("I no longer have that one. Use /say, which answers a DM in private.")
        return Answer(answer.own, headlines=answer.headlines, choices=answer.choices, turn=turn)

    async def _seat(self, channel: Any, user: discord.abc.Snowflake) -> Seat:
        """A thread plays its channel's campaign."""
        if isinstance(channel, discord.PartialMessageable):  # not cached, so it may be a thread
            channel = await self.fetch_channel(channel.id)
        server = channel.guild.id if getattr(channel, "guild", None) else 0
        return Seat(channel.parent_id if isinstance(channel, discord.Thread) else channel.id, user.id, server)

    def _apology(self, error: Exception) -> Answer:
        if isinstance(error, HenchmanError):
            return Answer(str(error))
        complain(self._redacted("".join(traceback.format_exception(error))))
        return Answer("Something went wrong on my side. The details are in the bot's terminal.")

    def _redacted(self, text: str) -> str:
        return text.replace(self.http.token, "[token]") if self.http.token else text
