"""One person's data, on every server: a copy of it, or its erasure."""

import secrets

from bot.storage.database import Database, Reader
from bot.tournaments import storage as tournaments

_ONLY_THEIRS = ("members", "ratings", "tallies", "people", "challenges", "champions")


async def export(reader: Reader, user_id: int) -> dict[str, list[dict[str, object]]]:
    """Every row that names a person, and each of their matches' place and moves. No card or seed is among them."""
    queries = {table: f"SELECT * FROM {table}" for table in (*_ONLY_THEIRS, "results", "entrants")}
    queries["seats"] = "SELECT seats.*, guild_id, channel_id, status FROM seats JOIN matches ON id = match_id"
    data = {
        name: [dict(row) for row in await reader.fetch(f"{sql} WHERE user_id = $1", user_id)]
        for name, sql in queries.items()
    }
    organised = "SELECT id, guild_id, channel_id, format, stage FROM tournaments WHERE organiser_id = $1"
    data["tournaments_organised"] = [dict(row) for row in await reader.fetch(organised, user_id)]
    for seat in data["seats"]:  # One query each, so that other people's can come in between.
        sql = "SELECT entry FROM entries WHERE match_id = $1 AND entry LIKE $2 ORDER BY number"
        entries = await reader.fetch(sql, seat["match_id"], f"{seat['seat'] + 1} %")
        seat["moves"] = [entry.partition(" ")[2] for (entry,) in entries]
    return data


async def erase(database: Database, user_id: int) -> None:
    """Their seats and results stay, with nobody's name on them, so that other people's matches are whole."""
    async with database.transaction() as session:
        # Any process that holds one of their tables in memory must load it again before it can save.
        await session.execute(
            "UPDATE matches SET version = version + 1 WHERE id IN (SELECT match_id FROM seats WHERE user_id = $1)",
            user_id,
        )
        await session.execute("UPDATE seats SET user_id = NULL, name = '', username = '' WHERE user_id = $1", user_id)
        await session.execute("UPDATE results SET user_id = NULL WHERE user_id = $1", user_id)
        await tournaments.erase(session, user_id)
        await session.execute("UPDATE matches SET version = version + 1, challenged = 0 WHERE challenged = $1", user_id)
        # Their challenges lose their name, and still count towards how often the other person is pinged.
        nobody = -secrets.randbits(62)
        await session.execute("UPDATE challenges SET challenger_id = $2 WHERE challenger_id = $1", user_id, nobody)
        # Only a lobby has this list, which lets them back in if they were on it.
        await session.execute(
            "UPDATE matches SET version = version + 1, barred = REPLACE(barred, $1, '0') "
            "WHERE status IN ('lobby', 'cancelled', 'expired') AND barred LIKE '%' || $1 || '%'",
            str(user_id),
        )
        for table in _ONLY_THEIRS:
            await session.execute(f"DELETE FROM {table} WHERE user_id = $1", user_id)
