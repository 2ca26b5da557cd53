import asyncio
import sqlite3
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from bot.base.errors import StorageError
from bot.base.venue import Install, Shard
from bot.boards.storage import results
from bot.db import copying, schema, sqlite_file
from bot.db.connect import connect
from bot.tables import admission, lobby, play
from bot.tables.live import Tables
from bot.tables.mode import Mode
from bot.tables.storage import matches, shards
from bot.tables.table import Pause
from engine.moves import READY, IllegalMoveError
from engine.seats import Level
from tests.support.tables import finish_match, play_match, start_match

RELEASED = Path(__file__).parents[2] / "released"


async def test_a_table_loads_as_it_was_saved(database):
    tables = Tables(database, results)
    for table in (await start_match(tables, 1, Level.PRO), await play_match(tables, 2, 3, seed=1)):
        assert await matches.load(database, table.id, results) == table


CHANGES = {
    "barred": (7,),
    "challenged": 7,
    "channel_id": 7,
    "day": 7,
    "is_shared": True,
    "level": Level.ROOKIE,
    "locale": "de",
    "mode": Mode.PRACTICE,
    "pause": Pause((0,)),
    "install": Install.VISITED,
    "timer_id": 7,
}


async def test_any_field_that_changes_alone_in_mid_match_is_saved(database):
    tables = Tables(database, results)
    table = await start_match(tables, 1, 2)
    for name, value in CHANGES.items():
        await tables.change(table.id, partial(replace, **{name: value}))
        assert getattr(await matches.load(database, table.id, results), name) == value


async def test_a_second_process_cannot_repeat_a_move(database):
    first = Tables(database, results)
    second = Tables(database, results)
    table = await start_match(first, 1, 2)
    await second.get(table.id)
    await first.change(table.id, lambda t: play.make_move(t, 1, READY, "1.0"))
    with pytest.raises(IllegalMoveError):
        await second.change(table.id, lambda t: play.make_move(t, 1, READY, "1.0"))
    assert len(await matches.entries(database, table.id)) == 1


async def test_two_rematches_asked_for_at_once_make_one_table(database):
    tables = Tables(database, results)
    old = await play_match(tables, 1, 2)
    opened = await asyncio.gather(*(admission.open_table(tables, lobby.rematch(old, p)) for p in old.players))
    assert opened[0].id == opened[1].id
    assert opened[1].players == old.players


async def test_a_shard_resumes_only_its_own_servers(database):
    ours, theirs = [await start_match(Tables(database, results), 1, 2, guild_id=n << 22) for n in (4, 5)]
    assert [table_id for table_id, _, _ in await shards.resume(database, Shard(2, 0))] == [ours.id]
    assert await matches.load(database, theirs.id, results) == theirs


async def test_processes_can_migrate_at_the_same_time(address):
    databases = await asyncio.gather(*(connect(address) for _ in range(3)))
    assert [tuple(row) for row in await databases[0].fetch("SELECT * FROM golf_schema")] == [(len(schema.MIGRATIONS),)]
    for database in databases:
        await database.close()


async def test_a_migration_that_fails_leaves_the_database_as_it_was(database, tmp_path, monkeypatch):
    (broken := tmp_path / "002.sql").write_text("CREATE TABLE half (n INTEGER); NOT SQL")
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, broken])
    with pytest.raises(StorageError):
        await schema.migrate(database)
    async with database.transaction() as session:
        assert await session.table_names() == {"golf_schema", *copying.TABLES}


@pytest.mark.parametrize(
    ("change", "message"),
    [("UPDATE golf_schema SET version = 99", "newer release"), ("DROP TABLE golf_schema", "something else")],
)
async def test_a_newer_or_foreign_database_is_refused(database, address, change, message):
    async with database.transaction() as session:
        await session.execute(change)
    with pytest.raises(StorageError, match=message):
        await connect(address)


@pytest.mark.parametrize(
    "script", [None, "CREATE TABLE recipes (x)", "CREATE TABLE golf_schema AS SELECT 99 AS version"]
)
async def test_a_file_that_is_refused_is_untouched(tmp_path, script):
    path = tmp_path / "theirs.db"
    if script:
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(script)
    else:
        path.write_text("My diary\n" * 100)
    before = path.read_bytes()
    with pytest.raises(StorageError):
        await connect(str(path))
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


async def test_a_database_of_schema_1_opens_whole(sqlite):
    with closing(sqlite3.connect(sqlite)) as connection:
        connection.executescript((RELEASED / "database-1.sql").read_text())
    database = await connect(sqlite)
    tables = Tables(database, results)
    try:
        loaded = [await tables.get(row["id"]) for row in await database.fetch("SELECT id FROM matches ORDER BY id")]
        assert [table.status for table in loaded] == ["finished", "playing", "lobby"]
        totals = [row["total"] for row in await database.fetch("SELECT total FROM results ORDER BY seat")]
        assert list(loaded[0].match.totals) == totals
        assert (await finish_match(tables, loaded[1])).outcome.number == 2
    finally:
        await database.close()


async def test_fifty_matches_end_at_once_during_a_backup_which_then_restores(sqlite, tmp_path):
    database = await connect(sqlite)
    tables = Tables(database, results)
    started = [await start_match(tables, 1, n + 2, seed=n) for n in range(50)]
    backing_up = asyncio.to_thread(sqlite_file.backup, Path(sqlite), tmp_path / "copy.db")
    await asyncio.gather(backing_up, *(finish_match(tables, table) for table in started))
    assert len(await database.fetch("SELECT * FROM results")) == 100
    await database.close()

    restored = await connect(str(tmp_path / "copy.db"))
    loaded = [await matches.load(restored, table.id, results) for table in started]
    assert len(await restored.fetch("SELECT * FROM results")) == 2 * sum(not table.is_open for table in loaded)
    await restored.close()


async def test_a_copy_to_postgres_is_whole_and_refuses_a_target_with_data(sqlite, postgres):
    source = await connect(sqlite)
    target = await connect(postgres)
    try:
        tables = [
            await play_match(Tables(source, results), 1, 2),
            await start_match(Tables(source, results), 1, Level.PRO, seed=1),
        ]
        progress = []
        await copying.copy(source, target, progress.append)
        assert [await matches.load(target, table.id, results) for table in tables] == tables
        assert sum(progress) == 2 * await copying.count_rows(source) == 2 * await copying.count_rows(target)
        with pytest.raises(StorageError, match="already has data"):
            await copying.copy(source, target, progress.append)
    finally:
        await source.close()
        await target.close()
