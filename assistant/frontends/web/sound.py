"""Routes for voice: a socket for the microphone, and replies as WAV files."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

import anyio
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.websockets import WebSocket, WebSocketDisconnect

from assistant import voice
from assistant.errors import HenchmanError
from assistant.frontends.web import bodies
from assistant.frontends.web.room import room_of
from assistant.host import Host

if TYPE_CHECKING:
    from assistant.voice.listener import Heard, Listener

MAX_FRAME_BYTES = 1024 * 1024


async def speech(request: Request) -> Response:
    body = await bodies.read_json(request, bodies.Speech)
    try:
        # A queue of its own, so that however much is to be said, threads are left for turns.
        sound = await anyio.to_thread.run_sync(
            lambda: voice.open_voice().wav(body.text), limiter=request.app.state.speech_queue
        )
    except HenchmanError as error:
        raise HTTPException(503, str(error)) from error
    return Response(sound, media_type="audio/wav")


async def listen(socket: WebSocket) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            await _converse(socket)
        except (HenchmanError, HTTPException) as error:
            message = error.detail if isinstance(error, HTTPException) else str(error)
            await socket.send_json({"type": "error", "error": message})
            await socket.close()


async def _converse(socket: WebSocket) -> None:
    query = bodies.read_query(socket, bodies.Listen)
    room, role = room_of(socket), socket.state.role

    def open_listener(host: Host) -> Listener:
        return voice.open_listener(host, mode=query.mode, speaker=query.speaker, role=role)

    host = room.host
    listener = await anyio.to_thread.run_sync(open_listener, host)
    attentive = False
    await socket.send_json({"type": "ready"})

    while (message := await socket.receive())["type"] == "websocket.receive":
        if room.host is not host:  # half a request for one campaign is never finished in another
            host = room.host
            listener = await anyio.to_thread.run_sync(open_listener, host)
        for heard in await anyio.to_thread.run_sync(_take, listener, message.get("bytes"), message.get("text")):
            if heard.reply is not None and heard.reply.status != "ignored":
                await socket.send_json({"type": "reply", "reply": heard.reply.to_dict()})
            elif heard.reply is not None and role == "dm" and query.mode == "open":
                nearly = await anyio.to_thread.run_sync(host.suggestion, heard.text)
                if nearly:
                    await socket.send_json({"type": "suggestion", **nearly})
        if listener.attentive != attentive:
            attentive = not attentive
            await socket.send_json({"type": "attentive", "attentive": attentive})
        if message.get("text") == "flush":
            await socket.send_json({"type": "flushed"})


def _take(listener: Listener, sound: bytes | None, command: str | None) -> list[Heard]:
    if sound is not None:
        return listener.feed_pcm(sound)
    if command == "flush":
        return listener.flush()
    if command == "interrupt":
        listener.interrupt()
        return []
    raise HenchmanError('A text message must be "flush" or "interrupt". Sound goes in binary messages.')
