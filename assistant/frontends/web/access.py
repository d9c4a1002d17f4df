"""Who gets in, and as what. Every request and socket passes through here before any route."""

import ipaddress
import secrets
import socket
from dataclasses import dataclass, field
from typing import Literal
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

Role = Literal["dm", "player"]

SAFETY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; media-src blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
POLICY_VIOLATION = 1008


@dataclass(frozen=True)
class Access:
    """With no keys the table is private to this machine, and whoever is on it is the DM."""

    keys: dict[Role, str] = field(default_factory=dict)

    @classmethod
    def shared(cls) -> "Access":
        return cls({"dm": secrets.token_urlsafe(16), "player": secrets.token_urlsafe(16)})

    def link(self, address: str, port: int, role: str) -> str:
        key = next((f"?key={secret}" for name, secret in self.keys.items() if name == role), "")
        return f"http://{address}:{port}/{key}"

    def allows_host(self, host: str) -> bool:
        """Only names that a stranger's DNS cannot point at this machine."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        try:
            return ipaddress.ip_address(name).is_loopback or bool(self.keys)
        except ValueError:
            machine = socket.gethostname().lower().removesuffix(".local")
            return name == "localhost" or (bool(self.keys) and name in (machine, f"{machine}.local"))

    def role_for(self, key: str) -> Role | None:
        if not self.keys:
            return "dm"
        for role, secret in self.keys.items():
            if secrets.compare_digest(key.encode(), secret.encode()):
                return role
        return None


class Guard:
    """Turns away what `Access` does not allow, and gives the rest `request.state.role`."""

    def __init__(self, app: ASGIApp, access: Access) -> None:
        self.app = app
        self.access = access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        is_api = scope["path"].startswith("/api/")

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(SAFETY_HEADERS)
                headers["Cache-Control"] = "no-store" if is_api else "no-cache"
            await send(message)

        connection = HTTPConnection(scope)
        try:
            self.check_source(connection)
            if is_api:  # the page's own files hold nothing of the campaign
                self.check_key(connection)
        except HTTPException as refusal:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close", "code": POLICY_VIOLATION})
            else:
                response = JSONResponse({"error": refusal.detail}, refusal.status_code, refusal.headers)
                await response(scope, receive, send_safely)
            return
        await self.app(scope, receive, send_safely)

    def check_source(self, connection: HTTPConnection) -> None:
        host = connection.headers.get("host", "")
        if not self.access.allows_host(host):
            raise HTTPException(403, "That Host is not this machine. Use the address that henchman serve printed.")
        if connection.headers.get("origin") not in (None, f"http://{host}", f"https://{host}"):
            raise HTTPException(403, "That Origin is another site. Only the table screen's own page may call this.")

    def check_key(self, connection: HTTPConnection) -> None:
        bearer = connection.headers.get("authorization", "").removeprefix("Bearer ")
        role = self.access.role_for(bearer or connection.query_params.get("key", ""))
        if role is None:
            message = "Open it with the link or QR code from the DM. The links change each time Henchman starts."
            raise HTTPException(401, message, {"WWW-Authenticate": "Bearer"})
        connection.state.role = role
