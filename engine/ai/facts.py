"""What a careful player could work out about a move, by counting cards and without looking ahead."""

import math
from typing import NamedTuple

from engine.ai.counting import Floats, odds_of, unseen_counts
from engine.ai.expectation import estimate_table
from engine.ai.horizon import rivals_still_to_play
from engine.board import View
from engine.cards import Card, Grid
from engine.hole import replaced
from engine.moves import DISCARD, DRAW, KNOCK, PASS, TAKE, Action, Move
from engine.scoring import columns, leaves, lines, working

TRIFLE = 0.25
"""Strokes that are too few to swap a card for, or to talk about."""
LITTLE_TO_GAIN = 2.0
"""When a draw saves fewer strokes than this, knocking comes to mind."""


class Play(NamedTuple):
    """A move, and the place where it, or the swap that follows a take, puts or turns up a card."""

    move: Move
    place: int | None = None

    @property
    def swaps(self) -> bool:
        return self.move.action in (Action.SWAP, Action.TAKE)


class Facts(NamedTuple):
    """Figures on a play, and another that it is compared with. Scores are expected ones, at the unseen cards' odds."""

    place: int | None = None
    other: Play = Play(DRAW)
    score: float = 0.0
    """Our score, as it stands."""
    rival: float = 0.0
    """The lowest of the others' scores, as they stand."""
    average: float = 0.0
    """The average value of the unseen cards."""
    saves: float = 0.0
    """What the play takes off our score. For a draw, the average."""
    other_saves: float = 0.0
    best_swap: float = 0.0
    """The most that the card on offer saves in any place. It is the card in hand, or else the top discard."""
    matches: int = 0
    """Unseen cards of the rank on offer."""
    old_matches: int = 0
    """Unseen cards of the rank that we can see in the play's place."""
    kept: Card | None = None
    """The card that the other play would leave on the pile, if we know it."""
    kept_matches: int = 0
    gift: float = 0.0
    """What that card would save the next player."""
    partner: Card | None = None
    """A card that we can see in the column that the other play touches, besides the one that it touches."""
    kind_bonus: int = 0
    """Our bonus for cards of a kind, after the play."""


