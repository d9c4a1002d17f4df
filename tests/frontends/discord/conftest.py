"""A stand-in for Discord on loopback, which the real discord.py client logs in to.

It holds the bot to Discord's documented rules: the length of a message, its buttons, one acknowledgement for each
interaction, and a deferred reply that is edited, never replaced by a follow-up, and keeps its privacy.
"""

import asyncio
import itertools
import json
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

import discord
import pytest
import yarl
from aiohttp import web

from assistant.frontends.discord.bot import Bot
from assistant.frontends.discord.channels import Channels

TOKEN = "stand.in.token"
BOT, GUILD, OWNER = 900000000000000001, 900000000000000002, 1
TABLE, OTHER, THREAD, UNCACHED_THREAD, DIRECT = 11, 12, 13, 14, 15
PATIENCE = 300  # seconds; the first turn may have to train the model


@dataclass
class Post:
    channel: int | None  # None for what only the speaker sees
    body: dict
    file: bytes = b""

    @property
    def text(self):
        return self.body.get("content") or ""

    @property
    def buttons(self):
        return {b["label"]: b["custom_id"] for row in self.body.get("components", []) for b in row["components"]}


@dataclass
class Outcome:
    posts: list = field(default_factory=list)

    @property
    def public(self):
        return "\n".join(post.text for post in self.posts if post.channel)

    @property
    def private(self):
        return "\n".join(post.text for post in self.posts if not post.channel)

    @property
    def buttons(self):
        return self.posts[-1].buttons


def as_json(data, status=200):
    # discord.py parses a body only if its type is exactly this, with no charset.
    return web.Response(body=json.dumps(data).encode(), status=status, content_type="application/json")


def user(number):
    return {"id": str(number), "username": f"user{number}", "discriminator": "0", "avatar": None, "bot": number > 999}


def channel(number):
    if number == DIRECT:
        return {"id": str(number), "type": 1, "recipients": [user(OWNER)]}
    data = {"id": str(number), "guild_id": str(GUILD), "name": f"room{number}", "type": 0, "position": 0}
    if number in (THREAD, UNCACHED_THREAD):
        archive = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": "2024-01-01T00:00:00+00:00"}
        data |= {"type": 11, "parent_id": str(TABLE), "owner_id": "1", "thread_metadata": archive}
        data |= {"message_count": 0, "member_count": 0}
    return data


