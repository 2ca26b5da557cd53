"""Judgements, puzzles and progress. Each read passes over what came from a result that no longer counts."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from bot.base.random_ids import new_id
from bot.coaching import judging, puzzles, tour
from bot.coaching.habits import Slip
from bot.coaching.judging import Judgement
from bot.coaching.puzzles import Progress, Puzzle
from bot.db.database import Database, Reader, Row, Statement, insert, upsert
from bot.db.personal import Personal, Section
from bot.rules import setup as setups
from bot.rules.setup import Setup
from bot.tables.mode import Mode
from bot.tables.odds import MEASURED_VARIANT
from bot.tables.storage.rows import mode_in
from engine.ai.coach import Mistake
from engine.board import View
from engine.moves import Move
from engine.seats import Cpu, cpu_named

_RESULTS = "results JOIN matches ON matches.id = results.match_id"
_STANDS = f"(counted = 1 OR {mode_in(mode for mode in Mode if not mode.policy.is_counted)})"
_PLAYED = f"""SELECT results.match_id, results.seat, judgements.holes, slips FROM {_RESULTS}
              LEFT JOIN judgements ON judgements.match_id = results.match_id AND judgements.seat = results.seat
              WHERE results.user_id = $1 AND variant = '{MEASURED_VARIANT}' AND standard = 1
              AND results.holes > 0 AND {_STANDS}"""
_THEIR_PUZZLES = f"""SELECT * FROM puzzles WHERE user_id = $1 AND (match_id IS NULL OR EXISTS (
                         SELECT 1 FROM {_RESULTS} WHERE results.match_id = puzzles.match_id AND {_STANDS}))"""
_ADD_PUZZLE = insert("puzzles", ("id", "user_id", "match_id", "position", "cost"))


class Played(NamedTuple):
    """A person's finished match of standard six-card."""

    match_id: int
    seat: int
    judgement: Judgement | None


class Meetings(NamedTuple):
    cpu: Cpu
    setup: Setup
    won: int
    lost: int


async def for_handicap(reader: Reader, guild_id: int, user_id: int, most: int) -> list[Played]:
    """A person's matches on a server that count towards their handicap, newest first."""
    sql = f"{_PLAYED} AND results.guild_id = $2 AND {mode_in(judging.HANDICAP_MODES)} ORDER BY number DESC LIMIT $3"
    return [_played(row) for row in await reader.fetch(sql, user_id, guild_id, most)]


async def played_anywhere(reader: Reader, user_id: int, most: int) -> list[Played]:
    """A person's matches on every server, newest first."""
    return [_played(row) for row in await reader.fetch(f"{_PLAYED} ORDER BY ended_at DESC LIMIT $2", user_id, most)]


async def judgement(reader: Reader, match_id: int, seat: int) -> Judgement | None:
    rows = await reader.fetch("SELECT * FROM judgements WHERE match_id = $1 AND seat = $2", match_id, seat)
    return _played(rows[0]).judgement if rows else None


async def save_judgement(
    database: Database, match_id: int, seat: int, user_id: int, judged: Judgement, mistakes: Sequence[Mistake]
) -> None:
    """Store a judgement and its puzzles, unless the person has been erased meanwhile or another process was first."""
    key = match_id, seat, user_id
    hold = "UPDATE results SET seat = seat WHERE match_id = $1 AND seat = $2 AND user_id = $3"
    add = insert("judgements", ("match_id", "seat", "user_id", "holes", "slips")) + " ON CONFLICT DO NOTHING"
    figures = json.dumps(judged.holes), json.dumps(judged.slips)
    rows = [(new_id(), user_id, match_id, puzzles.dump_position(mistake.view), mistake.cost) for mistake in mistakes]
    async with database.transaction() as session:
        if await session.execute(hold, *key) and await session.execute(add, *key, *figures):
            await session.execute_many(_ADD_PUZZLE, rows)


async def add_puzzle(database: Database, user_id: int, view: View) -> Puzzle:
    """Store a puzzle from CPU play."""
    position = puzzles.dump_position(view)
    puzzle = Puzzle(new_id(), puzzles.load_position(position), is_own=False)  # As it will look when it is read again.
    await database.write([(_ADD_PUZZLE, (puzzle.id, user_id, None, position, 0.0))])
    return puzzle


async def find_puzzle(reader: Reader, user_id: int, puzzle_id: int) -> Puzzle | None:
    rows = await reader.fetch(f"{_THEIR_PUZZLES} AND id = $2", user_id, puzzle_id)
    return _puzzle(rows[0]) if rows else None


