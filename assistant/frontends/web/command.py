"""The `serve` command."""

from __future__ import annotations

import os
import sys
import threading
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Annotated

import typer

from assistant import extras
from assistant.frontends.cli.options import CampaignOption, GameOption, open_host
from assistant.frontends.cli.output import console, note

if TYPE_CHECKING:
    from assistant.frontends.web.access import Access

PORT = 8765


def serve(
    campaign: CampaignOption = None,
    game: GameOption = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on. With 0, any free one.")] = PORT,
    share: Annotated[bool, typer.Option("--share", help="Let the local network in, behind secret links.")] = False,
    browser: Annotated[bool, typer.Option("--open/--no-open", help="Open the page in a browser.")] = True,
) -> None:
    """The table screen: Henchman in a browser, and its HTTP API."""
    extras.require("web", "The table screen")
    from assistant.frontends.web.access import Access
    from assistant.frontends.web.room import Room
    from assistant.frontends.web.server import EVERYWHERE, LOOPBACK, Server, take_port

    access = Access.shared() if share else Access()
    # The port comes first, so that a second Henchman stops before it has started a campaign.
    with (
        take_port(EVERYWHERE if share else LOOPBACK, port) as listening,
        closing(Room(open_host(campaign, game))) as room,
    ):
        port = listening.getsockname()[1]
        threading.Thread(target=room.warm_up, daemon=True).start()
        if share:
            _invite(access, port)
        address = access.link(LOOPBACK, port, "dm")
        print(f"The table screen is at {address}", flush=True)
        note("Ctrl+C stops it.")
        if browser and _has_desktop():
            typer.launch(address)
        with suppress(KeyboardInterrupt):
            Server(room, access).run([listening])


def _invite(access: Access, port: int) -> None:
    import segno

    from assistant.frontends.web.server import network_addresses

    addresses = network_addresses()
    if not addresses:
        note("This computer is on no network, so there is nobody to share with. Join one, and start again.")
        return
    screen = console()
    for role, whose in (("dm", "For the DM alone"), ("player", "For the players")):
        link = access.link(addresses[0], port, role)
        screen.print(f"\n{whose}: {link}", soft_wrap=True)
        rows = [*map(list, segno.make(link, error="l").matrix_iter(border=2)), []]
        for upper, lower in zip(rows[::2], rows[1::2], strict=False):
            # In its own colours: a camera may not read a code that a light or dark terminal has inverted.
            blocks = (" ▀▄█"[top + 2 * bottom] for top, bottom in zip(upper, lower or [0] * len(upper), strict=True))
            screen.print("".join(blocks), style="#000000 on #ffffff", soft_wrap=True)
    if addresses[1:]:
        note(f"If a link does not open, put one of this computer's other addresses in it: {', '.join(addresses[1:])}")


def _has_desktop() -> bool:
    """Without one, a text browser would take over the terminal. A script that starts the server wants no browser."""
    has_display = sys.platform != "linux" or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
    return has_display and sys.stdout.isatty()
