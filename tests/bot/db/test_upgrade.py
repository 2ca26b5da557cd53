"""Migrating the released database: the copy made first, and a kill in the middle."""

import asyncio
import logging
import os
import re
import signal
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from bot.base.times import DAY
from bot.boards import moderation
from bot.boards.ratings import Finisher, after_match
from bot.boards.storage import rerating, results
from bot.db import schema
from bot.db.connect import connect, is_postgres
from bot.tables.live import Tables
from bot.tables.odds import luck
from bot.tables.storage import matches
from tests.support.tables import QUICK, play_match

ROOT = Path(__file__).parents[3]
DUMP = (ROOT / "tests/released/club-1.sql").read_text()
TABLES = re.findall(r"CREATE TABLE (\w+)", DUMP)
GUILD = 1456074443980800004
ADA = 1456074443980800008
BO = 1456074443980800009

KILLED_MIDWAY = """
import asyncio, os, signal, sys
from bot.db import connect, postgres, sqlite

for session in (sqlite._Session, postgres._Session):
    async def execute(self, sql, *args, execute=session.execute):
        changed = await execute(self, sql, *args)
        if sys.argv[2] in sql:
            os.kill(os.getpid(), signal.SIGKILL)
        return changed
    session.execute = execute
asyncio.run(connect.connect(sys.argv[1]))
"""


async def load_released(address):
    if is_postgres(address):
        import asyncpg

        rows = re.findall(r"^INSERT .*", DUMP, re.MULTILINE)
        connection = await asyncpg.connect(address)
        await connection.execute(schema.MIGRATIONS[0].read_text() + "CREATE TABLE golf_schema (version INTEGER)")
        await connection.execute("".join(sorted(rows, key=lambda row: '"matches"' not in row)))
        await connection.close()
    else:
        with closing(sqlite3.connect(address)) as connection:
            connection.executescript(DUMP)


async def rows_of(address):
    """Read past the bot's own code, which would migrate."""
    queries = {table: f"SELECT * FROM {table}" for table in TABLES}
    if not is_postgres(address):
        with closing(sqlite3.connect(address)) as connection:
            return {table: set(connection.execute(sql)) for table, sql in queries.items()}
    import asyncpg

    connection = await asyncpg.connect(address)
    found = {table: set(map(tuple, await connection.fetch(sql))) for table, sql in queries.items()}
    await connection.close()
    return found


@pytest.mark.parametrize("after", ["ALTER TABLE", "UPDATE golf_schema"])
async def test_a_kill_in_the_middle_of_a_migration_loses_nothing(address, after):
    await load_released(address)
    before = await rows_of(address)
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", KILLED_MIDWAY, address, after, cwd=ROOT)
    assert await process.wait() == -signal.SIGKILL
    assert await rows_of(address) == before

    database = await connect(address)
    statuses = [(await matches.load(database, row[0], results)).status for row in before["matches"]]
    await database.close()
    assert sorted(statuses) == ["finished"] * 5 + ["lobby"] + ["playing"] * 3
    migrated = await rows_of(address)
    for table in set(TABLES) - {"golf_schema"}:
        width = max(map(len, before[table]))
        assert {row[:width] for row in migrated[table]} == before[table]


async def test_sqlite_is_copied_before_it_is_migrated_and_the_log_says_where(sqlite, caplog):
    await load_released(sqlite)
    before = await rows_of(sqlite)
    copy = Path(f"{sqlite}.schema-1.backup")
    with caplog.at_level(logging.INFO):
        await (await connect(sqlite)).close()
    assert str(copy) in caplog.text
    assert await rows_of(str(copy)) == before
    assert copy.stat().st_mode & 0o077 == 0


async def test_a_new_or_current_database_is_not_copied(sqlite, tmp_path):
    for _ in range(2):
        await (await connect(sqlite)).close()
    assert list(tmp_path.glob("*backup*")) == []


@pytest.mark.parametrize(("days", "kept"), [(29, True), (31, False)])
async def test_the_copy_is_deleted_after_thirty_days(sqlite, days, kept):
    await load_released(sqlite)
    database = await connect(sqlite)
    copy = Path(f"{sqlite}.schema-1.backup")
    os.utime(copy, (time.time() - days * DAY,) * 2)
    await database.tidy()
    await database.close()
    assert copy.exists() is kept


@pytest.fixture
async def after_a_removal(address):
    """Ada and Bo's season was matches 3 and 4 under the release, and then 6. Now 3 is removed."""
    await load_released(address)
    database = await connect(address)
    await play_match(Tables(database, results), ADA, BO, guild_id=GUILD)
    await moderation.remove(database, GUILD, 3)
    yield database
    await database.close()


async def test_after_a_removal_a_released_result_is_rated_again_as_the_release_would(after_a_removal):
    _, winner = await rerating.of_match(after_a_removal, GUILD, 4)
    for_one_hole = 4.561223  # What the release gave in match 1, also between two newcomers.
    assert winner.mu_after == pytest.approx(1000 + 9 * for_one_hole)


async def test_after_a_released_result_is_removed_a_newer_one_is_rated_again_by_todays_rules(after_a_removal):
    older, newer = [await rerating.of_match(after_a_removal, GUILD, number) for number in (4, 6)]
    finishers = [
        Finisher(new.before._replace(mu=old.mu_after), new.place) for old, new in zip(older, newer, strict=True)
    ]
    expected = after_match(finishers, luck(QUICK.rules, QUICK.holes, 2))
    assert [result.mu_after for result in newer] == pytest.approx([rating.mu for rating in expected])
