import gc
import logging
import os
import random
import secrets
import shutil
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import urlsplit

import discord
import pytest
from hypothesis import HealthCheck, settings

# As `golf-bot` does, before numpy loads. Its threads spin while they wait, and on a busy machine Pro slows severalfold.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# Where a host forbids compiled files, each process that a test starts would compile the whole bot again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

from bot.base.times import now
from bot.db.connect import connect, is_postgres
from bot.db.sqlite import _connect_to_write
from tests.support.known_tables import NOON

settings.register_profile(
    "golf", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("golf")

POSTGRES = os.environ.get("TEST_POSTGRES")


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="add the real processes, the browser and the monkey")


def pytest_collection_modifyitems(config, items):
    for item in items:
        if item.path.parent.name == "process":
            item.add_marker("slow")
    if not config.getoption("slow"):
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


def pytest_terminal_summary(terminalreporter, config):
    if not config.getoption("slow"):
        terminalreporter.write_line(
            "These were the quick tests. --slow adds real processes, the browser and the monkey."
        )


def pytest_collection_finish():
    """The collector would otherwise spend a tenth of the run on the tests' own modules and parameters."""
    gc.freeze()
    gc.set_threshold(50_000)


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.lines = []

    def emit(self, record):
        self.lines.append(self.format(record))

    def take(self):
        lines = self.lines
        self.lines = []
        return "\n".join(lines)


@pytest.fixture(autouse=True)
def errors():
    """The bot logs its faults and carries on, so any error that a test does not take fails it."""
    handler = _Errors()
    logging.getLogger().addHandler(handler)
    yield handler
    logging.getLogger().removeHandler(handler)
    assert not handler.take()


@pytest.fixture(autouse=True)
def _own_settings(monkeypatch):
    for name in list(os.environ):
        if name.upper().startswith(("GOLF_", "DISCORD_")):
            monkeypatch.delenv(name)


@pytest.fixture(autouse=True)
def hasty_disk(monkeypatch):
    """No test cuts the power, so none need wait for the disk at each commit. Real processes still do."""

    def connect_to_write(path):
        connection = _connect_to_write(path)
        connection.execute("PRAGMA synchronous = OFF")
        return connection

    monkeypatch.setattr("bot.db.sqlite._connect_to_write", connect_to_write)


@pytest.fixture
def same_deals(monkeypatch):
    rng = random.Random(0)
    monkeypatch.setattr(secrets, "token_bytes", lambda count=32: rng.randbytes(count))


@pytest.fixture
def time_travel(monkeypatch):
    """Stops the bot's clock at a given moment. The simulator has a clock of its own."""
    return lambda moment: monkeypatch.setattr(discord.utils, "utcnow", lambda: datetime.fromtimestamp(moment, UTC))


@pytest.fixture
def wait(time_travel):
    """The clock stands at noon until the test waits for some seconds."""
    time_travel(NOON)
    return lambda seconds: time_travel(now() + seconds)


@pytest.fixture(autouse=True)
def _pure_rules_have_a_stopped_clock(request):
    if request.node.get_closest_marker("pure"):
        request.getfixturevalue("wait")


@pytest.fixture
async def postgres():
    """The address of an empty database."""
    if not POSTGRES:
        pytest.skip("PostgreSQL tests need TEST_POSTGRES, the address of a server to make databases on")
    import asyncpg

    name = f"golf_test_{os.urandom(6).hex()}"
    server = await asyncpg.connect(POSTGRES)
    await server.execute(f"CREATE DATABASE {name}")
    yield urlsplit(POSTGRES)._replace(path=f"/{name}").geturl()
    await server.execute(f"DROP DATABASE {name} WITH (FORCE)")
    await server.close()


@pytest.fixture
def sqlite(tmp_path):
    return str(tmp_path / "golf.db")


@pytest.fixture(params=["sqlite", "postgres"])
def address(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def set_up(tmp_path_factory):
    """Gives a SQLite address that has no file yet a copy of an empty database. Migrating it would be slow."""
    empty = tmp_path_factory.mktemp("empty") / "golf.db"

    async def copy_to(address):
        if not (is_postgres(address) or Path(address).exists()):
            if not empty.exists():
                await (await connect(str(empty))).close()
            shutil.copy(empty, address)
        return address

    return copy_to


@pytest.fixture
async def database(address, set_up):
    opened = await connect(await set_up(address))
    yield opened
    await opened.close()
