"""Writing a match's results, with the ratings and tallies that follow from them."""

from collections.abc import Container, Iterable, Mapping, Sequence

from bot.boards.ratings import Rating
from bot.boards.results import Result, ended_at, is_personal_best, results_of, with_ratings
from bot.boards.storage import members
from bot.boards.tallies import tally
from bot.db.database import Reader, Session, insert
from bot.servers import storage as guilds
from bot.tables.table import Outcome, Table

_ADD_TO_TALLY = """
    INSERT INTO tallies
        (guild_id, period, scope, user_id,
         matches, wins, holes, strokes, cpu_holes, cpu_wins, best_round, points, is_off)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12,
            COALESCE((SELECT removed FROM members WHERE guild_id = $1 AND user_id = $4), 0))
    ON CONFLICT (guild_id, period, scope, user_id) DO UPDATE SET
        matches = tallies.matches + excluded.matches,
        wins = tallies.wins + excluded.wins,
        holes = tallies.holes + excluded.holes,
        strokes = tallies.strokes + excluded.strokes,
        cpu_holes = tallies.cpu_holes + excluded.cpu_holes,
        cpu_wins = tallies.cpu_wins + excluded.cpu_wins,
        points = tallies.points + excluded.points,
        best_round = CASE WHEN tallies.best_round IS NULL OR excluded.best_round < tallies.best_round
                          THEN excluded.best_round ELSE tallies.best_round END
"""


async def select(reader: Reader, where: str, *args: object) -> list[Result]:
    rows = await reader.fetch(f"SELECT {', '.join(Result._fields)} FROM results WHERE {where}", *args)
    return [Result(*row) for row in rows]


async def record(session: Session, table: Table, cut_short: Sequence[int] | None) -> None:
    # This holds the server's row, so its matches are numbered and rated one at a time.
    sql = "UPDATE guilds SET finished = finished + 1 WHERE guild_id = $1 RETURNING *"
    [row] = await session.fetch(sql, table.guild_id)
    guild = await guilds.end_due_season(session, table.guild_id, guilds.guild_of(row))
    season = (
        guild.season if table.day is None else await guilds.season_at(session, table.guild_id, guild, ended_at(table))
    )
    current = {}
    for player in table.people:
        if player.user_id and (found := await rating(session, table.guild_id, season, player.user_id)):
            current[player.user_id] = found
    results, new_ratings = with_ratings(results_of(table, row["finished"], season, cut_short, guild.calendar), current)
    await session.execute_many(insert("results", Result._fields), results)
    await save_ratings(session, table.guild_id, season, new_ratings)
    await members.add(session, table.guild_id, table.people)
    await add_to_tallies(session, results)


async def outcome(reader: Reader, match_id: int) -> Outcome | None:
    results = await select(reader, "match_id = $1 ORDER BY seat", match_id)
    if not results:
        return None
    people = [result for result in results if result.user_id]
    ratings = {r.seat: (r.mu_before, r.mu_after) for r in people if r.mu_before is not None and r.mu_after is not None}
    personal_bests = frozenset([r.seat for r in people if is_personal_best(r, *await _earlier_results(reader, r))])
    wins = frozenset(result.seat for result in results if result.won)
    counts = any(result.counted for result in results)
    together = await _wins_together(reader, results)
    return Outcome(results[0].number, ratings, personal_bests, counts, wins, together)


async def rating(reader: Reader, guild_id: int, season: int, user_id: int) -> Rating | None:
    sql = "SELECT mu, sigma FROM ratings WHERE guild_id = $1 AND season = $2 AND user_id = $3"
    rows = await reader.fetch(sql, guild_id, season, user_id)
    return Rating(*rows[0]) if rows else None


async def save_ratings(session: Session, guild_id: int, season: int, ratings: Mapping[int, Rating]) -> None:
    await session.execute_many(
        """INSERT INTO ratings (guild_id, season, user_id, mu, sigma) VALUES ($1, $2, $3, $4, $5)
           ON CONFLICT (guild_id, season, user_id) DO UPDATE SET mu = excluded.mu, sigma = excluded.sigma""",
        [(guild_id, season, user_id, *rating) for user_id, rating in ratings.items()],
    )


async def add_to_tallies(session: Session, results: Iterable[Result], only_in: Container[str] | None = None) -> None:
    """`only_in` limits it to some periods."""
    rows = [(*key, *sums) for key, sums in tally(results).items() if only_in is None or key[1] in only_in]
    await session.execute_many(_ADD_TO_TALLY, rows)


async def _earlier_results(reader: Reader, result: Result) -> tuple[int, int | None]:
    """How many counted matches of its form and length came before it under standard rules, and their best total."""
    sql = """SELECT COUNT(*), MIN(strokes) FROM results
             WHERE user_id = $1 AND guild_id = $2 AND number < $3 AND variant = $4 AND holes = $5
             AND counted = 1 AND standard = 1 AND cpu_holes = 0"""
    key = result.user_id, result.guild_id, result.number
    [(count, best)] = await reader.fetch(sql, *key, result.variant, result.holes)
    return count, best


async def _wins_together(reader: Reader, match: Sequence[Result]) -> tuple[tuple[int, int], ...]:
    """Each seat's wins in the matches up to this one that had these people and no others, under any rules."""
    people = [result for result in match if result.user_id and result.counted]
    if len(people) < 2:
        return ()
    theirs = "SELECT number FROM results WHERE user_id = ${} AND guild_id = $1 AND counted = 1 AND day IS NULL"
    shared = " INTERSECT ".join(theirs.format(index) for index in range(4, 4 + len(people)))
    rows = await reader.fetch(
        f"""SELECT user_id, SUM(won) AS wins, COUNT(*) AS matches FROM (
                SELECT user_id, won, number, COUNT(*) OVER (PARTITION BY number) AS company FROM results
                WHERE guild_id = $1 AND number IN ({shared}) AND user_id IS NOT NULL AND counted = 1
            ) AS together WHERE company = $3 AND number + 0 <= $2 GROUP BY user_id""",
        people[0].guild_id,
        people[0].number,
        len(people),
        *(result.user_id for result in people),
    )
    wins = {row["user_id"]: int(row["wins"]) for row in rows if row["matches"] > 1}
    return tuple((result.seat, wins[result.user_id]) for result in people if result.user_id in wins)
