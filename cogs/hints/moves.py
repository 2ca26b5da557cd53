"""Slots and moves in words. A move to make, one made and one missed need different sentences in most languages."""

from collections.abc import Mapping

from cogs.kit.language import Language, marked
from cogs.kit.words.deck import cards
from engine.board import View
from engine.moves import Action, Move
from engine.variants import Variant

_TOP = (
    marked("top left"),
    marked("top, second from left"),
    marked("top middle"),
    marked("top, second from right"),
    marked("top right"),
)
_MIDDLE = (
    marked("middle left"),
    marked("middle, second from left"),
    marked("the centre"),
    marked("middle, second from right"),
    marked("middle right"),
)
_BOTTOM = (
    marked("bottom left"),
    marked("bottom, second from left"),
    marked("bottom middle"),
    marked("bottom, second from right"),
    marked("bottom right"),
)
_ROWS = {2: (_TOP, _BOTTOM), 3: (_TOP, _MIDDLE, _BOTTOM)}
_NAMES_USED = {2: (0, 4), 3: (0, 2, 4), 4: (0, 1, 3, 4), 5: (0, 1, 2, 3, 4)}
"""Which of a row's five names are used, by the number of columns."""

_TO_MAKE = {
    Action.READY: marked("**Press Ready.**"),
    Action.FLIP: marked("**Turn up {slot}.**"),
    Action.DRAW: marked("**Draw.**"),
    Action.TAKE: marked("**Take {card} for {slot}.**"),
    Action.SWAP: marked("**{card} to {slot}.**"),
    Action.DISCARD: marked("**Discard {card}.**"),
    Action.SKIP: marked("**Skip.**"),
    Action.KNOCK: marked("**Knock.**"),
    Action.PEEK: marked("**Look at {slot}.**"),
    Action.PASS: marked("**Pass.**"),
}
_MADE = {
    Action.FLIP: marked("You turned up {slot}."),
    Action.DRAW: marked("You drew from the stock."),
    Action.TAKE: marked("You took {card}."),
    Action.SWAP: marked("You put {card} at {slot}."),
    Action.DISCARD: marked("You discarded {card}."),
    Action.SKIP: marked("You turned up nothing."),
    Action.KNOCK: marked("You knocked."),
    Action.PEEK: marked("You looked at {slot}."),
    Action.PASS: marked("You passed."),
}
_MISSED = {
    Action.FLIP: marked("Better: **turning up {slot}.**"),
    Action.DRAW: marked("Better: **drawing.**"),
    Action.TAKE: marked("Better: **taking {card} for {slot}.**"),
    Action.SWAP: marked("Better: **{card} at {slot}.**"),
    Action.DISCARD: marked("Better: **discarding {card}.**"),
    Action.SKIP: marked("Better: **turning up nothing.**"),
    Action.KNOCK: marked("Better: **knocking.**"),
    Action.PEEK: marked("Better: **looking at {slot}.**"),
    Action.PASS: marked("Better: **passing.**"),
}


def slot_name(slot: int, variant: Variant, language: Language) -> str:
    row, column = divmod(slot, variant.columns)
    names = _ROWS[variant.rows][row]
    return language.say(names[_NAMES_USED[variant.columns][column]])


def to_make(view: View, move: Move, slot: int | None, language: Language) -> str:
    """Tell the player to make a move. `slot` is where it, or the swap that follows a take, puts or turns up a card."""
    return _said(_TO_MAKE, view, move, slot, language)


def made(view: View, move: Move, language: Language) -> str:
    return _said(_MADE, view, move, move.place, language)


def missed(view: View, move: Move, slot: int | None, language: Language) -> str:
    return _said(_MISSED, view, move, slot, language)


def _said(sentences: Mapping[Action, str], view: View, move: Move, slot: int | None, language: Language) -> str:
    card = view.held or view.board.discards[-1]
    return language.say(
        sentences[move.action],
        card=cards(card, language),
        slot=slot_name(slot or 0, view.board.rules.variant, language),
    )
