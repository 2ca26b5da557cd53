import pickle
from types import SimpleNamespace

import pytest
from discord.app_commands import Group

import cogs.wiring  # noqa: F401  It lists the languages on import, so that must come before `locales`.
from cogs.kit import language
from cogs.kit.language import language_for
from tests.support.club import open_club
from tests.support.night import Night

_TRANSLATED = {}


@pytest.fixture
def club_address(request):
    """SQLite, or each database in turn for a test that uses the `address` fixture."""
    return request.getfixturevalue("address" if "address" in request.fixturenames else "sqlite")


@pytest.fixture(autouse=True)
def _quick_copies(monkeypatch):
    """simcord copies each payload several times, and pickle does that in a tenth of the time."""

    def deepcopy(payload):
        return pickle.loads(pickle.dumps(payload))

    for module in ("results", "components"):
        monkeypatch.setattr(f"simcord.{module}.deepcopy", deepcopy)
    for module in ("gateway", "http.router"):
        monkeypatch.setattr(f"simcord.{module}.copy", SimpleNamespace(deepcopy=deepcopy))


@pytest.fixture
def _commands_translated_once(request, monkeypatch):
    """It is half of a bot's start, and every bot gets the same, unless its test has catalogues of its own."""
    translate = Group.get_translated_payload

    async def remembered(group, tree, translator):
        key = str(group.to_dict(tree))
        if key not in _TRANSLATED:
            _TRANSLATED[key] = await translate(group, tree, translator)
        return _TRANSLATED[key]

    if "locales" not in request.fixturenames:
        monkeypatch.setattr(Group, "get_translated_payload", remembered)


@pytest.fixture
async def _club(club_address, same_deals, set_up, _commands_translated_once):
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
