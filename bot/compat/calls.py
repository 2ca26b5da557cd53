"""Released calls that did more than their successors do."""

from bot.club.boards import By
from bot.club.stats import Stats
from bot.clubhouse.news import News, SeasonEnded
from bot.daily.storage import daily_streak
from bot.services.tables import Tables
from bot.services.timers import TableTimers
from bot.storage import matches
from bot.storage.database import Reader
from bot.storage.stats import figures
from bot.tables.table import Table
from bot.tables.turn import FIRST_OPENING, Milestone, Stretch
from bot.tables.waiting import halfway_at
from bot.tasks import Tasks
from bot.times import now
from bot.tournaments import director, storage
from bot.tournaments.live import Tournaments
from bot.tournaments.tournament import Tournament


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


def champions_in(news: News) -> set[int]:
    if isinstance(news, SeasonEnded):
        return {line.user_id for line in news.best if line.place == 1 and line.has_medal(By.RATING)}
    if isinstance(news, Tournament) and news.is_official:
        first = (news.entrants[rank.player].player for rank in news.podium if rank.place == 1)
        return {player.user_id for player in first if player.user_id}
    return set()


def standing_ping(table: Table) -> Stretch | None:
    if table.deadline is None or not table.place.has_bot:
        return None
    if (halfway_at(table) or 0) <= now() or table.posts.announced == table.turn:
        return table.turn
    return Milestone.START if table.turn == FIRST_OPENING else None
