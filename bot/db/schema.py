"""Numbered migrations, applied in one transaction."""

import logging
import re
from pathlib import Path

from bot.base.errors import StorageError
from bot.db.database import Database

log = logging.getLogger(__name__)

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))

IS_OPEN = "status IN ('lobby', 'playing')"

GUILD_TABLES = (
    "results",
    "tallies",
    "ratings",
    "members",
    "absent_removals",
    "daily_secrets",
    "tournaments",
    "clubhouses",
    "champions",
    "seasons",
    "subscriptions",
    "matches",
    "guilds",
)
"""The tables with a guild_id, each before any that it refers to. The rest go with their match or tournament."""


def check_ours(tables: set[str]) -> bool:
    """Whether the database has been set up. Raises if something else has used it."""
    if tables and "golf_schema" not in tables:
        raise StorageError("This database belongs to something else, so it was left untouched.")
    return bool(tables)


def check_version(version: int) -> None:
    if version > len(MIGRATIONS):
        raise StorageError(
            f"This database is from a newer release (schema {version}, and this one knows {len(MIGRATIONS)}), "
            "so it was left untouched. Upgrade Golf."
        )


async def migrate(database: Database) -> None:
    async with database.transaction() as session:
        await session.lock_schema()
        if not check_ours(await session.table_names()):
            log.info("Setting up a new, empty database")
            await session.execute("CREATE TABLE golf_schema (version INTEGER NOT NULL)")
            await session.execute("INSERT INTO golf_schema VALUES (0)")
        [(version,)] = await session.fetch("SELECT version FROM golf_schema")
        check_version(version)
        for number, path in enumerate(MIGRATIONS[version:], version + 1):
            for statement in re.sub("--.*", "", path.read_text(encoding="utf-8")).split(";"):
                if statement.strip():
                    await session.execute(statement)
            await session.execute("UPDATE golf_schema SET version = $1", number)
