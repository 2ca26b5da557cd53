"""The plainest true reason for a good move."""

from collections.abc import Iterator
from itertools import chain

from engine.ai.facts import TRIFLE, Facts, Glance, Play
from engine.ai.why import Why
from engine.board import View
from engine.cards import Card, Grid
from engine.hole import replaced
from engine.moves import DISCARD, DRAW, KNOCK, TAKE, Action, Move
from engine.rules import Rules
from engine.scoring import working

GIFT = 2.0
"""Strokes that the next player must be denied for that to be a reason."""
SURPRISE = 0.5
"""If another play saves this much more at once, the reason should say why it is passed over."""
CLEAR_LEAD = 1.0
NOTHING = 1e-6


def explain(view: View, move: Move, place: int | None, played: Play | None = None) -> Why:
    """Why to make a move, or to make it rather than the one that was played.

    `place` is where the move, or the swap that follows a take, puts or turns up a card.
    """
    glance, play = Glance(view), Play(move, place)
    return next(_rather_than(glance, play, played) if played else _for_hint(glance, play), Why.FORECAST)


def _for_hint(glance: Glance, play: Play) -> Iterator[Why]:
    other = glance.rival_to(play)
    facts = glance.facts(play, other)
    merits, contrasts = _merits(glance, play, other, facts), _contrasts(glance, play, other, facts)
    rest = (contrasts, merits) if facts.other_saves - facts.saves >= SURPRISE else (merits, contrasts)
    return chain(_foremost(glance, play, other, facts), *rest, _close_calls(play, other, facts))


def _rather_than(glance: Glance, play: Play, played: Play) -> Iterator[Why]:
    """A reason that is as true of the move that was played explains nothing."""
    facts, theirs = glance.facts(play, played), glance.facts(played, play)
    if _stays_in(glance, play, played) and played.move != KNOCK and not _leads(theirs):
        yield Why.STAYS_IN
    shared = {*_merits(glance, played, play, theirs), *_contrasts(glance, played, play, theirs)}
    merits, contrasts = _merits(glance, play, played, facts), _contrasts(glance, play, played, facts)
    rest = (merits, contrasts) if facts.saves - facts.other_saves >= SURPRISE else (contrasts, merits)
    yield from (why for why in chain(_foremost(glance, play, played, facts), *rest) if why not in shared)
    if facts.saves - facts.other_saves > TRIFLE:
        yield Why.SAVES_MORE
    yield from _close_calls(play, played, facts)


def _foremost(glance: Glance, play: Play, other: Play, facts: Facts) -> Iterator[Why]:
    """Going out, staying in, and sets."""
    rules = glance.view.board.rules
    if len(glance.view.choices) == 1:
        yield Why.NO_CHOICE
    goes_out, stays_in = _stays_in(glance, other, play), _stays_in(glance, play, other)
    if goes_out and rules.variant.hidden_hands:
        yield Why.EARNS_BONUS if rules.going_out_bonus else Why.KNOCKS
    if goes_out and _leads(facts):
        yield Why.GOES_OUT
    if facts.other_saves - facts.saves < SURPRISE:
        yield from _for_set(glance, play, facts)
    if goes_out:
        yield Why.EARNS_BONUS if rules.going_out_bonus else Why.CUTS_LOSSES
    if stays_in and other.move != KNOCK and facts.other_saves >= facts.saves - SURPRISE:
        yield Why.WIDENS_LEAD if _leads(glance.facts(other, play)) else Why.STAYS_IN
    if stays_in and other.move == KNOCK and facts.saves > TRIFLE:
        yield Why.TOO_SOON_TO_KNOCK
    if rules.variant.rows > 2 and _invites_set(glance, play):
        yield Why.BUILDS_SET


