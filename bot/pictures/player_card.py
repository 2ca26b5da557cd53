"""A player's card: their name and rating over a fairway that follows the rating, and their figures as tiles."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from bot.pictures.paint import GOLD, MINT, RED, SHADE, WHITE, WIDTH, Colour, Pen, width_of
from bot.pictures.poster import DUSK, GRASS, NIGHT, fade, write, write_tile
from bot.pictures.scene import Badge, PlayerCard, Tile

_MARGIN = 28
_HEADING = 62
"""The middle of the name and the rating."""
_SKY = 104
"""Where the fairway's strip begins."""
_FAIRWAY = 172
_FLAGPOLE = 58
_LEAST_RANGE = 120
"""The fewest rating points that the fairway spans, so that one match does not look like a cliff."""
_TILE = 84
_GAP = 10
_MOST_ACROSS = 4
_TILE_GROUND: Colour = (8, 56, 36)
_ICON_INKS: dict[Badge, Colour] = {
    Badge.WINNER: GOLD,
    Badge.BEST: GOLD,
    Badge.MEDAL: GOLD,
    Badge.STREAK: (255, 140, 60),
}


def draw_player_card(card: PlayerCard) -> Image.Image:
    lines = list(_in_lines(card.tiles))
    top = _SKY + _FAIRWAY
    canvas = Image.new("RGB", (WIDTH, top + len(lines) * (_TILE + _GAP) + _MARGIN - _GAP), SHADE)
    canvas.paste(fade(NIGHT, DUSK, top))
    _draw_fairway(canvas, card.chart)
    room = WIDTH - 2 * _MARGIN
    if card.rating:
        rating = Tile(Badge.RATING, card.rating)
        write_tile(canvas, rating, WIDTH - _MARGIN, _HEADING, 64, (GOLD, GOLD), room, align=1)
        room -= int(width_of(card.rating, 64)) + 92
    write(canvas, card.name, _MARGIN, _HEADING, 72, WHITE, room, align=0)
    for number, line in enumerate(lines):
        _draw_tiles(canvas, line, top + number * (_TILE + _GAP))
    return canvas


def _in_lines(tiles: Sequence[Tile]) -> Iterator[Sequence[Tile]]:
    """Split the tiles into lines that are as even as they can be, with the longer ones last."""
    count = math.ceil(len(tiles) / _MOST_ACROSS)
    for line in range(count):
        yield tiles[line * len(tiles) // count : (line + 1) * len(tiles) // count]


def _draw_fairway(canvas: Image.Image, chart: Sequence[float]) -> None:
    """Draw the ratings as a fairway, with a flag on the newest. With no ratings it is level."""
    values = chart if len(chart) > 1 else (0, 0)
    spread = max(max(values) - min(values), _LEAST_RANGE)
    middle = (max(values) + min(values)) / 2
    rise = _FAIRWAY - _FLAGPOLE - 24
    pitch = (WIDTH - 3 * _MARGIN) / (len(values) - 1)
    points = [(n * pitch, _FLAGPOLE + rise * (0.5 - (value - middle) / spread)) for n, value in enumerate(values)]
    x, y = points[-1]
    land = Image.new("L", (WIDTH, _FAIRWAY))
    ImageDraw.Draw(land).polygon([*points, (WIDTH, y), (WIDTH, _FAIRWAY), (0, _FAIRWAY)], 255)
    canvas.paste(fade(GRASS, SHADE, _FAIRWAY), (0, _SKY), land)
    with Pen.over(canvas, 0, _SKY, WIDTH, _FAIRWAY) as pen:
        if chart:
            pen.line(points, 5, GOLD)
        tip = y - _FLAGPOLE + 2
        pen.line([(x, y), (x, tip)], 4, WHITE)
        pen.shape([(x + 2, tip), (x + 44, tip + 14), (x + 2, tip + 28)], RED)
        pen.disc(x, y, 8, WHITE)


def _draw_tiles(canvas: Image.Image, tiles: Sequence[Tile], top: int) -> None:
    width = (WIDTH - 2 * _MARGIN + _GAP) // len(tiles) - _GAP
    for number, tile in enumerate(tiles):
        left = _MARGIN + number * (width + _GAP)
        canvas.paste(_tile_ground(width), (left, top))
        inks = (_ICON_INKS.get(tile.icon, MINT), WHITE)
        write_tile(canvas, tile, left + width // 2, top + _TILE // 2, 52, inks, width - 16)


@lru_cache(_MOST_ACROSS)
def _tile_ground(width: int) -> Image.Image:
    pen = Pen(width, _TILE, SHADE)
    pen.box(0, 0, width, _TILE, 16, _TILE_GROUND)
    return pen.in_full_colour()
