"""Opening a database by its address, or looking at one without changing it."""

import asyncio
import importlib
from pathlib import Path
from types import ModuleType

from bot.base.errors import StorageError
from bot.db import sqlite_file
from bot.db.database import Database
from bot.db.schema import check_version, migrate
from bot.db.sqlite import SQLite


def is_postgres(address: str) -> bool:
    return address.startswith(("postgresql://", "postgres://"))


def name_of(address: str) -> str:
    """A name to follow the words "the database". It is never a PostgreSQL address, which may hold a password."""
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
        return importlib.import_module(f"bot.db.{name}")
    except ModuleNotFoundError as error:
        raise StorageError('PostgreSQL needs an extra. In the project\'s folder: pip install ".[postgres]"') from error


async def schema_version(address: str) -> int:
    """A database's schema number, or 0 if the bot has never run on it. Raises if the bot could not use it."""
    if not is_postgres(address):
        return await asyncio.to_thread(_sqlite_version, Path(address))
    version: int = await postgres_module().schema_version(address)
    check_version(version)
    return version


def _sqlite_version(path: Path) -> int:
    sqlite_file.check_writable(path)
    if not path.exists():
        return 0
    sqlite_file.check_log_is_its_own(path)
    version = sqlite_file.schema_of(path)
    sqlite_file.check_sound(path)
    return version
