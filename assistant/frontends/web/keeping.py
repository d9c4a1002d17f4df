"""Routes for keeping the campaign: sheets, sheet files, and which campaign is open."""

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from assistant import games
from assistant.campaign import shelf
from assistant.conversation import forms
from assistant.errors import HenchmanError
from assistant.frontends.uploads import import_upload
from assistant.frontends.web import advice, bodies
from assistant.frontends.web.room import name_of, room_of

MEDIA_TYPES = {"yaml": "application/yaml", "json": "application/json", "csv": "text/csv"}


def sheets(request: Request) -> Response:
    return JSONResponse(room_of(request).host.sheets(request.state.role))


def sheet_schema(request: Request) -> Response:
    return Response(room_of(request).host.game.sheet.schema_json(), media_type="application/json")


def sheet_layout(request: Request) -> Response:
    return JSONResponse(forms.layout(room_of(request).host.game))


async def edit(request: Request) -> Response:
    body = await bodies.read_json(request, bodies.Edit)
    host = await run_in_threadpool(room_of(request).host_to_change, body.campaign)
    reply = await run_in_threadpool(host.edit, body.name, body.fields, body.was)
    return JSONResponse(reply.to_dict())


async def preview(request: Request) -> Response:
    body = await bodies.read_json(request, bodies.Edit)
    host = room_of(request).host_for(body.campaign)
    return JSONResponse(await run_in_threadpool(host.preview, body.name, body.fields, body.was))


async def add_character(request: Request) -> Response:
    body = await bodies.read_json(request, bodies.NewCharacter)
    host = await run_in_threadpool(room_of(request).host_to_change, body.campaign)
    reply = await run_in_threadpool(host.add, body.name, body.side)
    return JSONResponse(reply.to_dict(), 201)


async def claim(request: Request) -> Response:
    body = await bodies.read_json(request, bodies.Claim)
    host = room_of(request).host_for(body.campaign)
    party = await run_in_threadpool(host.sheets, "player")
    if body.name not in [sheet["name"] for sheet in party]:
        raise HTTPException(404, f'Nobody in the party is called "{body.name}".')
    await run_in_threadpool(host.claim, body.speaker, body.name, only=True)
    return JSONResponse({"name": body.name, "speaker": body.speaker})


async def release(request: Request) -> Response:
    body = await bodies.read_json(request, bodies.Release)
    await run_in_threadpool(room_of(request).host_for(body.campaign).release, body.speaker)
    return JSONResponse({"speaker": body.speaker})


async def import_sheets(request: Request) -> Response:
    query = bodies.read_query(request, bodies.Upload)
    content = await bodies.read_file(request)
    host = await run_in_threadpool(room_of(request).host_to_change, query.campaign)
    try:
        names, notes = await run_in_threadpool(
            import_upload, host, query.filename, content, replace=query.replace, tables=query.tables, name=query.name
        )
    except HenchmanError as error:
        raise HenchmanError(advice.for_the_page(str(error))) from error
    return JSONResponse({"names": names} | ({"notes": notes} if notes else {}))


def export_sheets(request: Request) -> Response:
    kind = bodies.read_query(request, bodies.Download).format
    text = room_of(request).host.export(kind)
    # Without the mark, Excel takes a CSV file to be in the system's old encoding.
    content = text.encode("utf-8-sig" if kind == "csv" and not text.isascii() else "utf-8")
    headers = {"Content-Disposition": f'attachment; filename="sheets.{kind}"'}
    return Response(content, media_type=MEDIA_TYPES[kind], headers=headers)


def campaigns(request: Request) -> Response:
    room = room_of(request)
    paths = room.campaigns()
    return JSONResponse(
        {
            "open": name_of(room.host),
            "campaigns": [
                {"name": name, "game": shelf.describe(paths[name]).game} for name in sorted(paths, key=str.casefold)
            ],
            "games": [{"id": game.name, "title": game.title} for game in games.installed().values()],
        }
    )


async def start_campaign(request: Request) -> Response:
    body = await bodies.read_json(request, bodies.NewCampaign)
    await run_in_threadpool(room_of(request).start, body.name, body.game, sample=body.sample)
    return JSONResponse({"open": body.name}, 201)


async def open_campaign(request: Request) -> Response:
    body = await bodies.read_json(request, bodies.OpenCampaign)
    await run_in_threadpool(room_of(request).switch, body.name)
    return JSONResponse({"open": body.name})
