"""Released constants, functions and methods that the bot no longer needs."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Set
from contextlib import asynccontextmanager
from typing import Any

from bot.club.stats import Streak, streak
from bot.days import UTC
from bot.storage.connect import postgres_module
from bot.tables.table import Table

UNSEEN = 5
LOW = 3


def count(amount: int, one: str, many: str) -> str:
    return f"{amount} {one if abs(amount) == 1 else many}".replace("-", "−", amount < 0)


def days_in_a_row(days: Set[int], today: int) -> Streak:
    last = today if today in days else today - 1
    return streak(day in days for day in range(min(days, default=last), last + 1))


def require_manager(self: Any) -> None:
    self.caller.require_manager()


async def tables_here(self: Any) -> list[Table]:
    return list(await self.tables.in_channel(*self.caller.venue))


async def own_table(self: Any) -> Table | None:
    return next((table for table in await tables_here(self) if table.holds(self.user_id)), None)


def share_turns(preview: Any) -> asyncio.Lock:
    """A lock that the actions of simcord's own page take."""
    lock = asyncio.Lock()
    act = preview._action

    async def in_turn(*args: Any) -> Any:
        async with lock:
            preview._advance_presentation_time()  # Or "in 20 seconds" is counted from the page's last refresh.
            return await act(*args)

    preview._action = in_turn
    return lock


def score_sum(score: int, adjustment: int, language: Any) -> str:
    terms = (score - adjustment, adjustment) if adjustment else (score,)
    return "\xa0+\xa0".join(map(language.number, terms)).replace("+\xa0−", "−\xa0")


@asynccontextmanager
async def holding(address: str, exclusive: Mapping[int, bool], seconds: float) -> AsyncIterator[bool]:
    locks = postgres_module("postgres_locks").PostgresLocks(address, exclusive, seconds)
    try:
        yield await locks.take()
    finally:
        locks.release()


tally_period = property(lambda query: query.tally_period_in(UTC))
