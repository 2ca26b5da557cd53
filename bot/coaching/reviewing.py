"""Judging a person's matches when they are first asked for, and what follows: a handicap, and a review's opening."""

from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean
from typing import NamedTuple, TypeVar

from cachetools import LRUCache

from bot.base.caller import Caller
from bot.base.errors import Refusal, RefusedError
from bot.base.limits import MOST_WAITING, Queue
from bot.base.tasks import for_coach
from bot.boards.figures import Handicap
from bot.coaching import storage
from bot.coaching.habits import Habit, costliest_habit
from bot.coaching.judging import HOLES_NEEDED, Judgement, handicap_of, is_measured, joined, judge, judge_hole
from bot.coaching.storage import Played
from bot.history import past
from bot.history.replay import by_hole
from bot.tables.live import Tables
from bot.tables.table import Table
from engine.ai import coach
from engine.ai.coach import BestMove, Review
from engine.match import Entry, Match

MATCHES_READ = 2 * HOLES_NEEDED
"""How many matches are read for a handicap. Some may be secret, or have no hole that counts."""
MATCHES_FOR_PUZZLES = 10

SECONDS_TO_GIVE_WAY = 3

T = TypeVar("T")
OfAHole = Callable[[Match, Sequence[Entry], int], T]

# People page through these, and a finished match never changes.
_reviews: LRUCache[object, tuple[Review, BestMove | None]] = LRUCache(2 * MOST_WAITING)


class Study(NamedTuple):
    review: Review
    best: BestMove | None = None
    a_hole: float | None = None
    """The strokes that this match gave away, measured as a handicap is."""
    usual: Handicap | None = None
    """The handicap from the person's other matches."""
    habit: Habit | None = None


async def holes_for_handicap(tables: Tables, caller: Caller, user_id: int) -> list[float]:
    """The strokes given away in each of a person's latest holes, oldest first."""
    async with tables.reviews.join(caller.user_id, ("handicap", user_id)):
        return _holes(await _recent(tables, caller.guild_id, user_id))


async def review(tables: Tables, caller: Caller, table_id: int) -> tuple[Table, Review]:
    """Review the caller's own play in a finished match."""
    if known := _reviews.get((table_id, caller.user_id)):
        return await _own_match(tables, caller, table_id), known[0]
    async with tables.reviews.join(caller.user_id, table_id):
        table, found, _ = await _reviewed(tables, caller, table_id)
    return table, found


async def study(tables: Tables, caller: Caller, table_id: int) -> tuple[Table, Study]:
    """A review, and how that match compares with the caller's others."""
    async with tables.reviews.join(caller.user_id, table_id):
        table, found, best = await _reviewed(tables, caller, table_id)
        if not is_measured(table.setup.rules):
            return table, Study(found, best)
        played = Played(table.id, table.seat_of(caller.user_id), None)
        own = await _judgement(tables, tables.reviews, caller.user_id, played)
        recent = await _recent(tables, caller.guild_id, caller.user_id)
    others = {match_id: judged for match_id, judged in recent.items() if match_id != table.id}
    habit = costliest_habit([judged.slips for judged in recent.values()], len(_holes(recent)))
    a_hole = fmean(own.holes) if own and own.holes else None
    return table, Study(found, best, a_hole, handicap_of(_holes(others)), habit)


async def judge_latest(tables: Tables, user_id: int) -> None:
    """Judge a person's latest matches, on any server. This is what finds their puzzles."""
    for played in await storage.played_anywhere(tables.database, user_id, MATCHES_FOR_PUZZLES):
        await _judgement(tables, tables.puzzles, user_id, played)


async def _recent(tables: Tables, guild_id: int, user_id: int) -> dict[int, Judgement]:
    """Judgements by match id, newest first: as many as a handicap and its trend need."""
    found: dict[int, Judgement] = {}
    for played in await storage.for_handicap(tables.database, guild_id, user_id, MATCHES_READ):
        if len(_holes(found)) >= HOLES_NEEDED:
            break
        if judged := await _judgement(tables, tables.reviews, user_id, played):
            found[played.match_id] = judged
    return found


def _holes(recent: dict[int, Judgement]) -> list[float]:
    """The strokes given away in each hole of these matches, oldest first."""
    return [strokes for judged in reversed(recent.values()) for strokes in judged.holes]


async def _own_match(tables: Tables, caller: Caller, table_id: int) -> Table:
    table = await past.match_to_study(tables, caller, table_id)
    if table.find_seat(caller.user_id) is None:
        raise RefusedError(Refusal.NOT_YOUR_MATCH)
    return table


async def _reviewed(tables: Tables, caller: Caller, table_id: int) -> tuple[Table, Review, BestMove | None]:
    async with tables.reviews.turn:  # Loading a long match is work too.
        table = await _own_match(tables, caller, table_id)
    if (key := (table_id, caller.user_id)) not in _reviews:
        holes = await _each_hole(tables, tables.reviews, table, table.seat_of(caller.user_id), _review_hole)
        best = max((best for _, best in holes if best), key=lambda best: best.gain, default=None)
        _reviews[key] = joined([hole for hole, _ in holes]), best
    return table, *_reviews[key]


def _review_hole(start: Match, entries: Sequence[Entry], seat: int) -> tuple[Review, BestMove | None]:
    return coach.review(start, entries, seat), coach.best_move(start, entries, seat)


async def _judgement(tables: Tables, queue: Queue, user_id: int, played: Played) -> Judgement | None:
    """A match's judgement, made and stored if it is new. None while the match is secret, or cannot be loaded."""
    if stored := played.judgement or await storage.judgement(tables.database, played.match_id, played.seat):
        return stored
    async with queue.turn:
        loaded = await tables.get_all([played.match_id])
    if not loaded or loaded[0].is_secret:
        return None
    holes = await _each_hole(tables, queue, loaded[0], played.seat, judge_hole)
    judged, mistakes = await think(tables, queue, partial(judge, holes))
    await storage.save_judgement(tables.database, played.match_id, played.seat, user_id, judged, mistakes)
    return judged


async def _each_hole(tables: Tables, queue: Queue, table: Table, seat: int, work: OfAHole[T]) -> list[T]:
    """Run `work` on each hole of a match. Each is one turn in the queue, so a long match keeps nobody waiting."""
    entries = await past.revealed_entries(tables.database, table)
    holes = await think(tables, queue, partial(by_hole, table.first_deal(), entries))
    return [await think(tables, queue, partial(work, *hole, seat)) for hole in holes]


async def think(tables: Tables, queue: Queue, work: Callable[[], T]) -> T:
    """Take one turn of the coach's time. A review also waits for the puzzles that are being set."""
    async with queue.turn:
        if queue is tables.reviews:
            await tables.puzzles.wait_until_empty(SECONDS_TO_GIVE_WAY)
        return await for_coach(work)
