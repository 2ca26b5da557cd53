"""The score sheet, up to nine holes to a band like a golfer's card."""

from functools import lru_cache

from PIL import Image

from bot.pictures.badges import badge
from bot.pictures.layout import EDGE
from bot.pictures.paint import FELT, GOLD, INK, MINT, PAPER, SHADE, WHITE, WIDTH, Pen, fitted, lettering, place
from bot.pictures.scene import Badge, Sheet

BAND = 9
ROW, CELL, TOTAL = 36, 51, 74
_WIDEST_CELL = 96
_WIDTH = WIDTH - 2 * EDGE


def draw_sheet(sheet: Sheet) -> Image.Image:
    starts, rows, columns = range(0, len(sheet.holes), BAND), len(sheet.names) + 1, min(len(sheet.holes), BAND)
    cell = min(_WIDEST_CELL, BAND * CELL // max(columns, 1))
    left = _WIDTH - TOTAL - columns * cell
    image = _paper(len(sheet.holes), rows, left, cell, sheet.winners).copy()
    for band, start in enumerate(starts):
        top, is_last = band * rows * ROW + ROW // 2, start == starts[-1]
        middles = {index: left + (index - start) * cell + cell // 2 for index in range(len(sheet.holes))[start:][:BAND]}
        place(image, badge(sheet.hole_label, 22, MINT, SHADE), left - 10, top, 1)
        for index, x in middles.items():
            place(image, lettering(str(sheet.holes[index]), 22, MINT, SHADE), x, top)
        if is_last:
            place(image, lettering(sheet.total_label, 24, WHITE, SHADE), _WIDTH - TOTAL // 2, top)
        for seat, name in enumerate(sheet.names):
            y, ground, indent = top + (seat + 1) * ROW, GOLD if seat in sheet.winners else PAPER, 10
            if seat in sheet.winners:
                place(image, badge(Badge.WINNER, 24, INK, GOLD), indent, y, 0)
                indent += 28
            place(image, fitted(name, 24, INK, ground, left - indent - 4), indent, y, 0)
            for index, x in middles.items():
                place(image, fitted(_written(sheet, seat, index), 25, INK, ground, cell - 4, smallest=13), x, y)
            if is_last:
                place(image, lettering(_signed(sheet.totals[seat]), 27, INK, ground), _WIDTH - TOTAL // 2, y)
    return image


def _written(sheet: Sheet, seat: int, index: int) -> str:
    score, extra = sheet.scores[seat][index], sheet.adjustments[seat][index] if sheet.adjustments else 0
    return _signed(f"{score - extra}{extra:+}" if extra else score)


def _signed(figure: int | str) -> str:
    return str(figure).replace("-", "−")


@lru_cache(32)
def _paper(holes: int, rows: int, left: int, cell: int, winners: frozenset[int]) -> Image.Image:
    starts = range(0, holes, BAND)
    pen = Pen(_WIDTH, len(starts) * rows * ROW, FELT)
    pen.box(0, 0, _WIDTH, len(starts) * rows * ROW, 10, SHADE)
    for band, start in enumerate(starts):
        top, columns = (band * rows + 1) * ROW, min(BAND, holes - start)
        for seat in range(rows - 1):
            y, colour = top + seat * ROW, GOLD if seat in winners else PAPER
            pen.box(3, y, left - 4, ROW - 2, 3, colour)
            for column in range(columns):
                pen.box(left + column * cell + 1, y, cell - 2, ROW - 2, 3, colour)
            if start == starts[-1]:
                pen.box(_WIDTH - TOTAL + 3, y, TOTAL - 6, ROW - 2, 3, colour)
    return pen.finish()
