"""Writing a match's results, with the ratings and tallies that follow from them."""

from collections.abc import Mapping, Sequence

from bot.club.ratings import Rating
from bot.club.results import Result, is_personal_best, results_of, with_ratings
from bot.storage import bests, company, members, tallies
from bot.storage.database import Reader, Session, insert
from bot.tables.table import Outcome, Table


async def select(reader: Reader, where: str, *args: object) -> list[Result]:
    rows = await reader.fetch(f"SELECT {', '.join(Result._fields)} FROM results WHERE {where}", *args)
    return [Result(*row) for row in rows]


async def record(session: Session, table: Table, cut_short: Sequence[int] | None) -> None:
    # This holds the server's row, so its matches are numbered and rated one at a time.
    sql = "UPDATE guilds SET finished = finished + 1 WHERE guild_id = $1 RETURNING finished, season"
    [(number, season)] = await session.fetch(sql, table.guild_id)
    current = {}
    for player in table.people:
        if player.user_id and (found := await rating(session, table.guild_id, season, player.user_id)):
            current[player.user_id] = found
    results, new_ratings = with_ratings(results_of(table, number, season, cut_short), current)
    await session.execute_many(insert("results", Result._fields), results)
    await save_ratings(session, table.guild_id, season, new_ratings)
    await tallies.add(session, results)
    await members.add(session, table.guild_id, table.people)


async def outcome(reader: Reader, match_id: int) -> Outcome | None:
    results = await select(reader, "match_id = $1 ORDER BY seat", match_id)
    if not results:
        return None
    people = [result for result in results if result.user_id]
    ratings = {r.seat: (r.mu_before, r.mu_after) for r in people if r.mu_before is not None and r.mu_after is not None}
    personal_bests = frozenset([r.seat for r in people if is_personal_best(r, *await bests.earlier(reader, r))])
    wins = frozenset(result.seat for result in results if result.won)
    counts = any(result.counted for result in results)
    together = await company.wins_together(reader, results)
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
