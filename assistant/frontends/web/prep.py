"""Routes for the DM's preparation."""

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from assistant.frontends.web import bodies
from assistant.frontends.web.room import room_of


def view(request: Request) -> Response:
    return JSONResponse(room_of(request).host.prep_view())


async def preview(request: Request) -> Response:
    body = await bodies.read_json(request, bodies.Block)
    return JSONResponse(await run_in_threadpool(room_of(request).host_for(body.campaign).try_block, body.text))


async def keep(request: Request) -> Response:
    body = await bodies.read_json(request, bodies.Keep)
    host = await run_in_threadpool(room_of(request).host_to_change, body.campaign)
    return JSONResponse((await run_in_threadpool(host.keep, body.sheets, body.where, body.turn)).to_dict())
