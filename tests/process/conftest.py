import pytest

from tests.support.standin import StandIn


@pytest.fixture
async def discord():
    async with StandIn() as standin:
        yield standin
