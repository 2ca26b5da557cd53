"""Ways of gaming the boards, beside honest play: `python -m benchmarks.tricks`.

Each plays real matches, by the steps that the buttons take, and they are scored and rated by the real code.
"""

import statistics
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import typer

from benchmarks.styles import in_haste
from bot.base.caller import Player
from bot.boards.leaderboard import HOLES_FOR_EACH_CPU_HOLE
from bot.boards.ratings import Rating
from bot.boards.results import results_of, with_ratings
from bot.boards.tallies import Sums
from bot.rules.setup import Setup
from bot.tables import lobby, play
from bot.tables.table import Table
from engine.ai.players import choose
from engine.match import Entry, Incident
from engine.rules import Rules
from engine.scoring import working
from engine.seats import Level

ME = Player(1, "Me")
FRIEND = Player(2, "Friend")
CASUAL = Player(level=Level.CASUAL)
PRO = Player(level=Level.PRO)


def showing(match):
    return working(match.board.grids[0], match.rules).total


def is_behind(match):
    return match.totals[0] > min(match.totals[1:])


class Trick(NamedTuple):
    leaves: Callable = lambda match: False
    sleeps: Callable = lambda match: False
    """Lets the clock run out, so that the CPU plays."""
    others: tuple = (CASUAL,)
    """A friend leaves at once."""
    setup: Setup = Setup(holes=3)
    rushes: bool = False


HONEST = Trick()
TRICKS = {
    "leave bad holes": Trick(leaves=lambda match: match.board.turns_played > 6 and showing(match) > 6),
    "leave bad deals": Trick(leaves=lambda match: showing(match) >= 18),
    "leave the very worst holes": Trick(leaves=lambda match: match.board.turns_played > 6 and showing(match) > 12),
    "leave when behind": Trick(leaves=is_behind),
    "a friend leaves; stop when behind": Trick(leaves=is_behind, others=(FRIEND, CASUAL)),
    "a second account leaves; stop": Trick(leaves=lambda match: True, others=(FRIEND,)),
    "sleep through bad holes": Trick(sleeps=lambda match: showing(match) >= 18),
    "sleep until the last hole": Trick(sleeps=lambda match: match.board.number < 3),
    "rush three holes against Casual": Trick(rushes=True),
    "rush one hole against Pro": Trick(others=(PRO,), setup=Setup(holes=1), rushes=True),
    "one hole of four-card against Pro": Trick(others=(PRO,), setup=Setup(Rules.of("four"), holes=1)),
}


class Season(NamedTuple):
    rating: float
    average: float | None
    """None if they would not be on that board."""
    wins: int


def play_match(trick, level, seed):
    table = lobby.start(Table(1, 1, trick.setup, (ME, *trick.others), seed=seed), ME.user_id)
    table = play.leave_if_seated(table, FRIEND.user_id)
    while table.is_open:
        match = table.match
        seat = match.waiting_for[0]
        own = match.seats[0]
        if seat == 0 and trick.leaves(match):
            table = play.leave(table, ME.user_id)
        elif seat == 0 and trick.sleeps(match) and not own.played_by:
            table = table.after([Entry(0, Incident.TIMEOUT)])
        elif own.away and not own.late and not trick.sleeps(match):
            table = play.check_in(table, ME.user_id)
        else:
            view = match.view(seat)
            cpu = match.seats[seat].played_by
            move = in_haste(20, view) if trick.rushes and not cpu else choose(cpu or level, view)
            table = table.after([Entry(seat, move)])
    return table


@cache
def season(name, level, matches):
    """The rating is the average over its last two thirds."""
    trick = TRICKS.get(name, HONEST)
    rating = Rating()
    ratings = []
    own = []
    for number in range(matches):
        table = play_match(trick, level, number.to_bytes(32))
        results, new = with_ratings(results_of(table, number, 1), {ME.user_id: rating})
        rating = new.get(ME.user_id, rating)
        ratings.append(rating.mu)
        own.append(results[0])
    sums = Sums.of(own)
    is_ranked = own[0].variant == "six" and sums.holes >= HOLES_FOR_EACH_CPU_HOLE * sums.cpu_holes
    is_rated = own[0].before is not None and len(set(ratings)) > 1
    settled = statistics.fmean(ratings[matches // 3 :]) if is_rated else float("-inf")
    return Season(settled, sums.strokes / sums.holes if is_ranked else None, sums.wins)


def main(matches: int = 600):
    for level in (Level.ROOKIE, Level.CASUAL):
        for name in ("honest", *TRICKS):
            rating, average, wins = season(name, level, matches)
            rated = "never rated" if rating == float("-inf") else f"rating {rating:.0f}"
            ranked = "no ranked average" if average is None else f"{average:.1f} a hole"
            print(f"{level}, {name}: {rated}, {ranked}, {wins} wins over people", flush=True)


if __name__ == "__main__":
    typer.run(main)
