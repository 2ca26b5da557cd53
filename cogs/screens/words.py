"""Names and numbers, as they are written on every screen."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from string import ascii_uppercase

from bot.pictures.fonts import can_draw
from bot.tables.table import Player
from cogs.language import ENGLISH, Language, marked
from engine.cards import Card, Rank, Suit
from engine.seats import Level

LEVELS = {Level.ROOKIE: marked("Rookie"), Level.CASUAL: marked("Casual"), Level.PRO: marked("Pro")}

INDENT = "\u2800\u2800"  # Discord trims ordinary spaces.

_RANKS = {
    Rank.JOKER: marked("joker"),
    Rank.ACE: marked("ace"),
    Rank.JACK: marked("jack"),
    Rank.QUEEN: marked("queen"),
    Rank.KING: marked("king"),
}
_SUITS = {
    Suit.SPADES: marked("{rank} of spades"),
    Suit.HEARTS: marked("{rank} of hearts"),
    Suit.DIAMONDS: marked("{rank} of diamonds"),
    Suit.CLUBS: marked("{rank} of clubs"),
}
_JOINERS = "\u200c\u200d"
_SUIT = re.compile("[♠♥♦♣](?!\ufe0f)")
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
_PILED_UP = re.compile("([\u0300-\u036f]{2})[\u0300-\u036f]+")  # Accents that spill over the lines around them.
_LOOKALIKES = str.maketrans("авекмнорстухѕіјοαβεκτi1|0", "abekmhopctyxsljoabektlllo")  # noqa: RUF001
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
            names.append(readable(player) or _unnamed(seat, language))
    seen = Counter(map(likeness, names))
    return tuple(
        with_username(player, name) or f"{name} {seat + 1}" if seen[likeness(name)] > 1 and not player.level else name
        for seat, (player, name) in enumerate(zip(players, names, strict=True))
    )


def readable(player: Player) -> str:
    """Their name or, if that would look blank, their username."""
    name = _PILED_UP.sub(r"\1", plain(player.name))
    return (
        name if any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANKS for c in name) else plain(player.username)
    )


def likeness(name: str) -> str:
    """The same for names that a reader could take for each other."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_LOOKALIKES)
    return "".join(c for c in letters if c.isalnum() and c not in _BLANKS) or name


def with_username(player: Player, name: str) -> str:
    """Usernames are unique. Empty if there is none."""
    return f"{name} (@{plain(player.username)})" if player.username else ""


@lru_cache(4096)
def names(players: tuple[Player, ...], language: Language = ENGLISH) -> tuple[str, ...]:
    """For text."""
    return tuple(
        f"🤖\xa0**{name}**" if player.level else f"**{escape(name)}**"
        for player, name in zip(players, plain_names(players, language), strict=True)
    )


@lru_cache(4096)
def drawn_names(players: tuple[Player, ...], language: Language = ENGLISH) -> tuple[str, ...]:
    """For pictures: each name without its emoji or, if that cannot be drawn or is another's too, the username."""
    wanted = [_without_ornaments(name.partition(" (@")[0]) for name in plain_names(players, language)]
    drawn: list[str] = []
    for seat, (player, name) in enumerate(zip(players, wanted, strict=True)):
        choices = (
            name if player.level or sum(likeness(other) == likeness(name) for other in wanted) == 1 else "",
            player.username,
            _unnamed(seat, language),
        )
        taken = {*drawn, *(other for other in wanted if other != name)}
        drawn.append(next((choice for choice in choices if can_draw(choice) and choice not in taken), f"#{seat + 1}"))
    return tuple(drawn)


def _without_ornaments(name: str) -> str:
    """Letters stay even if no font has them, since half a name could be someone else's."""
    name = re.sub("[\ufe00-\ufe0f]", "", unicodedata.normalize("NFKC", name))
    return " ".join("".join(c for c in name if c.isalnum() or c.isspace() or can_draw(c)).split())


def _unnamed(seat: int, language: Language) -> str:
    return language.say("Player {number}", number=seat + 1)


@lru_cache(4096, typed=True)
def cards(written: object, language: Language) -> str:
    """A card, a rank or a grid as the engine writes it. Only the joker has a name, except in text mode."""
    if language.text_mode and isinstance(written, Card):
        rank = cards(written.rank, language)
        return language.say(_SUITS[written.suit], rank=rank) if written.suit else rank
    if language.text_mode and isinstance(written, Rank) and written in _RANKS:
        return language.say(_RANKS[written])
    return str(written).replace(str(Rank.JOKER), language.say("Joker"))


def short_rank(rank: Rank) -> str:
    """As a card's face has it, in any language."""
    return "JK" if rank is Rank.JOKER else str(rank)


def suits_as_text(text: str) -> str:
    """Drawn as emoji, spades and clubs are black on Discord's dark theme."""
    return _SUIT.sub(lambda suit: f"{suit[0]}\ufe0e", text)


def strokes(amount: int, language: Language) -> str:
    return language.plural("{n} stroke", "{n} strokes", amount)


def added(terms: Sequence[int], language: Language) -> str:
    """As in `10 − 2`."""
    return "\xa0+\xa0".join(map(language.number, terms)).replace("+\xa0−", "−\xa0")


def score_sum(score: int, adjustment: int, language: Language) -> str:
    """A score with any penalty or bonus set apart: 49 with a penalty of 10 is `39 + 10`."""
    return added((score - adjustment, adjustment) if adjustment else (score,), language)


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


def when(moment: float) -> str:
    """For something that may be days away. A phone may freeze the countdown, so the time is given too."""
    return f"{relative(moment)} (<t:{int(moment)}:f>)"
