"""One palette for every picture, so that a table is only pasted together and saved."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Self

from PIL import Image, ImageDraw

from bot.pictures.fonts import font, font_for

Colour = tuple[int, int, int]

FELT: Colour = (24, 112, 72)
SHADE: Colour = (12, 76, 48)
MINT: Colour = (176, 220, 192)
WOOD: Colour = (112, 64, 32)
DARK_WOOD: Colour = (60, 32, 16)
WHITE: Colour = (252, 252, 248)
PAPER: Colour = (244, 236, 216)
GREY: Colour = (184, 200, 188)
SKY: Colour = (200, 224, 252)
INK: Colour = (24, 24, 32)
RED: Colour = (200, 24, 40)
PURPLE: Colour = (112, 48, 168)
BLUE: Colour = (36, 68, 148)
GOLD: Colour = (252, 204, 72)
ORANGE: Colour = (248, 160, 80)

WIDTH = 720
SMALLEST = 27
"""The smallest lettering. A phone shows a picture about 300 px wide, and this is then just over 11 px."""

_SMOOTHING = 3
_SUFFIX = re.compile(r"( \w|\(?\d\d?\)?)$")
_BLENDS = [
    *((face, ink) for face in (WHITE, GREY, SKY) for ink in (INK, RED, PURPLE, SHADE)),
    *((SHADE, colour) for colour in (FELT, MINT, GOLD)),
    *((FELT, colour) for colour in (MINT, WHITE, WOOD, GOLD, PAPER, DARK_WOOD)),
    *((PAPER, colour) for colour in (INK, GOLD, SHADE, RED, BLUE)),
    *((colour, INK) for colour in (MINT, ORANGE)),
    *((GOLD, colour) for colour in (INK, RED, BLUE)),
    (GOLD, WHITE),
    (BLUE, WHITE),
    (BLUE, SKY),
    (WOOD, DARK_WOOD),
]


@cache
def _palette() -> Image.Image:
    colours = dict.fromkeys(
        tuple(a + (b - a) * step // 7 for a, b in zip(start, end, strict=True))
        for start, end in _BLENDS
        for step in range(8)
    )
    image = Image.new("P", (1, 1))
    image.putpalette(bytes(channel for colour in colours for channel in colour))
    return image


def to_palette(image: Image.Image) -> Image.Image:
    return image.quantize(palette=_palette(), dither=Image.Dither.NONE)


@lru_cache(4096)
def lettering(text: str, size: int, ink: Colour, ground: Colour, most: int = WIDTH) -> Image.Image:
    """A line of text, cut short if it is wider than `most`."""
    face = font_for(text, size)
    text = shortened(text, size, most)
    image = Image.new("RGB", (int(face.getlength(text)) + 2, size * 6 // 5), ground)
    ImageDraw.Draw(image).text((1, size * 0.92), text, ink, face, anchor="ls")
    return to_palette(image)


@lru_cache(4096)
def fitted(text: str, size: int, ink: Colour, ground: Colour, most: int) -> Image.Image:
    """Lettering that shrinks before it is cut short."""
    if width_of(text, size) > most:
        size = size_to_fit(text, size, most - 2)
    return lettering(text, size, ink, ground, most)


@lru_cache(4096)
def figure(text: str, size: int, ink: Colour, ground: Colour) -> Image.Image:
    """Lettering with no room for accents or tails, so that it fits a low strip."""
    sprite = lettering(text, size, ink, ground)
    return sprite.crop((0, size // 5, sprite.width, size))


@lru_cache(4096)
def width_of(text: str, size: int) -> float:
    return font_for(text, size).getlength(text)


def size_to_fit(text: str, largest: int, room: int) -> int:
    return max(SMALLEST, min(largest, int(largest * room / max(width_of(text, largest), 1))))


def shortened(text: str, size: int, most: int) -> str:
    """The text, cut short if it is wider than `most`. A last letter or number stays, as that tells names apart."""
    face = font_for(text, size)
    head = _SUFFIX.sub("", text)
    suffix = text[len(head) :].strip()
    while len(head) > 1 and face.getlength(text) > most:
        head = head[:-1].rstrip()
        text = f"{head}…{suffix}"
    return text


def paste(canvas: Image.Image, sprite: Image.Image, x: int, y: int, align: float = 0.5) -> None:
    """Paste a sprite with its middle at height y. `align` is 0 for its left edge at x, and 1 for its right."""
    canvas.paste(sprite, (x - int(sprite.width * align), y - sprite.height // 2))


class Pen:
    """Draws smooth shapes, by drawing them large and shrinking the result."""

    def __init__(self, width: int, height: int, ground: Colour, unit: float = 1) -> None:
        """The size is in pixels, and all else in units."""
        self._image = Image.new("RGB", (width * _SMOOTHING, height * _SMOOTHING), ground)
        self._draw = ImageDraw.Draw(self._image)
        self._scale = _SMOOTHING * unit

    @classmethod
    @contextmanager
    def over(cls, canvas: Image.Image, x: int, y: int, width: int, height: int) -> Iterator[Self]:
        """Draws on a part of a full-colour picture, whose corner is then the origin."""
        pen = cls(width, height, INK)
        part = canvas.crop((x, y, x + width, y + height))
        pen._image.paste(part.resize(pen._image.size, Image.Resampling.NEAREST))
        yield pen
        canvas.paste(pen.in_full_colour(), (x, y))

    def box(self, x: float, y: float, width: float, height: float, radius: float, colour: Colour) -> None:
        corners = [round(n * self._scale) for n in (x, y, x + width, y + height)]
        self._draw.rounded_rectangle((*corners[:2], corners[2] - 1, corners[3] - 1), radius * self._scale, colour)

    def frame(self, x: float, y: float, width: float, height: float, thickness: float, colour: Colour) -> None:
        corners = [round(n * self._scale) for n in (x, y, x + width, y + height)]
        self._draw.rounded_rectangle(corners, 12 * self._scale, outline=colour, width=round(thickness * self._scale))

    def disc(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self._draw.circle((x * self._scale, y * self._scale), radius * self._scale, colour)

    def shape(self, points: list[tuple[float, float]], colour: Colour) -> None:
        self._draw.polygon([(x * self._scale, y * self._scale) for x, y in points], colour)

    def line(self, points: list[tuple[float, float]], width: float, colour: Colour) -> None:
        scaled = [(x * self._scale, y * self._scale) for x, y in points]
        self._draw.line(scaled, colour, round(width * self._scale), joint="curve")

    def text(self, x: float, y: float, text: str, size: float, colour: Colour) -> None:
        """Write capitals and figures, centred on a point."""
        position = (x * self._scale, (y + size * 0.325) * self._scale)
        self._draw.text(position, text, colour, font(round(size * self._scale)), anchor="ms")

    def in_full_colour(self) -> Image.Image:
        return self._image.reduce(_SMOOTHING)

    def finish(self) -> Image.Image:
        return to_palette(self.in_full_colour())


def felt(height: int) -> Image.Image:
    """An empty table: green cloth inside a wooden rail."""
    return _cloth(height).copy()


@lru_cache(24)
def _cloth(height: int) -> Image.Image:
    edge = _rail()
    half = edge.height // 2
    table = edge.crop((0, half, WIDTH, half + 1)).resize((WIDTH, height), Image.Resampling.NEAREST)
    table.paste(edge.crop((0, 0, WIDTH, half)))
    table.paste(edge.crop((0, half, WIDTH, edge.height)), (0, height - half))
    return table


@cache
def _rail() -> Image.Image:
    pen = Pen(WIDTH, 80, DARK_WOOD)
    for inset, colour in ((2, WOOD), (8, DARK_WOOD), (9, SHADE), (11, FELT)):
        pen.box(inset, inset, WIDTH - 2 * inset, 80 - 2 * inset, 28 - inset, colour)
    return pen.finish()
