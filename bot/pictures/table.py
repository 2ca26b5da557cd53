"""The table: every seat's grid and the piles. At the end, the winners are above it and the score sheet beneath."""

from functools import lru_cache

from PIL import Image

from bot.pictures.badges import badge
from bot.pictures.cards import pile_sprite
from bot.pictures.hand import draw_hand
from bot.pictures.layout import EDGE, GAP, PILE, layout
from bot.pictures.paint import FELT, GOLD, INK, WHITE, WIDTH, Pen, felt, fitted, lettering, place
from bot.pictures.scene import Badge, Hand, Scene
from bot.pictures.sheet import draw_sheet

_BANNER = 104


def draw_table(scene: Scene) -> Image.Image:
    sheet = draw_sheet(scene.sheet) if scene.sheet else None
    winners = [hand for hand in scene.hands if hand.won]
    plan, drop = None, _BANNER + GAP if winners else 0
    if scene.hands:
        plan = layout(len(scene.hands), len(scene.hands[0].grid) // scene.columns, scene.columns, len(scene.piles))
    top = drop + plan.height - EDGE + GAP if plan else EDGE
    canvas = felt(top + EDGE + (sheet.height if sheet else -GAP))
    if winners:
        _draw_banner(canvas, winners)
    if sheet:
        canvas.paste(sheet, (EDGE, top))
    if plan:
        for hand, (x, y) in zip(scene.hands, plan.seats, strict=True):
            draw_hand(canvas, hand, (x, y + drop), plan.panel, plan.card, scene.columns)
        for pile, middle, label in zip(scene.piles, plan.piles, plan.labels, strict=True):
            place(canvas, pile_sprite(pile, PILE), *middle)
            place(canvas, lettering(pile.label, 22, WHITE, FELT, 116), *label)
    return canvas


def _draw_banner(canvas: Image.Image, winners: list[Hand]) -> None:
    canvas.paste(_ribbon(), (EDGE, EDGE))
    y, total = EDGE + _BANNER // 2, lettering(winners[0].total, 64, INK, GOLD)
    place(canvas, badge(Badge.WINNER, 76, INK, GOLD), 2 * EDGE, y, 0)
    place(canvas, total, WIDTH - 2 * EDGE, y, 1)
    room = WIDTH - 6 * EDGE - 2 * max(total.width, 76)
    place(canvas, fitted(" · ".join(hand.name for hand in winners), 64, INK, GOLD, room), WIDTH // 2, y)


@lru_cache(1)
def _ribbon() -> Image.Image:
    pen = Pen(WIDTH - 2 * EDGE, _BANNER, FELT)
    pen.box(0, 0, WIDTH - 2 * EDGE, _BANNER, 12, GOLD)
    return pen.finish()
