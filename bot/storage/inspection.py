"""Looking at a database without changing it, or getting in the way of a bot that is using it."""

import asyncio
from pathlib import Path

from bot.storage import sqlite_file
from bot.storage.connect import is_postgres, postgres_module
from bot.storage.schema import check_version


async def schema_version(address: str) -> int:
    """0 if the bot has never run on it. Raises if the bot could not use it."""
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