class StandIn:
    def __init__(self):
        self.ids = itertools.count(5000)
        self.commands, self.files, self.acknowledged, self.thinking = {}, {}, {}, set()
        self.posts, self.faults, self.muted = [], [], set()
        self.app = web.Application()
        self.app.router.add_get("/gateway", self.gateway)
        self.app.router.add_route("*", "/api/{path:.*}", self.api)

    async def gateway(self, request):
        self.socket = web.WebSocketResponse()
        await self.socket.prepare(request)
        await self.socket.send_json({"op": 10, "d": {"heartbeat_interval": 45000}})
        async for frame in self.socket:
            sent = frame.json()
            if sent["op"] == 1:
                await self.socket.send_json({"op": 11})
            elif sent["op"] == 2:
                self.intents = sent["d"]["intents"]
                rooms = {"channels": [channel(TABLE), channel(OTHER)], "threads": [channel(THREAD)]}
                guild = {"id": str(GUILD), "name": "Club", **rooms}
                session = {"session_id": "s", "resume_gateway_url": f"{self.address}/gateway"}
                await self.event("READY", {"user": user(BOT), "guilds": [guild], **session})
        return self.socket

    async def api(self, request):
        match request.method, request.match_info["path"].split("/"):
            case "GET", ["users", "@me"]:
                known = request.headers["Authorization"] == f"Bot {TOKEN}"
                return as_json(user(BOT)) if known else as_json({"message": "401: Unauthorized", "code": 0}, 401)
            case "GET", ["oauth2", "applications", "@me"]:
                about = {"name": "Henchman", "description": "", "icon": None, "verify_key": "", "owner": user(OWNER)}
                return as_json({"id": str(BOT), "bot_public": False, "bot_require_code_grant": False, **about})
            case "PUT", ["applications", _, "commands"]:
                self.commands = {command["name"]: command for command in await request.json()}
                return as_json([{**each, "id": "7", "application_id": str(BOT)} for each in self.commands.values()])
            case "GET", ["channels", number]:
                return as_json(channel(int(number)))
            case "GET", ["attachments", number]:
                return web.Response(body=self.files[number])
            case "POST", ["interactions", number, token, "callback"]:
                self.require(token not in self.acknowledged, "acknowledged twice")
                self.acknowledged[token] = await request.json()
                if self.acknowledged[token]["type"] == 5:
                    self.thinking.add(token)
                return as_json({"interaction": {"id": number, "type": 2}})
            case "DELETE", ["webhooks", _, token, "messages", "@original"]:
                self.thinking.discard(token)
                return web.Response(status=204)
            case "PATCH" | "POST", ["webhooks", _, token, *original]:
                self.require(token in self.acknowledged, "followed up before acknowledging")
                self.require(original or token not in self.thinking, "a follow-up stood in for the deferred reply")
                body, file = await self.body(request)
                flags = self.acknowledged[token].get("data", {}) if original else body
                self.thinking.discard(token)
                return self.post(Post(None if flags.get("flags", 0) & 64 else TABLE, body, file))
            case "POST", ["channels", number, "messages"]:
                if int(number) in self.muted:
                    return as_json({"message": "Missing Permissions", "code": 50013}, 403)
                return self.post(Post(int(number), *await self.body(request)))
        self.faults.append(f"unexpected {request.method} {request.path}")
        return as_json({"message": "Not Found", "code": 0}, 404)

    async def body(self, request):
        if request.content_type == "application/json":
            return await request.json(), b""
        form = await request.post()
        return json.loads(form["payload_json"]), form["files[0]"].file.read()

    def require(self, condition, fault):
        if not condition:
            self.faults.append(fault)

    def post(self, post):
        rows = post.body.get("components", [])
        self.require(post.text.strip() or post.file, "an empty message")
        self.require(len(post.text.encode("utf-16-le")) <= 4000, "a message is too long")
        self.require(len(rows) <= 5 and all(len(row["components"]) <= 5 for row in rows), "too many buttons")
        self.require(all(len(k) <= 80 and len(v) <= 100 for k, v in post.buttons.items()), "a button is too long")
        self.require(post.body.get("allowed_mentions") == {"parse": []}, "a message could ping")
        self.posts.append(post)
        return as_json(self.message(BOT, post.channel or TABLE, post.text))

    def message(self, author, where, text):
        empty = {key: [] for key in ("attachments", "embeds", "mentions", "mention_roles")}
        place = {"channel_id": str(where)} | ({} if where == DIRECT else {"guild_id": str(GUILD)})
        return {"id": str(next(self.ids)), "type": 0, "author": user(author), "content": text, **place, **empty}

    async def event(self, name, data):
        await self.socket.send_json({"op": 0, "t": name, "s": next(self.ids), "d": data})

    async def play(self, name, data):
        """Sends an event, and gives all that the bot posted by the time it had dealt with it."""
        first = len(self.posts)
        arrived = asyncio.ensure_future(self.bot.wait_for("socket_event_type", check=lambda sent: sent == name))
        await asyncio.sleep(0)
        await self.event(name, data)
        await asyncio.wait_for(arrived, PATIENCE)
        while busy := [t for t in asyncio.all_tasks() if t.get_name().startswith(("discord.py: on_", "CommandTree"))]:
            await asyncio.wait_for(asyncio.gather(*busy), PATIENCE)
        return Outcome(self.posts[first:])

    async def interact(self, who, where, kind, data):
        number = str(next(self.ids))
        member = {"user": user(who), "roles": [], "flags": 0, "joined_at": None}
        place = {"guild_id": str(GUILD), "channel": channel(where), "member": member}
        about = {"application_id": str(BOT), "version": 1, "attachment_size_limit": 10**7}
        self.last = {"id": number, "token": f"t{number}", "type": kind, "data": data, **place, **about}
        token = self.last["token"]
        outcome = await self.play("INTERACTION_CREATE", self.last)
        assert token in self.acknowledged
        assert token not in self.thinking, "left thinking for ever"
        return outcome

    async def slash(self, who, name, where=TABLE, **options):
        types = {option["name"]: option["type"] for option in self.commands[name].get("options", [])}
        resolved = {"users": {}, "attachments": {}}
        for key, value in options.items():
            if types[key] == 6:
                options[key], resolved["users"][str(value)] = str(value), user(value)
            elif types[key] == 11:
                options[key] = number = str(next(self.ids))
                filename, self.files[number] = value
                url = f"{self.address}/api/attachments/{number}"
                about = {"filename": filename, "size": len(self.files[number]), "url": url, "proxy_url": url}
                resolved["attachments"][number] = {"id": number, **about}
        given = [{"name": key, "type": types[key], "value": value} for key, value in options.items()]
        return await self.interact(who, where, 2, {"name": name, "type": 1, "options": given, "resolved": resolved})

    async def suggest(self, who, name, option, typed):
        given = [{"name": option, "type": 3, "value": typed, "focused": True}]
        await self.interact(who, TABLE, 4, {"name": name, "type": 1, "options": given})
        return [choice["value"] for choice in self.acknowledged[self.last["token"]]["data"]["choices"]]

    async def say(self, who, text, where=TABLE):
        return await self.slash(who, "say", where, text=text)

    async def press(self, who, custom_id):
        return await self.interact(who, TABLE, 3, {"component_type": 2, "custom_id": custom_id})

    async def write(self, who, text, where=TABLE):
        return await self.play("MESSAGE_CREATE", self.message(who, where, text))

    async def reply(self, who, text, to=BOT):
        return await self.play("MESSAGE_CREATE", self.message(who, TABLE, text) | {"type": 19, "mentions": [user(to)]})

    async def mention(self, who, text, where=TABLE):
        return await self.write(who, f"<@{BOT}> {text}", where)


@pytest.fixture
def connect(tmp_path, monkeypatch):
    """`async with connect() as discord:` has a bot logged in to the stand-in."""
    monkeypatch.setenv("HENCHMAN_HOME", str(tmp_path / "home"))

    @asynccontextmanager
    async def connected(token=TOKEN, **options):
        service = StandIn()
        runner = web.AppRunner(service.app)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        service.address = f"http://127.0.0.1:{runner.addresses[0][1]}"
        monkeypatch.setattr(discord.http.Route, "BASE", f"{service.address}/api")
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(f"{service.address}/gateway"))
        service.bot = bot = Bot(Channels(**options))
        bot._connection.guild_ready_timeout = 0.01
        serving = asyncio.create_task(bot.serve(token))
        try:
            while not bot.is_ready() and not serving.done():
                await asyncio.sleep(0.01)
            if serving.done():
                serving.result()
            yield service
        finally:
            await bot.close()
            await asyncio.gather(serving, return_exceptions=True)
            await runner.cleanup()
        assert service.faults == []

    return connected
