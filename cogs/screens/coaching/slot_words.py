"""The name of each slot in a grid. It says where, as "top right" does, and no sentence has to inflect it."""

from cogs.language import Language, marked
from engine.variants import Variant

_TOP = (
    marked("top left"),
    marked("top, second from left"),
    marked("top middle"),
    marked("top, second from right"),
    marked("top right"),
)
_MIDDLE = (
    marked("middle left"),
    marked("middle, second from left"),
    marked("the centre"),
    marked("middle, second from right"),
    marked("middle right"),
)
_BOTTOM = (
    marked("bottom left"),
    marked("bottom, second from left"),
    marked("bottom middle"),
    marked("bottom, second from right"),
    marked("bottom right"),
)
_ROWS = {2: (_TOP, _BOTTOM), 3: (_TOP, _MIDDLE, _BOTTOM)}
_NAMES_USED = {2: (0, 4), 3: (0, 2, 4), 4: (0, 1, 3, 4), 5: (0, 1, 2, 3, 4)}
"""By the number of columns."""


def slot_name(slot: int, variant: Variant, language: Language) -> str:
    row, column = divmod(slot, variant.columns)
    names = _ROWS[variant.rows][row]
    return language.say(names[_NAMES_USED[variant.columns][column]])
