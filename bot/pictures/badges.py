"""Small signs that stand in for words, so that a picture reads the same in every language."""

from collections.abc import Callable
from functools import lru_cache

from PIL import Image

from bot.pictures.paint import Colour, Pen, lettering
from bot.pictures.scene import Badge


@lru_cache(128)
def badge(sign: str, size: int, ink: Colour, ground: Colour) -> Image.Image:
    """Anything but a `Badge` is lettered as it is."""
    if sign not in _SHAPES:
        return lettering(sign, size, ink, ground)
    pen = Pen(size, size, ground, unit=size / 24)
    _SHAPES[sign](pen, ink, ground)
    return pen.finish()


def _robot(pen: Pen, ink: Colour, ground: Colour) -> None:
    pen.box(2, 7, 20, 15, 4, ink)
    pen.box(11, 3, 2, 5, 0, ink)
    pen.disc(12, 3, 2.2, ink)
    pen.disc(8, 13, 2.4, ground)
    pen.disc(16, 13, 2.4, ground)
    pen.box(8, 17.5, 8, 1.8, 0, ground)


def _moon(pen: Pen, ink: Colour, ground: Colour) -> None:
    pen.disc(12, 12, 10, ink)
    pen.disc(17, 8, 8, ground)


def _cross(pen: Pen, ink: Colour, ground: Colour) -> None:
    pen.line([(4, 4), (20, 20)], 4, ink)
    pen.line([(4, 20), (20, 4)], 4, ink)


def _flag(pen: Pen, ink: Colour, ground: Colour) -> None:
    pen.box(4, 1, 3, 22, 1, ink)
    pen.shape([(6, 1), (23, 8), (6, 15)], ink)


def _coin(pen: Pen, ink: Colour, ground: Colour) -> None:
    pen.disc(12, 12, 11, ink)
    pen.text(12.5, 12, "D", 19, ground)


def _arrow(pen: Pen, ink: Colour, ground: Colour) -> None:
    pen.shape([(4, 2), (21, 12), (4, 22)], ink)


def _cup(pen: Pen, ink: Colour, ground: Colour) -> None:
    for x in (5, 19):
        pen.disc(x, 7, 4.5, ink)
        pen.disc(x, 7, 2.7, ground)
    pen.box(5.5, 1, 13, 8, 0, ink)
    pen.disc(12, 8.5, 6.4, ink)
    pen.box(10.5, 14, 3, 6, 0, ink)
    pen.box(6, 19.5, 12, 3.5, 1, ink)


_SHAPES: dict[str, Callable[[Pen, Colour, Colour], None]] = {
    Badge.CPU: _robot,
    Badge.AWAY: _moon,
    Badge.LEFT: _cross,
    Badge.OUT: _flag,
    Badge.DEALER: _coin,
    Badge.TURN: _arrow,
    Badge.WINNER: _cup,
}
