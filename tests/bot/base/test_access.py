"""Processes share the bot token's requests."""

import asyncio

import pytest

from bot.client import GolfBot
from bot.db.connect import connect
from bot.settings import Settings


@pytest.mark.parametrize(("shards", "most"), [({}, 50), ({"golf_shard_count": 6, "golf_shard_ids": [0, 1]}, 50 / 3)])
async def test_in_no_second_does_a_process_make_more_than_its_share_of_fifty_requests(
    sqlite, monkeypatch, shards, most
):
    database = await connect(sqlite)
    access = GolfBot(Settings(**shards), database).access
    await database.close()
    loop = asyncio.get_running_loop()
    moment = loop.time()
    made_at = []

    async def request():
        await access.turn_on_bot_token()
        made_at.append(moment)

    with monkeypatch.context() as patch:
        patch.setattr(loop, "time", lambda: moment)
        await request()
        moment += 0.95  # A fixed window would now allow two seconds' worth at once.
        requests = asyncio.gather(*(request() for _ in range(100)))
        while not requests.done():
            moment += 0.002
            await asyncio.sleep(0)
    busiest = max(sum(first <= at < first + 1 for at in made_at) for first in made_at)
    assert 0.8 * most < busiest <= most
