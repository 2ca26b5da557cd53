"""Opening a database by its address."""

import importlib
from pathlib import Path
from types import ModuleType

from bot.errors import StorageError
from bot.storage.database import Database
from bot.storage.schema import migrate
from bot.storage.sqlite import SQLite


def is_postgres(address: str) -> bool:
    return address.startswith(("postgresql://", "postgres://"))


def name_of(address: str) -> str:
    """To follow the words "the database". An address may hold a password."""
    return "in PostgreSQL" if is_postgres(address) else str(Path(address).absolute())


async def connect(address: str) -> Database:
    """Open a SQLite file or a PostgreSQL database, and bring its schema up to date."""
    database: Database = await (
        postgres_module().Postgres.open(address) if is_postgres(address) else SQLite.open(Path(address).resolve())  # noqa: ASYNC240
    )
    try:
        await migrate(database)
    except BaseException:
        await database.close()
        raise
    return database


def postgres_module(name: str = "postgres") -> ModuleType:
    try:
        return importlib.import_module(f"bot.storage.{name}")
    except ModuleNotFoundError as error:
        raise StorageError('PostgreSQL needs an extra. In the project\'s folder: pip install ".[postgres]"') from error
