"""Counts of what has been played."""

from bot.db.database import Reader
from bot.db.schema import IS_OPEN
from bot.status.figures import Use

MATCHES_AT_ONCE = 5000


async def use_between(reader: Reader, guild_id: int, since: float, until: float) -> Use:
    """A server's use between two moments. It reads a few matches at a time, so that others' queries come between."""
    first = await _first_number_since(reader, guild_id, since)
    beyond = await _first_number_since(reader, guild_id, until)
    played = "FROM results WHERE guild_id = $1 AND number >= $2 AND number < $3 AND played = 1"
    players: set[str] = set()
    matches = 0
    for start in range(first, beyond, MATCHES_AT_ONCE):
        key = guild_id, start, min(start + MATCHES_AT_ONCE, beyond)
        [(user_ids,)] = await reader.fetch(f"SELECT STRING_AGG(CAST(user_id AS TEXT), ' ') {played}", *key)
        players.update((user_ids or "").split())
        matches += (await reader.fetch(f"SELECT COUNT(DISTINCT number) {played} AND day IS NULL", *key))[0][0]
    return Use(len(players), matches)


async def use_everywhere(reader: Reader, since: float) -> tuple[Use, int]:
    """The use of every server since a moment, and how many servers were used."""
    sql = """SELECT COUNT(DISTINCT user_id), COUNT(DISTINCT match_id), COUNT(DISTINCT guild_id) FROM results
             WHERE played = 1 AND match_id IN (
                 SELECT match_id FROM results
                 WHERE guild_id IN (SELECT guild_id FROM guilds) AND ended_at >= $1 AND seat = 0
             )"""  # Server by server, and by the first seat, as results_by_time has them.
    [(players, matches, servers)] = await reader.fetch(sql, since)
    return Use(players, matches), servers


async def count_open_everywhere(reader: Reader) -> int:
    [(count,)] = await reader.fetch(f"SELECT COUNT(*) FROM matches WHERE {IS_OPEN}")
    return int(count)


async def _first_number_since(reader: Reader, guild_id: int, moment: float) -> int:
    """The number of the first match to end since a moment or, if none has, of the next to end."""
    sql = """SELECT COALESCE(
                 (SELECT number FROM results WHERE guild_id = $1 AND ended_at >= $2 AND seat = 0
                  ORDER BY ended_at, number LIMIT 1),
                 (SELECT finished + 1 FROM guilds WHERE guild_id = $1),
                 1
             )"""
    [(number,)] = await reader.fetch(sql, guild_id, moment)
    return int(number)
