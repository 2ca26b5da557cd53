"""Gathering the status of a server and of the bot, and a line about its use for the log each day."""

import asyncio
import logging
import math
from datetime import date

from bot.backups.daily import last_backup_at
from bot.base.caller import Caller
from bot.base.errors import StorageError
from bot.base.times import DAY, HOUR, date_of, now
from bot.boards.storage import pages
from bot.db.database import Database, Reader
from bot.db.disk import is_on_temporary_disk
from bot.servers import storage as guilds
from bot.status import storage
from bot.status.figures import BotStatus, ServerStatus
from bot.version import VERSION

WEEK = 7 * DAY

log = logging.getLogger(__name__)


class Vitals(logging.Handler):
    """When the bot started, and how many errors it has logged since. It is a handler of the log."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.started_at = now()
        self.errors = 0

    def emit(self, record: logging.LogRecord) -> None:
        self.errors += 1


async def of_server(database: Database, caller: Caller) -> ServerStatus:
    caller.require_manager()
    guild_id = caller.guild_id
    week_ago = now() - WEEK
    day = (await guilds.calendar(database, guild_id)).today()
    return ServerStatus(
        this_week=await storage.use_between(database, guild_id, week_ago, math.inf),
        last_week=await storage.use_between(database, guild_id, week_ago - WEEK, week_ago),
        daily_today=await pages.daily_players(database, guild_id, day),
        daily_yesterday=await pages.daily_players(database, guild_id, day - 1),
    )


async def of_bot(database: Database, vitals: Vitals, servers: int) -> BotStatus:
    """The bot's status. It covers every server, so it is only for the application's owner."""
    file = database.file
    return BotStatus(
        version=VERSION,
        started_at=vitals.started_at,
        servers=servers,
        open_tables=await storage.count_open_everywhere(database),
        database_bytes=await database.size(),
        is_sqlite=file is not None,
        backed_up_at=last_backup_at(file) if file else None,
        errors=vitals.errors,
        is_on_temporary_disk=file is not None and is_on_temporary_disk(str(file)),
    )


async def log_use_daily(reader: Reader) -> None:
    """Log the day's use at the start, and daily. It looks hourly, since a host that sleeps would miss a set time."""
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
    use, servers = await storage.use_everywhere(reader, now() - DAY)
    log.info(
        "In the last 24 hours: matches finished %d, players %d, servers and DMs %d. Tables open now: %d",
        use.matches,
        use.players,
        servers,
        await storage.count_open_everywhere(reader),
    )
