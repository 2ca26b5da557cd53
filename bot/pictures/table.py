"""The table: every seat's grid and the piles or, once a hole is over, the score sheet above the finished grids."""

from PIL import Image

from bot.pictures.cards import pile_sprite
from bot.pictures.finished import band_height, draw_finished
from bot.pictures.hand import draw_hand
from bot.pictures.layout import EDGE, GAP, PILE, layout
from bot.pictures.paint import FELT, SMALLEST, WHITE, felt, lettering, paste
from bot.pictures.scene import Scene, Sheet
from bot.pictures.sheet import draw_sheet

_CARD_HEIGHTS = {2: 84, 3: 72, 4: 52}
"""The height of a finished grid's cards, by the number of seats. More seats than these get small cards."""
_SMALL_CARD_HEIGHT = 44
_SCORE_SIZE = 32
"""The size of the last hole's scores, which must not outshine the totals."""


def draw_table(scene: Scene) -> Image.Image:
    if scene.sheet:
        return _draw_scores(scene, scene.sheet)
    plan = layout(len(scene.hands), len(scene.hands[0].grid) // scene.columns, scene.columns, len(scene.piles))
    canvas = felt(plan.height)
    for hand, corner in zip(scene.hands, plan.seats, strict=True):
        draw_hand(canvas, hand, corner, plan.panel, plan.card, scene.columns)
    for pile, middle, label in zip(scene.piles, plan.piles, plan.labels, strict=True):
        paste(canvas, pile_sprite(pile, PILE), *middle)
        if pile.label:
            paste(canvas, lettering(pile.label, SMALLEST, WHITE, FELT, 116), *label)
    return canvas


def _draw_scores(scene: Scene, sheet: Sheet) -> Image.Image:
    paper = draw_sheet(sheet)
    top = EDGE + paper.height
    if scene.hands:
        seats = len(scene.hands)
        rows = len(scene.hands[0].grid) // scene.columns
        band = band_height(seats, rows, scene.columns, _CARD_HEIGHTS.get(seats, _SMALL_CARD_HEIGHT))
        canvas = felt(top + GAP + band + EDGE)
        draw_finished(canvas, scene.hands, scene.columns, top + GAP, band, _SCORE_SIZE)
    else:
        canvas = felt(top + EDGE)
    canvas.paste(paper, (EDGE, EDGE))
    return canvas
