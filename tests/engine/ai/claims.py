"""What each of the coach's reasons claims, worked out with none of its code, by playing the move and scoring it."""

from collections import Counter
from functools import cache, cached_property, lru_cache
from itertools import product

import numpy as np

from engine.ai.why import Why
from engine.board import Phase
from engine.cards import GAP, Card, Rank
from engine.moves import DISCARD, DRAW, KNOCK, PASS, SKIP, TAKE, Action, swap
from engine.scoring import cancels, working

SLACK = 1e-6


@lru_cache(1)
def points_by_rank(rules):
    """By rank and by the places that hold it, as bits: its points. Without wild cards, a score is the sum of these."""
    size = rules.variant.size
    holds = (np.arange(2**size)[:, None] >> np.arange(size)) & 1
    asked = {}
    for rank in rules.variant.deck.ranks:  # Ranks that cancel differ only in their values, as do those that do not.
        if cancels(rank, rules) not in asked:
            sums = [working(tuple(Card(rank) if held else None for held in row), rules) for row in holds.tolist()]
            asked[cancels(rank, rules)] = [(len(each.cancelled_places), each.bonus) for each in sums]
    cancelled, bonus = np.moveaxis([asked[cancels(rank, rules)] for rank in rules.variant.deck.ranks], -1, 0)
    return np.array(rules.values)[:, None] * (holds.sum(axis=1) - cancelled) + bonus


@lru_cache(1)
def every_score(rules):
    """The score of every grid of four cards, indexed by each of them."""
    by_line = rules.lines != "anywhere"
    scored = cache(lambda grid: sums(grid, rules).total)
    scores = [scored(grid if by_line else tuple(sorted(grid))) for grid in product(Rank, repeat=4)]
    return np.reshape(scores, (len(Rank),) * 4)


def sums(grid, rules):
    return working(tuple(Card(rank) if isinstance(rank, int) else None for rank in grid), rules)


def put(grid, place, rank):
    return (*grid[:place], rank, *grid[place + 1 :])


def ranks(grid):
    return tuple(card and card.rank for card in grid)


class Position:
    def __init__(self, hole, seat):
        self.hole = hole
        self.seat = seat
        self.view = hole.memory(seat)
        board = self.board = hole.board
        self.rules = board.rules
        self.grid = ranks(self.view.grid)
        self.card = (self.view.held or board.discards[-1]).rank
        self.others = [ranks(board.grids[(seat + step) % board.seats]) for step in range(1, board.seats)]
        seen = Counter([*self.grid, *sum(self.others, ()), *ranks([*board.discards, self.view.held])])
        self.unseen = Counter(ranks(self.rules.pack(board.seats))) - seen
        self.ranks = self.rules.variant.deck.ranks
        self.odds = np.array([self.unseen[rank] for rank in self.ranks]) / self.unseen.total()
        self.average = self.odds @ self.rules.values
        self.score = self.expected(self.grid)
        self.is_last_turn = board.out is not None or board.rounds_left == 1
        self.savings = cache(self._savings)

    def expected(self, grid):
        chances = [self._chances(held) for held in grid]
        if self.rules.wild:
            return every_score(self.rules) @ chances[3] @ chances[2] @ chances[1] @ chances[0]
        return self._by_rank(chances).sum()

    def _chances(self, held):
        return self.odds if held is None else np.array([rank is held for rank in self.ranks])

    def _by_rank(self, chances):
        """What each rank should score, from the chance that it is in each place."""
        points = points_by_rank(self.rules)
        for chance in chances:
            points = points[:, ::2] + chance[:, None] * (points[:, 1::2] - points[:, ::2])
        return points[:, 0]

    def _savings(self, grid):
        """By rank and place."""
        chances = [self._chances(held) for held in grid]
        now = self.expected(grid)
        if self.rules.wild:
            return np.array([[now - self.expected(put(grid, place, rank)) for place in range(4)] for rank in Rank])
        found = []
        for place in range(len(grid)):
            without, with_it = (self._by_rank(put(chances, place, np.full(len(self.ranks), sure))) for sure in (0, 1))
            found.append(now - (without.sum() - without + with_it))
        return np.transpose(found)

    def use_for(self, grid, rank, step):
        """What a card would save the seat that is so many after ours."""
        return max(0, *self.swaps(grid, rank, step))

    def swaps(self, grid, rank, step=0):
        public = self.board.grids[(self.seat + step) % self.board.seats]
        is_locked = self.rules.swaps == "locked"
        allowed = [card is None or (card is not GAP and not is_locked) for card in public]
        return [saving for saving, may in zip(self.savings(grid)[rank], allowed, strict=True) if may] or [0]

    def cancelled(self, grid, rank):
        return sum(grid[place] is rank for place in sums(grid, self.rules).cancelled_places)

    def bonus(self, grid):
        return sums(grid, self.rules).bonus

    def counts(self, grid, place):
        with_it, without = (len(sums(each, self.rules).cancelled_places) for each in (grid, put(grid, place, None)))
        return with_it == without

    def one_more_cancels(self, grid, place):
        rank = grid[place]
        can = any(not self.counts(put(grid, other, rank), place) for other in self.board.replaceable(self.seat))
        return can and self.counts(grid, place) and self.unseen[rank] > 0 and not self.is_last_turn

    @cached_property
    def best_swap(self):
        return max(self.swaps(self.grid, self.card))

    @cached_property
    def rival(self):
        return min(map(self.expected, self.others))


