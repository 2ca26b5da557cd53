"""One player's figures and past matches, on one server."""

from bot.boards.figures import Form, Rivalry, Stats, Streak, streak
from bot.boards.storage import members, results
from bot.db.database import Reader

CHART_POINTS = 60

_THEIRS = "user_id = $1 AND guild_id = $2"
_COUNTED = f"{_THEIRS} AND counted = 1 AND day IS NULL"


async def figures(reader: Reader, guild_id: int, season: int, user_id: int, rival_id: int, daily: Streak) -> Stats:
    key = user_id, guild_id
    played = await reader.fetch(
        f"SELECT won, cpu_win, place, went_out, went_out_lowest FROM results WHERE {_COUNTED} ORDER BY number", *key
    )
    forms = await reader.fetch(
        f"""SELECT variant, SUM(holes + cpu_holes), SUM(strokes + cpu_strokes), MIN(best_hole), MIN(best_round)
            FROM results WHERE {_COUNTED} AND standard = 1 AND holes + cpu_holes > 0
            GROUP BY variant ORDER BY SUM(holes) DESC""",
        *key,
    )
    rated = await reader.fetch(
        f"""SELECT mu_before, mu_after FROM results WHERE {_THEIRS} AND season = $3 AND mu_after IS NOT NULL
            ORDER BY number DESC LIMIT {CHART_POINTS}""",
        *key,
        season,
    )
    won = [bool(row["won"]) for row in played if row["won"] or row["place"] > 1]  # A walkover breaks no streak.
    cpu_wins = sum(row["cpu_win"] for row in played)
    return Stats(
        season=season,
        rating=await results.rating(reader, guild_id, season, user_id),
        chart=[rated[-1]["mu_before"], *(row["mu_after"] for row in reversed(rated))] if rated else [],
        matches=len(played),
        wins=sum(won) - cpu_wins,
        cpu_wins=cpu_wins,
        is_removed=await members.is_removed(reader, guild_id, user_id),
        went_out=sum(row["went_out"] for row in played),
        went_out_lowest=sum(row["went_out_lowest"] for row in played),
        forms=[Form(*row) for row in forms],
        winning=streak(won),
        daily=daily,
        rivalry=await _rivalry(reader, guild_id, user_id, rival_id),
    )


async def rated_seasons(reader: Reader, guild_id: int, user_id: int, before: int, most: int) -> list[int]:
    """The seasons before this one in which a player had a rating, newest first."""
    sql = f"SELECT season FROM ratings WHERE {_THEIRS} AND season < $3 ORDER BY season DESC LIMIT $4"
    return [row["season"] for row in await reader.fetch(sql, user_id, guild_id, before, most)]


async def _rivalry(reader: Reader, guild_id: int, user_id: int, rival_id: int) -> Rivalry:
    if user_id == rival_id:
        return Rivalry(0, 0, 0)
    sql = """SELECT COUNT(*) FILTER (WHERE theirs.place < rivals.place),
                    COUNT(*) FILTER (WHERE theirs.place = rivals.place),
                    COUNT(*) FILTER (WHERE theirs.place > rivals.place)
             FROM results AS theirs
             JOIN results AS rivals ON rivals.guild_id = $2 AND rivals.number = theirs.number AND rivals.user_id = $3
             WHERE theirs.user_id = $1 AND theirs.guild_id = $2 AND theirs.counted = 1 AND rivals.counted = 1"""
    [row] = await reader.fetch(sql, user_id, guild_id, rival_id)
    return Rivalry(*row)
