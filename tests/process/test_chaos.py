import asyncio

from tests.support import chaos


async def test_no_match_is_lost_or_stuck(tmp_path):
    tally = await asyncio.wait_for(chaos.run(tmp_path, seed=1, match_count=6, kills=3, outage_seconds=0.5), 120)
    assert tally["matches"] == 6
    assert tally["kills"] == 3
    mishaps = "simultaneous clicks, server errors, token expiries, deletions, upload limits, freezes, silences"
    assert [kind for kind in mishaps.split(", ") if not tally[kind]] == []
