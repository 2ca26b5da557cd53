"""The course of a run: every command once, then random steps with restarts and waits between, and then the checks."""

import asyncio
import itertools

from bot.base.times import DAY, HOUR, MINUTE
from tests.support.monkey import acts, errands, mishaps
from tests.support.monkey.checks import check_all
from tests.support.monkey.commands import discover, run_command
from tests.support.monkey.gatherings import GATHERINGS, draw_a_crowd, gather
from tests.support.monkey.places import any_channel

WANDERING = {
    acts.play: 20,
    acts.press_any: 14,
    acts.press_stale: 3,
    acts.follow_up: 8,
    acts.any_command: 8,
    errands.explore: 3,
    errands.run_errand: 3,
    errands.play_daily_round: 1,
    errands.use_old_settings: 0.2,
    mishaps.any_mishap: 3,
}
PLAYING = WANDERING | {acts.play: 600}
"""Each act's weight. Spells of mostly playing take matches and rounds to their ends."""
SPELL_STEPS = 120
PAUSES = [0, 0.005, 0.05, 0.3, 0.5, 0.5, 1, 2]
DOWNTIMES = [1, 1, 30, 20 * MINUTE, 5 * HOUR, 2 * DAY]
SHORT_WAITS = [25, 100]
LONG_WAITS = [16 * MINUTE, 16 * MINUTE, HOUR, DAY, 8 * DAY]
LAST_WAIT = 25 * DAY
"""Time for everything to close, and too short for a server's data to be deleted."""
MOST_LAST_WAITS = 5
"""A league can go on for months with nobody playing."""
LAST_STEP = "the last step is taken"
PLAYED_OUT = """SELECT DISTINCT match_id FROM results WHERE user_id AND NOT gone AND match_id NOT IN
                (SELECT match_id FROM entries WHERE SUBSTR(entry, 3) IN ('stop', 'abandon', 'void'))"""


async def follow(run, steps):
    await run.host.start()
    await _try_every_command(run)
    await errands.settle_in(run)
    await draw_a_crowd(run)
    await _take_steps(run, steps)
    run.note(LAST_STEP)
    await _wind_down(run)
    await check_all(run, is_the_end=True)
    _count(run)


async def _try_every_command(run):
    for name, command in discover(run.wire.commands).items():
        run.report.commands[name] = 0
        channels = [each for each in run.wire.channels.values() if command.is_offered(run.people.owner, each)]
        obstacles = list(command.obstacles()) if channels else ["it is offered to nobody"]
        if obstacles:
            run.fault(f"the monkey cannot run /{name}", "; ".join(obstacles))
            continue
        run.commands[name] = command
        await run_command(run, run.people.owner, channels[0], command, share_given=1)


async def _take_steps(run, steps):
    """In spells, so that even a short run has matches that end, a restart and a long wait."""
    gatherings = itertools.cycle(GATHERINGS)
    spells = itertools.cycle([_play, _wander])
    interludes = itertools.cycle([_wait_a_little, _restart, _restart, _wait_long, _wait_long])
    for taken in range(0, steps, SPELL_STEPS):
        if taken:
            await next(interludes)(run)
        channel = await gather(run, next(gatherings))
        await next(spells)(run, channel, min(SPELL_STEPS, steps - taken))


async def _play(run, channel, steps):
    for _ in range(steps):
        if channel.id not in run.wire.channels:
            channel = any_channel(run)
        await _step(run, PLAYING, run.people.anyone(), channel)


async def _wander(run, channel, steps):
    person = run.people.anyone()
    for _ in range(steps):
        if run.rng.random() < 0.04 or channel.id not in run.wire.channels:
            channel = any_channel(run)
        if run.rng.random() < 0.3 or person not in run.people.present:
            person = run.people.anyone()
        await _step(run, WANDERING, person, channel)


async def _step(run, weights, person, channel):
    run.loop.note_progress()
    [act] = run.rng.choices(list(weights), weights.values())
    run.spawn(act(run, person, channel))
    await asyncio.sleep(run.rng.choice(PAUSES))


async def _restart(run):
    process = run.rng.choice(run.host.processes)
    downtime = run.rng.choice(DOWNTIMES)
    is_clean = run.rng.random() < 0.25
    run.note(f"shard {process.shard} is {'stopped' if is_clean else 'killed'} for {downtime} s")
    run.report.counts["restarts"] += 1
    if is_clean:
        await process.spawn(process.bot.finish())
    run.upkeep.thin_out(downtime)
    await run.host.restart(process, downtime)


async def _wait_a_little(run):
    await _wait(run, run.rng.choice(SHORT_WAITS))


async def _wait_long(run):
    await _wait(run, run.rng.choice(LONG_WAITS))
    await check_all(run)


async def _wait(run, seconds):
    run.note(f"{seconds} s pass")
    run.upkeep.thin_out(seconds)
    await asyncio.sleep(seconds)


async def _wind_down(run):
    """Someone always erases their data, in the middle of whatever they were playing."""
    await asyncio.sleep(MINUTE)
    run.wire.fails_until = 0
    await errands.leave_for_good(run, run.people.present[-1])
    for _ in range(MOST_LAST_WAITS):
        await _wait(run, LAST_WAIT)
        if not run.column("SELECT id FROM tournaments WHERE stage = 'playing' OR next_at IS NOT NULL"):
            break


def _count(run):
    counts = run.report.counts
    counts["matches"] = len(run.column("SELECT DISTINCT match_id FROM results"))
    counts["played out"] = len(run.column(PLAYED_OUT))
    counts["tournaments"] = len(run.column("SELECT id FROM tournaments"))
    counts["daily rounds"] = len(run.column("SELECT match_id FROM results WHERE points > 0"))
    counts["erasures"] = len(run.people.erased_at)
    counts["days"] = int(run.loop.time() // DAY)
