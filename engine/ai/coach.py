"""Hints and reviews: the pro's judgement, in strokes, of what a seat had seen by then."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.ai import casual, pro
from engine.ai.counting import card_spread
from engine.ai.facts import Facts, Glance, Play
from engine.ai.luck import luck_of_deal, luck_of_move
from engine.ai.reasons import explain
from engine.ai.why import Why
from engine.board import View
from engine.match import Entry, Match
from engine.moves import PUT_BACK, TAKE, Move, swap

__all__ = [
    "BestMove",
    "Decision",
    "Hint",
    "Mistake",
    "Review",
    "Why",
    "best_move",
    "cost",
    "decisions",
    "hint",
    "hint_in_play",
    "review",
    "verdict",
]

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
    """The best move, with the reason why it beats the one that was played."""
    cost: float


class BestMove(NamedTuple):
    view: View
    played: Hint
    """The move that was played, with the reason why it beats Casual's."""
    gain: float


class Decision(NamedTuple):
    view: View
    move: Move
    is_own: bool
    """Whether the person made the move, and not a CPU player for them."""


class Review(NamedTuple):
    decisions: int
    given_away: float
    costliest: tuple[Mistake, ...]
    luck: float
    """Strokes by which the seat's own cards helped it, or hurt it if negative. Zero on average."""


def hint(view: View) -> Hint:
    """The plainest of the best moves in `view.choices`, which must not be empty."""
    return _Judgement(view).hint()


def hint_in_play(match: Match, seat: int) -> Hint:
    """A hint that is safe to show. It goes by every card that the seat has seen, but tells of none that is covered."""
    memory = match.memory(seat)
    advice = hint(memory)
    if memory.grid == match.view(seat).grid:
        return advice
    return Hint(advice.move, Why.FROM_MEMORY, 0.0, Facts(advice.facts.place))


def review(start: Match, entries: Sequence[Entry], seat: int) -> Review:
    """Judges the moves that the person in this seat made themselves, wherever they had a choice."""
    costed = [(cost(view, move), view, move) for view, move, is_own in decisions(start, entries, seat) if is_own]
    worst = sorted(costed, key=lambda each: -each[0])[:MISTAKES_SHOWN]
    costliest = tuple(verdict(view, move) for strokes, view, move in worst if strokes >= TRIVIAL)
    return Review(len(costed), sum(strokes for strokes, _, _ in costed), costliest, _luck(start, entries, seat))


def best_move(start: Match, entries: Sequence[Entry], seat: int) -> BestMove | None:
    """Of a person's right moves, the one that gained most over Casual's."""
    found = []
    for view, move, is_own in decisions(start, entries, seat):
        if is_own and (casuals := casual.choose(view)) != move:
            judged = _Judgement(view)
            if move in judged.equals and judged.cost(casuals) >= TRIVIAL:
                found.append(BestMove(view, judged.hint(judged.play(casuals), move), judged.cost(casuals)))
    return max(found, key=lambda best: best.gain, default=None)


def decisions(start: Match, entries: Sequence[Entry], seat: int) -> list[Decision]:
    """Each move of a seat that had a choice. A take that was put back is none."""
    found: list[Decision] = []
    for before, (mover, act), _ in start.steps(entries):
        if mover != seat or not isinstance(act, Move):
            continue
        view = before.memory(seat)
        if act == PUT_BACK:
            found = [decision for decision in found if not _just_before(decision.view, view)]
        elif len(view.choices) > 1:
            found.append(Decision(view, act, is_own=not before.seats[seat].played_by))
    return found


def cost(view: View, move: Move) -> float:
    """The strokes that a move gives away."""
    return _Judgement(view).cost(move)


def verdict(view: View, move: Move) -> Mistake:
    """Judge one move. If it is as good as any, it costs 0, and the hint is for that very move."""
    judged = _Judgement(view)
    if move in judged.equals:
        return Mistake(view, move, judged.hint(equal=move), 0.0)
    return Mistake(view, move, judged.hint(judged.play(move)), judged.cost(move))


def _luck(start: Match, entries: Sequence[Entry], seat: int) -> float:
    luck = 0.0
    dealt = 0
    for before, (mover, act), _ in start.steps(entries):
        if not isinstance(act, Move):
            continue
        if before.board.number > dealt:
            dealt = before.board.number
            luck += luck_of_deal(before.hole, seat)
        luck += luck_of_move(before.hole, mover, act, seat)
    return luck


class _Judgement:
    """The forecast of each choice, those that it cannot tell from the best, and the plainest of these."""

    def __init__(self, view: View) -> None:
        margins = pro.remembered_margins(view)
        self.glance = Glance(view)
        self.error = ERROR * card_spread(view.board.rules)
        self.worth = pro.appraise(view, margins)
        self.swaps = {swap(place): float(margins[pro.ON_OFFER, place]) for place in view.board.replaceable(view.seat)}
        self.equals = self._equals(self.worth)
        self.best = self.play(self._plainest(self.worth))

    def play(self, move: Move) -> Play:
        """A move with its place. A take gets the place that the next hint will give."""
        return Play(move, self._plainest(self.swaps).place if move == TAKE else move.place)

    def cost(self, move: Move) -> float:
        return 0.0 if move in self.equals else self.worth[self.best.move] - self.worth[move]

    def hint(self, played: Play | None = None, equal: Move | None = None) -> Hint:
        """The hint for the plainest of the best moves, or for an `equal` of it."""
        glance = self.glance
        best = self.play(equal) if equal else self.best
        others = [self.play(move) for move in self.worth if not glance.are_alike(self.play(move), best)]
        lead = self.worth[best.move] - max((self.worth[other.move] for other in others), default=self.worth[best.move])
        worse = [other for other in others if other.move not in self.equals]
        other = played or max(worse or others, key=glance.plainness, default=best)
        why = explain(glance, best, other, is_hint=not played)
        if why is Why.FORECAST and not (played or worse):  # No move is worse, so there is none to tell it from.
            other = best
            why = explain(glance, best, other, is_hint=True)
        return Hint(best.move, why, lead if lead > self.error else 0.0, glance.facts(best, other))

    def _equals(self, worth: dict[Move, float]) -> list[Move]:
        return [move for move in worth if worth[move] >= max(worth.values()) - self.error]

    def _plainest(self, worth: dict[Move, float]) -> Move:
        plainness = {move: self.glance.plainness(self.glance.at_first_sight(move)) for move in self._equals(worth)}
        plainest = [move for move in plainness if plainness[move] == max(plainness.values())]
        return next(move for move in plainest if worth[move] > max(map(worth.__getitem__, plainest)) - SAME_WORTH)


def _just_before(earlier: View, later: View) -> bool:
    return (earlier.board.number, earlier.board.step + 1) == (later.board.number, later.board.step)
