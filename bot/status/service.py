"""Gathering the status of a server, and of the bot."""

import math

from bot.backups import last_backup_at
from bot.services.caller import Caller
from bot.services.tables import Tables
from bot.status import storage
from bot.status.figures import BotStatus, ServerStatus
from bot.status.vitals import Vitals
from bot.storage import boards, guilds
from bot.storage.disk import is_on_temporary_disk
from bot.times import DAY, now
from bot.version import VERSION

WEEK = 7 * DAY


async def of_server(tables: Tables, caller: Caller) -> ServerStatus:
    caller.require_manager()
    database = tables.database
    club_id = caller.club_id
    week_ago = now() - WEEK
    day = (await guilds.calendar(database, club_id)).today()
    return ServerStatus(
        this_week=await storage.use_between(database, club_id, week_ago, math.inf),
        last_week=await storage.use_between(database, club_id, week_ago - WEEK, week_ago),
        daily_today=await boards.daily_players(database, club_id, day),
        daily_yesterday=await boards.daily_players(database, club_id, day - 1),
    )


async def of_bot(tables: Tables, vitals: Vitals, servers: int) -> BotStatus:
    """It covers every server, so it is only for the application's owner."""
    file = tables.database.file
    return BotStatus(
        version=VERSION,
        started_at=vitals.started_at,
        servers=servers,
        open_tables=await storage.count_open_everywhere(tables.database),
        database_bytes=await tables.database.size(),
        is_sqlite=file is not None,
        backed_up_at=last_backup_at(file) if file else None,
        errors=vitals.errors,
        is_on_temporary_disk=file is not None and is_on_temporary_disk(str(file)),
    )
