import pytest

from bot.base.times import now
from tests.rules.tables import NOON


@pytest.fixture(autouse=True)
def wait(time_travel):
    """The clock stands at noon until a test waits for some seconds."""
    time_travel(NOON)
    return lambda seconds: time_travel(now() + seconds)
