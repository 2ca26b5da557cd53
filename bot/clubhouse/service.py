"""The clubhouse: choosing it, telling it the news, and passing on the champion's role."""

from collections.abc import AsyncIterator
from typing import Protocol

from bot.club import tallies
from bot.club.boards import By, Period, Query
from bot.clubhouse import storage
from bot.clubhouse.news import Clubhouse, DayPlayed, News, SeasonEnded, champions_in
from bot.days import last_whole_day
from bot.services.caller import Caller
from bot.services.tables import Tables
from bot.storage import boards, guilds
from bot.storage.database import Database
from bot.tables.venue import Shard
from bot.times import now
from bot.tournaments import storage as stored_tournaments
from bot.tournaments.tournament import PODIUM


class Herald(Protocol):
    """Does it on Discord. A failure that may pass is raised, and the news is then told again later."""

    async def post(self, club_id: int, channel_id: int, news: News) -> None: ...

    async def give_role(self, club_id: int, user_id: int, role_id: int) -> None: ...

    async def take_role(self, club_id: int, user_id: int, role_id: int) -> bool:
        """False if they still have it."""


async def settings(tables: Tables, caller: Caller) -> Clubhouse:
    caller.require_manager()
    return await storage.get(tables.database, caller.club_id)


async def set_channel(tables: Tables, caller: Caller, channel_id: int | None) -> None:
    async with tables.lock("clubhouse", caller.club_id):
        chosen = (await _from_now_on(tables, caller))._replace(channel_id=channel_id)
        await storage.save(tables.database, caller.club_id, chosen)


async def set_role(tables: Tables, caller: Caller, role_id: int | None, herald: Herald) -> None:
    """Whoever holds the old role gets the new one instead."""
    async with tables.lock("clubhouse", caller.club_id):
        chosen = (await _from_now_on(tables, caller))._replace(role_id=role_id)
        await storage.save(tables.database, caller.club_id, chosen)
        champions = {user_id for user_id, _ in await storage.holders(tables.database, caller.club_id)}
        await _crown(tables.database, caller.club_id, champions, role_id, herald)


async def with_news(tables: Tables, shard: Shard) -> list[int]:
    return await storage.with_news(tables.database, shard, last_whole_day())


async def bring_news(tables: Tables, club_id: int, herald: Herald) -> None:
    """Each piece is noted once it has been told, so a restart loses none."""
    database = tables.database
    async with tables.lock("clubhouse", club_id):
        clubhouse = await storage.get(database, club_id)
        if not (clubhouse.channel_id or clubhouse.role_id):
            return
        async for news, told in _untold(database, club_id, clubhouse):
            if news and (champions := champions_in(news)):
                await _crown(database, club_id, champions, clubhouse.role_id, herald)
            if news and clubhouse.channel_id:
                await herald.post(club_id, clubhouse.channel_id, news)
            await storage.save(database, club_id, told)


async def _from_now_on(tables: Tables, caller: Caller) -> Clubhouse:
    """What happened while it was switched off is no news."""
    clubhouse = await settings(tables, caller)
    if clubhouse.channel_id or clubhouse.role_id:
        return clubhouse
    season = (await guilds.change(tables.database, caller.club_id, lambda guild: guild)).season  # Gives it a row.
    return Clubhouse(told_day=last_whole_day(), told_season=season - 1, told_until=now())


async def _untold(database: Database, club_id: int, told: Clubhouse) -> AsyncIterator[tuple[News | None, Clubhouse]]:
    """Each piece, or None where nobody played, with the clubhouse as it is once that has been told."""
    if told.told_day < (day := last_whole_day()):
        told = told._replace(told_day=day)
        yield await _day_played(database, club_id, day), told
    for season in range(told.told_season + 1, (await guilds.get(database, club_id)).season):
        page = await boards.page(database, club_id, Query(By.RATING, Period.SEASON, "", season), 0, 0)
        best = [line for line in page.lines if line.rating and line.place <= PODIUM]
        told = told._replace(told_season=season)
        yield SeasonEnded(season, best) if best else None, told
    while tournament_id := await storage.next_tournament(database, club_id):
        tournament = await stored_tournaments.load(database, tournament_id)
        told = told._replace(told_until=tournament.due_at)
        yield tournament, told


async def _day_played(database: Database, club_id: int, day: int) -> DayPlayed | None:
    query = Query(By.DAILY, Period.TODAY, "", 0)
    if not (best := (await boards.page(database, club_id, query, 0, 0, tallies.day_period(day))).lines):
        return None
    streak = 1
    while await boards.daily_players(database, club_id, day - streak):
        streak += 1
    return DayPlayed(day, best, await boards.daily_players(database, club_id, day), streak)


async def _crown(database: Database, club_id: int, champions: set[int], role_id: int | None, herald: Herald) -> None:
    """A holder is noted before the role is given, so that a crash cannot leave it with them for ever."""
    wanted = {(user_id, role_id) for user_id in champions} if role_id else set()
    for holder in await storage.holders(database, club_id) - wanted:
        if await herald.take_role(club_id, *holder):
            await storage.remove_holder(database, club_id, *holder)
    for holder in wanted:
        await storage.add_holder(database, club_id, *holder)
        await herald.give_role(club_id, *holder)
