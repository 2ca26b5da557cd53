import pytest

import cogs.extension  # noqa: F401  It lists the languages on import, so that must come before `locales`.
from cogs import language
from cogs.language import language_for
from tests.support.club import open_club
from tests.support.night import Night


@pytest.fixture
def club_address(request):
    """SQLite, or each database in turn for a test that uses the `address` fixture."""
    return request.getfixturevalue("address" if "address" in request.fixturenames else "sqlite")


@pytest.fixture
async def _club(club_address, same_deals, set_up):
    async with open_club(await set_up(club_address)) as opened:
        yield opened


@pytest.fixture
def club(_club):
    with _club.env.time_context():  # An async fixture cannot hold this, as it ends in another context.
        yield _club


@pytest.fixture
def night(club):
    return Night(club)


@pytest.fixture
def locales(tmp_path, monkeypatch):
    """An empty folder in place of the real catalogues."""
    folder = tmp_path / "locales"
    folder.mkdir()
    monkeypatch.setattr(language, "LOCALES", folder)
    language_for.cache_clear()
    yield folder
    language_for.cache_clear()


@pytest.fixture
def membership(club, monkeypatch):
    """The bot is a member of no server until the test adds one, and so has only the tokens of clicks."""
    servers = set()
    monkeypatch.setattr(club.bot.access, "is_member", servers.__contains__)
    yield servers
    assert servers or not [request for request in club.requests() if "/channels/" in request]
