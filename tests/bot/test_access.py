"""Processes share the bot token's requests."""

import asyncio

import pytest

from bot.client import GolfBot
from bot.settings import Settings
from bot.storage.connect import connect


@pytest.mark.parametrize(("shards", "at_once"), [({}, 45), ({"golf_shard_count": 6, "golf_shard_ids": [0, 1]}, 15)])
async def test_a_process_has_the_share_of_a_seconds_requests_that_it_has_of_the_shards(sqlite, shards, at_once):
    database = await connect(sqlite)
    access = GolfBot(Settings(**shards), database).access
    requests = [asyncio.create_task(access.turn_on_bot_token()) for _ in range(50)]
    await asyncio.sleep(0)
    started = sum(request.done() for request in requests)
    for request in requests:
        request.cancel()
    await database.close()
    assert started == at_once
