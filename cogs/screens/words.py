"""Names and numbers, as they are written on every screen."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from string import ascii_uppercase

from bot.pictures.paint import can_draw
from bot.tables.table import Player
from engine.seats import Level

LEVELS = {Level.ROOKIE: "Rookie", Level.CASUAL: "Casual", Level.PRO: "Pro"}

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
def plain_names(players: tuple[Player, ...]) -> tuple[str, ...]:
    """For menus, alt text and files."""
    names = []
    for seat, player in enumerate(players):
        if player.level:
            twins = [other for other, each in enumerate(players) if each.level is player.level]
            names.append(LEVELS[player.level] + (f" {ascii_uppercase[twins.index(seat)]}" if len(twins) > 1 else ""))
        else:
            names.append(plain(player.name) or plain(player.username) or f"Player {seat + 1}")
    return tuple(names)


@lru_cache(4096)
def names(players: tuple[Player, ...]) -> tuple[str, ...]:
    """For text."""
    return tuple(
        f"🤖\xa0**{name}**" if player.level else f"**{escape(name)}**"
        for player, name in zip(players, plain_names(players), strict=True)
    )


@lru_cache(4096)
def drawn_names(players: tuple[Player, ...]) -> tuple[str, ...]:
    """For pictures: the first that the font can draw."""
    return tuple(
        next(filter(can_draw, (unicodedata.normalize("NFKC", name), player.username, f"Player {seat + 1}")))
        for seat, (player, name) in enumerate(zip(players, plain_names(players), strict=True))
    )


def listed(items: Iterable[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def number(value: float, digits: int = 0) -> str:
    return f"{value:z.{digits}f}".replace("-", "−")


def change(value: float) -> str:
    return f"{value:+z.0f}".replace("-", "−")


def count(amount: int, one: str, many: str) -> str:
    return f"{number(amount)} {one if abs(amount) == 1 else many}"


def medal(place: int) -> str:
    return {1: "🥇", 2: "🥈", 3: "🥉"}.get(place, f"#{place}")


def relative(moment: float) -> str:
    return f"<t:{int(moment)}:R>"
