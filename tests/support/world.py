"""The people, channels and messages of the stand-in for Discord."""

import asyncio
import itertools
import time
from dataclasses import dataclass, field

from tests.support.limits import components, embed_texts

APP_ID = 1000
EPHEMERAL, LOADING = 1 << 6, 1 << 7
EVERYDAY = sum(1 << bit for bit in (10, 11, 14, 15, 38))  # View, send, embed, attach, send in threads.

MANAGE_SERVER = 1 << 5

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
    has_bot: bool = True
    uploads_limited: bool = False
    messages: dict = field(default_factory=dict)
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    def payload(self):
        return {"id": str(self.id), "type": 0, "name": "golf", "position": 0, "permission_overwrites": []}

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
    followups: set = field(default_factory=set)
    dead: bool = False
    is_timed: bool = True

    @property
    def token(self):
        return f"secret-{self.id}"

    def payload(self, kind, data):
        event = {
            "id": str(self.id),
            "application_id": str(APP_ID),
            "type": kind,
            "data": data,
            "version": 1,
            "token": self.token,
            "guild_id": str(self.channel.guild_id),
            "channel": self.channel.payload(),
            "member": {"user": self.user.payload(), "roles": [], "flags": 0, "permissions": str(self.user.permissions)},
            "attachment_size_limit": 10 << 20,
            "app_permissions": str(EVERYDAY),
        }
        return event | ({"message": self.source.payload()} if self.source else {})
