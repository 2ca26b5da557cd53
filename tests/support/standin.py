"""A stand-in for Discord on loopback: the REST routes and gateway events that the bot uses.

It is strict. Whatever Discord would refuse is refused here, and recorded in `faults`.
"""

import asyncio
import itertools
import json
import random
import time
from collections import Counter, defaultdict, deque

from aiohttp import WSMsgType, web

from tests.support.limits import broken_limit
from tests.support.world import (
    APP_ID,
    BOT,
    EMBED_LINKS,
    EPHEMERAL,
    EVERYDAY,
    LOADING,
    PLACES,
    Channel,
    Interaction,
    Message,
    User,
    snowflake,
)

TOKEN = "stand.in.token"
PRIVILEGED = 1 << 1 | 1 << 8 | 1 << 15


class RefusalError(Exception):
    def __init__(self, status, code, message, *, fault=True):
        self.status = status
        self.code = code
        self.message = message
        self.fault = fault


class StandIn:
    def __init__(self, *, rate_limits=False):
        self.rate_limits = rate_limits
        self.error_rate = 0.0
        self.silent = False
        """The gateway stays open, and nothing comes through it."""
        self.refuses_commands = False
        self.installs = {"0": {}, "1": {}}
        self.portal = {}
        """The application's other settings."""
        self.logins = {"total": 1000, "remaining": 1000, "reset_after": 0}
        self.delay = lambda method, path: 0
        """Seconds for which a request is held before it takes effect."""
        self.before_confirming = lambda: asyncio.sleep(0)
        """Awaited once a request has taken effect."""
        self.watch = lambda message: None
        """Sees every message as it is posted or edited."""
        self.commands = []
        self.faults = []
        self.answer_times = []
        self.channels = {}
        self.interactions = {}
        self.shards = {}
        self.calls = Counter()
        self._by_nonce = {}
        self._windows = defaultdict(deque)
        self._sequence = itertools.count(1)
        self._random = random.Random(0)

    async def __aenter__(self):
        app = web.Application(client_max_size=10 << 20)
        app.router.add_get("/", self._gateway)
        app.router.add_route("*", "/api/v10/{path:.*}", self._rest)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        self.url = f"127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def add_channel(self, guild_id=None, place="server"):
        channel = Channel(0 if "DM" in place else guild_id or (1000 + len(self.channels)) << 22, place=place)
        self.channels[channel.id] = channel
        return channel

    async def slash(self, user, channel, command, *, is_timed=True, **values):
        root, *path = command.split()
        options = [{"name": k, "type": 4 if isinstance(v, int) else 3, "value": v} for k, v in values.items()]
        for name in path:
            options = [{"name": name, "type": 1, "options": options}]
        data = {"id": "1", "name": root, "type": 1, "options": options}
        return await self._interact(Interaction(user, channel, None, is_timed=is_timed), 2, data)

    async def click(self, user, message, button, is_timed=True, values=()):
        data = {"custom_id": button["custom_id"], "component_type": 3 if values else 2, "values": values}
        return await self._interact(Interaction(user, message.channel, message, is_timed=is_timed), 3, data)

    def expire_tokens(self, channel):
        for interaction in self.interactions.values():
            interaction.dead |= interaction.channel is channel

    async def reconnect(self):
        for socket in list(self.shards):
            await socket.send_json({"op": 7, "d": None})

    async def _dispatch(self, guild_id, event, data):
        for socket, (shard, count) in list(self.shards.items()):
            if (guild_id >> 22) % count == shard and not (socket.closed or self.silent):
                await socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    async def _interact(self, interaction, kind, data):
        self.interactions[interaction.token] = interaction
        try:
            channel = interaction.channel
            route = channel.guild_id if channel.clicks_go_to is None else channel.clicks_go_to
            await self._dispatch(route, "INTERACTION_CREATE", interaction.payload(kind, data))
            await asyncio.wait_for(interaction.answered.wait(), 3)
        except (TimeoutError, ConnectionError):
            self.calls["unanswered"] += 1
        return interaction

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        try:
            async for frame in socket:
                packet = frame.json() if frame.type is WSMsgType.TEXT else {"op": None}
                if self.silent:
                    continue
                if packet["op"] == 1:
                    await socket.send_json({"op": 11})
                elif packet["op"] == 2:
                    await self._identify(socket, packet["d"])
                elif packet["op"] == 6:
                    self.calls["resumed"] += 1
                    self.shards[socket] = json.loads(packet["d"]["session_id"])
                    await socket.send_json({"op": 0, "t": "RESUMED", "s": next(self._sequence), "d": {}})
        except ConnectionError:
            self.calls["gateway_dropped"] += 1
        self.shards.pop(socket, None)
        return socket

    async def _identify(self, socket, hello):
        shard, count = hello.get("shard") or (0, 1)
        if hello["intents"] & PRIVILEGED:
            self.faults.append("asked for a privileged intent")
        guilds = defaultdict(list)
        for channel in self.channels.values():
            if channel.has_bot and (channel.guild_id >> 22) % count == shard:
                guilds[channel.guild_id].append(channel.payload())
        ready = {
            "v": 10,
            "user": BOT.payload(),
            "session_id": json.dumps([shard, count]),
            "resume_gateway_url": f"ws://{self.url}/",
            "shard": [shard, count],
            "application": {"id": str(APP_ID), "flags": 0},
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in guilds],
        }
        await socket.send_json({"op": 0, "t": "READY", "s": next(self._sequence), "d": ready})
        for guild_id, channels in guilds.items():
            everyone = {"id": str(guild_id), "name": "@everyone", "permissions": str(EVERYDAY), "colors": {}}
            guild = {"id": str(guild_id), "unavailable": False, "channels": channels, "roles": [everyone]}
            guild["members"] = [{"user": BOT.payload(), "roles": [], "flags": 0}]
            await socket.send_json({"op": 0, "t": "GUILD_CREATE", "s": next(self._sequence), "d": guild})
        self.shards[socket] = shard, count
        self.calls["identified"] += 1

    async def _rest(self, request):
        path = request.match_info["path"].split("/")
        on_token = path[0] in ("interactions", "webhooks")
        try:
            body, files = await _read(request)
        except (ConnectionError, ValueError):
            return _json({}, 400)  # The bot was killed in the middle of sending it.
        if seconds := self.delay(request.method, path):
            await asyncio.sleep(seconds)
        self.calls["interaction" if on_token else "bot"] += 1
        try:
            if not on_token and request.headers.get("Authorization") != f"Bot {TOKEN}":
                raise RefusalError(401, 0, "401: Unauthorized", fault=False)
            if path[0] in ("webhooks", "channels") and self._random.random() < self.error_rate:
                raise RefusalError(503, 0, "Service Unavailable", fault=False)
            wait, headers = self._limited(request.method, path)
            if wait:
                raise RefusalError(429, 0, "You are being rate limited.", fault=False)
            result = self._route(request.method, path, body, files)
            await self.before_confirming()
            return web.Response(status=204, headers=headers) if result is None else _json(result, headers=headers)
        except RefusalError as refusal:
            self.calls[refusal.status] += 1
            if refusal.fault:
                self.faults.append(f"{request.method} /{path[0]}: {refusal.message}")
            extra = {"retry_after": wait, "global": False} if refusal.status == 429 else {}
            return _json({"code": refusal.code, "message": refusal.message, **extra}, refusal.status, {"Via": "1.1"})

    def _limited(self, method, path):
        """Seconds to wait, and the headers. The 50 a second is documented; the other two limits are folklore."""
        if not self.rate_limits or path[0] not in ("channels", "webhooks"):
            return 0, {}
        limits = [("global", 50, 1), ((method, path[1]), 5, 5)] if path[0] == "channels" else [(path[2], 5, 2)]
        now = time.monotonic()
        for key, most, period in limits:
            window = self._windows[key]
            while window and window[0] <= now - period:
                window.popleft()
            if len(window) >= most:
                return window[0] + period - now + 0.001, {}
        for key, _, _ in limits:
            self._windows[key].append(now)
        return 0, {
            "X-RateLimit-Limit": str(most),
            "X-RateLimit-Remaining": str(most - len(window)),
            "X-RateLimit-Reset-After": f"{window[0] + period - now + 0.001:.3f}",
        }

    def _route(self, method, path, body, files):
        match method, path:
            case "GET", ["users", "@me"]:
                return BOT.payload()
            case "GET", ["users", "@me", "guilds"]:
                return [{"id": str(channel.guild_id)} for channel in self.channels.values() if channel.has_bot]
            case "GET", ["oauth2", "applications", "@me"]:
                blanks = dict.fromkeys(["name", "description", "icon", "bot_public", "bot_require_code_grant"])
                return {
                    "id": str(APP_ID),
                    "owner": User("Owner").payload(),
                    "verify_key": "",
                    **blanks,
                    "integration_types_config": self.installs,
                    **self.portal,
                }
            case "GET", ["gateway", "bot"]:
                return {"url": f"ws://{self.url}/", "shards": 1, "session_start_limit": self.logins}
            case "GET", ["guilds", guild_id]:
                if not any(c.has_bot and c.guild_id == int(guild_id) for c in self.channels.values()):
                    raise RefusalError(404, 10004, "Unknown Guild", fault=False)
                return {"id": guild_id}
            case "GET", ["guilds", _, "members", user_id]:
                return {"user": User("Member", int(user_id)).payload(), "roles": [], "flags": 0}
            case "GET", ["applications", _, "commands"]:
                return self.commands
            case "PUT", ["applications", _, "commands"]:
                if self.refuses_commands:
                    raise RefusalError(400, 30034, "Max number of daily application command creates", fault=False)
                if any(str(kind) not in self.installs for command in body for kind in command["integration_types"]):
                    raise RefusalError(400, 50035, "Invalid Form Body: the portal does not allow that install")
                self.commands = [
                    {"id": "1", "application_id": str(APP_ID), "version": str(snowflake()), **c} for c in body
                ]
                return self.commands
            case "POST", ["interactions", _, token, "callback"]:
                return self._callback(self.interactions[token], body["type"], body.get("data") or {}, files)
            case _, ["webhooks", _, token, *rest]:
                return self._webhook(method, self.interactions[token], rest[1:], body, files)
            case _, ["channels", channel_id, "messages", *rest]:
                if (channel := self.channels.get(int(channel_id))) is None:
                    raise RefusalError(404, 10003, "Unknown Channel")
                if not channel.has_bot:
                    raise RefusalError(403, 50001, "Missing Access: the bot is not in this server")
                if not rest:
                    return self._post_once(channel, body, files).payload()
                message = channel.messages.get(int(rest[0]))
                return self._on_message(method, None if message and message.only_for else message, body, files)
        raise RefusalError(404, 0, f"the stand-in has no route {'/'.join(path)}")

    def _callback(self, interaction, kind, data, files):
        took = time.monotonic() - interaction.born
        if interaction.answered.is_set():
            raise RefusalError(400, 40060, "Interaction has already been acknowledged")
        if took > 3:
            raise RefusalError(404, 10062, "Unknown interaction", fault=False)
        if kind == 9:
            interaction.form = data
        if kind == 5:
            data = {"content": "thinking", "flags": data.get("flags", 0) | LOADING}
        if kind == 7:
            data = {"attachments": [], **data}  # The docs do not say that an answer keeps what it leaves out.
        if kind in (4, 5):
            interaction.reply = self._post(interaction.channel, interaction.user, data, files)
        else:
            interaction.reply = self._edit(interaction.source, data, files) if kind == 7 else interaction.source
        if interaction.source and interaction.is_timed:
            self.answer_times.append(took)
        self.calls["deferred"] += kind in (5, 6)
        interaction.answered.set()
        if kind in (6, 9):
            return {"interaction": {"id": str(interaction.id), "type": 3}}
        return {
            "interaction": {
                "id": str(interaction.id),
                "type": 3,
                "response_message_id": str(interaction.reply.id),
                "response_message_ephemeral": bool(interaction.reply.only_for),
            },
            "resource": {"type": kind, "message": interaction.reply.payload()},
        }

    def _webhook(self, method, interaction, which, body, files):
        if interaction.dead or time.monotonic() - interaction.born > 15 * 60:
            raise RefusalError(401, 50027, "Invalid Webhook Token", fault=not interaction.dead)
        if not interaction.answered.is_set():
            raise RefusalError(404, 10015, "Unknown Webhook: the interaction was not answered")
        if not which:
            if len(interaction.followups) == 5 and PLACES[interaction.channel.place][1] == "1":
                raise RefusalError(400, 40094, "This interaction has hit the maximum number of follow up messages")
            followup = self._post(interaction.channel, interaction.user, body, files)
            if interaction.reply.only_for and not followup.only_for and interaction.channel.has_bot:
                self.faults.append("a public follow-up to a private answer, which others see as a reply to nothing")
            interaction.followups.add(followup.id)
            return followup.payload()
        message_id = interaction.reply.id if which == ["@original"] else int(which[0])
        if which != ["@original"] and message_id not in interaction.followups:
            raise RefusalError(404, 10008, "Unknown Message: it belongs to another token")
        return self._on_message(method, interaction.channel.messages.get(message_id), body, files)

    def _on_message(self, method, message, body, files):
        if message is None:
            raise RefusalError(404, 10008, "Unknown Message", fault=False)
        if message.is_anothers and method == "PATCH":
            raise RefusalError(403, 50005, "Cannot edit a message authored by another user", fault=False)
        if message.is_anothers and method == "DELETE":
            raise RefusalError(403, 50013, "Missing Permissions", fault=False)
        if method == "DELETE":
            message.delete()
            return None
        return self._edit(message, body, files).payload()

    def _post_once(self, channel, body, files):
        """Discord remembers an enforced nonce for a few minutes, and answers a repeat with the first message."""
        key = body["nonce"] if body.get("enforce_nonce") else object()
        if key not in self._by_nonce:
            self._by_nonce[key] = self._post(channel, None, body, files)
        return self._by_nonce[key]

    def _post(self, channel, invoker, body, files):
        message = Message(
            channel, invoker if body.get("flags", 0) & EPHEMERAL or channel.hides_answers else None, snowflake()
        )
        channel.messages[message.id] = self._edit(message, body, files)
        return message

    def _edit(self, message, body, files):
        if files and message.channel.uploads_limited:
            raise RefusalError(403, 400001, "Access to file uploads has been limited for this guild", fault=False)
        new_body = {**message.body, **body, "flags": EPHEMERAL if message.only_for else 0}
        if not message.channel.allowed & EMBED_LINKS:
            new_body["embeds"] = []  # Discord drops them, and gives no error.
        new_files = files if "attachments" in body else message.files | files
        if problem := broken_limit(new_body, new_files.keys()):
            raise RefusalError(400, 50035, f"Invalid Form Body: {problem}")
        message.body = new_body
        message.files = new_files
        self.watch(message)
        message.channel.changed.set()
        return message


def _json(data, status=200, headers=None):
    return web.Response(body=json.dumps(data).encode(), status=status, content_type="application/json", headers=headers)


async def _read(request):
    if not request.content_type.startswith("multipart"):
        return (await request.json() if request.can_read_body else {}), {}
    body = {}
    files = {}
    async for part in await request.multipart():
        if part.filename:
            files[part.filename] = len(await part.read())
        else:
            body = json.loads(await part.text())
    return body, files
