"""A move that the whole table saw, in words."""

from collections.abc import Sequence
from itertools import groupby

from cogs.kit.language import Language, marked
from cogs.kit.words.deck import cards
from cogs.kit.words.text import sentences
from engine.board import Board, Deed, Event

_DEEDS = {
    Deed.DREW_AND_SWAPPED: marked("{name} drew {placed} and swapped it for {discarded}."),
    Deed.TOOK_AND_SWAPPED: marked("{name} took {placed} and swapped it for {discarded}."),
    Deed.DISCARDED: marked("{name} drew {discarded} and discarded it."),
    Deed.FLIPPED: marked("{name} turned up {placed}."),
    Deed.KNOCKED: marked("{name} knocked."),
    Deed.RESHUFFLED: marked("The stock ran out, so the discards were shuffled into a new one."),
    Deed.PASSED: marked("{name} passed."),
    Deed.CLEARED: marked("✨ {name} cleared a column: {rank}."),
}
_HIDDEN_DEEDS = _DEEDS | {
    Deed.DREW_AND_SWAPPED: marked("{name} drew a card and swapped it for {discarded}."),
    Deed.TOOK_AND_SWAPPED: marked("{name} took the discard and swapped it for {discarded}."),
}
_CPU_DEEDS = _DEEDS | {
    Deed.DREW_AND_SWAPPED: marked("🤖 The CPU, for {name}, drew {placed} and swapped it for {discarded}."),
    Deed.TOOK_AND_SWAPPED: marked("🤖 The CPU, for {name}, took {placed} and swapped it for {discarded}."),
    Deed.DISCARDED: marked("🤖 The CPU, for {name}, drew {discarded} and discarded it."),
    Deed.FLIPPED: marked("🤖 The CPU, for {name}, turned up {placed}."),
    Deed.KNOCKED: marked("🤖 The CPU, for {name}, knocked."),
    Deed.PASSED: marked("🤖 The CPU, for {name}, passed."),
}
_HIDDEN_CPU_DEEDS = _CPU_DEEDS | {
    Deed.DREW_AND_SWAPPED: marked("🤖 The CPU, for {name}, drew a card and swapped it for {discarded}."),
    Deed.TOOK_AND_SWAPPED: marked("🤖 The CPU, for {name}, took the discard and swapped it for {discarded}."),
}
_OWN_DEEDS = {
    Deed.DREW_AND_SWAPPED: marked("You kept {placed} and discarded {discarded}."),
    Deed.TOOK_AND_SWAPPED: marked("You kept {placed} and discarded {discarded}."),
    Deed.DISCARDED: marked("You discarded {card}."),
    Deed.FLIPPED: marked("You turned up {placed}."),
    Deed.KNOCKED: marked("You knocked."),
    Deed.PASSED: marked("You passed."),
    Deed.CLEARED: marked("✨ You cleared a column: {rank}."),
}


def tell_own(event: Event, language: Language) -> str:
    """Tell a move to the player who made it. A swap that is face down shows only its discard."""
    is_hidden_swap = event.deed in (Deed.DREW_AND_SWAPPED, Deed.TOOK_AND_SWAPPED) and not event.placed
    return language.say(_OWN_DEEDS[Deed.DISCARDED if is_hidden_swap else event.deed], **_cards_of(event, language))


def tell(event: Event, players: Sequence[str], language: Language) -> str:
    if event.stand_in:
        deeds = _CPU_DEEDS if event.placed else _HIDDEN_CPU_DEEDS
    else:
        deeds = _DEEDS if event.placed else _HIDDEN_DEEDS
    return language.say(deeds[event.deed], name=players[event.seat], **_cards_of(event, language))


def _cards_of(event: Event, language: Language) -> dict[str, str]:
    discarded = cards(event.discarded, language)
    rank = cards(event.discarded and event.discarded.rank, language)
    return {"placed": cards(event.placed, language), "discarded": discarded, "card": discarded, "rank": rank}


def closing_moves(board: Board, players: Sequence[str], language: Language) -> str:
    """Tell a hole's last turns: as many as any one player can have missed."""
    turns = [list(turn) for _, turn in groupby(board.events, lambda event: event.seat)]
    return sentences(*(tell(event, players, language) for turn in turns[1 - board.seats :] for event in turn))
