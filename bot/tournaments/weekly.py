"""Tournaments that come back each week. The weeks are of equal length, whatever the clocks of a country do."""

import math
from collections.abc import Callable
from dataclasses import replace

from bot.base.caller import Caller
from bot.base.errors import Refusal, RefusedError
from bot.base.times import DAY, MINUTE, now
from bot.base.venue import Shard
from bot.tournaments import rounds, storage
from bot.tournaments.live import Tournaments
from bot.tournaments.tournament import Tournament, Weekly

WEEK = 7 * DAY
SIGN_UP_TIME = DAY
SHORTEST_SIGN_UP = 10 * MINUTE


def as_first(tournament: Tournament, caller: Caller) -> Tournament:
    """Make a new tournament the first of a series, which keeps the hour of its start, or else of its sign-up."""
    caller.require_manager()
    if tournament.plan.is_league:
        raise RefusedError(Refusal.LEAGUE_REPEATS)
    hour = tournament.due_at if tournament.is_scheduled else now() // MINUTE * MINUTE
    return replace(tournament, weekly=Weekly(tournament.id, next_at=hour + WEEK))


async def stop(tournaments: Tournaments, caller: Caller, series_id: int) -> bool:
    """Returns whether one of the series is still open."""
    caller.require_manager()
    newest = await storage.newest_of(tournaments.database, caller.guild_id, series_id)
    if newest is None:
        return False
    return (await tournaments.change(newest, rounds.stop_repeating)).is_open


async def open_due(tournaments: Tournaments, shard: Shard, has_bot: Callable[[int], bool]) -> None:
    """Open each sign-up that is due. One whose channel has another tournament waits for that to end."""
    due = await storage.to_repeat(tournaments.database, shard, now() + SIGN_UP_TIME)
    for tournament_id, guild_id in due.items():
        if not has_bot(guild_id):
            continue
        last = await tournaments.get(tournament_id)
        if (following := _following(last)).due_at <= now() + SIGN_UP_TIME:
            await storage.fill_in_places(tournaments.database, guild_id)
            await tournaments.follow(last, following)


def _following(last: Tournament) -> Tournament:
    """The next in a series. A week whose start was missed is left out, and counts as nothing."""
    assert last.weekly
    planned = last.weekly.next_at or 0
    start = planned + WEEK * max(0, math.ceil((now() + SHORTEST_SIGN_UP - planned) / WEEK))
    weekly = last.weekly._replace(previous_id=last.id, next_at=start + WEEK)
    return Tournament(
        last.venue, last.plan, None, start, is_scheduled=True, is_official=True, locale=last.locale, weekly=weekly
    )
