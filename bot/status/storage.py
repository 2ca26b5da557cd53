"""Counts of what has been played."""

from bot.db.database import Reader
from bot.db.schema import IS_OPEN
from bot.status.figures import Use


async def use_between(reader: Reader, guild_id: int, since: float, until: float) -> Use:
    """A server's use between two moments. Matches are numbered as they end, so it takes one look a member."""
    first = await _first_number_since(reader, guild_id, since)
    beyond = await _first_number_since(reader, guild_id, until)
    if beyond <= first:
        return Use()
    sql = """SELECT COUNT(*) FROM members WHERE guild_id = $1 AND (
                 SELECT number FROM results WHERE user_id = members.user_id AND guild_id = $1 AND number >= $2
                 ORDER BY number LIMIT 1
             ) < $3"""
    [(players,)] = await reader.fetch(sql, guild_id, first, beyond)
    return Use(players, beyond - first)


async def use_everywhere(reader: Reader, since: float) -> tuple[Use, int]:
    """The use of every server since a moment, and how many servers were used."""
    sql = """SELECT COUNT(DISTINCT user_id), COUNT(DISTINCT match_id), COUNT(DISTINCT guild_id) FROM results
             WHERE match_id IN (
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
