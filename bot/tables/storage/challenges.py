"""Who has challenged whom, and not been accepted."""

from bot.base.times import now
from bot.db.database import Database, Reader


async def challengers(reader: Reader, user_id: int, since: float) -> dict[int, float]:
    """When each person last challenged this one, by the challenger's id."""
    sql = "SELECT challenger_id, made_at FROM challenges WHERE user_id = $1 AND made_at > $2"
    return {row["challenger_id"]: row["made_at"] for row in await reader.fetch(sql, user_id, since)}


async def note(database: Database, user_id: int, challenger_id: int) -> None:
    sql = """INSERT INTO challenges (user_id, challenger_id, made_at) VALUES ($1, $2, $3)
             ON CONFLICT (user_id, challenger_id) DO UPDATE SET made_at = excluded.made_at"""
    await database.write([(sql, (user_id, challenger_id, now()))])


async def backdate(database: Database, user_id: int, challenger_id: int, moment: float) -> None:
    sql = "UPDATE challenges SET made_at = $3 WHERE user_id = $1 AND challenger_id = $2"
    await database.write([(sql, (user_id, challenger_id, moment))])


async def forget(database: Database, user_id: int, challenger_id: int) -> None:
    sql = "DELETE FROM challenges WHERE user_id = $1 AND challenger_id = $2"
    await database.write([(sql, (user_id, challenger_id))])


async def delete_before(database: Database, moment: float) -> None:
    await database.write([("DELETE FROM challenges WHERE made_at <= $1", (moment,))])
