"""A podium: a step of gold, silver or bronze for each medal, under a burst of light."""

import math
import random
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.pictures.paint import GOLD, INK, MINT, RED, SHADE, SKY, WHITE, WIDTH, Colour, Pen
from bot.pictures.poster import DUSK, GRASS, NIGHT, blend, fade, write, write_tile
from bot.pictures.scene import Podium, Step, Tile


class _Metal(NamedTuple):
    colour: Colour
    top: int
    """The y of its step's top."""
    medal: int
    """The radius of its medal."""


_METALS = {1: _Metal(GOLD, 206, 44), 2: _Metal((208, 216, 228), 246, 34), 3: _Metal((224, 152, 96), 276, 34)}
_STEP_WIDTHS = {1: 440, 2: 320, 3: 224}
_LEFT_TO_RIGHT = (1, 0, 2)
_GAP = 6
_FLOOR = 376
_TREAD = 14
_LAWN = 22
_CONFETTI = (GOLD, MINT, (255, 112, 112), SKY)
_TILE_LINE = 38
_TILES_ACROSS = 2


def draw_podium(podium: Podium) -> Image.Image:
    steps = [podium.steps[index] for index in _LEFT_TO_RIGHT if index < len(podium.steps)]
    lines = max(math.ceil(len(step.tiles) / _TILES_ACROSS) for step in steps)
    canvas = _stage(tuple(step.place for step in steps), _FLOOR + lines * _TILE_LINE).copy()
    for step, middle in zip(steps, _middles(len(steps)), strict=True):
        _write_step(canvas, step, middle, _STEP_WIDTHS[len(steps)])
    return canvas


def _middles(count: int) -> list[int]:
    return [WIDTH // 2 + (2 * column + 1 - count) * (_STEP_WIDTHS[count] + _GAP) // 2 for column in range(count)]


def _write_step(canvas: Image.Image, step: Step, middle: int, width: int) -> None:
    colour, top, _ = _METALS[step.place]
    is_first = step.place == 1
    write(canvas, step.name, middle, top - 34, 54 if is_first else 42, WHITE, width - 16)
    size = 64 if is_first else 52
    y = (top + 14 + _FLOOR) // 2
    dark = blend(colour, INK, 0.7)
    if step.icon:
        write_tile(canvas, Tile(step.icon, step.figure), middle, y, size, (dark, INK), width - 28)
    else:
        write(canvas, step.figure, middle, y, size, INK, width - 20)
    pitch = min(width // _TILES_ACROSS - 4, 130)
    for index, tile in enumerate(step.tiles):
        line, column = divmod(index, _TILES_ACROSS)
        in_line = min(_TILES_ACROSS, len(step.tiles) - line * _TILES_ACROSS)
        x = middle + (2 * column + 1 - in_line) * pitch // 2
        write_tile(canvas, tile, x, _FLOOR + line * _TILE_LINE + 10, 32, (dark, dark), pitch - 6)


@lru_cache(16)
def _stage(places: tuple[int, ...], floor: int) -> Image.Image:
    """The picture without its names and figures."""
    middles = _middles(len(places))
    width = _STEP_WIDTHS[len(places)]
    canvas = _sky(middles[places.index(min(places))], floor + _LAWN)
    _scatter_confetti(canvas)
    canvas.paste(GRASS, (0, floor - 30, WIDTH, floor))
    canvas.paste(SHADE, (0, floor, WIDTH, floor + _LAWN))
    for place, middle in zip(places, middles, strict=True):
        colour, top, radius = _METALS[place]
        left = middle - width // 2
        with Pen.over(canvas, left, top, width, _TREAD) as pen:
            pen.box(0, 0, width, 3 * _TREAD, 12, blend(colour, WHITE, 0.55))
        canvas.paste(colour, (left, top + _TREAD, left + width, floor))
        _hang_medal(canvas, place, middle, top - 74 - radius)
    return canvas


def _sky(middle: int, height: int) -> Image.Image:
    """The sky, with rays that spread from the best step's medal. They are too faint to need smoothing."""
    rays = Image.new("L", (WIDTH, height))
    for ray in range(0, 36, 2):
        angles = (ray * math.tau / 36, (ray + 1) * math.tau / 36)
        ends = [(middle + WIDTH * math.cos(angle), 88 + WIDTH * math.sin(angle)) for angle in angles]
        ImageDraw.Draw(rays).polygon([(middle, 88), *ends], 18)
    sky = fade(NIGHT, DUSK, height)
    sky.paste(SKY, mask=rays)
    return sky


def _scatter_confetti(canvas: Image.Image) -> None:
    """Scatter confetti, all of it above the names."""
    scatter = random.Random(4)
    for piece in range(36):
        x = (piece * WIDTH + scatter.randrange(WIDTH)) // 36
        angle = scatter.uniform(0, math.pi)
        across = 6 * math.cos(angle)
        down = 6 * math.sin(angle)
        with Pen.over(canvas, x - 8, scatter.randrange(124), 16, 16) as pen:
            pen.line([(8 - across, 8 - down), (8 + across, 8 + down)], 6, _CONFETTI[piece % len(_CONFETTI)])


def _hang_medal(canvas: Image.Image, place: int, middle: int, centre: int) -> None:
    colour, _, radius = _METALS[place]
    x = radius + 4
    y = 2 * radius
    with Pen.over(canvas, middle - x, centre - y, 2 * x, y + x) as pen:
        for side, ribbon in ((-1, blend(RED, INK, 0.25)), (1, RED)):
            corners = ((0.3, -1.7), (1.05, -1.7), (0.35, -0.5), (-0.4, -0.5))
            pen.shape([(x + side * across * radius, y + down * radius) for across, down in corners], ribbon)
        pen.disc(x, y, radius, blend(colour, INK, 0.2))
        pen.disc(x, y, radius * 0.82, colour)
        pen.text(x, y, str(place), radius * 1.35, INK)
