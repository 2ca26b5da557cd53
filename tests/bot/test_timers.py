from bot.services import timers
from bot.services.tables import Tables
from bot.tables.venue import Shard
from bot.tasks import Tasks
from engine.match import Entry
from engine.moves import READY
from engine.seats import Level
from tests.support.process import until
from tests.support.tables import start_match


async def test_a_cpus_moves_are_thrown_away_if_the_match_moved_on_while_it_thought(database, monkeypatch):
    tables, tasks, thoughts = Tables(database), Tasks(), []
    clocks = timers.Timers(tables, tasks, pace=60)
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
