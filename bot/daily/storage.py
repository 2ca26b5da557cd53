"""The secret behind a server's daily round."""

import secrets

from bot.storage.database import Database
from bot.storage.shards import ON_SHARD
from bot.tables.venue import Shard
from engine.shuffle import SEED_BYTES


async def secret(database: Database, guild_id: int, day: int) -> bytes:
    """Made at random by whoever asks first that day."""
    async with database.transaction() as session:
        [(stored,)] = await session.fetch(
            """INSERT INTO daily_secrets (guild_id, day, secret) VALUES ($1, $2, $3)
               ON CONFLICT (guild_id, day) DO UPDATE SET secret = daily_secrets.secret RETURNING secret""",
            guild_id,
            day,
            secrets.token_hex(SEED_BYTES),
        )
    return bytes.fromhex(stored)


async def delete_before(database: Database, shard: Shard, day: int) -> None:
    async with database.transaction() as session:
        await session.execute(f"DELETE FROM daily_secrets WHERE {ON_SHARD} AND day < $3", *shard, day)
