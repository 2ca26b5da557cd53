"""Cards and ranks, as they are written and as they are spoken."""

import re
from functools import lru_cache

from cogs.kit.language import Language, marked
from cogs.kit.words.text import sentences
from engine.cards import GAP, AnyRank, Card, Grid, Rank, Slot, Suit
from engine.rules import Rules

_RANKS = {
    Rank.JOKER: marked("joker"),
    Rank.ACE: marked("ace"),
    Rank.JACK: marked("jack"),
    Rank.QUEEN: marked("queen"),
    Rank.KING: marked("king"),
}
_SUITS = {
    # Translators: Sentences take a card as it is, so word them for the nominative.
    Suit.SPADES: marked("{rank} of spades"),
    Suit.HEARTS: marked("{rank} of hearts"),
    Suit.DIAMONDS: marked("{rank} of diamonds"),
    Suit.CLUBS: marked("{rank} of clubs"),
}
_ROWS = {
    # Translators: A row of a grid.
    2: (marked("Top: {cards}."), marked("Bottom: {cards}.")),
    3: (marked("Top: {cards}."), marked("Middle: {cards}."), marked("Bottom: {cards}.")),
}
_SUIT = re.compile("[♠♥♦♣](?!\ufe0f)")


@lru_cache(4096, typed=True)
def cards(written: object, language: Language) -> str:
    """Write a card, a rank or a grid. Only the joker is translated, except in text mode, which spells cards out."""
    if language.text_mode and isinstance(written, Card):
        rank = cards(written.rank, language)
        return language.say(_SUITS[written.suit], rank=rank) if written.suit else rank
    if language.text_mode and isinstance(written, Rank) and written in _RANKS:
        return language.say(_RANKS[written])
    return str(written).replace(str(Rank.JOKER), language.say("Joker")).replace("-", "−")


def short_rank(rank: AnyRank) -> str:
    """A rank as it is printed on a card, the same in every language."""
    return "JK" if rank is Rank.JOKER else str(rank).replace("-", "−")


def counts_as_shown(rank: AnyRank, rules: Rules) -> bool:
    return str(rank) == str(rules.values[rank])


def no_card(slot: Slot, language: Language) -> str:
    """What a slot that shows no card is called."""
    if slot is GAP:
        # Translators: Of a slot whose card has left the grid.
        return language.say("empty")
    # Translators: Of a card.
    return language.say("face down")


def suits_as_text(text: str) -> str:
    """Keep suit symbols from being drawn as emoji, which are black on Discord's dark theme."""
    return _SUIT.sub(lambda suit: f"{suit[0]}\ufe0e", text)


@lru_cache(4096)
def spoken(grid: Grid, columns: int, language: Language) -> str:
    """A grid read aloud, row by row. Suits are left out: they never score, and would triple its length."""
    language = language.in_text_mode
    rows = [_spoken_row(grid[start : start + columns], language) for start in range(0, len(grid), columns)]
    return sentences(*(language.say(words, cards=row) for words, row in zip(_ROWS[len(rows)], rows, strict=True)))


def _spoken_row(row: Grid, language: Language) -> str:
    if set(row) == {None}:
        # Translators: Of a row of cards.
        return language.say("all face down")
    return language.with_commas(cards(card.rank, language) if card else no_card(card, language) for card in row)
