"""Small signs that stand in for words, so that a picture reads the same in every language."""

from collections.abc import Callable
from functools import lru_cache

from PIL import Image

from bot.pictures.cards import STAR
from bot.pictures.paint import Colour, Pen, lettering
from bot.pictures.scene import Badge

_CLEAR: Colour = (0, 0, 0)
_SOLID: Colour = (255, 255, 255)


@lru_cache(128)
def badge(sign: str, size: int, ink: Colour, ground: Colour) -> Image.Image:
    """A badge's sprite. Anything but a `Badge` is lettered as it is."""
    if sign not in _SHAPES:
        return lettering(sign, size, ink, ground)
    pen = Pen(size, size, ground, unit=size / 24)
    _SHAPES[sign](pen, ink, ground)
    return pen.finish()


@lru_cache(128)
def stencil(sign: Badge, size: int) -> Image.Image:
    """A mask, for painting a badge in any colour on any ground."""
    pen = Pen(size, size, _CLEAR, unit=size / 24)
    _SHAPES[sign](pen, _SOLID, _CLEAR)
    return pen.in_full_colour().convert("L")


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
    pen.disc(12, 12, 12, ink)
    pen.shape([(7, 5.5), (12, 5.5), (12, 18.5), (7, 18.5)], ground)
    pen.disc(12, 12, 6.5, ground)
    pen.box(10, 8.3, 2.5, 7.4, 0, ink)
    pen.disc(12, 12, 3.7, ink)
    pen.box(7, 6, 3, 12, 0, ground)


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


def _cards(pen: Pen, ink: Colour, ground: Colour) -> None:
    pen.shape([(0.5, 6), (10, 3), (14, 19.5), (5.5, 22)], ink)
    pen.box(7.5, 0.5, 17, 23, 3.5, ground)
    pen.box(9, 2, 14, 20, 2.2, ink)
    pen.shape([(16, 7), (19.8, 12), (16, 17), (12.2, 12)], ground)


def _bars(pen: Pen, ink: Colour, ground: Colour) -> None:
    """Three bars that neither rise nor fall, as that would be read as a trend."""
    for x, height in ((1.5, 14), (9, 21), (16.5, 10)):
        pen.box(x, 22.5 - height, 6, height, 1.5, ink)


def _green(pen: Pen, ink: Colour, ground: Colour) -> None:
    pen.box(1, 19, 22, 4.5, 2.2, ink)
    pen.box(8, 1, 2.4, 19, 1, ink)
    pen.shape([(10, 1), (22, 6), (10, 11)], ink)


def _star(pen: Pen, ink: Colour, ground: Colour) -> None:
    pen.shape([(12 + 10.5 * across, 11.8 + 10.5 * down) for across, down in STAR], ink)


def _flame(pen: Pen, ink: Colour, ground: Colour) -> None:
    pen.disc(12, 15.5, 8.2, ink)
    pen.shape([(4.2, 13), (6.5, 6.5), (8.8, 9), (10, 4), (13.5, 0), (14.5, 5), (18, 9), (19.9, 13.2)], ink)
    pen.disc(12, 18, 3.4, ground)
    pen.shape([(9, 16.4), (12.4, 11.5), (15.1, 16.6)], ground)


def _calendar(pen: Pen, ink: Colour, ground: Colour) -> None:
    pen.box(2, 3.5, 20, 19.5, 3, ink)
    pen.box(4.2, 9, 15.6, 11.8, 1, ground)
    pen.line([(7.5, 14.5), (11, 18), (16.8, 11.6)], 2.4, ink)
    for x in (6, 15.4):
        pen.box(x, 0.5, 2.6, 5, 1.2, ink)


def _target(pen: Pen, ink: Colour, ground: Colour) -> None:
    for radius, colour in ((11.5, ink), (8.8, ground), (6.4, ink), (3.8, ground), (2, ink)):
        pen.disc(12, 12, radius, colour)


def _medal(pen: Pen, ink: Colour, ground: Colour) -> None:
    pen.shape([(3, 0.5), (9, 0.5), (12, 6), (15, 0.5), (21, 0.5), (15, 11), (9, 11)], ink)
    for radius, colour in ((8.6, ground), (7.4, ink), (5, ground), (3.8, ink)):
        pen.disc(12, 16.2, radius, colour)


_SHAPES: dict[str, Callable[[Pen, Colour, Colour], None]] = {
    Badge.CPU: _robot,
    Badge.AWAY: _moon,
    Badge.LEFT: _cross,
    Badge.OUT: _flag,
    Badge.DEALER: _coin,
    Badge.TURN: _arrow,
    Badge.WINNER: _cup,
    Badge.MATCHES: _cards,
    Badge.RATING: _bars,
    Badge.AVERAGE: _green,
    Badge.BEST: _star,
    Badge.STREAK: _flame,
    Badge.DAILY: _calendar,
    Badge.TARGET: _target,
    Badge.MEDAL: _medal,
}
