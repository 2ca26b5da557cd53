"""The score sheet, up to nine holes to a band like a golfer's card. With few seats and holes, it is written larger."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.pictures import paint
from bot.pictures.badges import badge
from bot.pictures.layout import EDGE
from bot.pictures.paint import BLUE, FELT, GOLD, INK, MINT, PAPER, RED, SHADE, SMALLEST, WHITE, Colour, figure, paste
from bot.pictures.scene import NO_SCORE, Badge, Sheet

BAND = 9
ROW = 38
CELL = 46
TOTAL = 74
"""The smallest height of a row, and width of a cell and of a total."""

_TALL_ROWS = {2: 68, 3: 56, 4: 46}
"""A row's height by the number of seats, where one band holds all the holes."""
_WIDEST_CELL = 92
_WIDEST_TOTAL = 112
_NAME_ROOM = 250
_WIDTH = paint.WIDTH - 2 * EDGE


class _Ruling(NamedTuple):
    row: int
    left: int
    """Where the first hole's column begins."""
    cell: int
    total: int
    band: int
    """The height of each band."""


def draw_sheet(sheet: Sheet) -> Image.Image:
    ruling = _rule(len(sheet.names), len(sheet.holes))
    image = _paper(len(sheet.holes), len(sheet.names), sheet.winners).copy()
    for start in range(0, len(sheet.holes), BAND):
        _write_band(image, sheet, ruling, start)
    top = image.height - ruling.band
    x = _WIDTH - ruling.total // 2
    paste(image, figure("Σ", 30, WHITE, SHADE), x, top + ROW // 2)
    for seat, total in enumerate(sheet.totals):
        written = NO_SCORE if total is None else _signed(total)
        size = paint.size_to_fit(written, ruling.row * 5 // 6, ruling.total - 16)
        paste(image, figure(written, size, INK, _ground(sheet.winners, seat)), x, top + _middle(ruling, seat))
    return image


def _rule(seats: int, holes: int) -> _Ruling:
    columns = max(1, min(holes, BAND))
    row = _TALL_ROWS.get(seats, ROW) if holes <= BAND else ROW
    total = TOTAL if columns > 6 else _WIDEST_TOTAL
    cell = max(CELL, min(_WIDEST_CELL, (_WIDTH - total - _NAME_ROOM) // columns))
    return _Ruling(row, _WIDTH - total - columns * cell, cell, total, ROW + seats * row)


def _write_band(image: Image.Image, sheet: Sheet, ruling: _Ruling, start: int) -> None:
    top = start // BAND * ruling.band
    indexes = range(start, min(start + BAND, len(sheet.holes)))
    middles = {index: ruling.left + (index - start) * ruling.cell + ruling.cell // 2 for index in indexes}
    paste(image, badge(Badge.OUT, 24, MINT, SHADE), ruling.left - 10, top + ROW // 2, 1)
    for index, x in middles.items():
        paste(image, figure(str(sheet.holes[index]), SMALLEST, MINT, SHADE), x, top + ROW // 2)
    for seat, name in enumerate(sheet.names):
        y = top + _middle(ruling, seat)
        ground = _ground(sheet.winners, seat)
        size = max(SMALLEST + 1, min(ruling.row * 2 // 3, ruling.left // 5))
        left = 10
        if seat in sheet.winners and indexes.stop == len(sheet.holes):
            paste(image, badge(Badge.WINNER, size, INK, GOLD), left, y, 0)
            left += size + 4
        paste(image, paint.fitted(name, size, INK, ground, ruling.left - left - 6), left, y, 0)
        for index, x in middles.items():
            extra = sheet.adjustments[seat][index] if sheet.adjustments else 0
            paste(image, _score(sheet.scores[seat][index], extra, ruling, ground), x, y)


@lru_cache(1024)
def _score(score: int | None, extra: int, ruling: _Ruling, ground: Colour) -> Image.Image:
    """A hole's score: red with a penalty, and blue with a bonus."""
    if score is None:
        return figure(NO_SCORE, SMALLEST, INK, ground)
    room = ruling.cell - 5
    written = _signed(score)
    size = paint.size_to_fit(written, min(ruling.row * 3 // 5, ruling.cell * 3 // 5), room)
    return figure(written, size, RED if extra > 0 else BLUE if extra < 0 else INK, ground)


def _middle(ruling: _Ruling, seat: int) -> int:
    return ROW + seat * ruling.row + ruling.row // 2 - 1


def _ground(winners: frozenset[int], seat: int) -> Colour:
    return GOLD if seat in winners else PAPER


def _signed(number: int | str) -> str:
    return str(number).replace("-", "−")


@lru_cache(32)
def _paper(holes: int, seats: int, winners: frozenset[int]) -> Image.Image:
    row, left, cell, total, band = _rule(seats, holes)
    starts = range(0, holes, BAND)
    pen = paint.Pen(_WIDTH, len(starts) * band, FELT)
    pen.box(0, 0, _WIDTH, len(starts) * band, 10, SHADE)
    for start in starts:
        for seat in range(seats):
            y = start // BAND * band + ROW + seat * row
            colour = _ground(winners, seat)
            pen.box(3, y, left - 4, row - 2, 4, colour)
            for column in range(min(BAND, holes - start)):
                pen.box(left + column * cell + 1, y, cell - 2, row - 2, 4, colour)
            if start == starts[-1]:
                pen.box(_WIDTH - total + 3, y, total - 6, row - 2, 4, colour)
    return pen.finish()