def _merits(glance: Glance, play: Play, other: Play, facts: Facts) -> Iterator[Why]:
    """What is good about the play itself."""
    yield from _for_set(glance, play, facts)
    if play.place is not None:
        yield from _for_swap(glance, play, play.place, facts) if play.swaps else _for_flip(glance, play, play.place)
    if play.move.action in (Action.SKIP, Action.FLIP) and glance.is_last_turn:
        yield Why.NOTHING_TO_GAIN
    if play.move == DISCARD and facts.best_swap < NOTHING:
        yield Why.NO_GOOD_PLACE
    if play.move == DRAW and other.move == TAKE:
        if facts.best_swap < NOTHING:
            yield Why.USELESS_DISCARD
        if facts.saves > facts.best_swap + TRIFLE and facts.best_swap > TRIFLE:
            yield Why.STOCK_IS_BETTER
    if play.move == DRAW and facts.saves > max(facts.other_saves, 0) + TRIFLE:
        yield Why.WORTH_A_DRAW


def _close_calls(play: Play, other: Play, facts: Facts) -> Iterator[Why]:
    if play.move == DISCARD and facts.best_swap < SURPRISE:
        yield Why.SAVES_A_TRIFLE
    if play.move == DRAW and other.move == TAKE and abs(facts.best_swap - facts.saves) < SURPRISE:
        yield Why.STOCK_IS_AS_GOOD


def _for_set(glance: Glance, play: Play, facts: Facts) -> Iterator[Why]:
    rules, before, after = glance.view.board.rules, glance.view.grid, glance.grid_after(play)
    if facts.saves > TRIFLE and working(after, rules).bonus < working(before, rules).bonus:
        yield Why.MAKES_FOUR
    if facts.saves > TRIFLE and _cancelled(glance.card, after, rules) > _cancelled(glance.card, before, rules):
        yield Why.MAKES_SET if rules.values[glance.card.rank] >= 0 else Why.CANCELS_MINUS_CARDS


def _for_swap(glance: Glance, play: Play, place: int, facts: Facts) -> Iterator[Why]:
    view, rules, after = glance.view, glance.view.board.rules, glance.grid_after(play)
    old, value = view.grid[place], rules.values[glance.card.rank]
    old_value, old_counts = rules.values[old.rank] if old else facts.average, _counts(view.grid, place, rules)
    if _counts(after, place, rules) and not (old and old.rank is glance.card.rank):
        if old_counts and value < old_value - (0 if old else TRIFLE) and facts.saves > 0:
            yield Why.LOWER_CARD if old else Why.REPLACES_UNKNOWN
        if not old_counts and old_value < 0 and facts.saves > TRIFLE:
            yield Why.FREES_MINUS_CARD
        if old and old_counts and value >= old_value and _invites_set(glance, play):
            if facts.matches > facts.old_matches:
                yield Why.PLAYS_FOR_PAIR
            if glance.is_thrown_out(glance.card) and not glance.is_thrown_out(old):
                yield Why.MAY_BE_THROWN
        if old_counts and value >= old_value and facts.saves > TRIFLE:
            yield Why.BETTER_CHANCES
    if view.board.taken and facts.best_swap - NOTHING <= facts.saves < NOTHING:
        yield Why.LEAST_HARM


def _for_flip(glance: Glance, play: Play, place: int) -> Iterator[Why]:
    if glance.is_last_turn:
        return
    if all(glance.are_alike(play, glance.at_first_sight(move)) for move in glance.view.choices):
        yield Why.ANY_CARD
    if not any(glance.neighbours(place)[0]):
        yield Why.LEARNS_MOST
    if _may_match(glance, place):
        yield Why.MAY_MATCH
    if not glance.goes_out(play):
        yield Why.SHOWS_A_CARD


