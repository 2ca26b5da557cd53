"""Leaderboards, a page at a time."""

from bot.boards import tallies
from bot.boards.leaderboard import HOLES_FOR_AN_AVERAGE, HOLES_FOR_EACH_CPU_HOLE, PAGE, By, Line, Page, Query
from bot.boards.ratings import Rating
from bot.boards.storage import members
from bot.db.database import Reader, Row
from bot.servers import storage as guilds

_TALLIES = "tallies WHERE guild_id = $1 AND period = $2 AND is_off = 0 AND scope ="
_AVERAGE = "CAST(strokes AS DOUBLE PRECISION) / holes"
_MOSTLY_OWN = f"holes >= cpu_holes * {HOLES_FOR_EACH_CPU_HOLE}"
_UNRATED_LAST = 1_000_000
"""A score that puts the unrated last. Among themselves, they go by wins."""

# Each gives the players on a board, and a score by which the lowest comes first.
_SCORES = {
    By.RATING: f"""SELECT user_id, COALESCE((SELECT -mu FROM ratings WHERE guild_id = $1 AND season = $5
                   AND ratings.user_id = tallies.user_id), {_UNRATED_LAST} - wins) AS score FROM {_TALLIES} $3""",
    By.WINS: f"SELECT user_id, -wins AS score FROM {_TALLIES} $3",
    By.AVERAGE: f"SELECT user_id, {_AVERAGE} AS score FROM {_TALLIES} $4 AND {_MOSTLY_OWN} "
    f"AND holes - cpu_holes >= {HOLES_FOR_AN_AVERAGE}",
    By.BEST: f"SELECT user_id, best_round AS score FROM {_TALLIES} $4 AND best_round IS NOT NULL",
    By.DAILY: f"SELECT user_id, {_AVERAGE} AS score FROM {_TALLIES} $4 AND {_MOSTLY_OWN} AND holes > 0",
}
_BY_POINTS = f"SELECT user_id, -points AS score FROM {_TALLIES} $4 AND points > 0"

# Only the lines down to the page's end are sorted. The reader's own is added as line 0.
_PAGE = """
    WITH scores AS MATERIALIZED (
        {scores}
    ),
    ranked AS (
        SELECT user_id, ROW_NUMBER() OVER (ORDER BY score, user_id) AS line, RANK() OVER (ORDER BY score) AS place
        FROM (SELECT * FROM scores ORDER BY score, user_id LIMIT $7) AS best
    ),
    shown AS (
        SELECT * FROM ranked WHERE line > $6
        UNION ALL
        SELECT user_id, 0, (SELECT COUNT(*) + 1 FROM scores WHERE score < mine.score)
        FROM scores AS mine WHERE user_id = $8
    )
    SELECT shown.*, name, username, mu, sigma, overall.matches, overall.wins, overall.cpu_wins,
           own.holes, own.strokes, own.best_round, own.points,
           (SELECT COUNT(*) FROM members AS other WHERE other.guild_id = $1 AND other.name = members.name) AS named_so,
           (SELECT COUNT(*) FROM scores) AS players
    FROM shown
    LEFT JOIN members ON members.guild_id = $1 AND members.user_id = shown.user_id AND removed = 0
    LEFT JOIN ratings ON ratings.guild_id = $1 AND ratings.season = $5 AND ratings.user_id = shown.user_id
    LEFT JOIN tallies AS overall
        ON overall.guild_id = $1 AND overall.period = $2 AND overall.scope = $3 AND overall.user_id = shown.user_id
    LEFT JOIN tallies AS own
        ON own.guild_id = $1 AND own.period = $2 AND own.scope = $4 AND own.user_id = shown.user_id
    ORDER BY line
"""


async def page(reader: Reader, guild_id: int, query: Query, number: int, user_id: int, period: str = "") -> Page:
    """A page from 0 (the first, if past the end), with a player's own line. `period` overrides the query's."""
    first = number * PAGE
    last = (number + 1) * PAGE
    period = period or await _period_of(reader, guild_id, query)
    sql = _PAGE.format(scores=_BY_POINTS if query.is_by_points else _SCORES[query.by])
    rows = await reader.fetch(sql, guild_id, period, *query.tally_scopes, query.season, first, last, user_id)
    lines = [_line(row) for row in rows if row["line"]]
    if number and not lines:
        return await page(reader, guild_id, query, 0, user_id, period)
    own = next((_line(row) for row in rows if row["user_id"] == user_id and row["name"] is not None), None)
    is_removed = own is None and await members.is_removed(reader, guild_id, user_id)
    return Page(number, -(-rows[0]["players"] // PAGE) if rows else 1, lines, own, is_removed)


async def has_ratings(reader: Reader, guild_id: int, season: int) -> bool:
    sql = f"SELECT 1 FROM ratings WHERE guild_id = $1 AND season = $2 AND {members.NOT_REMOVED} LIMIT 1"
    return bool(await reader.fetch(sql, guild_id, season))


async def has_players(reader: Reader, guild_id: int, query: Query) -> bool:
    """Whether anyone is on this board, which is that of wins or of the daily round."""
    has_score = f"AND {_MOSTLY_OWN} AND holes > 0" if query.by is By.DAILY else ""
    sql = f"SELECT 1 FROM {_TALLIES} $3 {has_score} LIMIT 1"
    return bool(await reader.fetch(sql, guild_id, await _period_of(reader, guild_id, query), query.tally_scopes[0]))


async def daily_players(reader: Reader, guild_id: int, day: int) -> int:
    sql = f"SELECT COUNT(*) FROM {_TALLIES} $3 AND {_MOSTLY_OWN} AND holes > 0"
    return int((await reader.fetch(sql, guild_id, tallies.day_period(day), tallies.DAILY))[0][0])


async def _period_of(reader: Reader, guild_id: int, query: Query) -> str:
    return query.tally_period_in(await guilds.calendar(reader, guild_id))


def _line(row: Row) -> Line:
    return Line(
        place=row["place"],
        user_id=-1 if row["name"] is None else row["user_id"],
        name=row["name"] or "",
        matches=row["matches"] or 0,
        wins=row["wins"] or 0,
        holes=row["holes"] or 0,
        strokes=row["strokes"] or 0,
        best_round=row["best_round"],
        rating=None if row["mu"] is None else Rating(row["mu"], row["sigma"]),
        cpu_wins=row["cpu_wins"] or 0,
        username=row["username"] or "",
        has_namesake=row["named_so"] > 1,
        points=row["points"] or 0,
    )
