import pytest
from discord.http import Route

from tests.support.standin import StandIn


@pytest.fixture
async def discord():
    async with StandIn() as standin:
        yield standin


@pytest.fixture
def here(discord, tmp_path, monkeypatch):
    """Points this process at the stand-in and an empty folder, for cases too many to start a process for each."""
    monkeypatch.setattr(Route, "BASE", f"http://{discord.url}/api/v10")
    monkeypatch.chdir(tmp_path)
    return tmp_path
