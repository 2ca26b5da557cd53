"""Choosing a clubhouse and a role, and telling the clubhouse its news."""

from collections.abc import AsyncIterator
from typing import Protocol

from bot.club import tallies
from bot.club.boards import By, Period, Query
from bot.clubhouse import champion, storage
from bot.clubhouse.news import FRESH_FOR, Clubhouse, DayPlayed, News, SeasonEnded
from bot.daily import storage as stored_days
from bot.days import last_whole_day
from bot.services.caller import Caller
from bot.services.tables import Tables
from bot.storage import boards, guilds
from bot.storage.database import Database
from bot.tables.venue import Shard
from bot.times import DAY, now
from bot.tournaments import storage as stored_tournaments


class Herald(champion.Roles, Protocol):
    async def post(self, club_id: int, channel_id: int, news: News) -> None:
        """Raises if the news should be told again later."""


async def settings(tables: Tables, caller: Caller) -> Clubhouse:
    caller.require_manager()
    return await storage.get(tables.database, caller.club_id)


async def set_channel(tables: Tables, caller: Caller, channel_id: int | None) -> None:
    """What happened while there was none is no news."""
    async with tables.lock("clubhouse", caller.club_id):
        clubhouse = await settings(tables, caller)
        season = (await guilds.change(tables.database, caller.club_id, lambda guild: guild)).season  # Gives it a row.
        if not clubhouse.channel_id:
            clubhouse = clubhouse._replace(told_day=last_whole_day(), told_season=season - 1, told_until=now())
        await storage.save(tables.database, caller.club_id, clubhouse._replace(channel_id=channel_id))


async def set_role(tables: Tables, caller: Caller, role_id: int | None, herald: Herald, is_ours: bool = False) -> None:
    """Whoever holds the old role gets the new one instead."""
    async with tables.lock("clubhouse", caller.club_id):
        clubhouse = await settings(tables, caller)
        made_role_id = role_id if is_ours else clubhouse.made_role_id
        await guilds.change(tables.database, caller.club_id, lambda guild: guild)  # Gives it a row.
        await storage.save(
            tables.database, caller.club_id, clubhouse._replace(role_id=role_id, made_role_id=made_role_id)
        )
    await champion.bring_into_line(tables, caller.club_id, herald)


async def with_news(tables: Tables, shard: Shard) -> list[int]:
    """The servers that may have news to post, or a role to move."""
    untold = await storage.with_news(tables.database, shard, last_whole_day())
    return sorted({*untold, *await storage.with_a_role(tables.database, shard)})


async def bring_news(tables: Tables, club_id: int, herald: Herald) -> None:
    """Each piece is noted once it has been told, so a restart loses none."""
    database = tables.database
    clubhouse = await storage.get(database, club_id)
    if clubhouse.role_id or await storage.holders(database, club_id):
        await champion.bring_into_line(tables, club_id, herald)
    async with tables.lock("clubhouse", club_id):
        clubhouse = await storage.get(database, club_id)
        if not clubhouse.channel_id:
            return
        async for news, told in _untold(database, club_id, clubhouse):
            if news:
                await herald.post(club_id, clubhouse.channel_id, news)
            await storage.save(database, club_id, told)


async def _untold(database: Database, club_id: int, told: Clubhouse) -> AsyncIterator[tuple[News | None, Clubhouse]]:
    """Each piece, or None if it is empty or stale, with the clubhouse as it is once that has been told."""
    fresh_since = now() - FRESH_FOR
    if told.told_day < (last := last_whole_day()):
        days = range(last, max(told.told_day, last - FRESH_FOR // DAY), -1)
        told = told._replace(told_day=last)
        yield await _last_day_played(database, club_id, days), told
    ended = await guilds.past_seasons(database, club_id)
    for season in range(told.told_season + 1, (await guilds.get(database, club_id)).season):
        best = await champion.season_podium(database, club_id, season)
        told = told._replace(told_season=season)
        yield SeasonEnded(season, best) if best and ended.get(season, 0) > fresh_since else None, told
    while tournament_id := await storage.next_tournament(database, club_id):
        tournament = await stored_tournaments.load(database, tournament_id)
        told = told._replace(told_until=tournament.due_at)
        yield tournament if tournament.due_at > fresh_since else None, told


async def _last_day_played(database: Database, club_id: int, newest_first: range) -> DayPlayed | None:
    query = Query(By.DAILY, Period.TODAY, "", 0)
    for day in newest_first:
        if best := (await boards.page(database, club_id, query, 0, 0, tallies.day_period(day))).lines:
            players = await boards.daily_players(database, club_id, day)
            return DayPlayed(day, best, players, await _server_streak(database, club_id, day))
    return None


async def _server_streak(database: Database, club_id: int, day: int) -> int:
    excused = await stored_days.excused(database)
    streak = 0
    while (played := await boards.daily_players(database, club_id, day)) or day in excused:
        streak += bool(played)
        day -= 1
    return streak
