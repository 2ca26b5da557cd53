"""The picture that teaches scoring."""

from PIL import Image

from bot.pictures.cards import card_sprite
from bot.pictures.paint import FELT, GOLD, MINT, SMALLEST, WHITE, WIDTH, felt, lettering, paste, width_of
from bot.pictures.scene import Lesson

_GRID_WIDTH = 420
_TOP = 26


def draw_lesson(lesson: Lesson) -> Image.Image:
    columns = len(lesson.workings)
    rows = len(lesson.grid) // columns
    pitch = min(136, _GRID_WIDTH // columns)
    card = (min(pitch - 4, 92), min(pitch * 4 // 3, 120))
    bottom = _TOP + rows * card[1]
    height = max(bottom + 104, 2 * _TOP + 36 * len(lesson.values))
    canvas = felt(height)
    margin = 30 if lesson.values else (WIDTH - _GRID_WIDTH) // 2
    left = margin + (_GRID_WIDTH - columns * pitch + pitch) // 2
    for index, one in enumerate(lesson.grid):
        sprite = card_sprite(one, card, FELT, cancelled=index in lesson.cancelled)
        paste(canvas, sprite, left + index % columns * pitch, _TOP + index // columns * card[1] + card[1] // 2)
    for column, working in enumerate(lesson.workings):
        paste(canvas, _working(working, pitch), left + column * pitch, bottom + 20)
    paste(canvas, lettering(lesson.total, 36, GOLD, FELT), margin + _GRID_WIDTH // 2, bottom + 60)
    step = min(50, (height - 2 * _TOP) // max(len(lesson.values), 1))
    for row, (cards, points) in enumerate(lesson.values):
        y = (height - step * (len(lesson.values) - 1)) // 2 + row * step
        paste(canvas, lettering(cards, 30, MINT, FELT, 130), _GRID_WIDTH + 60, y, 0)
        paste(canvas, lettering(points, 30, WHITE, FELT), WIDTH - 34, y, 1)
    return canvas


def _working(working: str, room: int) -> Image.Image:
    """A column's sum as lettering, or only its result if the terms do not fit."""
    written = working if width_of(working, SMALLEST) <= room else working.split()[-1]
    return lettering(written, SMALLEST, WHITE, FELT)
