"""Opening a database by its address."""

from pathlib import Path

from bot.errors import StorageError
from bot.storage.database import Database
from bot.storage.schema import migrate
from bot.storage.sqlite import SQLite


def is_postgres(address: str) -> bool:
    return address.startswith(("postgresql://", "postgres://"))


async def connect(address: str) -> Database:
    """Open a SQLite file or a PostgreSQL database, and bring its schema up to date."""
    database = await (_postgres(address) if is_postgres(address) else SQLite.open(Path(address)))
    try:
        await migrate(database)
    except BaseException:
        await database.close()
        raise
    return database


async def _postgres(address: str) -> Database:
    try:
        from bot.storage.postgres import Postgres
    except ModuleNotFoundError as error:
        raise StorageError('PostgreSQL needs an extra. In the project\'s folder: pip install ".[postgres]"') from error
    return await Postgres.open(address)
