"""The routes, who may call each, and how a failure is answered."""

import mimetypes
from collections.abc import Callable
from pathlib import Path
from typing import Any

import anyio
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from assistant.conversation.upkeep import Stale
from assistant.errors import HenchmanError
from assistant.frontends.web import keeping, play, prep, sound, tables
from assistant.frontends.web.access import Access, Guard
from assistant.frontends.web.room import Room

STATIC = Path(__file__).parent / "static"


def create_app(room: Room, access: Access) -> ASGIApp:
    mimetypes.add_type("text/javascript", ".js")  # the Windows registry may say text/plain, which browsers will not run
    app = Starlette(
        routes=[
            Route("/", _page),
            Mount("/static", StaticFiles(directory=STATIC)),
            _for_all("GET", "/api/health", play.health),
            _for_all("POST", "/api/say", play.say),
            _for_all("POST", "/api/answer", play.answer),
            _for_all("POST", "/api/press", play.press),
            _for_all("GET", "/api/table", play.table),
            _for_all("GET", "/api/history", play.history),
            _for_all("GET", "/api/changes", play.changes),
            _for_all("GET", "/api/rules", play.rules),
            _for_all("GET", "/api/sheets", keeping.sheets),
            _for_all("GET", "/api/sheet-schema", keeping.sheet_schema),
            _for_all("GET", "/api/sheet-layout", keeping.sheet_layout),
            _for_all("POST", "/api/claim", keeping.claim),
            _for_all("POST", "/api/release", keeping.release),
            _for_all("POST", "/api/speech", sound.speech),
            WebSocketRoute("/api/listen", sound.listen),
            _for_dm("POST", "/api/spotlight", play.spotlight),
            _for_dm("POST", "/api/do", play.do),
            _for_dm("GET", "/api/quick", play.quick),
            _for_dm("GET", "/api/prep", prep.view),
            _for_dm("POST", "/api/prep/preview", prep.preview),
            _for_dm("POST", "/api/prep/keep", prep.keep),
            _for_dm("POST", "/api/edit", keeping.edit),
            _for_dm("POST", "/api/preview", keeping.preview),
            _for_dm("POST", "/api/characters", keeping.add_character),
            _for_dm("POST", "/api/undo", play.undo),
            _for_dm("POST", "/api/redo", play.redo),
            _for_dm("GET", "/api/tables", tables.listing),
            _for_dm("POST", "/api/tables/roll", tables.roll),
            _for_dm("POST", "/api/tables/delete", tables.delete),
            _for_dm("POST", "/api/import", keeping.import_sheets),
            _for_dm("GET", "/api/export", keeping.export_sheets),
            _for_dm("GET", "/api/campaigns", keeping.campaigns),
            _for_dm("POST", "/api/campaigns", keeping.start_campaign),
            _for_dm("POST", "/api/campaigns/open", keeping.open_campaign),
        ],
        exception_handlers=dict.fromkeys([HTTPException, HenchmanError, ClientDisconnect, Exception], _explain),
    )
    app.state.room = room
    app.state.speech_queue = anyio.CapacityLimiter(1)
    return Guard(app, access)


def _page(request: Request) -> Response:
    return FileResponse(STATIC / "index.html")


def _for_all(method: str, path: str, endpoint: Callable[[Request], Any]) -> Route:
    return Route(path, endpoint, methods=[method])


def _for_dm(method: str, path: str, endpoint: Callable[[Request], Any]) -> Route:
    return Route(path, endpoint, methods=[method], middleware=[Middleware(_dm_only)])


def _dm_only(app: ASGIApp) -> ASGIApp:
    async def checked(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["state"]["role"] != "dm":
            raise HTTPException(403, "Only the DM can do that.")
        await app(scope, receive, send)

    return checked


async def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return JSONResponse({"error": error.detail}, error.status_code, error.headers)
    if isinstance(error, HenchmanError):
        return JSONResponse({"error": str(error)}, 409 if isinstance(error, Stale) else 400)
    if isinstance(error, ClientDisconnect):
        return JSONResponse({"error": "The body was cut short."}, 400)
    return JSONResponse({"error": "Henchman hit a fault of its own. Its terminal has the details."}, 500)
