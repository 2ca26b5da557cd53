"""A podium."""

from PIL import Image

from bot.pictures.badges import badge
from bot.pictures.paint import FELT, GOLD, INK, PAPER, WHITE, WIDTH, WOOD, Pen, felt, fitted, lettering, place
from bot.pictures.scene import Badge, Podium

_HEIGHT, _FLOOR = 380, 350
_STEP, _GAP = 212, 8
_BY_PLACE = {1: (200, GOLD, INK), 2: (160, PAPER, INK), 3: (124, WOOD, WHITE)}
_LEFT_TO_RIGHT = (1, 0, 2)


def draw_podium(podium: Podium) -> Image.Image:
    canvas = felt(_HEIGHT)
    steps = [podium.steps[index] for index in _LEFT_TO_RIGHT if index < len(podium.steps)]
    for column, step in enumerate(steps):
        height, colour, ink = _BY_PLACE[step.place]
        middle, top = WIDTH // 2 + (2 * column + 1 - len(steps)) * (_STEP + _GAP) // 2, _FLOOR - height
        pen = Pen(_STEP, height, FELT)
        pen.box(0, 0, _STEP, height, 14, colour)
        canvas.paste(pen.finish(), (middle - _STEP // 2, top))
        place(canvas, lettering(str(step.place), 60, ink, colour), middle, top + 44)
        place(canvas, lettering(step.figure, 30, ink, colour), middle, top + 97)
        place(canvas, fitted(step.name, 34, WHITE, FELT, _STEP), middle, top - 28)
        if step.place == 1:
            place(canvas, badge(Badge.WINNER, 64, GOLD, FELT), middle, top - 88)
    return canvas
