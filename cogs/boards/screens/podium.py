"""The first three, as a picture, and the figures on it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.base.caller import Player
from bot.pictures.scene import Badge, Podium, Step, Tile
from cogs.kit.language import Language
from cogs.kit.screen import Picture
from cogs.kit.words.naming import drawn_names, names, plain_names
from cogs.kit.words.text import dotted, lines, medal, sentences

STEPS = 3


class Fact(NamedTuple):
    icon: Badge
    figure: str
    words: str
    """The fact in words, with its figure, such as "3 wins"."""


def tiles_of(facts: Iterable[Fact]) -> tuple[Tile, ...]:
    return tuple(Tile(fact.icon, fact.figure) for fact in facts)


def podium_picture(
    best: Sequence[tuple[int, Player, str]],
    language: Language,
    icon: Badge | None = None,
    facts: Sequence[Sequence[Fact]] = (),
) -> Picture:
    """Draw the medallists from their places, figures and any `facts`. Text mode needs only the facts added."""
    places, players, figures = zip(*(line for line in best[:STEPS] if line[0] <= STEPS), strict=True)
    facts = facts or [()] * len(players)
    drawn = zip(places, drawn_names(players, language), figures, facts, strict=False)
    steps = tuple(Step(place, name, figure, icon, tiles_of(own)) for place, name, figure, own in drawn)
    spoken = zip(places, plain_names(players, language), figures, facts, strict=False)
    told = (dotted(sentences(medal(place), name), figure, *_words(own)) for place, name, figure, own in spoken)
    alt = language.say("The podium: {names}.", names=language.with_commas(told))
    more = (dotted(name, *_words(own)) for name, own in zip(names(players, language), facts, strict=False) if own)
    return Picture(Podium(steps), alt, as_text=f"\n{lines(*more)}" if any(facts) else "🏆")


def _words(facts: Sequence[Fact]) -> list[str]:
    return [fact.words for fact in facts]
