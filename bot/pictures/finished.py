"""Everyone's grid at the end of a hole, in one line or two, with each score large beside it where there is room."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image

from bot.pictures.cards import Size
from bot.pictures.hand import INSET, draw_cards, draw_hand, draw_name, empty_panel, total_sprite
from bot.pictures.layout import EDGE, FOOTER, HEADER, PADDING, Point, Seat, in_lines, seats_across
from bot.pictures.paint import GOLD, SHADE, SMALLEST, WHITE, WIDTH, figure, paste, size_to_fit, width_of
from bot.pictures.scene import Hand

SMALLEST_CARD = 40

_SCORE_ROOM = 90
_WIDEST_CARD = 70
_SEATS_KEPT = 64
"""How many drawn seats are cached. Every reader sees the same ones again after each card that they turn up."""


class Plan(NamedTuple):
    seats: tuple[Seat, ...]
    """Their corners are measured from the top of the band."""
    is_score_beside: bool


def band_height(seats: int, rows: int, columns: int, card_height: int) -> int:
    panel = _trim(seats, columns) + rows * card_height
    return _lines(seats) * (panel + PADDING) - PADDING


@cache
def plan_finished(seats: int, rows: int, columns: int, height: int) -> Plan:
    width = _panel_width(seats)
    is_score_beside = _is_score_beside(seats, columns)
    panel_height = (height + PADDING) // _lines(seats) - PADDING
    room = width - 2 * PADDING - (_SCORE_ROOM if is_score_beside else 0)
    card_height = (panel_height - _trim(seats, columns)) // rows
    card = (min(room // columns, max(card_height * 7 // 8, 52), _WIDEST_CARD), card_height)
    return Plan(in_lines(seats, seats_across(seats), (width, panel_height), card, 0), is_score_beside)


def draw_finished(
    canvas: Image.Image,
    hands: Sequence[Hand],
    columns: int,
    top: int,
    height: int,
    score_size: int,
    workings: tuple[str, ...] = (),
) -> None:
    """Draw the finished grids in a band across the canvas. `workings` go under the columns of the first."""
    plan = plan_finished(len(hands), len(hands[0].grid) // columns, columns, height)
    for index, (hand, ((x, y), panel, card)) in enumerate(zip(hands, plan.seats, strict=True)):
        if plan.is_score_beside:
            sprite = _with_score_beside(hand, panel, card, columns, score_size, () if index else workings)
        else:
            sprite = _with_score_below(hand, panel, card, columns)
        canvas.paste(sprite, (x, top + y))


@lru_cache(_SEATS_KEPT)
def _with_score_below(hand: Hand, panel: Size, card: Size, columns: int) -> Image.Image:
    sprite = empty_panel(panel, hand.won).copy()
    draw_hand(sprite, hand, (0, 0), panel, card, columns)
    return sprite


@lru_cache(_SEATS_KEPT)
def _with_score_beside(
    hand: Hand, panel: Size, card: Size, columns: int, score_size: int, workings: tuple[str, ...]
) -> Image.Image:
    width, height = panel
    sprite = empty_panel(panel, hand.won).copy()
    if workings:
        card = (card[0], card[1] - FOOTER * columns // len(hand.grid))
    draw_name(sprite, hand, (0, 0), width)
    draw_cards(sprite, hand, (PADDING, HEADER + 2), card, columns)
    for column, working in enumerate(workings):
        middle = PADDING + column * card[0] + card[0] // 2
        paste(sprite, figure(working, 30, WHITE, SHADE), middle, height - FOOTER // 2 - PADDING)
    left = PADDING + columns * card[0]
    right = width - PADDING
    if hand.note:
        _draw_score(sprite, hand, ((left + right) // 2, (HEADER + height) // 2), right - left - INSET, score_size)
    return sprite


def _draw_score(canvas: Image.Image, hand: Hand, middle: Point, room: int, largest: int) -> None:
    x, y = middle
    written = hand.note if width_of(hand.note, SMALLEST) <= room else hand.score
    size = size_to_fit(written, min(largest, room // 2), min(room, 2 * largest))
    score = figure(written, size, GOLD if hand.won else WHITE, SHADE)
    if not hand.total:
        paste(canvas, score, x, y)
        return
    paste(canvas, score, x, y - 16)
    paste(canvas, total_sprite(hand), x, y + score.height // 2 + 1)


def _lines(seats: int) -> int:
    return math.ceil(seats / seats_across(seats))


def _panel_width(seats: int) -> int:
    return (WIDTH - 2 * EDGE + PADDING) // seats_across(seats) - PADDING


def _is_score_beside(seats: int, columns: int) -> bool:
    """Whether a score goes beside its grid, not below. Three seats in a line have more height than width to spare."""
    return seats != 3 and columns * SMALLEST_CARD + _SCORE_ROOM + 2 * PADDING <= _panel_width(seats)


def _trim(seats: int, columns: int) -> int:
    return HEADER + PADDING + (2 if _is_score_beside(seats, columns) else FOOTER)
