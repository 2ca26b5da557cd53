"""The stand-in for Discord, reached by function calls. No socket is opened."""

import asyncio
import json
from types import SimpleNamespace

import aiohttp
import discord
from discord.webhook.async_ import AsyncWebhookAdapter

from tests.support.monkey.places import HOME
from tests.support.standin import RefusalError, StandIn
from tests.support.world import BOT, EVERYDAY, Interaction, snowflake

COMMAND = 2
CLICK = 3
FORM = 5
ERRORS = {403: discord.Forbidden, 404: discord.NotFound}


class Wire(StandIn):
    def __init__(self, loop, rng):
        super().__init__()
        self.tell = lambda guild_id, event, data: None
        """Passes a gateway event to the bot."""
        self.on_sent = lambda message, sent: None
        """Sees each post and edit, with all the text of the request and of its files."""
        self.on_posting = lambda: None
        """Called as a request that may post a message sets out."""
        self.fails_until = 0
        self._made_roles = []
        self._loop = loop
        self._rng = rng
        self._uploads = {}

    def install(self):
        def on_bot_token(client, route, json=None, form=None, **_):
            return self._request(route, json, form)

        def on_interaction_token(adapter, route, session, payload=None, multipart=None, **_):
            return self._request(route, payload, multipart)

        def on_the_network(*_, **__):
            raise AssertionError("a request went round the stand-in")

        discord.http.HTTPClient.request = on_bot_token
        AsyncWebhookAdapter.request = on_interaction_token
        aiohttp.ClientSession._request = on_the_network

    async def interact(self, person, channel, source, data):
        """Returns when it is answered, or after Discord's three seconds."""
        interaction = Interaction(person, channel, source, born=self._loop.time())
        return await self._interact(interaction, FORM if "components" in data else CLICK if source else COMMAND, data)

    def channels_of(self, guild_id):
        return [channel for channel in self.channels.values() if channel.guild_id == guild_id]

    def roles_of(self, guild_id):
        """Everyone's, a harmless one, and a moderator's."""
        powers = [EVERYDAY, 0, discord.Permissions(kick_members=True).value]
        return [_role(guild_id + number, permissions) for number, permissions in enumerate(powers)]

    def guild(self, guild_id):
        channels = [channel.payload() for channel in self.channels_of(guild_id)]
        guild = {"id": str(guild_id), "channels": channels, "roles": self.roles_of(guild_id)}
        if guild_id == HOME:
            own = _role(HOME + 3, discord.Permissions(manage_roles=True).value) | {"position": 1, "managed": True}
            guild["roles"] += [own, *self._made_roles]
            guild["members"] = [{"user": BOT.payload(), "roles": [own["id"]], "flags": 0}]
        return guild

    async def _request(self, route, body, form):
        uploads = {}
        for part in form or ():
            if "filename" in part:
                uploads[part["filename"]] = part["value"].read()
            else:
                body = json.loads(part["value"])
        path = route.url.removeprefix(f"{route.BASE}/").split("/")
        if route.method == "POST":
            self.on_posting()
        await self._travel()
        try:
            answer = self._answer(route.method, path, body or {}, uploads)
        except RefusalError as refusal:
            if refusal.fault:
                self.faults.append(f"{route.method} /{path[0]}: {refusal.message}")
            error = ERRORS.get(refusal.status, discord.HTTPException)
            raise error(SimpleNamespace(status=refusal.status, reason=""), vars(refusal)) from None
        await self._travel()
        return answer

    async def _travel(self):
        await asyncio.sleep(self._rng.uniform(0.01, 0.08))

    def _answer(self, method, path, body, uploads):
        may_fail = path[0] in ("webhooks", "channels") and self._loop.time() < self.fails_until
        if may_fail and self._rng.random() < 0.1:
            raise RefusalError(503, 0, "Service Unavailable", fault=False)
        self._uploads = uploads
        sizes = {name: len(data) for name, data in uploads.items()}
        return _copy(self._route(method, path, body, sizes))

    def _route(self, method, path, body, files):
        match path:
            case ["guilds", _, "members", _, "roles", _]:
                return None
            case ["guilds", guild_id, "roles"]:
                return self._make_role(int(guild_id), body["permissions"])
            case ["channels", channel_id]:
                return self._reach(int(channel_id)).payload()
            case ["channels", channel_id, *_]:
                self._reach(int(channel_id))
        return super()._route(method, path, body, files)

    def _make_role(self, guild_id, permissions):
        if guild_id != HOME:
            raise RefusalError(403, 50013, "Missing Permissions")
        role = _role(snowflake(), permissions)
        self._made_roles.append(role)
        self.tell(HOME, "GUILD_ROLE_CREATE", {"guild_id": str(HOME), "role": role})
        return role

    def _reach(self, channel_id):
        """Here channels and servers go without warning, so a request to one is no fault."""
        channel = self.channels.get(channel_id)
        if channel is None:
            raise RefusalError(404, 10003, "Unknown Channel", fault=False)
        if not channel.has_bot:
            raise RefusalError(403, 50001, "Missing Access", fault=False)
        return channel

    def _edit(self, message, body, files):
        super()._edit(message, body, files)
        uploaded = b"".join(self._uploads.values()).decode(errors="replace")
        self.on_sent(message, json.dumps(body, ensure_ascii=False) + uploaded)
        return message

    async def _dispatch(self, guild_id, event, data):
        data["locale"] = self.interactions[data["token"]].user.locale
        self.tell(guild_id, event, _copy(data))


def _copy(data):
    """The bot must share nothing with the stand-in, as on a real wire."""
    return json.loads(json.dumps(data))


def _role(role_id, permissions):
    return {"id": str(role_id), "name": "role", "permissions": str(permissions), "colors": {}}
