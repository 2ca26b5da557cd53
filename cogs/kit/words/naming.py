"""People's and CPU players' names, made safe for text, menus and pictures."""

import re
import string
import unicodedata
from collections import Counter
from functools import lru_cache

from bot.base.caller import Player
from bot.pictures.fonts import can_draw
from cogs.kit.language import ENGLISH, Language, marked
from cogs.kit.words.personas import PERSONAS
from engine.seats import Level

LEVELS = {level: PERSONAS[level].name for level in Level}
# Translators: Stands for the name of a player who erased their data, or who is not named.
ANONYMOUS = marked("Anonymous")
NICKNAMES = (
    # Translators: This and the next four are golfing nicknames for CPU players.
    marked("Birdie"),
    marked("Chip"),
    marked("Divot"),
    marked("Mulligan"),
    marked("Wedge"),
)
"""Names for CPU players that share a level with another at their table."""

_JOINERS = "\u200c\u200d"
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


def quoted(text: str) -> str:
    """Someone's text as code, in which Discord reads no markup, and which can be copied as it is."""
    return f"`{plain(text).replace('`', '') or '?'}`"


@lru_cache(4096)
def plain_names(players: tuple[Player, ...], language: Language) -> tuple[str, ...]:
    """The players' names with no markup, for menus, alt text and files. Names that look alike are told apart."""
    names = []
    twins = _twins(players)
    for seat, player in enumerate(players):
        if seat in twins:
            names.append(language.say(NICKNAMES[twins.index(seat)]))
        elif player.level:
            names.append(language.say(PERSONAS[player.level].name))
        else:
            names.append(readable(player) or language.say(ANONYMOUS))
    seen = Counter(map(likeness, names))
    letters = iter(string.ascii_uppercase * len(players))  # A number could be taken for a score.
    return tuple(
        with_username(player, name) or f"{name} {next(letters)}"
        if seen[likeness(name)] > 1 and not player.level
        else name
        for player, name in zip(players, names, strict=True)
    )


def _twins(players: tuple[Player, ...]) -> list[int]:
    levels = [player.level for player in players]
    return [seat for seat, level in enumerate(levels) if level and levels.count(level) > 1]


def readable(player: Player) -> str:
    """A player's name or, if that would look blank, their username."""
    name = _PILED_UP.sub(r"\1", plain(player.name))
    is_visible = any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANKS for c in name)
    return name if is_visible else plain(player.username)


def likeness(name: str) -> str:
    """A key that is equal for names that a reader could take for each other."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_LOOKALIKES)
    return "".join(c for c in letters if c.isalnum() and c not in _BLANKS) or name


def distinct(player: Player, has_namesake: bool) -> str:
    name = readable(player)
    return (with_username(player, name) or name) if has_namesake else name


def with_username(player: Player, name: str) -> str:
    """A name followed by the player's username, which is unique. Empty if they have no username."""
    return f"{name} (@{plain(player.username)})" if player.username else ""


@lru_cache(4096)
def names(players: tuple[Player, ...], language: Language) -> tuple[str, ...]:
    """The players' names in bold and escaped, for a message's text."""
    return tuple(
        f"🤖\xa0**{name}**" if player.level else f"**{escape(name)}**"
        for player, name in zip(players, plain_names(players, language), strict=True)
    )


def names_with_levels(players: tuple[Player, ...], language: Language) -> list[str]:
    """Like `names`, with the level of each nicknamed CPU player, which matters in a lobby."""
    twins = _twins(players)
    return [
        f"{name} ({language.say(PERSONAS[player.level].name)})" if player.level and seat in twins else name
        for seat, (player, name) in enumerate(zip(players, names(players, language), strict=True))
    ]


@lru_cache(4096)
def drawn_names(players: tuple[Player, ...], language: Language) -> tuple[str, ...]:
    """The names for a picture: each without its emoji or, if that cannot be drawn or is taken, the username."""
    wanted = [_without_ornaments(name.partition(" (@")[0]) for name in plain_names(players, language)]
    in_english = plain_names(players, ENGLISH)  # For a language whose letters no font here has.
    drawn: list[str] = []
    for seat, (player, name) in enumerate(zip(players, wanted, strict=True)):
        choices = (
            name if player.level or sum(likeness(other) == likeness(name) for other in wanted) == 1 else "",
            player.username,
            in_english[seat] if player.level or not readable(player) else "",
        )
        taken = {*drawn, *(other for other in wanted if other != name)}
        last_resort = f"Player {string.ascii_uppercase[seat % 26]}"
        drawn.append(next((choice for choice in choices if can_draw(choice) and choice not in taken), last_resort))
    return tuple(drawn)


def _without_ornaments(name: str) -> str:
    """Drop the symbols that no font has. Letters always stay, since half a name could be someone else's."""
    name = re.sub("[\ufe00-\ufe0f]", "", unicodedata.normalize("NFKC", name))
    return " ".join("".join(c for c in name if c.isalnum() or c.isspace() or can_draw(c)).split())
