"""Cards as people type them: `K 5 7 / K 3 9`, in any case, with commas or brackets, with suits or without."""

import re
import unicodedata

from engine.cards import GAP, NUMBERED_CARDS, PLAYING_CARDS, Card, Deck, Grid, Rank, Slot, Suit


class NotationError(ValueError):
    """Text that does not describe cards."""


_RANKS = (
    {str(rank).lower(): rank for rank in Rank}
    | {rank.name.lower(): rank for rank in Rank}
    | {"t": Rank.TEN, "jk": Rank.JOKER, "jkr": Rank.JOKER, "*": Rank.JOKER, "★": Rank.JOKER, "🃏": Rank.JOKER}
)
_SUITS = {mark: suit for suit, marks in zip(Suit, ("s♠♤", "h♥♡", "d♦♢", "c♣♧"), strict=True) for mark in marks}
_NUMBERS = {str(card): card for card in NUMBERED_CARDS.cards}
_NO_CARD: dict[str, Slot] = {"?": None, GAP.value: GAP}


def parse_rank(text: str) -> Rank | None:
    return _RANKS.get(text.strip().lower())


def parse_plural(text: str) -> Rank | None:
    """A rank as tables of values name it: `Kings`, `sixes`, `10s`, `2's`."""
    return parse_rank(re.sub(r"(['’]|(?<=x)e)?s$", "", text.strip().lower()))


def parse_card(text: str, deck: Deck = PLAYING_CARDS) -> Card:
    word = unicodedata.normalize("NFKC", text).strip().strip("[]").lower().replace("\ufe0f", "")
    return _READERS[deck](word, text)


def _numbered_card(word: str, text: str) -> Card:
    if card := _NUMBERS.get(word.replace("−", "-").replace("–", "-").removeprefix("+")):
        return card
    raise NotationError(f"{text!r} is not a card. Use a number from -2 to 12.")


def _playing_card(word: str, text: str) -> Card:
    if word in _RANKS:
        return Card(_RANKS[word])
    rank = Rank.TEN if word[:-1] == "0" else _RANKS.get(word[:-1])  # Two-letter codes write 10♥ as 0H.
    suit = _SUITS.get(word[-1:])
    if rank is None or suit is None or rank is Rank.JOKER:
        raise NotationError(f"{text!r} is not a card. Use A, 2 to 10, J, Q, K or Joker, with a suit if you like.")
    return Card(rank, suit)


_READERS = {PLAYING_CARDS: _playing_card, NUMBERED_CARDS: _numbered_card}


def parse_cards(text: str, deck: Deck = PLAYING_CARDS) -> tuple[Card, ...]:
    return tuple(parse_card(word, deck) for word in _words(text))


def parse_rows(text: str, deck: Deck = PLAYING_CARDS) -> list[Grid]:
    """The rows of a grid, in which `?` is an unseen card, and `_` the slot of one that has left."""
    rows = [words for row in re.split(r"[/|;\n]", text) if (words := _words(row))]
    if not rows:
        raise NotationError("There are no cards. Write a grid like K 5 7 / K 3 9.")
    if len({len(row) for row in rows}) > 1:
        raise NotationError(f"The rows differ in length: {', '.join(str(len(row)) for row in rows)} cards.")
    return [tuple(_NO_CARD[word] if word in _NO_CARD else parse_card(word, deck) for word in row) for row in rows]


def parse_grid(text: str, deck: Deck = PLAYING_CARDS) -> Grid:
    return tuple(card for row in parse_rows(text, deck) for card in row)


def format_grid(grid: Grid, columns: int) -> str:
    words = [GAP.value if card is GAP else str(card or "?") for card in grid]
    return " / ".join(" ".join(words[start : start + columns]) for start in range(0, len(words), columns))


def _words(text: str) -> list[str]:
    return re.sub(r"[,\[\]]", " ", text).split()
