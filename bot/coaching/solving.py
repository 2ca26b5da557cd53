"""Setting a person a puzzle, and marking their answer."""

import random
import secrets
from typing import NamedTuple

from bot.base.errors import Refusal, RefusedError
from bot.base.tasks import for_page
from bot.coaching import puzzles, reviewing, storage
from bot.coaching.puzzles import Progress, Puzzle
from bot.tables.live import Tables
from engine.ai import coach
from engine.ai.coach import Mistake, Review
from engine.board import View
from engine.moves import Move
from engine.shuffle import SEED_BYTES


class Posed(NamedTuple):
    puzzle: Puzzle
    progress: Progress


async def pose(tables: Tables, user_id: int) -> Posed:
    """Set the puzzle that is due, or else a new one. Asking again skips nothing: it stays due until answered."""
    database = tables.database
    # Finding one can take seconds, and their erasure waits for it.
    async with tables.puzzles.join(user_id, "puzzle"), tables.lock("puzzle", user_id):
        await reviewing.judge_latest(tables, user_id)
        progress = await storage.progress(database, user_id)
        if puzzle := await storage.first_due(database, user_id, progress.answered):
            return Posed(puzzle, progress)
        difficulty = puzzles.difficulty_after(await storage.solved_from_cpu_play(database, user_id))
        rng = random.Random(secrets.token_bytes(SEED_BYTES))
        view = await reviewing.think(tables, tables.puzzles, lambda: puzzles.from_cpu_play(difficulty, rng))
        return Posed(await storage.add_puzzle(database, user_id, view), progress)


async def answer(tables: Tables, user_id: int, puzzle_id: int, tries: int, move: Move) -> tuple[Posed, Mistake]:
    """Mark and store an answer. A doubled or late click has an old `tries`, and gets the mark that counted."""
    database = tables.database
    async with tables.lock("puzzle", user_id):
        if not (puzzle := await storage.find_puzzle(database, user_id, puzzle_id)):
            raise RefusedError(Refusal.NO_SUCH_PUZZLE)
        progress = await storage.progress(database, user_id)
        if puzzle.last_answer and puzzle.tries != tries:
            return Posed(puzzle, progress), await _marked(puzzle.view, puzzle.last_answer)
        mark = await _marked(puzzle.view, move)
        progress = progress.after(is_right=not mark.cost)
        due = puzzles.due_again(progress, misses=puzzle.tries + 1) if mark.cost else None
        await storage.save_answer(database, user_id, puzzle, move, due, progress)
        return Posed(puzzle._replace(tries=puzzle.tries + 1, last_answer=move), progress), mark


def mistake_to_retry(review: Review, page: int) -> View:
    if page not in range(len(review.costliest)):
        raise RefusedError(Refusal.NO_SUCH_PUZZLE)
    return review.costliest[page].view


async def retry(review: Review, page: int, move: Move) -> Mistake:
    """Mark another try at a review's mistake. It counts towards no run, as the review gives the answer."""
    return await _marked(mistake_to_retry(review, page), move)


async def _marked(view: View, move: Move) -> Mistake:
    if move not in view.choices:
        raise RefusedError(Refusal.UNKNOWN_BUTTON)
    return await for_page(lambda: coach.verdict(view, move))
