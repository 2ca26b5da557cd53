"""Why a good move wins: the plainest claim that is true of it, and that accounts for its lead."""

from collections.abc import Iterator
from itertools import chain

from engine.ai.causes import Causes
from engine.ai.facts import TRIFLE, Facts, Glance, Play
from engine.ai.why import Why
from engine.board import View
from engine.cards import Card, Grid
from engine.hole import replaced
from engine.moves import DISCARD, DRAW, KNOCK, SKIP, TAKE, Action, Move
from engine.rules import Rules
from engine.scoring import working

GIFT = 2.0
"""Strokes that the next player must be denied for that to be a reason."""
SURPRISE = 0.5
"""If another play saves this much more at once, what this one saves is not why it wins."""
CLEAR_LEAD = 1.0
NOTHING = 1e-6


def explain(view: View, move: Move, place: int | None, played: Play | None = None) -> Why:
    """Why to make a move, or to make it rather than the one that was played.

    `place` is where the move, or the swap that follows a take, puts or turns up a card.
    """
    glance = Glance(view)
    play = Play(move, place)
    return next(_rather_than(glance, play, played) if played else _for_hint(glance, play), Why.FORECAST)


def _for_hint(glance: Glance, play: Play) -> Iterator[Why]:
    other = glance.rival_to(play)
    facts = glance.facts(play, other)
    is_settled = _settles_the_turn(glance, play)
    if len(glance.view.choices) == 1:
        yield Why.NO_CHOICE
    yield from _for_going_out(glance, play, other, facts)
    if is_settled or other.move == KNOCK:
        yield from _for_staying_in(glance, play, other, facts)
    if facts.other_saves - facts.saves < SURPRISE:
        yield from _at_once(glance, play, other, facts)
    if is_settled:
        yield from _later(glance, play, other, facts)
    yield from _last_resorts(glance, play, other, facts)


def _rather_than(glance: Glance, play: Play, played: Play) -> Iterator[Why]:
    """Reasons to prefer a play to the one that was played. One that is as true of both explains nothing."""
    if play == played:
        return
    facts = glance.facts(play, played)
    theirs = glance.facts(played, play)
    if _stays_in(glance, play, played) and played.move != KNOCK and not _leads(theirs):
        yield Why.STAYS_IN
    yield from _for_going_out(glance, play, played, facts)
    yield from _for_staying_in(glance, play, played, facts)
    shared = set(_at_once(glance, played, play, theirs))
    own = (why for why in _at_once(glance, play, played, facts) if why not in shared)
    if Causes(glance, play, played).is_the_saving():
        yield from chain(own, [Why.SAVES_MORE])
    if play.move.action is played.move.action is Action.FLIP:
        yield from own
    yield from _later(glance, play, played, facts)


def _settles_the_turn(glance: Glance, play: Play) -> bool:
    """Whether the play decides the turn. If not, the next hint may say anything, so this one must promise nothing."""
    may_flip_next = play.move == DISCARD and glance.view.board.rules.flip_on_discard != "no"
    return play.move != DRAW and not may_flip_next


def _for_going_out(glance: Glance, play: Play, other: Play, facts: Facts) -> Iterator[Why]:
    if not _stays_in(glance, other, play):
        return
    rules = glance.view.board.rules
    if rules.variant.hidden_hands:
        yield Why.EARNS_BONUS if rules.going_out_bonus else Why.KNOCKS
    if _leads(facts):
        yield Why.GOES_OUT
    if facts.saves - facts.other_saves < SURPRISE:
        yield Why.EARNS_BONUS if rules.going_out_bonus else Why.CUTS_LOSSES


def _for_staying_in(glance: Glance, play: Play, other: Play, facts: Facts) -> Iterator[Why]:
    if not _stays_in(glance, play, other):
        return
    if other.move == KNOCK and facts.saves > TRIFLE:
        yield Why.TOO_SOON_TO_KNOCK
    if other.move != KNOCK and facts.saves - facts.other_saves <= SURPRISE:
        yield Why.WIDENS_LEAD if _leads(glance.facts(other, play)) else Why.STAYS_IN


def _at_once(glance: Glance, play: Play, other: Play, facts: Facts) -> Iterator[Why]:
    """What the play does for our score as it stands, or shows us."""
    yield from _for_set(glance, play, facts)
    if play.place is not None:
        yield from _for_swap(glance, play, play.place, facts) if play.swaps else _for_flip(glance, play, play.place)
    if play.move.action in (Action.SKIP, Action.FLIP) and glance.is_last_turn:
        yield Why.NOTHING_TO_GAIN
    if play.move == DISCARD and facts.best_swap < NOTHING:
        yield Why.NO_GOOD_PLACE
    if play.move == DRAW and facts.saves > max(facts.other_saves, 0) + TRIFLE:
        beats_the_discard = other.move == TAKE and facts.saves > facts.best_swap + TRIFLE
        yield Why.STOCK_IS_BETTER if beats_the_discard else Why.WORTH_A_DRAW


def _last_resorts(glance: Glance, play: Play, other: Play, facts: Facts) -> Iterator[Why]:
    if glance.view.board.taken and facts.best_swap - NOTHING <= facts.saves < NOTHING:
        yield Why.LEAST_HARM
    if play.move == DISCARD and facts.best_swap < SURPRISE:
        yield Why.SAVES_A_TRIFLE
    if play.move == DRAW and other.move == TAKE and abs(facts.best_swap - facts.saves) < SURPRISE:
        yield Why.STOCK_IS_AS_GOOD


