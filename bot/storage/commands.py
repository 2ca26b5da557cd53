"""Which slash commands Discord was last sent."""

from bot.storage.database import Database, Reader


async def are_synced(reader: Reader, application_id: int, digest: str) -> bool:
    sql = "SELECT 1 FROM synced_commands WHERE application_id = $1 AND digest = $2"
    return bool(await reader.fetch(sql, application_id, digest))


async def note_synced(database: Database, application_id: int, digest: str) -> None:
    async with database.transaction() as session:
        await session.execute(
            """INSERT INTO synced_commands (application_id, digest) VALUES ($1, $2)
               ON CONFLICT (application_id) DO UPDATE SET digest = excluded.digest""",
            application_id,
            digest,
        )
