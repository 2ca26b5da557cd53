"""Hints and reviews: the pro's judgement, in strokes, of what a seat could see at the time."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.ai import pro
from engine.ai.counting import card_spread
from engine.ai.facts import Facts, Glance, Play
from engine.ai.luck import luck_of_deal, luck_of_move
from engine.ai.reasons import explain
from engine.ai.why import Why
from engine.board import View
from engine.match import Entry, Match
from engine.moves import PUT_BACK, TAKE, Move, swap

__all__ = ["Hint", "Mistake", "Review", "Why", "hint", "review"]

ERROR = 0.075
"""Forecasts this close cannot be told apart. In card spreads: about 0.3 strokes with the standard values."""
SAME_WORTH = 0.001
"""Moves this close are one move in two guises, such as swaps for either card of an unseen column."""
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
    return _Judgement(view).hint()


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
    judged = _Judgement(view)
    cost = 0.0 if move in judged.equals else judged.worth[judged.best.move] - judged.worth[move]
    return Mistake(view, move, judged.hint(judged.play(move)), cost)


class _Judgement:
    """The forecast of each choice, those that it cannot tell from the best, and the plainest of these."""

    def __init__(self, view: View) -> None:
        margins = pro.forecast(view).margins
        self.glance, self.error = Glance(view), ERROR * card_spread(view.board.rules)
        self.worth = pro.appraise(view, margins)
        self.swaps = {swap(place): float(margins[pro.ON_OFFER, place]) for place in range(len(view.grid))}
        self.equals = self._equals(self.worth)
        self.best = self.play(self._plainest(self.worth))

    def play(self, move: Move) -> Play:
        """A take goes where the next hint will say."""
        return Play(move, self._plainest(self.swaps).place if move == TAKE else move.place)

    def hint(self, played: Play | None = None) -> Hint:
        glance, best = self.glance, self.best
        rest = [worth for move, worth in self.worth.items() if not glance.are_alike(self.play(move), best)]
        lead = self.worth[best.move] - max(rest, default=self.worth[best.move])
        why = explain(glance.view, best.move, best.place, played)
        return Hint(
            best.move, why, lead if lead > self.error else 0.0, glance.facts(best, played or glance.rival_to(best))
        )

    def _equals(self, worth: dict[Move, float]) -> list[Move]:
        return [move for move in worth if worth[move] >= max(worth.values()) - self.error]

    def _plainest(self, worth: dict[Move, float]) -> Move:
        plainness = {move: self.glance.plainness(self.glance.at_first_sight(move)) for move in self._equals(worth)}
        plainest = [move for move in plainness if plainness[move] == max(plainness.values())]
        return next(move for move in plainest if worth[move] > max(map(worth.__getitem__, plainest)) - SAME_WORTH)


def _just_before(earlier: View, later: View) -> bool:
    return (earlier.board.number, earlier.board.step + 1) == (later.board.number, later.board.step)
