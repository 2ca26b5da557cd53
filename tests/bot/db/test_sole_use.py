"""The locks that keep a second process out are kept, and only where they can hold."""

import asyncio
import shutil
import subprocess
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from bot.base.errors import StorageError
from bot.db import sole_use as module
from bot.db.connect import connect, is_postgres, schema_version
from bot.db.sole_use import keep, sole_use
from tests.support.process import drop_the_locks, free_port, until


@pytest.fixture(autouse=True)
def _quickly(monkeypatch, sqlite):
    Path(sqlite).touch()
    monkeypatch.setattr(module, "WATCH_SECONDS", 0.01)


async def lapse(address):
    if is_postgres(address):
        await drop_the_locks(address)
    else:
        Path(f"{address}-lock").unlink()


async def test_locks_that_lapse_are_taken_again(address, caplog, monkeypatch):
    caplog.set_level("INFO")
    async with sole_use(address, None) as locks:
        keeping = asyncio.create_task(keep(locks))
        await lapse(address)
        await until(lambda: "held again" in caplog.text)
        monkeypatch.setattr(module, "WAIT_SECONDS", 0.05)
        with pytest.raises((StorageError, TimeoutError)):  # On PostgreSQL, a second process waits.
            async with asyncio.timeout(0.5), sole_use(address, None):
                pass
        keeping.cancel()


async def test_a_process_whose_locks_another_has_taken_stops(address, monkeypatch):
    monkeypatch.setattr(module, "WAIT_SECONDS", 0.2)
    async with sole_use(address, None) as locks:
        await lapse(address)
        monkeypatch.setattr(module, "WAIT_SECONDS", 5)
        async with sole_use(address, None):
            with pytest.raises(StorageError, match="taken over"):
                await asyncio.wait_for(keep(locks), 30)


async def test_a_connection_that_the_server_thinks_is_alive_is_not_taken_for_another_process(postgres):
    async with sole_use(postgres, None) as locks:
        forgotten = locks._connection
        locks._connection = None
        assert await locks.take()
        await until(forgotten.is_closed)


async def test_a_database_that_is_moved_away_under_the_bot_stops_it(sqlite):
    async with sole_use(sqlite, None) as locks:
        assert await locks.are_held()
        Path(sqlite).rename(f"{sqlite}.old")
        Path(sqlite).touch()
        with pytest.raises(StorageError, match="replaced while the bot was running"):
            await asyncio.wait_for(keep(locks), 30)


@asynccontextmanager
async def pooler(address, folder, mode):
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    if not program:
        pytest.skip("It needs pgbouncer")
    server = urlsplit(address)
    port = free_port()
    login = f"user={server.username}" + (f" password={server.password}" if server.password else "")
    (folder / "pooler.ini").write_text(
        f"[databases]\n* = host={server.hostname} port={server.port or 5432} {login}\n[pgbouncer]\npool_mode = {mode}\n"
        f"listen_addr = 127.0.0.1\nlisten_port = {port}\nauth_type = any\nunix_socket_dir =\n"
    )
    as_nobody = ["--user", "nobody"] if folder.stat().st_uid == 0 else []  # It refuses to run as root.
    process = await asyncio.create_subprocess_exec(program, *as_nobody, folder / "pooler.ini", stderr=subprocess.PIPE)
    try:
        await process.stderr.readuntil(b"process up")
        yield server._replace(netloc=f"golf@127.0.0.1:{port}").geturl()
    finally:
        process.kill()
        await process.wait()


async def test_a_pooler_in_transaction_mode_is_named_at_every_start_and_by_doctor(postgres, tmp_path):
    async with pooler(postgres, tmp_path, "transaction") as address:
        for _ in range(2):
            with pytest.raises(StorageError, match="pooler in transaction mode"):
                async with sole_use(address, None):
                    pass
        with pytest.raises(StorageError, match="direct address"):
            await schema_version(address)


async def test_a_pooler_in_session_mode_works(postgres, tmp_path):
    async with pooler(postgres, tmp_path, "session") as address, sole_use(address, None) as locks:
        await (await connect(address)).close()
        assert await locks.are_held()
