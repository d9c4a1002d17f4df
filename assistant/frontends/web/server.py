"""Taking a port, finding this machine's addresses, and running uvicorn."""

import errno
import socket

import ifaddr
import uvicorn

from assistant.errors import HenchmanError
from assistant.frontends.web.access import Access
from assistant.frontends.web.app import create_app
from assistant.frontends.web.room import Room
from assistant.frontends.web.sound import MAX_FRAME_BYTES

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
VIRTUAL_ADAPTERS = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "tun", "utun")
# Windows describes its adapters, and does not name them.
VIRTUAL_DESCRIPTIONS = ("virtual", "vmware", "hyper-v", "vpn", "tap-", "wireguard", "tailscale", "zerotier", "loopback")


def take_port(address: str, port: int) -> socket.socket:
    try:
        return socket.create_server((address, port))
    except OSError as error:
        cause = "is in use, perhaps by another Henchman" if error.errno == errno.EADDRINUSE else f"is refused ({error})"
        raise HenchmanError(f"Port {port} {cause}. Choose another with --port.") from error


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, those likeliest to be the home network first."""
    found = [
        (_is_virtual(adapter.nice_name.lower()), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return [address for *_, address in sorted(found)]


def _is_virtual(name: str) -> bool:
    return name.startswith(VIRTUAL_ADAPTERS) or any(word in name for word in VIRTUAL_DESCRIPTIONS)


class Server(uvicorn.Server):
    def __init__(self, room: Room, access: Access) -> None:
        config = uvicorn.Config(
            create_app(room, access),
            ws="wsproto",  # Rasa pins a `websockets` older than uvicorn supports
            ws_max_size=MAX_FRAME_BYTES,
            lifespan="off",
            log_level="warning",
            access_log=False,  # it would hold the keys
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=5,
        )
        super().__init__(config)
        self.room = room

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.room.closing = True  # lets go of the pages that are waiting for a change
        await super().shutdown(sockets)
