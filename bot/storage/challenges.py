"""Who has challenged whom, and not been accepted."""

from bot.storage.database import Database, Reader
from bot.times import now


async def challengers(reader: Reader, user_id: int, since: float) -> list[int]:
    rows = await reader.fetch(
        "SELECT challenger_id FROM challenges WHERE user_id = $1 AND made_at > $2", user_id, since
    )
    return [row["challenger_id"] for row in rows]


async def note(database: Database, user_id: int, challenger_id: int) -> None:
    sql = """INSERT INTO challenges (user_id, challenger_id, made_at) VALUES ($1, $2, $3)
             ON CONFLICT (user_id, challenger_id) DO UPDATE SET made_at = excluded.made_at"""
    await database.write([(sql, (user_id, challenger_id, now()))])


async def forget(database: Database, user_id: int, challenger_id: int) -> None:
    sql = "DELETE FROM challenges WHERE user_id = $1 AND challenger_id = $2"
    await database.write([(sql, (user_id, challenger_id))])


async def delete_before(database: Database, moment: float) -> None:
    await database.write([("DELETE FROM challenges WHERE made_at <= $1", (moment,))])
