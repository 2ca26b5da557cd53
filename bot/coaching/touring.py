"""A person's progress on the tour, and their next match on it."""

from bot.base.caller import Caller
from bot.base.errors import Refusal, RefusedError
from bot.coaching import storage, tour
from bot.coaching.tour import Rung, Score
from bot.db.database import Database
from bot.tables import quick
from bot.tables.live import Tables
from engine.seats import Cpu


async def ladder(tables: Tables, user_id: int) -> list[Rung]:
    async with tables.lock("puzzle", user_id):  # An erasure holds it too, so nothing is saved after one.
        scores = await _scores(tables.database, user_id)
        known = await storage.best_beaten(tables.database, user_id)
        best = tour.best_beaten(scores, known)
        if best and best is not known:
            await storage.save_best_beaten(tables.database, user_id, best)
    return tour.ladder(scores, best)


async def deal(tables: Tables, caller: Caller, cpu: Cpu) -> quick.Dealt:
    """Deal a match against an opponent who is open. A quick match in play on this server is resumed instead."""
    if not any(rung.is_open for rung in await ladder(tables, caller.user_id) if rung.opponent.cpu is cpu):
        raise RefusedError(Refusal.OPPONENT_LOCKED)
    return await quick.against(tables, caller, cpu)


async def _scores(database: Database, user_id: int) -> dict[Cpu, Score]:
    scores: dict[Cpu, Score] = {}
    for cpu, setup, won, lost in await storage.meetings(database, user_id):
        if tour.counts(setup):
            so_far = scores.get(cpu, Score())
            scores[cpu] = Score(so_far.won + won, so_far.lost + lost)
    return scores
