"""From a description to a PNG. Each state is drawn once, however many screens show it."""

from functools import lru_cache

from bot.pictures.closeup import draw_closeup
from bot.pictures.encoding import png
from bot.pictures.faces import Ladder, draw_ladder
from bot.pictures.hole_end import draw_hole_end
from bot.pictures.lesson import draw_lesson
from bot.pictures.player_card import draw_player_card
from bot.pictures.podium import draw_podium
from bot.pictures.scene import Closeup, HoleEnd, Lesson, PlayerCard, Podium, Scene
from bot.pictures.table import draw_table

Drawing = Scene | Closeup | HoleEnd | Lesson | PlayerCard | Podium | Ladder


@lru_cache(256)
def render(drawing: Drawing) -> bytes:
    match drawing:
        case Ladder():
            return png(draw_ladder(drawing))
        case Scene():
            return png(draw_table(drawing))
        case Closeup():
            return png(draw_closeup(drawing))
        case HoleEnd():
            return png(draw_hole_end(drawing))
        case Lesson():
            return png(draw_lesson(drawing))
        case PlayerCard():
            return png(draw_player_card(drawing))
        case Podium():
            return png(draw_podium(drawing))
