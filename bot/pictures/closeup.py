"""The table from one seat: the others small along the top, and below them the piles, its grid and its card in hand."""

import math
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from PIL import Image

from bot.pictures.cards import Size, card_sprite, pile_sprite
from bot.pictures.hand import draw_hand, slot_corner
from bot.pictures.layout import EDGE, FOOTER, GAP, HEADER, PADDING, PILE, Point, Seat, in_lines
from bot.pictures.marks import Box, with_marks
from bot.pictures.paint import FELT, WIDTH, felt, paste
from bot.pictures.scene import Closeup, Pile, Spot

HELD: Size = (120, 156)
NARROWEST_CARD = 40
TALLEST = 736
"""A client may shrink a picture to 300 px high. In a taller one, the smallest lettering would then be under 11 px."""

_INNER = WIDTH - 2 * EDGE
_TRIM = HEADER + PADDING + FOOTER


class Plan(NamedTuple):
    height: int
    others: tuple[Seat, ...]
    own: Seat
    piles: tuple[Point, Point]
    """The middle of each pile. `held` is the middle of the card in hand."""
    held: Point


def draw_closeup(closeup: Closeup) -> Image.Image:
    columns = closeup.columns
    plan = plan_closeup(len(closeup.others), len(closeup.own.grid) // columns, columns)
    canvas = felt(plan.height)
    for hand, seat in zip((closeup.own, *closeup.others), (plan.own, *plan.others), strict=True):
        draw_hand(canvas, hand, *seat, columns)
    draw_piles(canvas, closeup.piles, plan.piles)
    if closeup.held:
        paste(canvas, card_sprite(closeup.held, HELD, FELT, moved=True), *plan.held)
    if closeup.marks:
        return with_marks(canvas, [(mark, _box_of(mark.on, plan, columns)) for mark in closeup.marks], closeup.held)
    return canvas


def draw_piles(canvas: Image.Image, piles: Iterable[Pile], middles: Iterable[Point]) -> None:
    for pile, middle in zip(piles, middles, strict=False):
        paste(canvas, pile_sprite(pile, PILE), *middle)


@cache
def plan_closeup(others: int, rows: int, columns: int) -> Plan:
    """Lay out the picture. That depends on nothing that changes in a match, so the message never jumps."""
    seats = _plan_others(others, rows, columns)
    top = seats[-1].corner[1] + seats[-1].panel[1] + GAP
    card_height = min(116 if rows == 2 else 92, (TALLEST - top - _TRIM - EDGE) // rows)
    card = (min(card_height * 7 // 8, (_INNER - PILE[0] - HELD[0] - 4 * GAP - 2 * PADDING) // columns), card_height)
    width = columns * card[0] + 2 * PADDING
    height = rows * card_height + _TRIM
    left = min((WIDTH - width) // 2, WIDTH - EDGE - HELD[0] - 2 * GAP - width)
    x = (EDGE + left) // 2 - 2
    y = top + height // 2
    if left - EDGE >= 2 * PILE[0] + GAP:
        piles = (x - PILE[0] // 2, y), (x + PILE[0] // 2, y)
    else:
        piles = (x, y - PILE[1] // 2), (x, y + PILE[1] // 2)
    held = (left + width + WIDTH - EDGE) // 2 + 2, y
    return Plan(top + height + EDGE, seats, Seat((left, top), (width, height), card), piles, held)


def _box_of(on: int | Spot, plan: Plan, columns: int) -> Box:
    """The box that a mark frames. A knock or a skip moves no card, so it goes where the card in hand would be."""
    if isinstance(on, Spot):
        x, y = {Spot.STOCK: plan.piles[0], Spot.DISCARD: plan.piles[1]}.get(on, plan.held)
        return Box((x - PILE[0] // 2, y - PILE[1] // 2), PILE)
    (x, y), _, card = plan.own
    return Box(slot_corner((x + PADDING, y + HEADER + PADDING), on, card, columns), card)


def _plan_others(count: int, rows: int, columns: int) -> tuple[Seat, ...]:
    """Lay out the other seats: in one line if their cards stay readable, and else in two."""

    def width_of(across: int) -> int:
        return min((_INNER + PADDING) // across - PADDING, max(columns * 62 + 2 * PADDING, 260))

    across = count if width_of(count) >= columns * NARROWEST_CARD + 2 * PADDING else math.ceil(count / 2)
    width = width_of(across)
    card = (min((width - 2 * PADDING) // columns, 56), 50 if rows == 2 and across == count else 44)
    return in_lines(count, across, (width, rows * card[1] + _TRIM), card, EDGE)
