"""Sends an answer: the channel's share to the channel, and the rest to the speaker alone."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import Any

import discord

from assistant.frontends.discord.channels import Answer
from assistant.frontends.discord.wording import LABEL_LIMIT, formatted, messages, quoted, shortened

MOST_BUTTONS = 25
CHOOSE, REVEAL = "choose", "reveal"
CANNOT_POST = "\nI can't post in this channel, so only you have seen this. I need permission to send messages here."


def buttons(labels: dict[str, str]) -> discord.ui.View:
    """Labels by id. The ids say all that a press needs, so discord.py is told not to keep the view."""
    view = discord.ui.View(timeout=None)
    for custom_id, label in list(labels.items())[:MOST_BUTTONS]:
        view.add_item(discord.ui.Button(label=shortened(label, LABEL_LIMIT), custom_id=custom_id))
    view.stop()
    return view


def _choices(answer: Answer, user: int) -> dict[str, str]:
    return {f"{CHOOSE}:{user}:{answer.turn}:{place}": choice for place, choice in enumerate(answer.choices)}


async def _post(send: Callable[..., Awaitable[Any]], text: str, labels: dict[str, str], **options: Any) -> None:
    pieces = list(messages(text))
    for place, piece in enumerate(pieces, 1):
        view = {"view": buttons(labels)} if labels and place == len(pieces) else {}
        await send(piece, allowed_mentions=discord.AllowedMentions.none(), suppress_embeds=True, **view, **options)


async def to_interaction(interaction: discord.Interaction[Any], answer: Answer) -> None:
    """The interaction was deferred as private, which can't be changed. So the channel's share is a plain post."""
    own, labels = formatted(answer.own, answer.headlines), _choices(answer, interaction.user.id)
    if answer.shared:
        heading = quoted(interaction.user.id, answer.heard) if answer.turn else ""
        channel = interaction.client.get_partial_messageable(interaction.channel_id or 0)
        try:
            await _post(channel.send, heading + formatted(answer.shared, answer.headlines), {})
        except discord.HTTPException:
            own += CANNOT_POST
        else:
            if answer.shared == answer.own and not labels:
                await interaction.delete_original_response()
                return
    await _post(_privately(interaction), own or "Done.", labels)


def _privately(interaction: discord.Interaction[Any]) -> Callable[..., Awaitable[None]]:
    """The first piece takes the place of "thinking", and the others follow it."""
    thinking = True

    async def send(text: str, *, suppress_embeds: bool, **options: Any) -> None:
        nonlocal thinking
        if thinking:
            await interaction.edit_original_response(content=text, **options)
        else:
            await interaction.followup.send(text, ephemeral=True, suppress_embeds=suppress_embeds, **options)
        thinking = False

    return send


async def to_message(message: discord.Message, answer: Answer, *, withheld: bool) -> None:
    """A reply to a message is always public, so what is `withheld` waits behind a button."""
    if withheld:
        text = formatted(answer.shared, answer.headlines) or "That one is for the DM."
        labels = {f"{REVEAL}:{message.author.id}:{answer.turn}:0": "Show the DM"}
    else:
        text, labels = formatted(answer.own, answer.headlines), _choices(answer, message.author.id)
    await _post(message.channel.send, text, labels, reference=message.to_reference(fail_if_not_exists=False))