class Outcome:
    """A move, played on the real hole until the turn ends or there is more to choose."""

    def __init__(self, at, move, place):
        self.at = at
        self.move = move
        self.place = place
        self.swaps = move.action in (Action.SWAP, Action.TAKE)
        hole = at.hole.play(at.seat, move)
        if move == TAKE:
            hole = hole.play(at.seat, swap(place))
        if move == DISCARD and hole.board.phase is Phase.FLIPPING and SKIP not in hole.view(at.seat).choices:
            hole = hole.play(at.seat, hole.view(at.seat).choices[0])
        self.goes_out = at.board.out is None and hole.board.out == at.seat
        self.turns_up = len(hole.board.face_down(at.seat)) < len(at.board.face_down(at.seat))
        self.next_player_moves = hole.board.phase is not Phase.OVER
        self.grid = put(at.grid, place, at.card) if self.swaps else at.grid
        self.old = None if place is None else at.grid[place]
        self.thrown = self.old if self.swaps else at.card if move in (DISCARD, PASS) else None
        if self.swaps and hole.cards[at.seat][place] is GAP:
            self.thrown = at.card

    @cached_property
    def saves(self):
        at = self.at
        if self.move == DRAW:
            return sum(at.odds[rank] * at.use_for(at.grid, rank, 0) for rank in at.unseen)
        return at.score - at.expected(self.grid)

    @cached_property
    def gift(self):
        at = self.at
        if self.thrown is not None:
            return at.use_for(at.others[0], self.thrown, 1)
        return sum(at.odds[rank] * at.use_for(at.others[0], rank, 1) for rank in at.unseen)