class Glance:
    """Works out the facts of any play in one view."""

    def __init__(self, view: View) -> None:
        board = view.board
        self.view = view
        self.card = view.held or board.discards[-1]
        self.unseen = unseen_counts(view)
        self.odds = odds_of(self.unseen)
        self.average = float(self.odds @ board.rules.values)
        self.face_down = board.face_down(view.seat)
        self.found = estimate_table(view, self.odds)
        self.is_last_turn = rivals_still_to_play(view) is not None

    def at_first_sight(self, move: Move) -> Play:
        """A move with its place. A take gets the place where it saves the most."""
        return Play(move, int(self.found.gains[0, self.card.rank].round(6).argmax()) if move == TAKE else move.place)

    def facts(self, play: Play, other: Play) -> Facts:
        old = self.old(play)
        kept = self.discard(other)
        return Facts(
            play.place,
            other,
            score=float(self.found.scores[0]),
            rival=float(self.found.scores[1:].min()),
            average=self.average,
            saves=self.saves(play),
            other_saves=self.saves(other),
            best_swap=float(self.found.gains[0, self.card.rank].max()),
            matches=self._matches(self.card),
            old_matches=self._matches(old),
            kept=kept,
            kept_matches=self._matches(kept),
            gift=self.gift(other) if kept else 0.0,
            partner=None if other.place is None else next(filter(None, self.neighbours(other.place)[0]), None),
            kind_bonus=working(self.grid_after(play), self.view.board.rules).bonus,
        )

    def saves(self, play: Play) -> float:
        if play.swaps:
            return float(self.found.gains[0, self.card.rank, play.place])
        return float(self.found.best_gains()[0] @ self.odds) if play.move == DRAW else 0.0

    def old(self, play: Play) -> Card | None:
        """The card in a play's place, if we know it."""
        return None if play.place is None else self.view.grid[play.place] or None

    def unseen_below(self, value: float) -> int:
        """How many unseen cards count less than this."""
        return sum(int(self.unseen[rank]) for rank, each in enumerate(self.view.board.rules.values) if each < value)

    def discard(self, play: Play) -> Card | None:
        """The card that a play leaves on top of the pile, if we know it."""
        if play.swaps and play.place is not None:
            return self.card if self._clears(play.place) else self.old(play)
        return self.card if play.move in (DISCARD, PASS) else None

    def _clears(self, place: int) -> bool:
        """Whether the card on offer, put in this place, would send its column to the pile."""
        board, seat, *_ = self.view
        across = board.rules.variant.columns
        grid = replaced(board.grids[seat], place, self.card if board.lies_face_up(seat, place) else None)
        return leaves(grid[place % across :: across], board.rules)

    def grid_after(self, play: Play) -> Grid:
        return (
            replaced(self.view.grid, play.place, self.card) if play.swaps and play.place is not None else self.view.grid
        )

    def gift(self, play: Play) -> float:
        """What a play's discard would save the next player. An unknown one counts at its odds."""
        rules = self.view.board.rules
        ends_the_hole = rivals_still_to_play(self.view) == 0 or (self.goes_out(play) and not rules.last_turn)
        if ends_the_hole or rules.hides_swaps:
            return 0.0
        by_rank: Floats = self.found.best_gains()[1]
        return float(by_rank[card.rank] if (card := self.discard(play)) else by_rank @ self.odds)

    def is_thrown_out(self, like: Card) -> bool:
        """Whether the player before us, whose cards we can see, has no use for this rank."""
        return not self.view.board.rules.hides_swaps and self.found.best_gains()[-1, like.rank] < TRIFLE

    def turns_up(self, play: Play) -> bool:
        rules = self.view.board.rules
        if play.move == DISCARD:
            return not rules.may_skip_flip(len(self.face_down))
        return play.place in self.face_down and not (play.swaps and rules.hides_swaps)

    def goes_out(self, play: Play) -> bool:
        if play.move == KNOCK:
            return True
        return self.view.board.out is None and len(self.face_down) == 1 and self.turns_up(play)

    def neighbours(self, place: int) -> list[list[Card | None]]:
        """The other cards of each line through a place, the column first."""
        rules = self.view.board.rules
        through = [line for line in lines(rules) or columns(rules) if place in line]
        return [[self.view.grid[other] or None for other in line if other != place] for line in through]

    def are_alike(self, one: Play, other: Play) -> bool:
        """Whether they are one play in two guises, such as swaps for either card of an unseen column."""
        return self._likeness(one) == self._likeness(other)

    def plainness(self, play: Play) -> float:
        """Highest for what a sensible beginner would do: save the most, but touch nothing for a trifle."""
        if play.move.action in (Action.FLIP, Action.PEEK) and play.place is not None:
            return TRIFLE / 10 / (1 + sum(map(bool, self.neighbours(play.place)[0])))
        if play.move == KNOCK:
            return TRIFLE if self.saves(Play(DRAW)) < LITTLE_TO_GAIN else -math.inf
        return round(self.saves(play), 6) - (TRIFLE if play.swaps else 0)

    def _likeness(self, play: Play) -> object:
        if play.place is None:
            return play.move
        old = self.old(play)
        changes_nothing = play.move.action is Action.SWAP and old and old.rank is self.card.rank
        rules = self.view.board.rules
        if changes_nothing and rules.flip_on_discard == "no" and not self.turns_up(play):
            return DISCARD
        around = sorted(sorted(card.rank if card else -1 for card in line) for line in self.neighbours(play.place))
        return play.move.action, old and old.rank, self.turns_up(play), around if lines(rules) else None

    def _matches(self, card: Card | None) -> int:
        return int(self.unseen[card.rank]) if card else 0
