"""Names and numbers, as they are written on every screen."""

import re
import unicodedata
from functools import lru_cache
from string import ascii_uppercase

from bot.pictures.paint import can_draw
from bot.tables.table import Player
from cogs.language import ENGLISH, Language, marked
from engine.cards import Rank
from engine.seats import Level

LEVELS = {Level.ROOKIE: marked("Rookie"), Level.CASUAL: marked("Casual"), Level.PRO: marked("Pro")}

INDENT = "\u2800\u2800"  # Discord trims ordinary spaces.

_JOINERS = "\u200c\u200d"
_BREAK = "\u200b"


def plain(name: str) -> str:
    """A name on one line, without the invisible characters that can reorder what follows it."""
    kept = (c for c in name if c in _JOINERS or c.isspace() or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join("".join(kept).split())


@lru_cache(4096)
def escape(name: str) -> str:
    """A name that Discord shows as it is: no markup, link, mention or timestamp."""
    text = re.sub(r"([\\*_~|`<>\[\]()#:+-])", r"\\\1", plain(name))
    text = re.sub(r"([@.])", rf"{_BREAK}\1{_BREAK}", text)
    if any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in text):
        return f"\u2068{text}\u2069"  # Keeps a right-to-left name from pulling the numbers beside it along.
    return text


@lru_cache(4096)
def plain_names(players: tuple[Player, ...], language: Language = ENGLISH) -> tuple[str, ...]:
    """For menus, alt text and files."""
    names = []
    for seat, player in enumerate(players):
        if player.level:
            name, twins = (
                language.say(LEVELS[player.level]),
                [n for n, p in enumerate(players) if p.level is player.level],
            )
            names.append(f"{name} {ascii_uppercase[twins.index(seat)]}" if len(twins) > 1 else name)
        else:
            names.append(plain(player.name) or plain(player.username) or _unnamed(seat, language))
    return tuple(names)


@lru_cache(4096)
def names(players: tuple[Player, ...], language: Language = ENGLISH) -> tuple[str, ...]:
    """For text."""
    return tuple(
        f"🤖\xa0**{name}**" if player.level else f"**{escape(name)}**"
        for player, name in zip(players, plain_names(players, language), strict=True)
    )


@lru_cache(4096)
def drawn_names(players: tuple[Player, ...], language: Language = ENGLISH) -> tuple[str, ...]:
    """For pictures: the first that the font can draw."""
    drawn = []
    for seat, (player, name) in enumerate(zip(players, plain_names(players, language), strict=True)):
        choices = (unicodedata.normalize("NFKC", name), player.username, _unnamed(seat, language))
        drawn.append(next(filter(can_draw, choices), f"#{seat + 1}"))
    return tuple(drawn)


def _unnamed(seat: int, language: Language) -> str:
    return language.say("Player {number}", number=seat + 1)


def cards(written: object, language: Language) -> str:
    """A card, a rank or a grid as the engine writes it. The joker is the only one with a name."""
    return str(written).replace(str(Rank.JOKER), language.say("Joker"))


def strokes(amount: int, language: Language) -> str:
    return language.plural("{n} stroke", "{n} strokes", amount)


def sentences(*parts: str) -> str:
    """Whole sentences on one line. Empty ones are left out, here and below."""
    return " ".join(filter(None, parts))


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def change(value: float) -> str:
    return f"{value:+z.0f}".replace("-", "−")


def medal(place: int) -> str:
    return {1: "🥇", 2: "🥈", 3: "🥉"}.get(place, f"#{place}")


def relative(moment: float) -> str:
    return f"<t:{int(moment)}:R>"
