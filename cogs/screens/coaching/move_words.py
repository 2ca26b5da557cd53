"""A move in words. To be made, once made, and as it might have been are three sentences in most languages."""

from collections.abc import Mapping

from cogs.language import Language, marked
from cogs.screens.coaching.slot_words import slot_name
from cogs.screens.words.deck import cards
from engine.board import View
from engine.moves import Action, Move

_TO_MAKE = {
    Action.READY: marked("**Press Ready.**"),
    Action.FLIP: marked("**Turn up {slot}.**"),
    Action.DRAW: marked("**Draw.**"),
    Action.TAKE: marked("**Take {card} for {slot}.**"),
    Action.SWAP: marked("**{card} to {slot}.**"),
    Action.DISCARD: marked("**Discard {card}.**"),
    Action.SKIP: marked("**Skip.**"),
    Action.KNOCK: marked("**Knock.**"),
}
_MADE = {
    Action.FLIP: marked("You turned up {slot}."),
    Action.DRAW: marked("You drew from the stock."),
    Action.TAKE: marked("You took {card}."),
    Action.SWAP: marked("You put {card} at {slot}."),
    Action.DISCARD: marked("You discarded {card}."),
    Action.SKIP: marked("You turned up nothing."),
    Action.KNOCK: marked("You knocked."),
}
_MISSED = {
    Action.FLIP: marked("Better: **turning up {slot}.**"),
    Action.DRAW: marked("Better: **drawing.**"),
    Action.TAKE: marked("Better: **taking {card} for {slot}.**"),
    Action.SWAP: marked("Better: **{card} at {slot}.**"),
    Action.DISCARD: marked("Better: **discarding {card}.**"),
    Action.SKIP: marked("Better: **turning up nothing.**"),
    Action.KNOCK: marked("Better: **knocking.**"),
}


def to_make(view: View, move: Move, slot: int | None, language: Language) -> str:
    """`slot` is where the move, or the swap that follows a take, puts or turns up a card."""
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
