"""Cards: a large rank over a suit that is drawn as a shape, or on the colour of its band."""

import math
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.pictures.paint import (
    BLUE,
    FELT,
    GOLD,
    GREY,
    INK,
    MINT,
    ORANGE,
    PURPLE,
    RED,
    SHADE,
    SKY,
    SMALLEST,
    WHITE,
    Colour,
    Pen,
)
from bot.pictures.scene import Pile
from engine.cards import GAP, Band, Card, Rank, Slot, Suit

MARGIN = 3
"""The space around each card, for the frame that marks the last one moved."""

_ROOM_FOR_A_SUIT = 60
_ROOM_FOR_A_NOUGHT = 60
_NOUGHT = 13

Size = tuple[int, int]


class _Look(NamedTuple):
    face: Colour
    ink: Colour
    pips: int
    """More for a worse band, for those who cannot go by its colour."""


_BANDS = {
    Band.MINUS: _Look(PURPLE, WHITE, 0),
    Band.ZERO: _Look(WHITE, INK, 0),
    Band.LOW: _Look(MINT, INK, 1),
    Band.MIDDLE: _Look(ORANGE, INK, 2),
    Band.HIGH: _Look(RED, WHITE, 3),
}


@lru_cache(2048)
def card_sprite(
    card: Slot, size: Size, ground: Colour, moved: bool = False, cancelled: bool = False, private: bool = False
) -> Image.Image:
    """A card, or with None its back. The size includes the margin. A small one shows only its rank, which scores."""
    pen = Pen(*size, ground)
    width = size[0] - 2 * MARGIN
    height = size[1] - 2 * MARGIN
    radius = width / 9
    if card is GAP:
        return pen.finish()
    if moved:
        pen.box(0, 0, *size, radius + MARGIN, GOLD)
    pen.box(MARGIN, MARGIN, width, height, radius, GOLD if moved else WHITE)
    if card is None:
        _back(pen, size, radius)
        return pen.finish()
    if private:
        pen.box(MARGIN + 1, MARGIN + 1, width - 2, height - 2, radius, BLUE)
    inset = MARGIN + (4 if private else 2 if moved else 0)
    face, ink = _colours(card, cancelled, private)
    pen.box(inset, inset, size[0] - 2 * inset, size[1] - 2 * inset, radius - 1, face)
    rank = "JK" if card.rank is Rank.JOKER else str(card.rank).replace("-", "−")
    widest = max(SMALLEST, width * (0.76 if len(rank) > 1 else 1))
    has_suit = size[1] >= _ROOM_FOR_A_SUIT
    has_nought = cancelled and has_suit and size[0] >= _ROOM_FOR_A_NOUGHT
    if cancelled and not has_nought:
        pen.line([(MARGIN + 2, size[1] - MARGIN - 2), (size[0] - MARGIN - 2, MARGIN + 2)], 2, SHADE)
    if has_suit and card.band:
        pen.text(size[0] / 2, size[1] * 0.43, rank, min(height * 0.7, widest), ink)
        _pips(pen, _BANDS[card.band].pips, size, ink)
    elif has_suit:
        pen.text(size[0] / 2, size[1] * 0.31, rank, min(height * 0.55, widest), ink)
        _suit(pen, card.suit, size[0] / 2, size[1] * 0.74, min(height * 0.17, width * 0.28), ink)
    else:
        pen.text(size[0] / 2, size[1] / 2, rank, min(size[1] * 0.78, widest), ink)
    if has_nought:
        pen.disc(size[0] - _NOUGHT, size[1] - _NOUGHT, _NOUGHT, SHADE)
        pen.text(size[0] - _NOUGHT, size[1] - _NOUGHT, "0", SMALLEST, WHITE)
    return pen.finish()


def _colours(card: Card, cancelled: bool, private: bool) -> tuple[Colour, Colour]:
    """A card's face and its ink."""
    if card.band:
        return (GREY, INK) if cancelled else (_BANDS[card.band].face, _BANDS[card.band].ink)
    ink = PURPLE if card.suit is None else RED if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else INK
    return GREY if cancelled else SKY if private else WHITE, ink


def _pips(pen: Pen, pips: int, size: Size, ink: Colour) -> None:
    radius = size[0] / 17
    for pip in range(pips):
        pen.disc(size[0] / 2 + (pip - (pips - 1) / 2) * 3 * radius, size[1] * 0.8, radius, ink)


def pile_sprite(pile: Pile, size: Size) -> Image.Image:
    return card_sprite(pile.top, size, FELT) if pile.top or pile.face_down else _empty_pile(size)


@lru_cache(8)
def _empty_pile(size: Size) -> Image.Image:
    pen = Pen(*size, FELT)
    for inset, colour in ((MARGIN, MINT), (MARGIN + 2, FELT)):
        pen.box(inset, inset, size[0] - 2 * inset, size[1] - 2 * inset, 8, colour)
    return pen.finish()


def _back(pen: Pen, size: Size, radius: float) -> None:
    width, height = size
    inset = MARGIN + max(2, width // 24)
    pen.box(inset, inset, width - 2 * inset, height - 2 * inset, radius / 2, BLUE)
    # A flag on a green: this is Golf.
    x = width * 0.44
    y = height / 2
    unit = min(width, height * 0.8) / 10
    pen.box(x - 1.6 * unit, y + 2 * unit, 4.4 * unit, 0.7 * unit, 0.3 * unit, SKY)
    pen.line([(x, y - 2.7 * unit), (x, y + 2.2 * unit)], 0.35 * unit, SKY)
    pen.shape([(x, y - 2.7 * unit), (x + 2.6 * unit, y - 1.7 * unit), (x, y - 0.7 * unit)], SKY)


def _suit(pen: Pen, suit: Suit | None, x: float, y: float, size: float, ink: Colour) -> None:
    def shape(points: list[tuple[float, float]]) -> None:
        pen.shape([(x + across * size, y + down * size) for across, down in points], ink)

    stem = [(0, 0.1), (0.4, 1), (-0.4, 1)]
    match suit:
        case Suit.HEARTS:
            shape(_HEART)
        case Suit.SPADES:
            shape([(across * 0.92, -down * 0.85 - 0.2) for across, down in _HEART])
            shape(stem)
        case Suit.DIAMONDS:
            shape([(0, -1.05), (0.8, 0), (0, 1.05), (-0.8, 0)])
        case Suit.CLUBS:
            for across, down, radius in ((0, -0.56, 0.45), (-0.55, 0.2, 0.45), (0.55, 0.2, 0.45), (0, 0, 0.25)):
                pen.disc(x + across * size, y + down * size, radius * size, ink)
            shape(stem)
        case None:
            shape(STAR)


_HEART = [
    (math.sin(t) ** 3, -(13 * math.cos(t) - 5 * math.cos(2 * t) - 2 * math.cos(3 * t) - math.cos(4 * t) + 2.5) / 15)
    for t in (step * math.tau / 60 for step in range(60))
]
STAR = [
    (reach * math.sin(step * math.tau / 10), 0.1 - reach * math.cos(step * math.tau / 10))
    for step, reach in enumerate((1.15, 0.48) * 5)
]
