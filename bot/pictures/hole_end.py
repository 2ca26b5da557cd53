"""Between two holes, from one seat: the finished grids along the top, and below them its new one."""

from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image

from bot.pictures.closeup import HELD, draw_piles, plan_closeup
from bot.pictures.finished import SMALLEST_CARD, band_height, draw_finished
from bot.pictures.hand import draw_cards, empty_panel
from bot.pictures.layout import EDGE, GAP, Point, Seat
from bot.pictures.paint import FELT, GOLD, INK, SHADE, WHITE, Pen, felt, paste
from bot.pictures.scene import Hand, HoleEnd

_FRAME = 7
_SCORE_SIZE = 54


class Plan(NamedTuple):
    height: int
    band: int
    """The height of the finished grids."""
    fresh: Seat
    piles: tuple[Point, ...]
    flag: Point


def draw_hole_end(end: HoleEnd) -> Image.Image:
    plan = plan_hole_end(len(end.finished), len(end.fresh.grid) // end.columns, end.columns)
    canvas = _dealt(plan, end.columns, len(end.fresh.grid)).copy()
    draw_finished(canvas, end.finished, end.columns, EDGE, plan.band, _SCORE_SIZE, end.workings)
    (x, y), _, card = plan.fresh
    draw_cards(canvas, end.fresh, (x + _FRAME, y + _FRAME), card, end.columns, has_backs=True)
    draw_piles(canvas, end.piles, plan.piles)
    paste(canvas, _flag(end.hole), *plan.flag)
    return canvas


@cache
def plan_hole_end(seats: int, rows: int, columns: int) -> Plan:
    """Lay out the picture, at the size of the one in play. The new grid has no name or figures, to make room."""
    in_play = plan_closeup(seats - 1, rows, columns)
    room = in_play.height - 2 * EDGE - GAP - 2 * _FRAME
    (left, top), (full_width, full_height), (card_width, card_height) = in_play.own
    card_height = min(card_height, (room - band_height(seats, rows, columns, SMALLEST_CARD)) // rows)
    card = (min(card_width, card_height * 7 // 8), card_height)
    panel = (columns * card[0] + 2 * _FRAME, rows * card_height + 2 * _FRAME)
    corner = (left + (full_width - panel[0]) // 2, in_play.height - EDGE - panel[1])
    drop = corner[1] + panel[1] // 2 - top - full_height // 2
    *piles, flag = ((x, y + drop) for x, y in (*in_play.piles, in_play.held))
    return Plan(in_play.height, room - rows * card_height, Seat(corner, panel, card), tuple(piles), flag)


@lru_cache(8)
def _dealt(plan: Plan, columns: int, slots: int) -> Image.Image:
    """The table with only the new grid on it, face down."""
    canvas = felt(plan.height)
    (x, y), panel, card = plan.fresh
    canvas.paste(empty_panel(panel, is_lit=True, header=3), (x, y))
    draw_cards(canvas, Hand("", "", (None,) * slots), (x + _FRAME, y + _FRAME), card, columns)
    return canvas


@lru_cache(32)
def _flag(hole: int) -> Image.Image:
    """A green, with the hole's number on its flag."""
    pen = Pen(*HELD, FELT)
    pen.box(2, 128, 84, 24, 12, SHADE)
    pen.box(16, 135, 30, 10, 5, INK)
    pen.box(28, 4, 6, 138, 3, WHITE)
    pen.shape([(34, 8), (118, 8), (104, 40), (118, 72), (34, 72)], GOLD)
    pen.text(69, 40, str(hole), 54, INK)
    return pen.finish()
