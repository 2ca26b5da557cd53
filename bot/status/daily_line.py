"""One line a day in the log, so that an owner can see that the bot is used. It names nobody."""

import asyncio
import logging
from datetime import date

from bot.errors import StorageError
from bot.status import storage
from bot.storage.database import Reader
from bot.times import DAY, HOUR, date_of, now

log = logging.getLogger(__name__)


async def log_use_daily(reader: Reader) -> None:
    """At the start too. It looks every hour, since a host that sleeps would miss a set time."""
    logged_on: date | None = None
    while True:
        if logged_on != date_of(now()):
            try:
                await _log_use(reader)
                logged_on = date_of(now())
            except StorageError as error:
                log.warning("The day's use cannot be counted yet: %s", error)
        await asyncio.sleep(HOUR)


async def _log_use(reader: Reader) -> None:
    use, clubs = await storage.use_everywhere(reader, now() - DAY)
    log.info(
        "In the last 24 hours: matches finished %d, players %d, servers and DMs %d. Tables open now: %d",
        use.matches,
        use.players,
        clubs,
        await storage.count_open_everywhere(reader),
    )
