"""The plainest true reason for a good move."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import chain

from engine.ai.facts import TRIFLE, Facts, Glance, Play
from engine.board import View
from engine.cards import Card, Rank
from engine.hole import replaced
from engine.moves import DISCARD, DRAW, KNOCK, READY, TAKE, Action, Move
from engine.scoring import cancels, working

GIFT = 2.0
"""Strokes that the next player must be denied for that to be a reason."""
SURPRISE = 0.5
"""If another play saves this much more at once, the reason should say why it is passed over."""


class Why(Enum):
    """Each is a claim about the position. A take gets the reason for the swap that should follow it.

    "The other play" is the one that the move is compared with: in a hint the most obvious, in a review the one made.
    """

    GOES_OUT = auto()
    """It turns up our last card, on a score at least a stroke below every other."""
    CUTS_LOSSES = auto()
    """It turns up our last card without such a lead."""
    EARNS_BONUS = auto()
    """It goes out, and the rules reward that."""
    KNOCKS = auto()
    MAKES_FOUR = auto()
    """It earns the bonus for four of a kind."""
    MAKES_SET = auto()
    """It cancels the card, and more of its rank than before."""
    BUILDS_SET = auto()
    """It leaves a line one card short of cancelling, and that card may still come."""
    STAYS_IN = auto()
    """The other play would turn up our last card."""
    TOO_SOON_TO_KNOCK = auto()
    """The other play is a knock, and this one lowers our score."""
    DENIES_NEXT_PLAYER = auto()
    """The other play's discard would save the next player `GIFT` more than ours."""
    KEEPS_FOR_SET = auto()
    """The other play gives up a card that one more of its rank would cancel, and that card may still come."""
    GOES_OUT_SOONER = auto()
    """It turns up a card, and the other play does not."""
    KEEPS_CARDS_DOWN = auto()
    """The other play turns up a card, and this one does not."""
    WAITS_FOR_BETTER = auto()
    """A draw or discard. The other play is a swap that saves something, in a place where a later card may save more."""
    PLAYS_FOR_PAIR = auto()
    """It swaps in a card that is no lower, but of which more are unseen, where one more would cancel it."""
    REPLACES_UNKNOWN = auto()
    """It swaps in a card that is below the average, for one that we have not seen."""
    LOWER_CARD = auto()
    """It swaps a card that counts for a lower one, and lowers our score."""
    FREES_MINUS_CARD = auto()
    """It breaks up a set of minus cards, which then count again, and lowers our score."""
    BETTER_CHANCES = auto()
    """It swaps in a card that is no lower, yet lowers our expected score through the chance of a set."""
    LEAST_HARM = auto()
    """A card that was taken lowers our score nowhere, and raises it least here."""
    STOCK_IS_BETTER = auto()
    """A draw saves more on average than the other play, a take, which saves something."""
    USELESS_DISCARD = auto()
    """A draw, when the other play is a take and the top discard lowers our score nowhere."""
    WORTH_A_DRAW = auto()
    """A draw that saves something on average."""
    NO_GOOD_PLACE = auto()
    """A discard of a card that lowers our score nowhere."""
    SAVES_A_TRIFLE = auto()
    """A draw or discard, when the other play is a swap that saves at most a trifle more."""
    ANY_CARD = auto()
    """A flip, when the face-down cards are all alike, or are all about to be scored."""
    LEARNS_MOST = auto()
    """A flip in a column in which we have seen nothing."""
    MAY_MATCH = auto()
    """A flip of a card that may prove to cancel a line."""
    SHOWS_A_CARD = auto()
    """Any other flip with a turn still to come, in which the card can be replaced."""
    NO_CHOICE = auto()
    FORECAST = auto()
    """No simple sum explains it. All that is claimed is that the forecast favours it."""


def explain(view: View, move: Move, place: int | None, other: Play | None = None) -> Why:
    """`place` is where the move, or the swap that follows a take, puts or turns up a card."""
    glance, play = Glance(view), Play(move, place)
    other = other or glance.rival_to(play)
    facts = glance.facts(play, other)
    merits, contrasts = _merits(glance, play, other, facts), _contrasts(glance, play, other, facts)
    rest = (contrasts, merits) if facts.other_saves - facts.saves >= SURPRISE else (merits, contrasts)
    return next(chain(_foremost(glance, play, other, facts), *rest), Why.FORECAST)


def _foremost(glance: Glance, play: Play, other: Play, facts: Facts) -> Iterator[Why]:
    """Going out, making a set, and staying in."""
    rules = glance.view.board.rules
    if play.move == READY:
        yield Why.NO_CHOICE
    if glance.goes_out(play) and not glance.is_last_turn:
        if rules.going_out_bonus:
            yield Why.EARNS_BONUS
        if play.move == KNOCK:
            yield Why.KNOCKS
        yield Why.GOES_OUT if facts.score - facts.saves <= facts.rival - 1 else Why.CUTS_LOSSES
    if play.swaps and play.place is not None and facts.saves > 0:
        grid = glance.view.grid
        before, after = working(grid, rules), working(replaced(grid, play.place, glance.card), rules)
        if after.bonus < before.bonus:
            yield Why.MAKES_FOUR
        if play.place in after.cancelled_places and after.cancelled_places - before.cancelled_places:
            yield Why.MAKES_SET
    if glance.goes_out(other) and not glance.is_last_turn:
        if other.move != KNOCK:
            yield Why.STAYS_IN
        elif facts.saves > TRIFLE:
            yield Why.TOO_SOON_TO_KNOCK


