"""Released calls that did more than their successors do."""

from bot.club.stats import Stats
from bot.daily.storage import daily_streak
from bot.services.tables import Tables
from bot.services.timers import TableTimers
from bot.storage import matches
from bot.storage.database import Reader
from bot.storage.stats import figures
from bot.tasks import Tasks
from bot.tournaments import director, storage
from bot.tournaments.live import Tournaments


class Timers(TableTimers):
    """It attaches itself."""

    def __init__(self, tables: Tables, tasks: Tasks, pace: float) -> None:
        super().__init__(tables, tasks, pace)
        tables.listeners.append(self.set_for)
        tables.failure_listeners.append(self.try_again)


class Director(director.Director):
    """It attaches itself."""

    def __init__(self, tournaments: Tournaments, timers: TableTimers, tasks: Tasks) -> None:
        super().__init__(tournaments, timers, tasks)
        tournaments.listeners.append(self.set_for)
        tournaments.tables.listeners.append(self.hear_of)
        timers.making_up.append(self.make_up_for)
        timers.resumers.append(self.resume)


async def stats(reader: Reader, guild_id: int, season: int, user_id: int, rival_id: int) -> Stats:
    return await figures(reader, guild_id, season, user_id, rival_id, await daily_streak(reader, guild_id, user_id))


async def posted_in_guild(reader: Reader, guild_id: int) -> list[tuple[str, int, int]]:
    tournaments = [("tournament", *posted) for posted in await storage.posted(reader, guild_id)]
    return tournaments + await matches.posted(reader, guild_id)