def _for_set(glance: Glance, play: Play, facts: Facts) -> Iterator[Why]:
    rules = glance.view.board.rules
    before = glance.view.grid
    after = glance.grid_after(play)
    if facts.saves > TRIFLE and working(after, rules).bonus < working(before, rules).bonus:
        yield Why.MAKES_FOUR
    if facts.saves > TRIFLE and _cancelled(glance.card, after, rules) > _cancelled(glance.card, before, rules):
        yield Why.MAKES_SET if rules.values[glance.card.rank] >= 0 else Why.CANCELS_MINUS_CARDS


def _for_swap(glance: Glance, play: Play, place: int, facts: Facts) -> Iterator[Why]:
    view = glance.view
    rules = glance.view.board.rules
    after = glance.grid_after(play)
    old = view.grid[place]
    value = rules.values[glance.card.rank]
    old_value = rules.values[old.rank] if old else facts.average
    old_counts = _counts(view.grid, place, rules)
    if _counts(after, place, rules) and not (old and old.rank is glance.card.rank):
        if old_counts and value < old_value - (0 if old else TRIFLE) and facts.saves > 0:
            yield Why.LOWER_CARD if old else Why.REPLACES_UNKNOWN
        if not old_counts and old_value < 0 and facts.saves > TRIFLE:
            yield Why.FREES_MINUS_CARD
        if old_counts and value >= old_value and facts.saves > TRIFLE:
            yield _for_inviting(glance, play, facts) if _invites_set(glance, play) else Why.BETTER_CHANCES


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


def _later(glance: Glance, play: Play, other: Play, facts: Facts) -> Iterator[Why]:
    """What the play does for the turns to come. Such claims are often true and beside the point, so each is tested."""
    causes = Causes(glance, play, other)
    thrown = glance.discard(play)
    kept = None if facts.kept and thrown and thrown.rank is facts.kept.rank else facts.kept
    if kept and facts.gift - glance.gift(play) >= GIFT and causes.is_the_discard():
        yield Why.DENIES_NEXT_PLAYER
    if glance.is_last_turn or glance.goes_out(play):
        return
    if _invites_set(glance, play) and causes.is_the_chance_to_match(glance.card):
        yield _for_inviting(glance, play, facts)
    if kept and _keeps_for_set(glance, play, other) and causes.is_the_chance_to_match(kept):
        yield Why.KEEPS_FOR_SET
    if facts.partner and _leaves_room(glance, play, other) and causes.is_the_chance_to_match(facts.partner):
        yield Why.LEAVES_ROOM
    if play.move == SKIP:
        yield Why.KEEPS_CARDS_DOWN


def _for_inviting(glance: Glance, play: Play, facts: Facts) -> Why:
    assert play.place is not None
    rules = glance.view.board.rules
    value = rules.values[glance.card.rank]
    old = glance.view.grid[play.place]
    if rules.variant.rows > 2 and rules.lines != "anywhere":
        return Why.BUILDS_SET
    if old is None:
        return Why.HIGH_BUT_MAY_PAIR if value > facts.average else Why.MAY_PAIR
    is_no_lower = value >= rules.values[old.rank] and _counts(glance.view.grid, play.place, rules)
    if is_no_lower and facts.matches > facts.old_matches:
        return Why.PLAYS_FOR_PAIR
    if is_no_lower and glance.is_thrown_out(glance.card) and not glance.is_thrown_out(old):
        return Why.MAY_BE_THROWN
    return Why.MAY_PAIR


def _stays_in(glance: Glance, play: Play, other: Play) -> bool:
    """Whether only the other play goes out."""
    return glance.goes_out(other) and not glance.goes_out(play) and not glance.is_last_turn


def _leads(facts: Facts) -> bool:
    return facts.score - facts.saves < facts.rival - CLEAR_LEAD


def _may_match(glance: Glance, place: int) -> bool:
    """Whether the unseen card in this place may be the one that cancels its column."""
    grid = glance.view.grid
    rules = glance.view.board.rules
    column = glance.neighbours(place)[0]
    first = column[0]
    if grid[place] or not first or not all(card and card.rank is first.rank for card in column):
        return False
    return _is_wanted(glance, first) and not _counts(replaced(grid, place, first), place, rules)


def _keeps_for_set(glance: Glance, play: Play, other: Play) -> bool:
    """Whether only the other play gives up a card that one more of its rank would cancel."""
    if other.place is None or other.place == play.place:
        return False
    return _may_cancel(glance, glance.grid_after(play), other.place)


def _leaves_room(glance: Glance, play: Play, other: Play) -> bool:
    """Whether only the other play would fill a column that one more card may yet cancel."""
    rules = glance.view.board.rules
    if not other.swaps or other.place is None:
        return False
    if play.place is not None and (play.place - other.place) % rules.variant.columns == 0:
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
    card = grid[place]
    rules = glance.view.board.rules
    if not card or glance.is_last_turn or not _is_wanted(glance, card) or not _counts(grid, place, rules):
        return False
    return any(not _counts(replaced(grid, other, card), place, rules) for other in range(len(grid)))


def _is_wanted(glance: Glance, card: Card) -> bool:
    """Whether this card costs strokes, and another of its rank is still unseen."""
    return glance.view.board.rules.values[card.rank] > 0 and bool(glance.unseen[card.rank])


def _counts(grid: Grid, place: int, rules: Rules) -> bool:
    """Whether no set depends on this place."""
    with_it = working(grid, rules)
    without = working(replaced(grid, place, None), rules)
    return len(with_it.cancelled_places) == len(without.cancelled_places)


def _cancelled(like: Card, grid: Grid, rules: Rules) -> int:
    """How many cards of this one's rank are cancelled."""
    cards = [grid[place] for place in working(grid, rules).cancelled_places]
    return sum(card is not None and card.rank is like.rank for card in cards)
