"""In the queue for reviews, people take turns, equal jobs take one place, and too many are refused."""

import asyncio

import pytest

from bot.base.errors import Refusal, RefusedError
from bot.base.limits import MOST_FOR_ONE, MOST_WAITING, Queue


async def run_all(jobs, steps=1):
    """Returns whose step each was, in order, and the jobs that were refused."""
    queue = Queue()
    done = []
    refused = []

    async def run(user_id, job):
        try:
            async with queue.join(user_id, job):
                for _ in range(steps):
                    async with queue.turn:
                        await asyncio.sleep(0)
                        done.append(user_id)
        except RefusedError as refusal:
            refused.append((user_id, job, refusal.why))

    await asyncio.gather(*(run(*job) for job in jobs))
    return done, refused


async def test_someone_with_one_job_does_not_wait_for_all_of_anothers():
    done, _ = await run_all([(1, "a"), (1, "b"), (1, "c"), (2, "d")], steps=2)
    assert done == [1, 2, 1, 2, 1, 1, 1, 1]


async def test_equal_jobs_take_one_place():
    _, refused = await run_all([(1, "a")] * 300 + [(2, "b")])
    assert refused == []


@pytest.mark.parametrize(
    "jobs", [[(1, job) for job in range(MOST_FOR_ONE + 1)], [(user, "a") for user in range(MOST_WAITING + 1)]]
)
async def test_one_job_past_a_limit_is_refused_as_busy(jobs):
    _, refused = await run_all(jobs)
    assert refused == [(*jobs[-1], Refusal.BUSY)]
