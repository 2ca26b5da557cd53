"""A line chart of a rating."""

import math

from PIL import Image

from bot.pictures.paint import FELT, GOLD, MINT, SHADE, WHITE, WIDTH, Pen, felt, lettering, place
from bot.pictures.scene import Chart

_HEIGHT = 320
_LEFT, _TOP = 90, 62
_PLOT = (WIDTH - _LEFT - 26, _HEIGHT - _TOP - 26)
_INSET = 18


def draw_chart(chart: Chart) -> Image.Image:
    values, (width, height) = chart.values, _PLOT
    step = 25 * max(1, math.ceil((max(values) - min(values)) / 100))
    low, high = step * math.ceil(min(values) / step - 1), step * math.floor(max(values) / step + 1)

    def y_of(value: float) -> float:
        return _INSET + (height - 2 * _INSET) * (high - value) / (high - low)

    canvas, pen = felt(_HEIGHT), Pen(width, height, FELT)
    pen.box(0, 0, width, height, 12, SHADE)
    for mark in range(low, high + 1, step):
        pen.box(0, y_of(mark) - 1, width, 2, 0, FELT)
        place(canvas, lettering(str(mark), 23, MINT, FELT), _LEFT - 10, _TOP + int(y_of(mark)), 1)
    pitch = (width - 2 * _INSET) / max(1, len(values) - 1)
    points = [(_INSET + n * pitch, y_of(value)) for n, value in enumerate(values)]
    pen.line(points, 4, GOLD)
    pen.disc(*points[-1], 8, WHITE)
    canvas.paste(pen.finish(), (_LEFT, _TOP))
    place(canvas, lettering(chart.title, 27, WHITE, FELT), _LEFT, _TOP // 2 + 6, 0)
    return canvas
