"""Where things lie on the table. Seats go clockwise from the top left."""

from functools import cache
from typing import NamedTuple

from bot.pictures.cards import Size
from bot.pictures.paint import WIDTH

EDGE = 18
GAP = 8
HEADER = 38
FOOTER = 30
PADDING = 5
PILE: Size = (80, 104)
PILE_LABEL = 26

Point = tuple[int, int]


class Seat(NamedTuple):
    corner: Point
    panel: Size
    card: Size


class Layout(NamedTuple):
    height: int
    panel: Size
    card: Size
    seats: tuple[Point, ...]
    """Each seat's top left corner."""
    piles: tuple[Point, ...]
    """The middle of each pile."""
    labels: tuple[tuple[int, int, float], ...]
    """Where each pile's label goes, and how it is aligned."""


def seats_across(seats: int) -> int:
    return 2 if seats in (2, 4) else 3


def in_lines(count: int, across: int, panel: Size, card: Size, top: int) -> tuple[Seat, ...]:
    """Lay out equal seats in centred lines, `across` to a line."""
    pitch = panel[0] + PADDING
    seats = []
    for index in range(count):
        line, column = divmod(index, across)
        in_line = min(across, count - line * across)
        x = (WIDTH + PADDING - in_line * pitch) // 2 + column * pitch
        seats.append(Seat((x, top + line * (panel[1] + PADDING)), panel, card))
    return tuple(seats)


@cache
def layout(seats: int, rows: int, columns: int, piles: int) -> Layout:
    """Lay out the table. Seats two across have the piles between them, and seats three across have them below."""
    across = seats_across(seats)
    inner = WIDTH - 2 * EDGE
    aisle = PILE[0] + 5 * GAP if piles and across == 2 else GAP
    width = (inner - aisle * (across - 1)) // across
    card_width = min((width - 2 * PADDING) // columns, 88 if seats == 2 else 76)
    card_height = min(int(card_width * (1.3 if columns < 4 else 1.45)), (270 if seats == 2 else 204) // rows)
    card = (min(card_width, int(card_height * 0.85)), card_height)
    height = HEADER + PADDING + rows * card_height + FOOTER
    strip = PILE[1] + 2 * GAP if piles and across == 3 else GAP

    def row(count: int) -> list[int]:
        start = (WIDTH - count * width - (count - 1) * aisle) // 2
        return [start + n * (width + aisle) for n in range(count)]

    below = seats - across
    corners = [(x, EDGE) for x in row(across)]
    corners += [(x, EDGE + height + strip) for x in reversed(row(below))]
    total = 2 * EDGE + height + (height + strip if below else 0)
    if across == 3:
        total += strip - GAP if not below else 0
        pitch = PILE[0] + 2 * GAP
        y = EDGE + height + strip // 2
        middles = [(WIDTH // 2 + int((n - (piles - 1) / 2) * pitch), y) for n in range(piles)]
        reach = PILE[0] // 2 + GAP
        labels = [(x - reach, y, 1.0) if n == 0 else (x + reach, y, 0.0) for n, (x, y) in enumerate(middles)]
    else:
        pitch = PILE[1] + PILE_LABEL + GAP
        total = max(total, 2 * EDGE + piles * pitch - GAP)
        top = (total - (piles - 1) * pitch - PILE_LABEL) // 2
        middles = [(WIDTH // 2, top + n * pitch) for n in range(piles)]
        labels = [(x, y + (PILE[1] + PILE_LABEL) // 2, 0.5) for x, y in middles]
    return Layout(total, (width, height), card, tuple(corners), tuple(middles), tuple(labels))