def holds(why, at, play, other):
    """Whether the reason is true of a play, compared with another."""
    rules = at.rules
    value = at.rules.values[at.card]
    move = play.move
    open_hands = rules.swaps in ("up", "locked")
    is_flip = move.action in (Action.FLIP, Action.PEEK)
    goes_out = play.goes_out and not other.goes_out and not at.is_last_turn
    stays_in = other.goes_out and not play.goes_out and not at.is_last_turn
    new_counts = play.swaps and at.counts(play.grid, play.place)
    both_count = new_counts and at.counts(at.grid, play.place)
    old_value = at.average if play.old is None else rules.values[play.old]
    makes_set = at.cancelled(play.grid, at.card) > at.cancelled(at.grid, at.card)
    plays_on = not (at.is_last_turn or play.goes_out)
    may_pair = plays_on and play.swaps and play.old is not at.card and at.one_more_cancels(play.grid, play.place)
    may_match = may_pair and both_count and value >= old_value
    columns = rules.variant.columns
    column = at.grid[play.place % columns :: columns] if is_flip else ()
    claims = {
        Why.GOES_OUT: lambda: goes_out and open_hands and at.score - play.saves < at.rival - 1 + SLACK,
        Why.CUTS_LOSSES: lambda: goes_out and open_hands and at.score - play.saves > at.rival - 1 - SLACK,
        Why.EARNS_BONUS: lambda: goes_out and rules.going_out_bonus < 0,
        Why.KNOCKS: lambda: goes_out and not open_hands,
        Why.MAKES_FOUR: lambda: at.bonus(play.grid) < at.bonus(at.grid),
        Why.MAKES_SET: lambda: makes_set and value >= 0 and play.saves > 0,
        Why.CANCELS_MINUS_CARDS: lambda: makes_set and value < 0 and play.saves > 0,
        Why.BUILDS_SET: lambda: may_pair and rules.variant.rows > 2,
        Why.STAYS_IN: lambda: stays_in and other.turns_up and at.score - other.saves > at.rival - 1 - SLACK,
        Why.WIDENS_LEAD: lambda: stays_in and other.turns_up and at.score - other.saves < at.rival,
        Why.TOO_SOON_TO_KNOCK: lambda: stays_in and other.move == KNOCK and play.saves > 0,
        Why.DENIES_NEXT_PLAYER: lambda: (
            open_hands and other.next_player_moves and other.thrown is not None and other.gift > play.gift + 1
        ),
        Why.KEEPS_FOR_SET: lambda: (
            plays_on
            and play.grid[other.place] is other.thrown is not play.thrown
            and at.one_more_cancels(play.grid, other.place)
        ),
        Why.LEAVES_ROOM: lambda: other.swaps and other.old is None and _may_cancel_column(at, play.grid, other.place),
        Why.SAVES_MORE: lambda: play.saves > other.saves + 0.1,
        Why.HIGHER_CARD: lambda: (
            play.swaps and other.swaps and None not in (play.old, other.old) and old_value > rules.values[other.old]
        ),
        Why.KEEPS_MINUS_CARDS: lambda: (
            value < 0 and at.cancelled(other.grid, at.card) > at.cancelled(play.grid, at.card)
        ),
        Why.ROOM_TO_PAIR: lambda: may_pair and _has_room(at, play),
        Why.NO_ROOM_TO_PAIR: lambda: move == DISCARD and other.swaps and not _has_room(at, other),
        Why.SPOILS_NO_SET: lambda: play.swaps and len(set(at.grid[play.place % columns :: columns]) - {None}) > 1,
        Why.KEEPS_CARDS_DOWN: lambda: other.turns_up and not play.turns_up and plays_on,
        Why.MAY_PAIR: lambda: may_pair,
        Why.HIGH_BUT_MAY_PAIR: lambda: may_pair and play.old is None and value > at.average,
        Why.PLAYS_FOR_PAIR: lambda: may_match and at.unseen[at.card] > at.unseen[play.old],
        Why.MAY_BE_THROWN: lambda: may_match and open_hands and at.use_for(at.others[-1], at.card, -1) < 0.5,
        Why.REPLACES_UNKNOWN: lambda: new_counts and play.old is None and value < at.average and play.saves > 0,
        Why.LOWER_CARD: lambda: both_count and play.old is not None and value < old_value and play.saves > 0,
        Why.FREES_MINUS_CARD: lambda: play.swaps and not at.counts(at.grid, play.place) and old_value < 0 < play.saves,
        Why.BETTER_CHANCES: lambda: both_count and value >= old_value and play.saves > 0,
        Why.LEAST_HARM: lambda: at.board.phase is Phase.TAKEN and at.best_swap - SLACK <= play.saves <= SLACK,
        Why.STOCK_IS_BETTER: lambda: move == DRAW and play.saves > max(at.best_swap, 0),
        Why.STOCK_IS_AS_GOOD: lambda: move == DRAW and abs(play.saves - at.best_swap) < 0.5,
        Why.WORTH_A_DRAW: lambda: move == DRAW and play.saves > 0,
        Why.NO_GOOD_PLACE: lambda: move == DISCARD and at.best_swap < SLACK,
        Why.SAVES_A_TRIFLE: lambda: move == DISCARD and at.best_swap < 0.5,
        Why.ANY_CARD: lambda: (
            is_flip
            and all(
                each.action is move.action and np.isclose(_if_seen(at, each.place), _if_seen(at, play.place)).all()
                for each in at.view.choices
            )
        ),
        Why.LEARNS_MOST: lambda: is_flip and set(column) == {None} and not at.is_last_turn,
        Why.MAY_MATCH: lambda: is_flip and _may_cancel_column(at, at.grid, play.place) and _costs(at, column),
        Why.SHOWS_A_CARD: lambda: is_flip and plays_on and play.old is None,
        Why.NOTHING_TO_GAIN: lambda: (is_flip or move == SKIP) and at.is_last_turn,
        Why.NO_CHOICE: lambda: at.view.choices == [move],
        Why.GAINS_LATER: lambda: play.saves < other.saves + 0.5 and not at.is_last_turn,
        Why.HIGH_CARD_CAN_WAIT: lambda: (
            plays_on and play.turns_up and other.swaps and not other.turns_up and other.thrown is other.old is not None
        ),
        Why.LOOKS_FIRST: lambda: plays_on and move == DISCARD and play.turns_up and other.swaps and other.old is None,
        Why.KEEPS_COLUMN_OPEN: lambda: plays_on and _mixes_a_column(at, other) and not _mixes_a_column(at, play),
        Why.MAY_START_SET: lambda: is_flip and play.old is None and plays_on and _could_be_a_set(at, column),
        Why.ROOM_FOR_SET: lambda: (
            plays_on and play.swaps and _could_be_a_set(at, play.grid[play.place % columns :: columns])
        ),
        Why.HARDER_TO_IMPROVE: lambda: (
            plays_on
            and play.swaps
            and other.swaps
            and play.old is not None
            and value < old_value
            and _lower_than(at, play.old) < _lower_than(at, other.old)
        ),
        Why.LOWER_MAY_COME: lambda: plays_on and move == DRAW and other.move == TAKE and _lower_than(at, at.card) > 0,
        Why.FORECAST: lambda: True,
    }
    return claims[why]()


