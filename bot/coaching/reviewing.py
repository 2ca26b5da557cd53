"""Judging a person's matches when they are first asked for, and what follows: a handicap, and a review's opening."""

from statistics import fmean
from typing import NamedTuple

from bot.club.stats import Handicap
from bot.coaching import storage
from bot.coaching.habits import Habit, costliest_habit
from bot.coaching.handicap import HOLES_NEEDED, handicap_of, is_measured
from bot.coaching.judging import Judgement, judge
from bot.coaching.storage import Played
from bot.services import history
from bot.services.caller import Caller
from bot.services.tables import Tables
from bot.tables.table import Table
from bot.tasks import in_background
from engine.ai import coach
from engine.ai.coach import BestMove, Review

MATCHES_READ = 2 * HOLES_NEEDED
"""Some may be secret, or have no hole that counts."""
MATCHES_FOR_PUZZLES = 10


class Study(NamedTuple):
    review: Review
    best: BestMove | None = None
    a_hole: float | None = None
    """The strokes that this match gave away, measured as a handicap is."""
    usual: Handicap | None = None
    """From the person's other matches."""
    habit: Habit | None = None


async def handicap(tables: Tables, club_id: int, user_id: int) -> Handicap | None:
    return handicap_of(_holes(await _recent(tables, club_id, user_id)))


async def study(tables: Tables, caller: Caller, table: Table) -> Study:
    review = await history.review(tables, caller, table)
    seat = table.seat_of(caller.user_id)
    entries = await history.revealed_entries(tables, table)
    best = await in_background(lambda: coach.best_move(table.first_deal(), entries, seat))
    if not is_measured(table.setup.rules):
        return Study(review, best)
    own = await _judgement(tables, caller.user_id, Played(table.id, seat, None))
    recent = await _recent(tables, caller.club_id, caller.user_id)
    others = {match_id: judged for match_id, judged in recent.items() if match_id != table.id}
    habit = costliest_habit([judged.slips for judged in recent.values()], len(_holes(recent)))
    return Study(review, best, fmean(own.holes) if own and own.holes else None, handicap_of(_holes(others)), habit)


async def judge_latest(tables: Tables, user_id: int) -> None:
    """Wherever they were played. This is what finds a person's puzzles."""
    for played in await storage.played_anywhere(tables.database, user_id, MATCHES_FOR_PUZZLES):
        await _judgement(tables, user_id, played)


async def _recent(tables: Tables, club_id: int, user_id: int) -> dict[int, Judgement]:
    """By match, newest first: as many as a handicap and its trend need."""
    found: dict[int, Judgement] = {}
    for played in await storage.for_handicap(tables.database, club_id, user_id, MATCHES_READ):
        if len(_holes(found)) >= HOLES_NEEDED:
            break
        if judged := await _judgement(tables, user_id, played):
            found[played.match_id] = judged
    return found


def _holes(recent: dict[int, Judgement]) -> list[float]:
    """Oldest first."""
    return [strokes for judged in reversed(recent.values()) for strokes in judged.holes]


async def _judgement(tables: Tables, user_id: int, played: Played) -> Judgement | None:
    """None while the match is secret, or if it cannot be loaded."""
    if played.judgement:
        return played.judgement
    async with tables.lock("judging", user_id):
        if stored := await storage.judgement(tables.database, played.match_id, played.seat):
            return stored
        loaded = await tables.get_all([played.match_id])
        if not loaded or loaded[0].is_secret:
            return None
        [table] = loaded
        entries = await history.revealed_entries(tables, table)
        judged, mistakes = await in_background(lambda: judge(table.first_deal(), entries, played.seat))
        await storage.save_judgement(tables.database, table.id, played.seat, user_id, judged, mistakes)
        return judged
