"""One seat: its name, its cards, and under them its badges and figures."""

from functools import lru_cache

from PIL import Image

from bot.pictures.badges import badge
from bot.pictures.cards import Size, card_sprite
from bot.pictures.layout import FOOTER, HEADER, PADDING, Point
from bot.pictures.paint import FELT, GOLD, INK, MINT, SHADE, SMALLEST, WHITE, Pen, figure, lettering, paste
from bot.pictures.scene import Badge, Hand

INSET = 7

_SIGN = 24
_NAME = 28
_BEFORE_THE_NAME = (Badge.OUT, Badge.AWAY, Badge.LEFT)


def draw_hand(canvas: Image.Image, hand: Hand, corner: Point, panel: Size, card: Size, columns: int) -> None:
    x, y = corner
    width, height = panel
    left = (width - columns * card[0]) // 2
    canvas.paste(_dealt(panel, hand.active or hand.won, card, left, len(hand.grid), columns), corner)
    draw_name(canvas, hand, corner, width)
    draw_cards(canvas, hand, (x + left, y + HEADER + PADDING), card, columns, has_backs=True)
    _draw_figures(canvas, hand, x + INSET, x + width - INSET, y + height - FOOTER // 2 - 2)


def draw_name(canvas: Image.Image, hand: Hand, corner: Point, width: int) -> None:
    is_lit = hand.active or hand.won
    ground = GOLD if is_lit else SHADE
    left = corner[0] + INSET
    y = corner[1] + HEADER // 2 + 1
    signs = [(Badge.WINNER, hand.won), (Badge.TURN, hand.active), *((s, s in hand.tag) for s in _BEFORE_THE_NAME)]
    for sign in [sign for sign, applies in signs if applies]:
        paste(canvas, badge(sign, _SIGN, INK if is_lit else GOLD, ground), left, y, 0)
        left += _SIGN
    room = corner[0] + width - INSET - left
    paste(canvas, lettering(hand.name, _NAME, INK if is_lit else WHITE, ground, room), left, y, 0)


def draw_cards(
    canvas: Image.Image, hand: Hand, corner: Point, card: Size, columns: int, *, has_backs: bool = False
) -> None:
    """Draw a grid's cards. Where the canvas `has_backs` already, a card that lies face down is not drawn again."""
    for slot, one in enumerate(hand.grid):
        if one is not None or slot == hand.moved or not has_backs:
            sprite = card_sprite(one, card, SHADE, slot == hand.moved, slot in hand.cancelled, slot in hand.private)
            canvas.paste(sprite, slot_corner(corner, slot, card, columns))


def slot_corner(corner: Point, slot: int, card: Size, columns: int) -> Point:
    row, column = divmod(slot, columns)
    return corner[0] + column * card[0], corner[1] + row * card[1]


@lru_cache(128)
def empty_panel(size: Size, is_lit: bool, header: int = HEADER) -> Image.Image:
    width, height = size
    pen = Pen(width, height, FELT)
    pen.box(0, 0, width, height, 12, GOLD if is_lit else SHADE)
    if is_lit:
        pen.box(3, header, width - 6, height - header - 3, 9, SHADE)
    return pen.finish()


@lru_cache(128)
def _dealt(size: Size, is_lit: bool, card: Size, left: int, slots: int, columns: int) -> Image.Image:
    """A panel with every card face down. Most of a picture's cost is in the number of things pasted."""
    panel = empty_panel(size, is_lit).copy()
    draw_cards(panel, Hand("", "", (None,) * slots), (left, HEADER + PADDING), card, columns)
    return panel


def _draw_figures(canvas: Image.Image, hand: Hand, left: int, right: int, y: int) -> None:
    """Draw the figures and badges under a grid, most telling first, as a narrow seat has no room for them all."""
    if hand.note:
        note = figure(hand.note, _NAME, WHITE, SHADE)
        paste(canvas, note, right, y, 1)
        right -= note.width
    sprites = [total_sprite(hand)] if hand.total else []
    signs = [*(sign for sign in hand.tag if sign not in _BEFORE_THE_NAME), *([Badge.DEALER] if hand.dealer else [])]
    for sprite in [*sprites, *(badge(sign, 22, MINT, SHADE) for sign in signs)]:
        if left + sprite.width <= right:
            paste(canvas, sprite, left, y, 0)
            left += sprite.width + 4


def total_sprite(hand: Hand) -> Image.Image:
    return figure(f"Σ {hand.total}", SMALLEST, MINT, SHADE)
