"""Why a good move beats another: the plainest claim that is true of it alone, and that accounts for its lead."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.ai import sets
from engine.ai.causes import Causes
from engine.ai.facts import TRIFLE, Facts, Glance, Play
from engine.ai.why import Why
from engine.moves import DISCARD, DRAW, KNOCK, SKIP, TAKE, Action
from engine.scoring import working

GIFT = 2.0
"""Strokes that the next player must be denied for that to be a reason."""
SURPRISE = 0.5
"""If a play saves this much more at once, that may be why it wins."""
CLEAR_LEAD = 1.0
WIDE_LEAD = 2.5
SHARE_OF_LEAD = 0.5
"""A claim accounts for a lead if it is worth this much of it."""
NOTHING = 1e-6

Claim = tuple[Why, Callable[[], float]]
"""A reason, and how to find the strokes that it is worth."""


def explain(glance: Glance, play: Play, other: Play, *, is_hint: bool = False) -> Why:
    """Why to make a play rather than another. A clear lead that no claim accounts for gets its largest cause."""
    if len(glance.view.choices) == 1:
        return Why.NO_CHOICE
    may_promise = not is_hint or _settles_the_turn(glance, play)
    theirs = set() if other == play else _said_of(glance, other, play)
    causes = Causes(glance, play, other)
    worth: dict[Why, float] = {}
    for why, find_worth in _claims(glance, play, other, causes, may_promise=may_promise):
        if why in theirs:
            continue
        worth[why] = find_worth()
        if worth[why] > TRIFLE and worth[why] >= SHARE_OF_LEAD * causes.lead:
            return why
    if worth and causes.lead >= CLEAR_LEAD:
        return max(worth, key=worth.__getitem__)
    if causes.lead >= WIDE_LEAD and not glance.is_last_turn:
        return Why.GAINS_LATER
    return next((why for why in _at_a_glance(glance, play, other) if why not in theirs), Why.FORECAST)


def _settles_the_turn(glance: Glance, play: Play) -> bool:
    """Whether the play decides the turn. If not, the next hint may say anything, so this one must promise nothing."""
    may_flip_next = play.move == DISCARD and glance.view.board.rules.flip_on_discard != "no"
    return play.move != DRAW and not may_flip_next


def _claims(glance: Glance, play: Play, other: Play, causes: Causes, *, may_promise: bool) -> Iterator[Claim]:
    """What is true of the play, compared with the other, the plainest first."""
    facts = glance.facts(play, other)
    if _stays_in(glance, other, play):
        yield _for_going_out(glance, facts), (lambda: causes.lead) if _leads(facts) else causes.all_but_saving
    if _stays_in(glance, play, other) and (may_promise or other.move == KNOCK):
        yield from _for_staying_in(glance, play, other, causes)
    if sets.makes_set(glance, other) and not sets.makes_set(glance, play) and _value(glance) < 0:
        yield Why.KEEPS_MINUS_CARDS, causes.saving
    yield from ((why, causes.saving) for why in _at_once(glance, play, other))
    if causes.saving() > TRIFLE:
        yield Why.HIGHER_CARD if _replaces_higher_card(glance, play, other) else Why.SAVES_MORE, causes.saving
    if may_promise:
        yield from _later(glance, play, other, facts, causes)


def _for_going_out(glance: Glance, facts: Facts) -> Why:
    rules = glance.view.board.rules
    if not rules.hides_swaps and _leads(facts):
        return Why.GOES_OUT
    if rules.going_out_bonus:
        return Why.EARNS_BONUS
    return Why.KNOCKS if rules.hides_swaps else Why.CUTS_LOSSES


def _for_staying_in(glance: Glance, play: Play, other: Play, causes: Causes) -> Iterator[Claim]:
    if other.move == KNOCK:
        if glance.saves(play) > TRIFLE:
            yield Why.TOO_SOON_TO_KNOCK, lambda: causes.lead
    elif _leads(glance.facts(other, play)):
        yield Why.WIDENS_LEAD, causes.all_but_saving
    else:
        yield Why.STAYS_IN, lambda: causes.lead


def _at_once(glance: Glance, play: Play, other: Play) -> Iterator[Why]:
    """What the play does for our score as it stands."""
    rules = glance.view.board.rules
    facts = glance.facts(play, other)
    if facts.saves > TRIFLE and working(glance.grid_after(play), rules).bonus < working(glance.view.grid, rules).bonus:
        yield Why.MAKES_FOUR
    if facts.saves > TRIFLE and sets.makes_set(glance, play):
        yield Why.MAKES_SET if _value(glance) >= 0 else Why.CANCELS_MINUS_CARDS
    if play.swaps and play.place is not None:
        yield from _for_swap(glance, play, play.place, facts)
    if play.move == DISCARD and facts.best_swap < NOTHING:
        yield Why.NO_GOOD_PLACE
    if play.move == DRAW and facts.saves > max(facts.other_saves, 0) + TRIFLE:
        beats_the_discard = other.move == TAKE and facts.saves > facts.best_swap + TRIFLE
        yield Why.STOCK_IS_BETTER if beats_the_discard else Why.WORTH_A_DRAW


def _for_swap(glance: Glance, play: Play, place: int, facts: Facts) -> Iterator[Why]:
    rules = glance.view.board.rules
    old = glance.old(play)
    value = _value(glance)
    old_value = rules.values[old.rank] if old else facts.average
    old_counts = sets.counts(glance.view.grid, place, rules)
    if not sets.counts(glance.grid_after(play), place, rules) or (old and old.rank is glance.card.rank):
        return
    if old_counts and value < old_value - (0 if old else TRIFLE) and facts.saves > 0:
        yield Why.LOWER_CARD if old else Why.REPLACES_UNKNOWN
    if not old_counts and old_value < 0 and facts.saves > TRIFLE:
        yield Why.FREES_MINUS_CARD
    if old_counts and value >= old_value and facts.saves > TRIFLE:
        yield _for_inviting(glance, play, facts) if sets.invites_set(glance, play) else Why.BETTER_CHANCES


def _said_of(glance: Glance, play: Play, other: Play) -> set[Why]:
    """The reasons whose words fit this play, whether or not they would recommend it."""
    said = {*_at_once(glance, play, other), *_at_a_glance(glance, play, other)}
    if sets.invites_set(glance, play):
        said |= {Why.MAY_PAIR, Why.HIGH_BUT_MAY_PAIR, Why.MAY_BE_THROWN, Why.BUILDS_SET}
    if sets.has_room_to_pair(glance, play):
        said.add(Why.ROOM_TO_PAIR)
    old = glance.old(play)
    if play.swaps and old is None:
        said.add(Why.REPLACES_UNKNOWN)
    if play.swaps and old and glance.view.board.rules.values[old.rank] > _value(glance):
        said.add(Why.LOWER_CARD)
    return said


def _later(glance: Glance, play: Play, other: Play, facts: Facts, causes: Causes) -> Iterator[Claim]:
    """What the play does for the turns to come."""
    thrown = glance.discard(play)
    kept = None if facts.kept and thrown and thrown.rank is facts.kept.rank else facts.kept
    if kept and facts.gift - glance.gift(play) >= GIFT:
        yield Why.DENIES_NEXT_PLAYER, causes.discard
    if glance.is_last_turn or glance.goes_out(play):
        return
    to_pair_it = partial(causes.chance_to_match, glance.card)
    if sets.invites_set(glance, play):
        yield _for_inviting(glance, play, facts), to_pair_it
    if sets.has_room_to_pair(glance, play) and other.swaps:
        yield Why.ROOM_TO_PAIR, to_pair_it
    if kept and sets.keeps_for_set(glance, play, other):
        yield Why.KEEPS_FOR_SET, partial(causes.chance_to_match, kept)
    if facts.partner and sets.leaves_room(glance, play, other):
        yield Why.LEAVES_ROOM, partial(causes.chance_to_match, facts.partner)
    if sets.spoils_no_set(glance, play, other):
        yield Why.SPOILS_NO_SET, causes.all_but_saving
    if play.move == DISCARD and sets.invites_set(glance, other) and not sets.has_room_to_pair(glance, other):
        yield Why.NO_ROOM_TO_PAIR, lambda: TRIFLE
    if glance.turns_up(other) and not glance.turns_up(play) and play.move != DRAW:
        yield Why.KEEPS_CARDS_DOWN, lambda: TRIFLE if other.swaps else causes.lead


def _for_inviting(glance: Glance, play: Play, facts: Facts) -> Why:
    assert play.place is not None
    rules = glance.view.board.rules
    old = glance.old(play)
    if rules.variant.rows > 2 and rules.lines != "anywhere":
        return Why.BUILDS_SET
    if old is None:
        return Why.HIGH_BUT_MAY_PAIR if _value(glance) > facts.average else Why.MAY_PAIR
    is_no_lower = _value(glance) >= rules.values[old.rank] and sets.counts(glance.view.grid, play.place, rules)
    if is_no_lower and facts.matches > facts.old_matches:
        return Why.PLAYS_FOR_PAIR
    if is_no_lower and glance.is_thrown_out(glance.card) and not glance.is_thrown_out(old):
        return Why.MAY_BE_THROWN
    return Why.MAY_PAIR


def _at_a_glance(glance: Glance, play: Play, other: Play) -> Iterator[Why]:
    """What can be said for a play that leads by too little to have a cause."""
    facts = glance.facts(play, other)
    if facts.other_saves - facts.saves < SURPRISE:
        yield from _at_once(glance, play, other)
    if play.move.action in (Action.SKIP, Action.FLIP) and glance.is_last_turn:
        yield Why.NOTHING_TO_GAIN
    elif play.move.action in (Action.FLIP, Action.PEEK) and play.place is not None:
        yield from _for_flip(glance, play, play.place)
    elif play.move == SKIP and glance.turns_up(other):
        yield Why.KEEPS_CARDS_DOWN
    if glance.view.board.taken and facts.best_swap - NOTHING <= facts.saves < NOTHING:
        yield Why.LEAST_HARM
    if play.move == DISCARD and facts.best_swap < SURPRISE:
        yield Why.SAVES_A_TRIFLE
    if play.move == DRAW and other.move == TAKE and abs(facts.best_swap - facts.saves) < SURPRISE:
        yield Why.STOCK_IS_AS_GOOD
    if sets.has_room_for_set(glance, play):
        yield Why.ROOM_FOR_SET
    if glance.view.board.rules.variant.rows > 2 and sets.invites_set(glance, play):
        yield _for_inviting(glance, play, facts)
    if other.swaps and not (glance.is_last_turn or glance.goes_out(play)):
        yield from _for_waiting(glance, play, other)


def _for_waiting(glance: Glance, play: Play, other: Play) -> Iterator[Why]:
    """What a play leaves for later turns, which the other play's swap would settle now."""
    rules = glance.view.board.rules
    old = glance.old(other)
    if sets.mixes_a_column(glance, other) and not sets.mixes_a_column(glance, play) and play.move != DRAW:
        yield Why.KEEPS_COLUMN_OPEN
    if rules.swaps != "up":
        return
    has_lower = glance.unseen_below(_value(glance)) > 0
    replaces_higher = old and rules.values[old.rank] > _value(glance) and glance.discard(other) == old
    if glance.turns_up(play) and replaces_higher and not glance.turns_up(other):
        yield Why.HIGH_CARD_CAN_WAIT
    if glance.turns_up(play) and not old and play.move == DISCARD and has_lower:
        yield Why.LOOKS_FIRST
    if play.move == DRAW and has_lower:
        yield Why.LOWER_MAY_COME
    if _is_harder_to_improve(glance, play, other):
        yield Why.HARDER_TO_IMPROVE


