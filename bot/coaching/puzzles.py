"""What makes a position a puzzle, when a missed one comes back, and positions from CPU play."""

import json
import random
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from engine.ai import casual, coach, planner, pro
from engine.ai.coach import Hint, Why
from engine.ai.facts import TRIFLE, Glance
from engine.board import Board, Phase, View
from engine.hole import Hole
from engine.moves import DRAW, Move
from engine.notation import format_grid, parse_card, parse_cards, parse_grid
from engine.rules import Rules
from engine.shuffle import SEED_BYTES

LEAD = 1.3
"""Strokes by which the forecast must favour the answer: one, and its own error."""
EARLY_LEAD = 2.3
"""The lead needed with most of the grid face down, where play-outs show that the forecast errs by about a stroke."""
EASY_LEAD = 3.0
EASY_ONES = 5
MIDDLING_ONES = 10
MOST_TEMPTING = 7
"""The highest discard that is worth a puzzle about drawing. Nobody needs one to leave a higher card on the pile."""
COMES_BACK_AFTER = 5
"""How many other puzzles come before a missed one returns, for each time that it was missed."""

_TEACH_NOTHING = {Why.FORECAST, Why.CUTS_LOSSES, Why.LEAST_HARM, Why.SAVES_A_TRIFLE, Why.STOCK_IS_AS_GOOD}


class Difficulty(Enum):
    EASY = auto()
    """Casual finds the answer, and it is far ahead."""
    MIDDLING = auto()
    """Casual finds the answer."""
    HARD = auto()


class Puzzle(NamedTuple):
    id: int
    view: View
    is_own: bool
    """It is from one of the person's matches."""
    tries: int = 0
    last_answer: Move | None = None


class Progress(NamedTuple):
    answered: int = 0
    run: int = 0
    best_run: int = 0

    def after(self, *, is_right: bool) -> "Progress":
        run = self.run + 1 if is_right else 0
        return Progress(self.answered + 1, run, max(run, self.best_run))


def answer_to(view: View) -> Hint | None:
    """The right move, or None if the position is no puzzle."""
    if view.board.phase not in (Phase.CHOOSING, Phase.DRAWN, Phase.TAKEN):
        return None
    hint = coach.hint(view)
    is_early = 2 * view.grid.count(None) > len(view.grid)
    is_clear = hint.worth >= (EARLY_LEAD if is_early else LEAD) and _planner_agrees(view, hint.move)
    return hint if is_clear and hint.why not in _TEACH_NOTHING else None


def due_again(progress: Progress, misses: int) -> int:
    """The number of answers after which a puzzle that has just been missed comes back."""
    return progress.answered + COMES_BACK_AFTER * misses


def difficulty_after(solved: int) -> Difficulty:
    """The difficulty for someone who has solved this many puzzles from CPU play."""
    if solved < EASY_ONES:
        return Difficulty.EASY
    return Difficulty.MIDDLING if solved < EASY_ONES + MIDDLING_ONES else Difficulty.HARD


def difficulty_of(view: View, answer: Hint) -> Difficulty:
    if coach.cost(view, casual.choose(view)):
        return Difficulty.HARD
    return Difficulty.EASY if answer.worth >= EASY_LEAD else Difficulty.MIDDLING


def from_cpu_play(difficulty: Difficulty, rng: random.Random) -> View:
    """Find a puzzle in CPU play. Each reason in a hole is equally likely, or nearly every answer would be to draw."""
    while True:
        by_reason = {}
        for view, move in _turns_of_a_hole(rng):
            answer = answer_to(view) if _is_promising(view, move, difficulty) else None
            if answer and difficulty_of(view, answer) is difficulty:
                by_reason[answer.why] = view
        if by_reason:
            return rng.choice(list(by_reason.values()))


def dump_position(view: View) -> str:
    """A position as JSON. It must be standard six-card, at the start of a turn or with a card in hand."""
    board = view.board
    position = {
        "grids": [format_grid(grid, board.rules.variant.columns) for grid in board.grids],
        "seat": view.seat,
        "discards": " ".join(map(str, board.discards)),
        "stock": board.stock,
        "drawn": view.held and str(view.held),
        "is_taken": board.taken is not None,
        "out": board.out,
        "turns_played": board.turns_played,
    }
    return json.dumps(position, ensure_ascii=False)


def load_position(text: str) -> View:
    position = json.loads(text)
    seat = position["seat"]
    held = parse_card(position["drawn"]) if position["drawn"] else None
    taken = held if position.get("is_taken") else None
    with_a_card = Phase.TAKEN if taken else Phase.DRAWN
    board = Board(
        Rules(),
        grids=tuple(map(parse_grid, position["grids"])),
        discards=parse_cards(position["discards"]),
        stock=position["stock"],
        phase=with_a_card if held else Phase.CHOOSING,
        turn=seat,
        taken=taken,
        out=position["out"],
        turns_played=position["turns_played"],
    )
    return View(board, seat, board.grids[seat], held)


def _planner_agrees(view: View, answer: Move) -> bool:
    """Whether the planner favours the answer too, as Pro's network is now and then wrong by two or three strokes."""
    worth = pro.appraise(view, planner.forecast(view).margins)
    glance = Glance(view)
    play = glance.at_first_sight(answer)
    others = [worth[move] for move in worth if not glance.are_alike(glance.at_first_sight(move), play)]
    return worth[answer] - max(others) > TRIFLE


def _is_promising(view: View, move: Move, difficulty: Difficulty) -> bool:
    """Whether Pro's move may make a puzzle. This quick look spares the coach most positions."""
    if move == DRAW and view.board.rules.values[view.board.discards[-1].rank] > MOST_TEMPTING:
        return False
    return (casual.choose(view) != move) == (difficulty is Difficulty.HARD)


def _turns_of_a_hole(rng: random.Random) -> Iterator[tuple[View, Move]]:
    """Play a hole of Pro against Casual, and yield each of Pro's views with its move."""
    hole = Hole.deal(Rules(), 2, rng.randbytes(SEED_BYTES), dealer=rng.randrange(2))
    while waiting := hole.board.waiting_for:
        view = hole.view(waiting[0])
        move = casual.choose(view) if view.seat else pro.choose(view)
        if view.seat == 0:
            yield view, move
        hole = hole.play(view.seat, move)
