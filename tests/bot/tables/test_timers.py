import pytest

from bot.base.caller import Caller
from bot.base.tasks import Tasks
from bot.base.venue import Shard
from bot.boards.storage import results
from bot.tables import clock, playing, timers
from bot.tables.live import Tables
from engine.match import Entry
from engine.moves import READY
from engine.seats import Level
from tests.support.process import until
from tests.support.tables import start_match


async def test_a_cpus_moves_are_thrown_away_if_the_match_moved_on_while_it_thought(database, monkeypatch):
    tables = Tables(database, results)
    tasks = Tasks()
    thoughts = []
    clocks = timers.TableTimers(tables, tasks, pace=60)
    tables.listeners.append(clocks.set_for)
    await clocks.resume(Shard(1, 0))

    async def think_while_the_match_moves_on(work):
        thoughts.append(work())
        await tables.change(table.id, lambda newest: newest.after([Entry(1, READY)]))
        return thoughts[-1]

    monkeypatch.setattr(timers, "for_play", think_while_the_match_moves_on)
    table = await start_match(tables, 1, Level.CASUAL)
    await until(lambda: thoughts and not tasks)
    clocks.stop()
    assert thoughts == [(Entry(1, READY),)]
    assert (await tables.get(table.id)).match.entries == 1


@pytest.mark.parametrize(("clicked_on", "missed"), [(Shard(2, 0), 1), (Shard(2, 1), 0)])
async def test_a_timer_ends_a_turn_unless_another_process_has_taken_the_table_over(
    database, time_travel, clicked_on, missed
):
    tables = Tables(database, results)
    clicked = Tables(database, results)
    tasks = Tasks()
    clicks = []
    clicked.shards.add(clicked_on)
    table = await tables.change((await start_match(tables, 1, 2)).id, clock.started)
    time_travel(table.deadline + 1)

    async def hear_as_a_click_arrives(shard):
        clicks.append(await playing.check_in(clicked, Caller(table.host, table.venue), table.id))
        return True

    clocks = timers.TableTimers(tables, tasks, pace=60)
    tables.listeners.append(clocks.set_for)
    clocks.confirm_hearing = hear_as_a_click_arrives
    await clocks.resume(Shard(2, 0))
    await until(lambda: clicks and not tasks)
    clocks.stop()
    assert (await Tables(database, results).get(table.id)).match.seats[1].missed == missed