def _contrasts(glance: Glance, play: Play, other: Play, facts: Facts) -> Iterator[Why]:
    """What the other play would spoil."""
    kept, thrown, rules = facts.kept, glance.discard(play), glance.view.board.rules
    after = glance.grid_after(play)
    is_kept = kept and not (thrown and thrown.rank is kept.rank)
    if is_kept and facts.gift - glance.gift(play) >= GIFT:
        yield Why.DENIES_NEXT_PLAYER
    if glance.is_last_turn or glance.goes_out(play):
        return
    if glance.turns_up(play) and not glance.turns_up(other) and not rules.knock:
        above_average = rules.values[glance.card.rank] - facts.average
        if play.swaps and play.place is not None and _counts(after, play.place, rules) and abs(above_average) > TRIFLE:
            yield Why.HIGH_BUT_SOONER if above_average > 0 else Why.LOW_AND_SOONER
        yield Why.GOES_OUT_SOONER
    is_likelier = not (play.swaps and thrown) or facts.kept_matches > facts.old_matches
    if is_kept and is_likelier and other.place not in (None, play.place) and _may_cancel(glance, after, other.place):
        yield Why.KEEPS_FOR_SET
    if play.move in (DRAW, DISCARD) and other.swaps and facts.other_saves > TRIFLE:
        savings = glance.found.gains[0, glance.unseen > 0, other.place]
        if savings.max() > facts.other_saves + SURPRISE:
            yield Why.WAITS_FOR_BETTER
    if glance.turns_up(other) and not glance.turns_up(play) and play.move != DRAW:
        yield Why.KEEPS_CARDS_DOWN
    if play.swaps and other.swaps and _leaves_room(glance, play, other):
        yield Why.LEAVES_ROOM


def _stays_in(glance: Glance, play: Play, other: Play) -> bool:
    """Whether only the other play goes out."""
    return glance.goes_out(other) and not glance.goes_out(play) and not glance.is_last_turn


def _leads(facts: Facts) -> bool:
    return facts.score - facts.saves < facts.rival - CLEAR_LEAD


def _may_match(glance: Glance, place: int) -> bool:
    """Whether the unseen card in this place may be the one that cancels its column."""
    grid, rules, column = glance.view.grid, glance.view.board.rules, glance.neighbours(place)[0]
    first = column[0]
    if grid[place] or not first or not all(card and card.rank is first.rank for card in column):
        return False
    return _is_wanted(glance, first) and not _counts(replaced(grid, place, first), place, rules)


def _leaves_room(glance: Glance, play: Play, other: Play) -> bool:
    """Whether only the other swap would spoil a column that an unseen card may yet cancel."""
    rules = glance.view.board.rules
    if play.place is None or other.place is None or (play.place - other.place) % rules.variant.columns == 0:
        return False
    return _may_match(glance, other.place) and _counts(glance.grid_after(other), other.place, rules)


def _invites_set(glance: Glance, play: Play) -> bool:
    """Whether the play brings in a new rank, one more of which would cancel it."""
    if not play.swaps or play.place is None or glance.goes_out(play):
        return False
    old = glance.view.grid[play.place]
    return not (old and old.rank is glance.card.rank) and _may_cancel(glance, glance.grid_after(play), play.place)


def _may_cancel(glance: Glance, grid: Grid, place: int) -> bool:
    """Whether the card in this place counts, and one more of its rank on a later turn would cancel it."""
    card, rules = grid[place], glance.view.board.rules
    if not card or glance.is_last_turn or not _is_wanted(glance, card) or not _counts(grid, place, rules):
        return False
    return any(not _counts(replaced(grid, other, card), place, rules) for other in range(len(grid)))


def _is_wanted(glance: Glance, card: Card) -> bool:
    """Whether this card costs strokes, and another of its rank is still unseen."""
    return glance.view.board.rules.values[card.rank] > 0 and bool(glance.unseen[card.rank])


def _counts(grid: Grid, place: int, rules: Rules) -> bool:
    """Whether no set depends on this place."""
    with_it, without = working(grid, rules), working(replaced(grid, place, None), rules)
    return len(with_it.cancelled_places) == len(without.cancelled_places)


def _cancelled(like: Card, grid: Grid, rules: Rules) -> int:
    """How many cards of this one's rank are cancelled."""
    cards = [grid[place] for place in working(grid, rules).cancelled_places]
    return sum(card is not None and card.rank is like.rank for card in cards)
