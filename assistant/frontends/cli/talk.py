"""The `chat` and `say` commands."""

from __future__ import annotations

import sys
from contextlib import closing
from typing import Annotated

import typer

from assistant.frontends.cli.options import CampaignOption, GameOption, JsonOption, open_host
from assistant.frontends.cli.output import print_json
from assistant.reply import Reply


def chat(campaign: CampaignOption = None, game: GameOption = None, as_json: JsonOption = False) -> None:
    """Type what happens, and read the ruling."""
    with closing(open_host(campaign, game)) as host:
        if sys.stdin.isatty() and sys.stdout.isatty() and not as_json:
            from assistant.frontends.cli.session import Session

            Session(host).run()
            return
        host.warm()
        for line in sys.stdin:
            if as_json or line.strip():  # a program counts on one reply for each line
                show(host.say(line.rstrip("\r\n")), as_json)


def say(
    text: Annotated[list[str], typer.Argument(metavar="TEXT", help="What to say.", show_default=False)],
    campaign: CampaignOption = None,
    game: GameOption = None,
    as_json: JsonOption = False,
) -> None:
    """Take one turn, and exit."""
    # Unknown options are let through for the sake of "-2". A mistyped --campaign must not act on another campaign.
    if slip := next((word for word in text if word.startswith("--") and word[2:3].isalpha()), None):
        raise typer.BadParameter(f"there is no option {slip}")
    with closing(open_host(campaign, game, in_passing=True)) as host:
        show(host.say(" ".join(text)), as_json)


def show(reply: Reply, as_json: bool) -> None:
    if as_json:
        print_json(reply.to_dict())
        return
    from assistant.frontends.cli.render import print_reply

    print_reply(reply)
