"""Hints and reviews: the pro's judgement, in strokes, of what a seat could see at the time."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.ai import pro
from engine.ai.counting import card_spread
from engine.ai.facts import Facts, Glance, Play
from engine.ai.luck import luck_of_deal, luck_of_move
from engine.ai.reasons import Why, explain
from engine.board import View
from engine.match import Entry, Match
from engine.moves import PUT_BACK, TAKE, Move

__all__ = ["Hint", "Mistake", "Review", "Why", "hint", "review"]

ERROR = 0.075
"""Forecasts this close cannot be told apart. In card spreads: about 0.3 strokes with the standard values."""
TRIVIAL = 0.5
MISTAKES_SHOWN = 3


class Hint(NamedTuple):
    move: Move
    why: Why
    worth: float
    """Strokes better than the best move that is really different, or 0 if that is within the forecast's error."""
    facts: Facts = Facts()


class Mistake(NamedTuple):
    view: View
    played: Move
    better: Hint
    """Its reason says why it beats the move that was played."""
    cost: float


class Review(NamedTuple):
    decisions: int
    given_away: float
    costliest: tuple[Mistake, ...]
    luck: float
    """Strokes by which the seat's own cards helped it, or hurt it if negative. Zero on average."""


def hint(view: View) -> Hint:
    """The plainest of the best moves in `view.choices`, which must not be empty."""
    glance = Glance(view)
    worth = _appraise(glance)
    play = _plainest(glance, worth)
    return _hint(glance, worth, play, glance.rival_to(play))


def review(start: Match, entries: Sequence[Entry], seat: int) -> Review:
    """Judges the moves that the person in this seat made themselves, wherever they had a choice."""
    verdicts: list[Mistake] = []
    luck, dealt = 0.0, 0
    for before, (mover, act), _ in start.steps(entries):
        if not isinstance(act, Move):
            continue
        if before.board.number > dealt:
            dealt = before.board.number
            luck += luck_of_deal(before.hole, seat)
        luck += luck_of_move(before.hole, mover, act, seat)
        if mover != seat:
            continue
        view = before.view(seat)
        if act == PUT_BACK:
            verdicts = [verdict for verdict in verdicts if not _just_before(verdict.view, view)]
        elif not before.seats[seat].played_by and len(view.choices) > 1:
            verdicts.append(_verdict(view, act))
    costliest = sorted((verdict for verdict in verdicts if verdict.cost >= TRIVIAL), key=lambda verdict: -verdict.cost)
    return Review(len(verdicts), sum(verdict.cost for verdict in verdicts), tuple(costliest[:MISTAKES_SHOWN]), luck)


def _verdict(view: View, move: Move) -> Mistake:
    """A move costs nothing if it is as good as the best, for all that the forecast can tell."""
    glance = Glance(view)
    worth = _appraise(glance)
    better, played = _plainest(glance, worth), max((play for play in worth if play.move == move), key=worth.__getitem__)
    is_as_good = worth[played] >= max(worth.values()) - _error(view)
    return Mistake(view, move, _hint(glance, worth, better, played), 0.0 if is_as_good else worth[better] - worth[played])


def _appraise(glance: Glance) -> dict[Play, float]:
    margins = pro.forecast(glance.view).margins
    by_move, by_place = pro.appraise(glance.view, margins), margins[pro.ON_OFFER].tolist()
    return {play: by_place[play.place] if play.move == TAKE else by_move[play.move] for play in glance.plays}


def _plainest(glance: Glance, worth: dict[Play, float]) -> Play:
    good_enough = max(worth.values()) - _error(glance.view)
    equals = [play for play in worth if worth[play] >= good_enough]
    return max(equals, key=lambda play: (glance.plainness(play), worth[play]))


def _hint(glance: Glance, worth: dict[Play, float], play: Play, other: Play) -> Hint:
    likeness = glance.likeness(play)
    rest = [worth[each] for each in worth if each.move != play.move and glance.likeness(each) != likeness]
    lead = worth[play] - max(rest, default=worth[play])
    why = explain(glance.view, play.move, play.place, other)
    return Hint(play.move, why, lead if lead > _error(glance.view) else 0.0, glance.facts(play, other))


def _error(view: View) -> float:
    return ERROR * card_spread(view.board.rules)


def _just_before(earlier: View, later: View) -> bool:
    return (earlier.board.number, earlier.board.step + 1) == (later.board.number, later.board.step)
