"""Running sums of results, by period and by scope: all matches, one variant's standard rules, or daily rounds."""

from collections.abc import Iterable

from bot.club.results import Result
from bot.storage.database import Session
from bot.times import date_of

ALL_TIME, ALL_MATCHES, DAILY = "all", "all", "daily"


def season_period(season: int) -> str:
    return f"season {season}"


def month_period(moment: float) -> str:
    return f"month {date_of(moment):%Y-%m}"


def day_period(day: int) -> str:
    return f"day {day}"


_ADD = """
    INSERT INTO tallies (guild_id, period, scope, user_id, matches, wins, holes, strokes, best_round)
    VALUES ($1, $2, $3, $4, 1, $5, $6, $7, $8)
    ON CONFLICT (guild_id, period, scope, user_id) DO UPDATE SET
        matches = tallies.matches + 1,
        wins = tallies.wins + excluded.wins,
        holes = tallies.holes + excluded.holes,
        strokes = tallies.strokes + excluded.strokes,
        best_round = CASE WHEN tallies.best_round IS NULL OR excluded.best_round < tallies.best_round
                          THEN excluded.best_round ELSE tallies.best_round END
"""


async def add(session: Session, results: Iterable[Result]) -> None:
    rows = [
        (r.guild_id, period, scope, r.user_id, r.won, r.holes, r.strokes, r.best_round)
        for r in results
        if r.counted and r.user_id
        for period in _periods(r)
        for scope in _scopes(r)
    ]
    await session.execute_many(_ADD, rows)


def _periods(result: Result) -> list[str]:
    periods = [ALL_TIME, season_period(result.season), month_period(result.ended_at)]
    return periods if result.day is None else [*periods, day_period(result.day)]


def _scopes(result: Result) -> list[str]:
    if result.day is not None:
        return [DAILY]
    return [ALL_MATCHES, result.variant] if result.standard else [ALL_MATCHES]
