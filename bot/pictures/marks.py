"""A review's marks: a red frame with a cross for the move played, and a green one with a tick for the better."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from bot.pictures.badges import badge
from bot.pictures.cards import Size, card_sprite
from bot.pictures.layout import Point
from bot.pictures.paint import FELT, INK, WHITE, Colour, Pen, paste
from bot.pictures.scene import Badge, Mark, Spot
from engine.cards import Card

_PLAYED: Colour = (255, 72, 72)
_BETTER: Colour = (112, 255, 120)
_SIGNS = {Spot.KNOCK: Badge.OUT, Spot.SKIP: Badge.TURN}
_RADIUS = 20
_REACH = _RADIUS + 6
"""How far a mark can lie outside its box."""


class Box(NamedTuple):
    corner: Point
    size: Size


def with_marks(table: Image.Image, marks: Sequence[tuple[Mark, Box]], held: Card | None) -> Image.Image:
    """A copy of the picture with the marks on it. A discard is shown as the `held` card, lying on the pile."""
    canvas = table.convert("RGB")
    for mark, ((x, y), size) in marks:
        if mark.on is Spot.DISCARD and held:
            canvas.paste(card_sprite(held, size, FELT), (x, y))
        elif isinstance(mark.on, Spot) and mark.on in _SIGNS:
            paste(canvas, badge(_SIGNS[mark.on], 48, WHITE, FELT), x + size[0] // 2, y + size[1] // 2)
    for layer in (_frame, _seal):  # Or a frame would cross its neighbour's tick.
        for mark, ((x, y), (width, height)) in marks:
            with Pen.over(canvas, x - _REACH, y - _REACH, width + 2 * _REACH, height + 2 * _REACH) as pen:
                layer(pen, (width, height), mark.is_better)
    return canvas


def _frame(pen: Pen, size: Size, is_better: bool) -> None:
    pen.frame(_REACH - 1, _REACH - 1, size[0] + 2, size[1] + 2, 7, _BETTER if is_better else _PLAYED)


def _seal(pen: Pen, size: Size, is_better: bool) -> None:
    x = _REACH + size[0] - 4
    y = _REACH - 2
    pen.disc(x, y, _RADIUS + 3, INK)
    pen.disc(x, y, _RADIUS, _BETTER if is_better else _PLAYED)
    if is_better:
        pen.line([(x - 11, y), (x - 3, y + 9), (x + 11, y - 9)], 6, INK)
    else:
        pen.line([(x - 9, y - 9), (x + 9, y + 9)], 6, WHITE)
        pen.line([(x - 9, y + 9), (x + 9, y - 9)], 6, WHITE)
