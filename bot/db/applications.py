"""Which application the database serves, and which slash commands Discord was last sent for it."""

from bot.db.database import Database, Reader, upsert
from bot.db.schema import IS_OPEN


async def applications(reader: Reader) -> set[int]:
    return {row["application_id"] for row in await reader.fetch("SELECT application_id FROM synced_commands")}


async def take_over(database: Database, application_id: int) -> None:
    """Make the database this application's. Open tables are posted anew, as another's messages no longer work."""
    async with database.transaction() as session:
        if await session.execute("DELETE FROM synced_commands WHERE application_id != $1", application_id):
            await session.execute(
                f"""UPDATE matches SET message_id = NULL, ping_id = NULL, announced = '', wake_at = 0
                    WHERE {IS_OPEN} AND message_id IS NOT NULL"""
            )
        sql = "INSERT INTO synced_commands (application_id, digest) VALUES ($1, '') ON CONFLICT DO NOTHING"
        await session.execute(sql, application_id)


async def are_synced(reader: Reader, application_id: int, digest: str) -> bool:
    sql = "SELECT 1 FROM synced_commands WHERE application_id = $1 AND digest = $2"
    return bool(await reader.fetch(sql, application_id, digest))


async def note_synced(database: Database, application_id: int, digest: str) -> None:
    await database.write([(upsert("synced_commands", "application_id", ["digest"]), (application_id, digest))])
