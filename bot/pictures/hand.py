"""One seat: its name, its cards, and under them its badges and figures."""

from functools import lru_cache

from PIL import Image

from bot.pictures.badges import badge
from bot.pictures.cards import Size, card_sprite
from bot.pictures.layout import FOOTER, HEADER, PADDING
from bot.pictures.paint import FELT, GOLD, INK, MINT, SHADE, WHITE, Pen, fitted, lettering, place
from bot.pictures.scene import Badge, Hand

_INSET = 8


def draw_hand(canvas: Image.Image, hand: Hand, corner: tuple[int, int], panel: Size, card: Size, columns: int) -> None:
    (x, y), (width, height) = corner, panel
    canvas.paste(_panel(panel, hand.active or hand.won), corner)
    _draw_name(canvas, hand, x + _INSET, x + width - _INSET, y + HEADER // 2 + 1)
    left, top = x + (width - columns * card[0]) // 2, y + HEADER + PADDING
    for index, one in enumerate(hand.grid):
        sprite = card_sprite(one, card, SHADE, index == hand.moved, index in hand.cancelled, index in hand.private)
        canvas.paste(sprite, (left + index % columns * card[0], top + index // columns * card[1]))
    _draw_figures(canvas, hand, x + _INSET, x + width - _INSET, y + height - FOOTER // 2 - 3)


def _draw_name(canvas: Image.Image, hand: Hand, left: int, right: int, y: int) -> None:
    ink, ground = (INK, GOLD) if hand.active or hand.won else (WHITE, SHADE)
    signs = [(Badge.WINNER, hand.won), (Badge.TURN, hand.active), (Badge.OUT, Badge.OUT in hand.tag)]
    for sign in [sign for sign, applies in signs if applies]:
        place(canvas, badge(sign, 22, INK if ground == GOLD else GOLD, ground), left, y, 0)
        left += 24
    place(canvas, fitted(hand.name, 27, ink, ground, right - left), left, y, 0)


def _draw_figures(canvas: Image.Image, hand: Hand, left: int, right: int, y: int) -> None:
    """From the most telling to the least, as a narrow seat has no room for them all."""
    note = lettering(hand.note, 24, WHITE, SHADE)
    place(canvas, note, right, y, 1)
    sprites = [lettering(f"Σ {hand.total}", 22, MINT, SHADE)] if hand.total else []
    signs = [*hand.tag.replace(Badge.OUT, ""), *([Badge.DEALER] if hand.dealer else [])]
    for sprite in [*sprites, *(badge(sign, 20, MINT, SHADE) for sign in signs)]:
        if left + sprite.width <= right - note.width:
            place(canvas, sprite, left, y, 0)
            left += sprite.width + 4


@lru_cache(128)
def _panel(size: Size, is_lit: bool) -> Image.Image:
    width, height = size
    pen = Pen(width, height, FELT)
    pen.box(0, 0, width, height, 12, GOLD if is_lit else SHADE)
    if is_lit:
        pen.box(3, HEADER, width - 6, height - HEADER - 3, 9, SHADE)
    return pen.finish()
