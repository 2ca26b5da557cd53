"""The score sheet, nine holes to a band like a golfer's card."""

from functools import lru_cache

from PIL import Image

from bot.pictures.layout import EDGE
from bot.pictures.paint import FELT, GOLD, INK, MINT, PAPER, SHADE, WHITE, WIDTH, Pen, lettering, place
from bot.pictures.scene import Sheet

BAND = 9
ROW, CELL, TOTAL = 36, 51, 74
_WIDTH = WIDTH - 2 * EDGE
_NAMES = _WIDTH - BAND * CELL - TOTAL


def draw_sheet(sheet: Sheet) -> Image.Image:
    starts, rows = range(0, len(sheet.holes), BAND), len(sheet.names) + 1
    image = _paper(len(starts), rows).copy()
    for band, start in enumerate(starts):
        top, is_last = band * rows * ROW + ROW // 2, start == starts[-1]
        place(image, lettering(sheet.hole_label, 22, MINT, SHADE), 10, top, 0)
        for column, hole in enumerate(sheet.holes[start : start + BAND]):
            place(image, lettering(str(hole), 22, MINT, SHADE), _middle(column), top)
        if is_last:
            place(image, lettering(sheet.total_label, 22, WHITE, SHADE), _WIDTH - TOTAL // 2, top)
        for row, (name, scores, total) in enumerate(zip(sheet.names, sheet.scores, sheet.totals, strict=True), 1):
            y = top + row * ROW
            place(image, lettering(name, 24, INK, PAPER, _NAMES - 12), 10, y, 0)
            for column, score in enumerate(scores[start : start + BAND]):
                place(image, lettering(_signed(score), 25, INK, PAPER), _middle(column), y)
            if is_last:
                place(image, lettering(_signed(total), 27, INK, GOLD), _WIDTH - TOTAL // 2, y)
    return image


def _middle(column: int) -> int:
    return _NAMES + column * CELL + CELL // 2


def _signed(number: int) -> str:
    return str(number).replace("-", "−")


@lru_cache(10)
def _paper(bands: int, rows: int) -> Image.Image:
    height = bands * rows * ROW
    pen = Pen(_WIDTH, height, FELT)
    pen.box(0, 0, _WIDTH, height, 10, SHADE)
    for band in range(bands):
        top, tall = (band * rows + 1) * ROW, (rows - 1) * ROW
        pen.box(2, top, _WIDTH - 4, tall - 2, 8, PAPER)
        if band == bands - 1:
            pen.box(_WIDTH - TOTAL, top, TOTAL - 2, tall - 2, 8, GOLD)
            pen.box(_WIDTH - TOTAL, top, TOTAL / 2, tall - 2, 0, GOLD)
        for row in range(1, rows - 1):
            pen.box(2, top + row * ROW - 1, _WIDTH - 4, 1, 0, SHADE)
        for column in range(BAND + 1):
            pen.box(_NAMES + column * CELL, top, 1, tall, 0, SHADE)
    return pen.finish()
