"""Routes for playing: a turn, the state of the table, its history and its rules."""

import json
import time

import anyio
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from assistant.conversation.reviewing import beside_tracker
from assistant.frontends.web import bodies
from assistant.frontends.web.room import mark_of, name_of, room_of

LONGEST_WAIT_SECONDS = 20
LOOK_EVERY_SECONDS = 0.15


async def health(request: Request) -> Response:
    return JSONResponse({"status": "ok"})


async def say(request: Request) -> Response:
    body = await bodies.read_json(request, bodies.Say)
    if body.role == "dm" and request.state.role != "dm":
        raise HTTPException(403, "The players' link cannot speak as the DM.")
    role = body.role or request.state.role
    request_id = _own_id(body.request_id, role, body.speaker)
    host = room_of(request).host_for(body.campaign)
    reply = await run_in_threadpool(
        host.say, body.text, overheard=body.overheard, speaker=body.speaker, role=role, request_id=request_id
    )
    return JSONResponse(reply.to_dict())


def _own_id(request_id: str | None, role: str, speaker: str | None) -> str | None:
    """A known id gets its first reply again, so a player's ids must never meet anyone else's."""
    return json.dumps(["player", speaker, request_id]) if request_id and role == "player" else request_id


async def press(request: Request) -> Response:
    body, role = await bodies.read_json(request, bodies.Press), request.state.role
    reply = await run_in_threadpool(
        room_of(request).host_for(body.campaign).press,
        *(body.button, body.name.strip(), body.value.strip()),
        role=role,
        speaker=body.speaker,
        request_id=_own_id(body.request_id, role, body.speaker),
        turn=body.turn,
    )
    return JSONResponse(reply.to_dict())


async def do(request: Request) -> Response:
    body = await bodies.read_json(request, bodies.Do)
    host = await run_in_threadpool(room_of(request).host_to_change, body.campaign)
    orders = [order.dict() for order in body.orders]
    reply = await run_in_threadpool(host.do, orders, body.words, request_id=body.request_id, turn=body.turn)
    return JSONResponse(reply.to_dict())


def quick(request: Request) -> Response:
    return JSONResponse(room_of(request).host.quick_buttons(bodies.read_query(request, bodies.Someone).name))


async def answer(request: Request) -> Response:
    body = await bodies.read_json(request, bodies.Answer)
    host = room_of(request).host_for(body.campaign)
    reply = await run_in_threadpool(host.answer, body.turn, body.text, speaker=body.speaker, role=request.state.role)
    return JSONResponse(reply.to_dict())


async def undo(request: Request) -> Response:
    body = await bodies.read_json(request, bodies.Turn)
    host = await run_in_threadpool(room_of(request).host_to_change, body.campaign)
    return JSONResponse((await run_in_threadpool(host.undo, body.turn)).to_dict())


async def redo(request: Request) -> Response:
    body = await bodies.read_json(request, bodies.Turn)
    host = await run_in_threadpool(room_of(request).host_to_change, body.campaign)
    return JSONResponse((await run_in_threadpool(host.redo, body.turn)).to_dict())


async def spotlight(request: Request) -> Response:
    body = await bodies.read_json(request, bodies.Spotlight)
    host = await run_in_threadpool(room_of(request).host_to_change, body.campaign)
    return JSONResponse((await run_in_threadpool(host.spotlight, body.name)).to_dict())


def table(request: Request) -> Response:
    speaker = bodies.read_query(request, bodies.Viewer).speaker
    host, role = room_of(request).host, request.state.role
    mark = mark_of(host)  # before the overview, so that a change in between is fetched again
    turns = {"question": host.asked_in(speaker, role), "redo": host.next_to_redo() if role == "dm" else None}
    seen = {"campaign": name_of(host), "role": role, "mark": mark, "last_change": host.last_change()}
    return JSONResponse(seen | turns | beside_tracker(host.overview(role, speaker)))


def history(request: Request) -> Response:
    query = bodies.read_query(request, bodies.History)
    return JSONResponse(room_of(request).host.history(request.state.role, query.after, query.limit, query.speaker))


async def changes(request: Request) -> Response:
    """Answers when the mark is no longer the one seen. It looks at the file, since any process may write to it."""
    seen = bodies.read_query(request, bodies.Changes).seen
    room = room_of(request)
    deadline = time.monotonic() + LONGEST_WAIT_SECONDS
    while True:
        mark = await run_in_threadpool(mark_of, room.host)
        if mark != seen or room.closing or time.monotonic() > deadline or await request.is_disconnected():
            return JSONResponse({"mark": mark})
        await anyio.sleep(LOOK_EVERY_SECONDS)


def rules(request: Request) -> Response:
    question = bodies.read_query(request, bodies.RuleSearch).q.strip()
    host = room_of(request).host
    topics = list(host.topics().values())
    if question:
        found = host.find_rule(question)
        begun = [topic for topic in topics if f" {question.casefold()}" in f" {topic.title.casefold()}"]  # half typed
        begun.sort(key=lambda topic: not topic.title.casefold().startswith(question.casefold()))
        topics = list(dict.fromkeys([*begun, *(found.nearest if found.topic else [])]))
    sentences = host.sentences_to_try(topics, request.state.role)
    shown = ("id", "title", "answer", "detail", "related")
    return JSONResponse([{key: getattr(t, key) for key in shown} | {"try_saying": sentences[t.id]} for t in topics])
