"""The people, channels and messages of the stand-in for Discord."""

import asyncio
import itertools
import time
from dataclasses import dataclass, field

from tests.support.limits import components, embed_texts

APP_ID = 1000
EPHEMERAL = 1 << 6
LOADING = 1 << 7
EVERYDAY = sum(1 << bit for bit in (10, 11, 14, 15, 38))  # View, send, embed, attach, send in threads.

MANAGE_SERVER = 1 << 5
EMBED_LINKS = 1 << 14
IN_A_DM = 1 << 14 | 1 << 15
PLACES = {"server": (0, "0"), "commands only": (0, "0"), "visited": (0, "1"), "bot's DM": (1, "1"), "DM": (2, "1")}
"""Each one's interaction context, and whether the server or a person installed the app."""

_serial = itertools.count()


def snowflake():
    return (int(time.time() * 1000) - 1420070400000) << 22 | next(_serial) % (1 << 22)


@dataclass(eq=False)
class User:
    name: str
    id: int = field(default_factory=snowflake)
    is_manager: bool = False

    @property
    def permissions(self):
        return EVERYDAY | (MANAGE_SERVER if self.is_manager else 0)

    def payload(self):
        return {"id": str(self.id), "username": self.name, "discriminator": "0", "avatar": None}


BOT = User("Golf", APP_ID)


@dataclass(eq=False)
class Channel:
    guild_id: int
    id: int = field(default_factory=snowflake)
    place: str = "server"
    hides_answers: bool = False
    """Public answers are shown only to the one who asked."""
    clicks_go_to: int | None = None
    """An id whose shard gets them, if not the server's."""
    uploads_limited: bool = False
    allowed: int = EVERYDAY
    """The bot's permissions."""
    messages: dict = field(default_factory=dict)
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def has_bot(self):
        return self.place == "server"

    def payload(self):
        if not self.guild_id:
            return {"id": str(self.id), "type": 1, "recipients": []}
        denied = {"id": str(APP_ID), "type": 1, "allow": "0", "deny": str(EVERYDAY & ~self.allowed)}
        return {"id": str(self.id), "type": 0, "name": "golf", "position": 0, "permission_overwrites": [denied]}

    def newest_first(self, only_for=None):
        return [message for message in reversed(self.messages.values()) if message.only_for is only_for]


@dataclass(eq=False)
class Message:
    channel: Channel
    only_for: User | None
    id: int
    body: dict = field(default_factory=dict)
    files: dict = field(default_factory=dict)
    """Each file's size, by name."""
    is_anothers: bool = False
    """Another application posted it."""

    @property
    def text(self):
        return "\n".join([self.body.get("content") or "", *embed_texts(self.body)])

    def buttons(self, label=""):
        """Those that can be pressed, and whose label starts with this."""
        parts = components(self.body)
        return [p for p in parts if p["type"] == 2 and not p.get("disabled") and p["label"].startswith(label)]

    def delete(self):
        self.channel.messages.pop(self.id, None)

    def payload(self):
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "author": BOT.payload(),
            "type": 0,
            "attachments": [
                {"id": "1", "filename": name, "size": size, "url": name, "proxy_url": name}
                for name, size in self.files.items()
            ],
            "content": self.body.get("content") or "",
            "embeds": self.body.get("embeds") or [],
            "components": self.body.get("components") or [],
            "flags": self.body.get("flags", 0),
        }


@dataclass(eq=False)
class Interaction:
    user: User
    channel: Channel
    source: Message | None
    id: int = field(default_factory=snowflake)
    born: float = field(default_factory=time.monotonic)
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    reply: Message | None = None
    form: dict | None = None
    followups: set = field(default_factory=set)
    dead: bool = False
    is_timed: bool = True

    @property
    def token(self):
        return f"secret-{self.id}"

    def payload(self, kind, data):
        (context, installer) = PLACES[self.channel.place]
        guild_id = self.channel.guild_id
        event = {
            "id": str(self.id),
            "application_id": str(APP_ID),
            "type": kind,
            "data": data,
            "version": 1,
            "token": self.token,
            "channel": self.channel.payload(),
            "context": context,
            "authorizing_integration_owners": {installer: str(guild_id if installer == "0" else self.user.id)},
            "attachment_size_limit": 10 << 20,
            "app_permissions": str(self.channel.allowed if guild_id else IN_A_DM),
        }
        member = {"user": self.user.payload(), "roles": [], "flags": 0, "permissions": str(self.user.permissions)}
        event |= {"guild_id": str(guild_id), "member": member} if guild_id else {"user": self.user.payload()}
        return event | ({"message": self.source.payload()} if self.source else {})