def _merits(glance: Glance, play: Play, other: Play, facts: Facts) -> Iterator[Why]:
    """What is good about the play itself."""
    if play.place is not None:
        yield from _for_swap(glance, play.place, facts) if play.swaps else _for_flip(glance, play.place)
    is_useless = facts.best_swap < 1e-6
    if play.move == DISCARD and is_useless:
        yield Why.NO_GOOD_PLACE
    if play.move == DRAW and other.move == TAKE:
        if is_useless:
            yield Why.USELESS_DISCARD
        if facts.saves > facts.best_swap + TRIFLE:
            yield Why.STOCK_IS_BETTER
    if play.move in (DRAW, DISCARD) and other.swaps and abs(facts.best_swap - facts.saves) <= SURPRISE:
        yield Why.SAVES_A_TRIFLE
    if play.move == DRAW and other.move != TAKE and facts.saves > TRIFLE:
        yield Why.WORTH_A_DRAW


def _for_swap(glance: Glance, place: int, facts: Facts) -> Iterator[Why]:
    view, rank, rules = glance.view, glance.card.rank, glance.view.board.rules
    old, value = view.grid[place], rules.values[rank]
    is_cancelled = place in working(view.grid, rules).cancelled_places
    is_new = not old or old.rank is not rank
    if is_new and rules.variant.rows > 2 and _may_cancel(glance, rank, place):
        yield Why.BUILDS_SET
    if not old and value < facts.average - TRIFLE:
        yield Why.REPLACES_UNKNOWN
    if old and facts.saves > 0:
        if not is_cancelled and value < rules.values[old.rank]:
            yield Why.LOWER_CARD
        if is_cancelled and rules.values[old.rank] < 0:
            yield Why.FREES_MINUS_CARD
    is_likelier = old and not is_cancelled and facts.matches > facts.old_matches
    if is_likelier and rules.variant.rows == 2 and _may_cancel(glance, rank, place):
        yield Why.PLAYS_FOR_PAIR
    if facts.saves > TRIFLE and not is_cancelled and value >= (rules.values[old.rank] if old else facts.average):
        yield Why.BETTER_CHANCES
    if view.board.taken and facts.best_swap - 1e-6 <= facts.saves <= 0:
        yield Why.LEAST_HARM


def _for_flip(glance: Glance, place: int) -> Iterator[Why]:
    flips = [play for play in glance.plays if play.move.action is Action.FLIP]
    if glance.is_last_turn or all(glance.likeness(flip) == glance.likeness(flips[0]) for flip in flips):
        yield Why.ANY_CARD if len(flips) > 1 else Why.NO_CHOICE
    column = glance.neighbours(place)[0]
    if not any(column):
        yield Why.LEARNS_MOST
    if (first := column[0]) and _count(first.rank, column) == len(column) and _is_wanted(glance, first.rank):
        yield Why.MAY_MATCH
    yield Why.SHOWS_A_CARD


def _contrasts(glance: Glance, play: Play, other: Play, facts: Facts) -> Iterator[Why]:
    """What the other play would spoil."""
    if facts.kept and facts.gift - glance.gift(play) >= GIFT:
        yield Why.DENIES_NEXT_PLAYER
    if glance.is_last_turn:
        return
    if glance.turns_up(play) and not glance.turns_up(other) and not glance.view.board.rules.knock:
        yield Why.GOES_OUT_SOONER
    kept, place = facts.kept, other.place
    if kept and place is not None and _stays(glance, kept, place, play) and _may_cancel(glance, kept.rank, place):
        yield Why.KEEPS_FOR_SET
    if play.move in (DRAW, DISCARD) and other.swaps and facts.other_saves > TRIFLE:
        savings = glance.found.gains[0, glance.unseen > 0, place]
        if savings.max() > facts.other_saves + SURPRISE:
            yield Why.WAITS_FOR_BETTER
    if glance.turns_up(other) and not glance.turns_up(play) and play.move != DRAW:
        yield Why.KEEPS_CARDS_DOWN


def _stays(glance: Glance, card: Card, place: int, play: Play) -> bool:
    """Whether a play leaves this card of ours where it is, uncancelled, with no other of its rank thrown out."""
    view, thrown = glance.view, glance.discard(play)
    return place not in working(view.grid, view.board.rules).cancelled_places and not (thrown and thrown.rank is card.rank)


def _may_cancel(glance: Glance, rank: Rank, place: int) -> bool:
    """Whether, with this rank in this place, one more that comes on a later turn would cancel it."""
    is_one_short = any(_count(rank, line) == len(line) - 1 for line in glance.neighbours(place))
    return is_one_short and _is_wanted(glance, rank) and not glance.is_last_turn


def _is_wanted(glance: Glance, rank: Rank) -> bool:
    """Whether a set of this rank would save strokes, and one of the rank is still unseen."""
    rules = glance.view.board.rules
    return cancels(rank, rules) and rules.values[rank] > 0 and bool(glance.unseen[rank])


def _count(rank: Rank, cards: list[Card | None]) -> int:
    return sum(card is not None and card.rank is rank for card in cards)
