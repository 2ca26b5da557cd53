"""Finding a player's past matches."""

from bot.boards.results import Result
from bot.boards.storage import results
from bot.db.database import Reader

_THEIRS = "user_id = $1 AND guild_id = $2"


async def newest(reader: Reader, guild_id: int, user_id: int, before_day: int, skip: int, most: int) -> list[Result]:
    """A player's results, less those of daily rounds from `before_day` on."""
    where = f"{_THEIRS} AND (day IS NULL OR day < $3) ORDER BY number DESC LIMIT $4 OFFSET $5"
    return await results.select(reader, where, user_id, guild_id, before_day, most, skip)


async def last_day(reader: Reader, guild_id: int, user_id: int) -> int | None:
    [(day,)] = await reader.fetch(f"SELECT MAX(day) FROM results WHERE {_THEIRS}", user_id, guild_id)
    return None if day is None else int(day)