def is_as_true_of_other(why, at, play, other):
    """Whether a reader could give the reason's words, as they stand, for the other play."""
    if why is Why.FORECAST or (play.move, play.place) == (
        other.move,
        other.place,
    ):  # No claim, or no move that is really different.
        return False
    at_face_value = {
        Why.GAINS_LATER: False,  # It speaks of the forecast, in which only one of two plays can lead.
        Why.REPLACES_UNKNOWN: other.swaps and other.old is None,
        Why.LOWER_CARD: other.swaps and other.old is not None and at.rules.values[other.old] > at.rules.values[at.card],
        Why.PLAYS_FOR_PAIR: other.swaps and other.old is play.old,
        Why.MAY_BE_THROWN: holds(Why.MAY_PAIR, at, other, play),
        Why.HIGH_BUT_MAY_PAIR: holds(Why.MAY_PAIR, at, other, play),
    }
    if why in at_face_value:
        return at_face_value[why]
    if why in (Why.KEEPS_FOR_SET, Why.LEAVES_ROOM):
        return not other.swaps
    return holds(why, at, other, play)


def _may_cancel_column(at, grid, place):
    columns = at.rules.variant.columns
    column = grid[place % columns :: columns]
    seen = set(column) - {None}
    if grid[place] is not None or column.count(None) > 1 or len(seen) > 1:
        return False
    return any(at.unseen[rank] and not at.counts(put(grid, place, rank), place) for rank in seen)


def _if_seen(at, place):
    return [at.expected(put(at.grid, place, rank)) for rank in at.ranks]


def _has_room(at, play):
    columns = at.rules.variant.columns
    unseen = [place for place in range(play.place % columns, len(at.grid), columns) if play.grid[place] is None]
    return any(not at.counts(put(play.grid, place, at.card), play.place) for place in unseen)


def _costs(at, cards):
    return sum(at.rules.values[rank] for rank in cards if rank is not None) > 0


def _mixes_a_column(at, play):
    if not play.swaps or play.old is not None:
        return False
    columns = at.rules.variant.columns
    seen = [rank for rank in at.grid[play.place % columns :: columns] if rank is not None]
    return len(seen) == 1 and seen[0] is not at.card and _costs(at, seen) and at.unseen[seen[0]] > 1


def _could_be_a_set(at, column):
    seen = [rank for rank in column if rank is not None]
    return len(column) == 3 and len(seen) == 1 and _costs(at, seen) and at.unseen[seen[0]] > 1


def _lower_than(at, rank):
    """How many unseen cards count less than this one, or than the average if it is unseen too."""
    value = at.average if rank is None else at.rules.values[rank]
    return sum(count for each, count in at.unseen.items() if at.rules.values[each] < value)
