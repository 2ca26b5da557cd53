"""Working out what a clubhouse has yet to be told."""

from collections.abc import AsyncIterator

from bot.base.calendar import Calendar, first_of_month
from bot.base.times import DAY, now
from bot.boards import tallies
from bot.boards.leaderboard import By, Period, Query
from bot.boards.storage import pages
from bot.clubhouse import champion, storage
from bot.clubhouse.news import FRESH_FOR, REMINDED_FOR, Clubhouse, DayPlayed, MonthWon, News, SeasonEnded, day_to_tell
from bot.daily import standing
from bot.daily import storage as daily
from bot.db.database import Database
from bot.pings import service as pings
from bot.pings.reach import Finder
from bot.servers import storage as guilds
from bot.tournaments import storage as tournaments

FRESH_DAYS = FRESH_FOR // DAY


async def untold(
    database: Database, guild_id: int, told: Clubhouse, find: Finder
) -> AsyncIterator[tuple[News | None, Clubhouse]]:
    """Yield each piece of news (None if it is empty or stale), and the clubhouse as it is once that is told."""
    guild = await guilds.get(database, guild_id)
    fresh_since = now() - FRESH_FOR
    ended = await guilds.past_seasons(database, guild_id)
    for season in range(told.told_season + 1, guild.season):
        best = await champion.season_podium(database, guild_id, season)
        told = told._replace(told_season=season)
        yield SeasonEnded(season, best) if best and ended.get(season, 0) > fresh_since else None, told

    while tournament_id := await storage.next_tournament(database, guild_id):
        tournament = await tournaments.load(database, tournament_id)
        told = told._replace(told_until=tournament.due_at)
        yield tournament if tournament.due_at > fresh_since else None, told

    day = day_to_tell(guild.calendar)
    if told.told_month < (new_month := first_of_month(day + 1)):
        month = await _month_won(database, guild_id, new_month - 1) if day - new_month < FRESH_DAYS else None
        told = told._replace(told_month=new_month)
        yield month, told

    if told.told_day < day:  # It is last, so that its button is at the bottom.
        newest_first = range(day, max(told.told_day, day - FRESH_DAYS), -1)
        told = told._replace(told_day=day)
        yield await _morning_post(database, guild_id, guild.calendar, newest_first, find), told


async def _month_won(database: Database, guild_id: int, last_day: int) -> MonthWon | None:
    await standing.score(database, guild_id)
    query = Query(By.DAILY, Period.MONTH, "", 0)
    page = await pages.page(database, guild_id, query, 0, 0, tallies.month_of_day(last_day))
    best = [line for line in page.lines if line.has_medal(By.DAILY)]
    return MonthWon(last_day, best) if best else None


async def _morning_post(
    database: Database, guild_id: int, calendar: Calendar, newest_first: range, find: Finder
) -> DayPlayed | None:
    """The news of the last day that was played. After an empty day, there is some only with someone to remind."""
    today = calendar.today()
    is_todays_post = newest_first[0] == today - 1
    reminded = tuple(await _to_remind(database, guild_id, today, find)) if is_todays_post else ()
    for day in newest_first:
        if best := (await standing.day_board(database, guild_id, day)).lines:
            players = await pages.daily_players(database, guild_id, day)
            streak = (await daily.server_run_until(database, guild_id, calendar, day)).length
            return DayPlayed(day, best, players, streak, reminded, is_yesterday=day == today - 1)
    return DayPlayed(today - 1, [], 0, 0, reminded) if reminded else None


async def _to_remind(database: Database, guild_id: int, today: int, find: Finder) -> list[int]:
    lately = await daily.players_between(database, guild_id, today - REMINDED_FOR, today - 1)
    already = await daily.players_between(database, guild_id, today, today)
    return await pings.to_remind(database, guild_id, lately - already, find)
