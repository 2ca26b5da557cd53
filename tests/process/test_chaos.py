import asyncio

from tests.support import chaos


async def test_no_match_is_lost_or_stuck(tmp_path):
    tally = await asyncio.wait_for(chaos.run(tmp_path, seed=1, match_count=6, kills=3), 120)
    assert (tally["matches"], tally["kills"]) == (6, 3)
    assert all(tally[kind] for kind in ("simultaneous clicks", "server errors", "token expiries", "deletions"))
