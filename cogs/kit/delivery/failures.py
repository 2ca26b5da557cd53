"""The ways in which a request to Discord fails, sorted by what to do about it."""

import asyncio
from collections.abc import Awaitable, Coroutine
from enum import Enum, auto
from typing import Any, TypeVar

import aiohttp
import discord

from bot.base import metrics
from bot.base.access import Access

T = TypeVar("T")

TIMEOUT_SECONDS = 10.0


class Failure(Enum):
    PASSING = auto()
    TIMED_OUT = auto()
    DEAD_TOKEN = auto()
    NO_FOLLOW_UPS = auto()
    """The token can post no more, but it can still edit."""
    ALREADY_ANSWERED = auto()
    MESSAGE_GONE = auto()
    NEEDS_NEW_MESSAGE = auto()
    CHANNEL_GONE = auto()
    THREAD_LOCKED = auto()
    FORBIDDEN = auto()
    TEXT_BLOCKED = auto()
    MADE_PRIVATE = auto()
    """Discord showed a public answer only to the one who asked, as it may where the bot is not a member."""
    NEEDS_TWO_FACTOR = auto()
    """The server requires two-factor authentication of moderators, and the bot's owner lacks it."""
    MEMBER_OR_ROLE_GONE = auto()
    REFUSED = auto()
    """Refused for any other reason, such as a limit on the server's uploads (400001)."""


_INVALID_BODY = 50035
_BY_CODE = {
    10003: Failure.CHANNEL_GONE,
    10004: Failure.CHANNEL_GONE,
    10007: Failure.MEMBER_OR_ROLE_GONE,
    10008: Failure.MESSAGE_GONE,
    10011: Failure.MEMBER_OR_ROLE_GONE,
    10013: Failure.MEMBER_OR_ROLE_GONE,
    10015: Failure.DEAD_TOKEN,
    10062: Failure.DEAD_TOKEN,
    30046: Failure.NEEDS_NEW_MESSAGE,  # Too many edits of an old message.
    40060: Failure.ALREADY_ANSWERED,
    40094: Failure.NO_FOLLOW_UPS,
    50001: Failure.FORBIDDEN,
    50005: Failure.MESSAGE_GONE,  # It is another application's, so it can be neither edited nor deleted.
    50013: Failure.FORBIDDEN,
    50027: Failure.DEAD_TOKEN,
    50083: Failure.NEEDS_NEW_MESSAGE,  # The thread is archived, and a new message reopens it.
    60003: Failure.NEEDS_TWO_FACTOR,
    160005: Failure.THREAD_LOCKED,
    200000: Failure.TEXT_BLOCKED,
    240000: Failure.TEXT_BLOCKED,
}


class DeliveryError(Exception):
    def __init__(self, failure: Failure) -> None:
        super().__init__(failure.name)
        self.failure = failure

    @property
    def may_pass(self) -> bool:
        return self.failure in (Failure.PASSING, Failure.TIMED_OUT)


async def request(call: Awaitable[T]) -> T:
    """Make a request, with a timeout. An error that is our own fault, such as an invalid body, passes through."""
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            return await call
    except (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError) as error:
        failure = _classify(error)
        metrics.discord_errors.labels(failure.name.lower() if failure else "invalid").inc()
        if failure is None:
            raise
    # Raised out here to drop the cause: aiohttp's errors quote the address, which holds the interaction's token.
    raise DeliveryError(failure)


async def bot_request(call: Coroutine[Any, Any, T]) -> T:
    """Make a request on the bot's token. It is never cancelled: during a global 429, that blocks every later one."""
    task = asyncio.create_task(call)
    task.add_done_callback(lambda done: done.cancelled() or done.exception())
    return await request(asyncio.shield(task))


async def failure_of(access: Access, call: Coroutine[Any, Any, object]) -> Failure | None:
    """Make a request on the bot's token, within its rate limit. Returns how it failed, or None if it worked."""
    await access.turn_on_bot_token()
    try:
        await bot_request(call)
    except DeliveryError as error:
        return error.failure
    return None


def _classify(error: Exception) -> Failure | None:
    if not isinstance(error, discord.HTTPException):
        return Failure.TIMED_OUT if isinstance(error, TimeoutError) else Failure.PASSING
    if error.code in _BY_CODE:
        return _BY_CODE[error.code]
    if error.status == 429 or error.status >= 500:
        return Failure.PASSING
    if error.status == 401:
        return Failure.DEAD_TOKEN
    return None if error.code == _INVALID_BODY else Failure.REFUSED
