"""What a play does for the sets in a grid: those that are made, and those that one more card would make."""

from engine.ai.facts import Glance, Play
from engine.cards import Card, Grid
from engine.hole import replaced
from engine.rules import Rules
from engine.scoring import working


def may_match(glance: Glance, place: int) -> bool:
    """Whether the unseen card in this place may be the one that cancels its column."""
    grid = glance.view.grid
    rules = glance.view.board.rules
    column = glance.neighbours(place)[0]
    first = column[0]
    if grid[place] or not first or not all(card and card.rank is first.rank for card in column):
        return False
    return _is_wanted(glance, first) and not counts(replaced(grid, place, first), place, rules)


def keeps_for_set(glance: Glance, play: Play, other: Play) -> bool:
    """Whether only the other play gives up a card that one more of its rank would cancel."""
    if other.place is None or other.place == play.place:
        return False
    return _may_cancel(glance, glance.grid_after(play), other.place)


def leaves_room(glance: Glance, play: Play, other: Play) -> bool:
    """Whether only the other play would fill a column that one more card may yet cancel."""
    rules = glance.view.board.rules
    if not other.swaps or other.place is None:
        return False
    if play.place is not None and (play.place - other.place) % rules.variant.columns == 0:
        return False
    return may_match(glance, other.place) and counts(glance.grid_after(other), other.place, rules)


def invites_set(glance: Glance, play: Play) -> bool:
    """Whether the play brings in a new rank, one more of which would cancel it."""
    if not play.swaps or play.place is None or glance.goes_out(play):
        return False
    old = glance.view.grid[play.place]
    return not (old and old.rank is glance.card.rank) and _may_cancel(glance, glance.grid_after(play), play.place)


def _may_cancel(glance: Glance, grid: Grid, place: int) -> bool:
    """Whether the card in this place counts, and one more of its rank on a later turn would cancel it."""
    card = grid[place]
    rules = glance.view.board.rules
    if not card or glance.is_last_turn or not _is_wanted(glance, card) or not counts(grid, place, rules):
        return False
    replaceable = glance.view.board.replaceable(glance.view.seat)
    return any(not counts(replaced(grid, other, card), place, rules) for other in replaceable)


def _is_wanted(glance: Glance, card: Card) -> bool:
    """Whether this card costs strokes, and another of its rank is still unseen."""
    return glance.view.board.rules.values[card.rank] > 0 and bool(glance.unseen[card.rank])


def counts(grid: Grid, place: int, rules: Rules) -> bool:
    """Whether no set depends on this place."""
    with_it = working(grid, rules)
    without = working(replaced(grid, place, None), rules)
    return len(with_it.cancelled_places) == len(without.cancelled_places)


def cancelled(like: Card, grid: Grid, rules: Rules) -> int:
    """How many cards of this one's rank are cancelled."""
    cards = [grid[place] for place in working(grid, rules).cancelled_places]
    return sum(card.rank is like.rank for card in cards if card)


def makes_set(glance: Glance, play: Play) -> bool:
    rules = glance.view.board.rules
    return cancelled(glance.card, glance.grid_after(play), rules) > cancelled(glance.card, glance.view.grid, rules)


def has_room_to_pair(glance: Glance, play: Play) -> bool:
    """Whether one more of the play's card, put on an unseen card of its column, would cancel it."""
    if play.place is None or not invites_set(glance, play):
        return False
    rules = glance.view.board.rules
    grid = glance.grid_after(play)
    column = range(play.place % rules.variant.columns, len(grid), rules.variant.columns)
    return any(not counts(replaced(grid, place, glance.card), play.place, rules) for place in column if not grid[place])


def spoils_no_set(glance: Glance, play: Play, other: Play) -> bool:
    """Whether both plays fill an unseen place, and only this one in a column that already holds two ranks."""
    places = [each.place for each in (play, other) if each.swaps and each.place is not None]
    ranks = [
        {card.rank for card in glance.neighbours(place)[0] if card} for place in places if not glance.view.grid[place]
    ]
    return len(ranks) == 2 and len(ranks[0]) > 1 >= len(ranks[1]) and glance.view.board.rules.lines != "anywhere"


def mixes_a_column(glance: Glance, play: Play) -> bool:
    """Whether the play puts a second rank into a column that could have become a set of its one seen card."""
    if not play.swaps or play.place is None or glance.old(play):
        return False
    lone = lone_card(glance, glance.view.grid, play.place)
    return lone is not None and lone.rank is not glance.card.rank


def has_room_for_set(glance: Glance, play: Play) -> bool:
    """Whether the play's card has a column to itself, and could become a set there."""
    if not play.swaps or play.place is None or glance.is_last_turn or glance.goes_out(play):
        return False
    return lone_card(glance, glance.grid_after(play), play.place) is not None


def lone_card(glance: Glance, grid: Grid, place: int) -> Card | None:
    """The only seen card in this place's column of three, if it costs strokes and enough are unseen for a set."""
    rules = glance.view.board.rules
    across = rules.variant.columns
    seen = [card for card in grid[place % across :: across] if card]
    if len(seen) != 1 or rules.variant.rows < 3 or rules.lines == "none" or rules.wild:
        return None
    return seen[0] if _is_wanted(glance, seen[0]) and glance.unseen[seen[0].rank] > 1 else None
