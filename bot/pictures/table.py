"""The table: every seat's grid, the piles, and a score sheet beneath when there is one."""

from functools import lru_cache

from PIL import Image

from bot.pictures.cards import Size, card_sprite, empty_sprite
from bot.pictures.layout import EDGE, FOOTER, GAP, HEADER, PADDING, PILE, Layout, Point, layout
from bot.pictures.paint import FELT, GOLD, INK, SHADE, WHITE, Pen, felt, lettering, place
from bot.pictures.scene import Hand, Scene
from bot.pictures.sheet import draw_sheet


def draw_table(scene: Scene) -> Image.Image:
    sheet = draw_sheet(scene.sheet) if scene.sheet else None
    plan = None
    if scene.hands:
        plan = layout(len(scene.hands), len(scene.hands[0].grid) // scene.columns, scene.columns, len(scene.piles))
    top = plan.height - EDGE + GAP if plan else EDGE
    canvas = _cloth(top + EDGE + (sheet.height if sheet else -GAP)).copy()
    if sheet:
        canvas.paste(sheet, (EDGE, top))
    if plan:
        for hand, corner in zip(scene.hands, plan.seats, strict=True):
            _draw_hand(canvas, hand, corner, plan, scene.columns)
        for pile, middle, label in zip(scene.piles, plan.piles, plan.labels, strict=True):
            is_there = pile.top or pile.face_down
            place(canvas, card_sprite(pile.top, PILE, FELT) if is_there else empty_sprite(PILE, FELT), *middle)
            place(canvas, lettering(pile.label, 22, WHITE, FELT, 116), *label)
    return canvas


_cloth = lru_cache(16)(felt)


def _draw_hand(canvas: Image.Image, hand: Hand, corner: Point, plan: Layout, columns: int) -> None:
    (x, y), (width, height), (card_width, card_height) = corner, plan.panel, plan.card
    canvas.paste(_panel(plan.panel, hand.active, hand.dealer), corner)
    ink, ground = (INK, GOLD) if hand.active else (WHITE, SHADE)
    total = lettering(hand.total, 27, ink, ground)
    indent = 28 if hand.active else 10
    place(canvas, total, x + width - 10, y + HEADER // 2 + 1, 1)
    name = lettering(hand.name, 27, ink, ground, width - indent - max(total.width, 32) - 16)
    place(canvas, name, x + indent, y + HEADER // 2 + 1, 0)

    left, top = x + (width - columns * card_width) // 2, y + HEADER + PADDING
    for index, card in enumerate(hand.grid):
        sprite = card_sprite(
            card, plan.card, SHADE, index == hand.moved, index in hand.cancelled, index in hand.private
        )
        canvas.paste(sprite, (left + index % columns * card_width, top + index // columns * card_height))

    baseline = y + height - FOOTER // 2 - 2
    note = lettering(hand.note, 23, WHITE, SHADE)
    place(canvas, note, x + width - 10, baseline, 1)
    if hand.tag:
        indent = 38 if hand.dealer else 10
        place(canvas, lettering(hand.tag, 19, GOLD, SHADE, width - indent - note.width - 10), x + indent, baseline, 0)


@lru_cache(64)
def _panel(size: Size, active: bool, dealer: bool) -> Image.Image:
    width, height = size
    pen = Pen(width, height, FELT)
    pen.box(0, 0, width, height, 12, GOLD if active else SHADE)
    if active:
        pen.box(3, HEADER, width - 6, height - HEADER - 3, 9, SHADE)
        pen.shape([(10, HEADER / 2 - 9), (24, HEADER / 2), (10, HEADER / 2 + 9)], INK)
    if dealer:
        pen.disc(21, height - FOOTER / 2 - 2, 11, WHITE)
        pen.text(21.5, height - FOOTER / 2 - 2, "D", 19, INK)
    return pen.finish()
