"""A handicap, in words."""

from bot.boards.figures import Handicap
from bot.boards.ratings import OPPONENTS
from cogs.kit.language import Language
from cogs.kit.words.personas import PERSONAS
from cogs.kit.words.text import dotted
from engine.seats import Level


def with_trend(handicap: Handicap, language: Language) -> str:
    strokes = language.number(handicap.strokes, 1)
    earlier = strokes if handicap.earlier is None else language.number(handicap.earlier, 1)
    if handicap.earlier is None or earlier == strokes:
        return language.say("Handicap {strokes}", strokes=strokes)
    if handicap.strokes < handicap.earlier:
        return language.say("Handicap {strokes}, down from {earlier}", strokes=strokes, earlier=earlier)
    return language.say("Handicap {strokes}, up from {earlier}", strokes=strokes, earlier=earlier)


def explanation(language: Language) -> str:
    return language.say(
        "A handicap is the strokes a hole that a player gives away, luck aside ({scale}). "
        "It takes nine holes of standard Six-Card.",
        scale=scale(language),
    )


def scale(language: Language) -> str:
    """The handicaps of the CPU levels, for a player to compare theirs with."""
    levels = (opponent for opponent in OPPONENTS if isinstance(opponent.cpu, Level))
    return dotted(
        *(f"{language.say(PERSONAS[cpu].name)}\xa0{language.number(handicap)}" for cpu, handicap, _ in levels)
    )
