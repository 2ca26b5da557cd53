"""The tour: its opponents' faces, each put together from a few features."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.pictures import paint
from bot.pictures.badges import badge
from bot.pictures.paint import BLUE, FELT, GOLD, GREY, INK, MINT, PAPER, RED, SHADE, SKY, WHITE, WOOD, Colour, Pen
from bot.pictures.scene import Badge

_LARGE = 230
_SMALL = 100
_PITCH = 112
_HEIGHT = 490
_HEIGHT_UNPLAYED = 415
"""The picture's height with no scores or cups under the faces."""


class Face(NamedTuple):
    skin: Colour
    features: tuple[Callable[[Pen], None], ...]
    """Drawn in order, on a square of 100 units in which the head is the disc at 50, 58."""


class Portrait(NamedTuple):
    face: Face
    name: str
    score: str
    is_open: bool
    is_beaten: bool


class Ladder(NamedTuple):
    portraits: tuple[Portrait, ...]
    chosen: int


def draw_ladder(ladder: Ladder) -> Image.Image:
    """Draw the chosen opponent large, above a row of them all."""
    has_record = any(portrait.score or portrait.is_beaten for portrait in ladder.portraits)
    canvas = paint.felt(_HEIGHT if has_record else _HEIGHT_UNPLAYED)
    chosen = ladder.portraits[ladder.chosen]
    paint.paste(canvas, _face(chosen.face, _LARGE, GOLD), 190, 145)
    paint.paste(canvas, paint.fitted(chosen.name, 72, WHITE, FELT, 350), 335, 145, 0)
    for index, portrait in enumerate(ladder.portraits):
        x = (paint.WIDTH + (2 * index + 1 - len(ladder.portraits)) * _PITCH) // 2
        ground = GOLD if index == ladder.chosen else MINT
        paint.paste(canvas, _face(portrait.face, _SMALL, ground) if portrait.is_open else _lock(), x, 335)
        if portrait.score:
            paint.paste(canvas, paint.lettering(portrait.score, 30, WHITE, FELT, _PITCH), x, 410)
        if portrait.is_beaten:
            paint.paste(canvas, badge(Badge.WINNER, 34, GOLD, FELT), x, 448)
    return canvas


@lru_cache(32)
def _face(face: Face, size: int, ground: Colour) -> Image.Image:
    pen = Pen(size, size, FELT, unit=size / 100)
    pen.box(0, 0, 100, 100, 18, ground)
    pen.disc(50, 58, 33.5, INK)
    pen.disc(50, 58, 32, face.skin)
    for draw in face.features:
        draw(pen)
    return pen.finish()


def _lock() -> Image.Image:
    pen = Pen(_SMALL, _SMALL, FELT)
    pen.box(0, 0, 100, 100, 18, SHADE)
    pen.box(36, 26, 28, 40, 14, MINT)
    pen.box(42, 32, 16, 30, 8, SHADE)
    pen.box(30, 46, 40, 30, 5, MINT)
    return pen.finish()


def _eyes(pen: Pen) -> None:
    for x in (38, 62):
        pen.disc(x, 55, 3.6, INK)


def _wide_eyes(pen: Pen) -> None:
    for x in (37, 63):
        pen.disc(x, 55, 9.5, INK)
        pen.disc(x, 55, 8.5, WHITE)
        pen.disc(x + 2.5, 55, 4, INK)


def _sunglasses(pen: Pen) -> None:
    pen.box(19, 48, 62, 3, 1, INK)
    for x in (25, 53):
        pen.box(x, 48, 22, 15, 6, INK)


def _frown(pen: Pen) -> None:
    pen.line([(30, 46), (44, 51)], 3, INK)
    pen.line([(70, 46), (56, 51)], 3, INK)


def _smile(pen: Pen) -> None:
    pen.line([(38, 72), (43, 76), (50, 77.5), (57, 76), (62, 72)], 3, INK)


def _smirk(pen: Pen) -> None:
    pen.line([(40, 75), (55, 75), (62, 71)], 3, INK)


def _gasp(pen: Pen) -> None:
    pen.disc(50, 76, 5, INK)


def _cap(pen: Pen) -> None:
    pen.shape([(21, 41), (27, 27), (39, 20), (61, 20), (73, 27), (79, 41)], RED)
    pen.box(5, 36, 45, 6, 3, RED)
    pen.disc(50, 19, 3.5, RED)


def _long_ears(pen: Pen) -> None:
    for x in (28, 56):
        pen.box(x - 1.5, 2, 19, 32, 9, INK)
        pen.box(x, 3.5, 16, 36, 8, WHITE)
        pen.box(x + 5, 9, 6, 21, 3, RED)


def _buck_teeth(pen: Pen) -> None:
    pen.shape([(45, 65), (55, 65), (50, 71)], RED)
    pen.box(42, 73, 16, 12, 2, INK)
    for x in (43.5, 50.7):
        pen.box(x, 74.5, 5.8, 9, 1, WHITE)


def _quiff(pen: Pen) -> None:
    for x, y, radius in ((27, 36, 9), (40, 28, 12), (57, 25, 14), (73, 35, 10)):
        pen.disc(x, y, radius, WOOD)


def _beard(pen: Pen) -> None:
    for x, y in ((24, 67), (31, 78), (42, 85), (58, 85), (69, 78), (76, 67), (50, 75), (22, 42), (78, 42)):
        pen.disc(x, y, 11 if y > 50 else 7, GREY)


def _beak(pen: Pen) -> None:
    pen.shape([(30, 83), (50, 72), (70, 83), (60, 89), (40, 89)], WHITE)
    pen.shape([(40, 65), (60, 65), (50, 82)], GOLD)


def _crest(pen: Pen) -> None:
    for x, tip in ((34, 26), (43, 50), (52, 74)):
        pen.shape([(x, 32), (tip, 8), (x + 14, 32)], BLUE)


def _crown(pen: Pen) -> None:
    pen.shape([(26, 37), (22, 11), (38, 23), (50, 6), (62, 23), (78, 11), (74, 37)], BLUE)
    pen.disc(50, 27, 4, GOLD)


BEGINNER = Face(PAPER, (_cap, _wide_eyes, _gasp))
HARE = Face(WHITE, (_long_ears, _eyes, _buck_teeth))
IDLER = Face(PAPER, (_quiff, _sunglasses, _smile))
ELDER = Face(PAPER, (_beard, _eyes, _smile))
BIRD = Face(INK, (_crest, _wide_eyes, _beak))
CHAMPION = Face(SKY, (_crown, _frown, _eyes, _smirk))
