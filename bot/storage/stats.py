"""One player's figures and past matches, on one server."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from bot.club.ratings import Rating
from bot.club.results import Result
from bot.storage import results
from bot.storage.database import Reader
from bot.times import today

CHART_POINTS = 60
HISTORY_PAGE = 10

_THEIRS = "user_id = $1 AND guild_id = $2"
_COUNTED = f"{_THEIRS} AND counted = 1 AND day IS NULL"


class Streak(NamedTuple):
    current: int
    best: int


class Form(NamedTuple):
    """Figures for one variant, under its standard rules."""

    variant: str
    holes: int
    strokes: int
    best_hole: int
    best_round: int | None


class Rivalry(NamedTuple):
    ahead: int
    level: int
    behind: int


class Stats(NamedTuple):
    season: int
    rating: Rating | None
    chart: list[float]
    matches: int
    wins: int
    went_out: int
    went_out_lowest: int
    forms: list[Form]
    winning: Streak
    daily: Streak
    rivalry: Rivalry


async def stats(reader: Reader, guild_id: int, season: int, user_id: int, rival_id: int) -> Stats:
    key = user_id, guild_id
    played = await reader.fetch(
        f"SELECT won, went_out, went_out_lowest FROM results WHERE {_COUNTED} ORDER BY number", *key
    )
    forms = await reader.fetch(
        f"""SELECT variant, SUM(holes), SUM(strokes), MIN(best_hole), MIN(best_round) FROM results
            WHERE {_COUNTED} AND standard = 1 AND holes > 0 GROUP BY variant ORDER BY SUM(holes) DESC""",
        *key,
    )
    rated = await reader.fetch(
        f"""SELECT mu_before, mu_after FROM results WHERE {_THEIRS} AND season = $3 AND mu_after IS NOT NULL
            ORDER BY number DESC LIMIT {CHART_POINTS}""",
        *key,
        season,
    )
    won = [bool(row["won"]) for row in played]
    return Stats(
        season=season,
        rating=await results.rating(reader, guild_id, season, user_id),
        chart=[rated[-1]["mu_before"], *(row["mu_after"] for row in reversed(rated))] if rated else [],
        matches=len(won),
        wins=sum(won),
        went_out=sum(row["went_out"] for row in played),
        went_out_lowest=sum(row["went_out_lowest"] for row in played),
        forms=[Form(*row) for row in forms],
        winning=_streak(won),
        daily=await daily_streak(reader, guild_id, user_id),
        rivalry=await _rivalry(reader, guild_id, user_id, rival_id),
    )


async def daily_streak(reader: Reader, guild_id: int, user_id: int) -> Streak:
    """Days in a row with a finished round. Today's, still unplayed, does not break it."""
    sql = f"SELECT day FROM results WHERE {_THEIRS} AND counted = 1 AND day IS NOT NULL"
    days = {row["day"] for row in await reader.fetch(sql, user_id, guild_id)}
    last = today() if today() in days else today() - 1
    return _streak(day in days for day in range(min(days, default=last), last + 1))


async def history(reader: Reader, guild_id: int, user_id: int, page: int) -> tuple[list[Result], bool]:
    """A page of past matches, newest first, and whether there are more. Today's daily round is left out."""
    where = f"{_THEIRS} AND (day IS NULL OR day < $3) ORDER BY number DESC LIMIT {HISTORY_PAGE + 1} OFFSET $4"
    found = await results.select(reader, where, user_id, guild_id, today(), page * HISTORY_PAGE)
    return found[:HISTORY_PAGE], len(found) > HISTORY_PAGE


async def name_of(reader: Reader, guild_id: int, user_id: int) -> str:
    rows = await reader.fetch(f"SELECT name FROM members WHERE {_THEIRS}", user_id, guild_id)
    return str(rows[0]["name"]) if rows else ""


async def _rivalry(reader: Reader, guild_id: int, user_id: int, rival_id: int) -> Rivalry:
    if user_id == rival_id:
        return Rivalry(0, 0, 0)
    [row] = await reader.fetch(
        """SELECT COUNT(*) FILTER (WHERE theirs.place < rivals.place),
                  COUNT(*) FILTER (WHERE theirs.place = rivals.place),
                  COUNT(*) FILTER (WHERE theirs.place > rivals.place)
           FROM results AS theirs
           JOIN results AS rivals ON rivals.guild_id = $2 AND rivals.number = theirs.number AND rivals.user_id = $3
           WHERE theirs.user_id = $1 AND theirs.guild_id = $2 AND theirs.counted = 1 AND rivals.counted = 1""",
        user_id,
        guild_id,
        rival_id,
    )
    return Rivalry(*row)


def _streak(hits: Iterable[bool]) -> Streak:
    runs = [len(list(run)) if hit else 0 for hit, run in groupby(hits)] or [0]
    return Streak(runs[-1], max(runs))