def _is_harder_to_improve(glance: Glance, play: Play, other: Play) -> bool:
    """Whether the play saves something on a card that fewer unseen cards are below than the other play's."""
    values = glance.view.board.rules.values
    old = glance.old(play)
    if not (play.swaps and old and values[old.rank] > _value(glance) and glance.saves(play) > TRIFLE):
        return False
    others = glance.old(other)
    others_value = values[others.rank] if others else glance.average
    return glance.unseen_below(values[old.rank]) < glance.unseen_below(others_value)


def _for_flip(glance: Glance, play: Play, place: int) -> Iterator[Why]:
    if all(glance.are_alike(play, glance.at_first_sight(move)) for move in glance.view.choices):
        yield Why.ANY_CARD
    if glance.old(play):
        return  # A card that we have peeked at has nothing more to tell us.
    if not any(glance.neighbours(place)[0]):
        yield Why.LEARNS_MOST
    if sets.may_match(glance, place):
        yield Why.MAY_MATCH
    if sets.lone_card(glance, glance.view.grid, place):
        yield Why.MAY_START_SET
    if not glance.goes_out(play):
        yield Why.SHOWS_A_CARD


def _value(glance: Glance) -> int:
    """Of the card on offer."""
    return glance.view.board.rules.values[glance.card.rank]


def _replaces_higher_card(glance: Glance, play: Play, other: Play) -> bool:
    """Whether both plays replace a card that counts, and this one the higher."""
    rules = glance.view.board.rules
    grid = glance.view.grid
    places = [each.place for each in (play, other) if each.swaps and each.place is not None]
    values = [rules.values[card.rank] for place in places if (card := grid[place]) and sets.counts(grid, place, rules)]
    return len(values) == 2 and values[0] > values[1]


def _stays_in(glance: Glance, play: Play, other: Play) -> bool:
    """Whether only the other play goes out."""
    return glance.goes_out(other) and not glance.goes_out(play) and not glance.is_last_turn


def _leads(facts: Facts) -> bool:
    return facts.score - facts.saves < facts.rival - CLEAR_LEAD