async def first_due(reader: Reader, user_id: int, answered: int) -> Puzzle | None:
    """The next puzzle: one that was missed, or else the person's costliest mistake, or else one from CPU play."""
    rows = await reader.fetch(f"{_THEIR_PUZZLES} AND due <= $2 ORDER BY due DESC, cost DESC LIMIT 1", user_id, answered)
    return _puzzle(rows[0]) if rows else None


async def solved_from_cpu_play(reader: Reader, user_id: int) -> int:
    sql = "SELECT COUNT(*) FROM puzzles WHERE user_id = $1 AND due IS NULL AND match_id IS NULL"
    return int((await reader.fetch(sql, user_id))[0][0])


async def progress(reader: Reader, user_id: int) -> Progress:
    rows = await reader.fetch("SELECT answered, run, best_run FROM learners WHERE user_id = $1", user_id)
    return Progress(*rows[0]) if rows else Progress()


async def save_answer(
    database: Database, user_id: int, puzzle: Puzzle, move: Move, due: int | None, after: Progress
) -> None:
    """Store an answer and the progress after it, unless this try has been answered already."""
    answer = "UPDATE puzzles SET tries = tries + 1, last_answer = $3, due = $4 WHERE id = $1 AND tries = $2"
    learner = _set_learner(user_id, **after._asdict())
    await database.write([(answer, (puzzle.id, puzzle.tries, str(move), due)), learner])


async def meetings(reader: Reader, user_id: int) -> list[Meetings]:
    """The person's wins and losses in quick matches on every server, by opponent and setup."""
    sql = f"""SELECT level, setup, SUM(won), COUNT(*) FILTER (WHERE won = 0) FROM {_RESULTS}
              WHERE user_id = $1 AND counted = 1 AND {mode_in([tour.MODE])} GROUP BY level, setup"""
    rows = await reader.fetch(sql, user_id)
    return [Meetings(cpu_named(level), setups.load_setup(setup), won, lost) for level, setup, won, lost in rows]


async def best_beaten(reader: Reader, user_id: int) -> Cpu | None:
    rows = await reader.fetch("SELECT best_beaten FROM learners WHERE user_id = $1 AND best_beaten != ''", user_id)
    return cpu_named(rows[0][0]) if rows else None


async def save_best_beaten(database: Database, user_id: int, cpu: Cpu) -> None:
    await database.write([_set_learner(user_id, best_beaten=cpu.value)])


def _set_learner(user_id: int, **columns: object) -> Statement:
    return upsert("learners", "user_id", list(columns)), (user_id, *columns.values())


def _played(row: Row) -> Played:
    if row["holes"] is None:
        return Played(row["match_id"], row["seat"], None)
    slips = {Slip(name): cost for name, cost in json.loads(row["slips"]).items()}
    return Played(row["match_id"], row["seat"], Judgement(json.loads(row["holes"]), slips))


def _puzzle(row: Row) -> Puzzle:
    last_answer = Move.parse(row["last_answer"]) if row["last_answer"] else None
    view = puzzles.load_position(row["position"])
    return Puzzle(row["id"], view, row["match_id"] is not None, row["tries"], last_answer)


PERSONAL = Personal(
    sections=(
        Section(
            "learners",
            "Your progress in puzzles and on the tour.",
            "SELECT * FROM learners WHERE user_id = $1",
            {
                "answered": "How many answers you have given to puzzles.",
                "run": "Your right answers in a row.",
                "best_run": "Your longest such run.",
                "best_beaten": "The strongest opponent that you have beaten on the tour.",
            },
        ),
        Section(
            "puzzles",
            "The puzzles that you have been set, and your mistakes that will be. One from CPU play has no match_id.",
            "SELECT * FROM puzzles WHERE user_id = $1",
            {
                "id": "The puzzle's id.",
                "position": "The cards that you could see, as JSON.",
                "cost": "The strokes that your mistake cost in the match, or 0.",
                "due": "It is set once you have given this many answers in all. Null if you have solved it.",
                "tries": "How often you have answered it.",
                "last_answer": "The move that you last chose.",
            },
        ),
        Section(
            "judgements",
            "The coach's judgement of your matches, from which your handicap follows.",
            "SELECT * FROM judgements WHERE match_id IN ({matches}) AND user_id + 0 = $1",
            {
                "holes": "The strokes that you gave away in each hole in which you made every move, as JSON.",
                "slips": "What each kind of mistake cost in those holes, as JSON.",
            },
            matches="SELECT match_id FROM judgements WHERE user_id = $1",
        ),
    ),
    erasure=tuple(f"DELETE FROM {table} WHERE user_id = $1" for table in ("judgements", "puzzles", "learners")),
)
