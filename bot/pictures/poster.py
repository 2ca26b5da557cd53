"""What the card and the podium share. They are drawn seldom, so they can afford full colour."""

from functools import lru_cache

from PIL import Image, ImageDraw

from bot.pictures.badges import stencil
from bot.pictures.fonts import font_for
from bot.pictures.paint import SMALLEST, WIDTH, Colour, shortened, size_to_fit, width_of
from bot.pictures.scene import Tile

Inks = tuple[Colour, Colour]

NIGHT: Colour = (16, 28, 68)
DUSK: Colour = (36, 116, 140)
GRASS: Colour = (56, 168, 92)

_ICON = 0.85
_GAP = 0.17
"""An icon's size and the gap after it, each as a share of the figure's size."""


def blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def fade(top: Colour, bottom: Colour, height: int) -> Image.Image:
    return _fade(top, bottom, height).resize((WIDTH, height), Image.Resampling.NEAREST)


@lru_cache(32)
def _fade(top: Colour, bottom: Colour, height: int) -> Image.Image:
    column = Image.new("RGB", (1, height))
    column.putdata([blend(top, bottom, y / height) for y in range(height)])
    return column


def write(
    canvas: Image.Image, text: str, x: float, y: float, size: int, ink: Colour, room: int, align: float = 0.5
) -> None:
    """Write text with its middle at height y, aligned as `paste` does. It shrinks to fit, and is then cut short."""
    size = size_to_fit(text, size, room - 2)
    face = font_for(text, size)
    text = shortened(text, size, room)
    ImageDraw.Draw(canvas).text((x - face.getlength(text) * align, y + size * 0.325), text, ink, face, anchor="ls")


def write_tile(
    canvas: Image.Image, tile: Tile, x: int, y: int, size: int, inks: Inks, room: int, align: float = 0.5
) -> None:
    """An icon and its figure, side by side, each in its ink."""
    natural = width_of(tile.figure, size) + size * (_ICON + _GAP)
    size = max(SMALLEST, min(size, int(size * room / natural)))
    icon = round(size * _ICON)
    gap = round(size * _GAP)
    left = x - round((icon + gap + width_of(tile.figure, size)) * align)
    canvas.paste(inks[0], (left, y - icon // 2), stencil(tile.icon, icon))
    write(canvas, tile.figure, left + icon + gap, y, size, inks[1], WIDTH, 0)
