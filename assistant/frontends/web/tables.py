"""Routes for the DM's random tables."""

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from assistant.frontends.web import bodies
from assistant.frontends.web.room import room_of


def listing(request: Request) -> Response:
    return JSONResponse(room_of(request).host.tables())


async def roll(request: Request) -> Response:
    body = await bodies.read_json(request, bodies.TableRoll)
    host = await run_in_threadpool(room_of(request).host_to_change, body.campaign)
    reply = await run_in_threadpool(host.roll_table, body.name, secret=body.secret, turn=body.turn)
    return JSONResponse(reply.to_dict())


async def delete(request: Request) -> Response:
    body = await bodies.read_json(request, bodies.OnTable)
    host = await run_in_threadpool(room_of(request).host_to_change, body.campaign)
    reply = await run_in_threadpool(host.delete_table, body.name, body.turn)
    return JSONResponse(reply.to_dict())
