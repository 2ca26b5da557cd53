"""The first three, as a picture."""

from collections.abc import Sequence

from bot.pictures.scene import Podium, Step
from bot.tables.table import Player
from cogs.language import Language
from cogs.screen import Picture
from cogs.screens.words.naming import drawn_names, plain_names

STEPS = 3


def podium_picture(best: Sequence[tuple[int, Player, str]], language: Language) -> Picture:
    """From each one's place and figure. The screen's own text lists them too, so text mode needs only a sign."""
    places, players, figures = zip(*(line for line in best[:STEPS] if line[0] <= STEPS), strict=True)
    steps = tuple(map(Step, places, drawn_names(players, language), figures))
    alt = language.say("The podium: {names}.", names=language.listed(plain_names(players, language)))
    return Picture(Podium(steps), alt, as_text="🏆")
