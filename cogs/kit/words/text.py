"""Numbers, times and lines, as they are written on every screen."""

from collections.abc import Iterable, Sequence

from cogs.kit.language import Language, half_up

INDENT = "\u2800\u2800"  # Discord trims ordinary spaces.
_WIDE_STOPS = ("。", "\N{FULLWIDTH EXCLAMATION MARK}", "\N{FULLWIDTH QUESTION MARK}")
"""Full-width marks that end a sentence. They need no space after them."""


def strokes(amount: int, language: Language) -> str:
    return language.plural("{n} stroke", "{n} strokes", amount)


def points(amount: int, language: Language) -> str:
    return language.plural("{n} point", "{n} points", amount)


def added(terms: Sequence[int], language: Language) -> str:
    """Write terms as a sum, such as `10 − 2`."""
    return "\xa0+\xa0".join(map(language.number, terms)).replace("+\xa0−", "−\xa0")


def sentences(*parts: str) -> str:
    """Join sentences on one line, leaving out empty ones."""
    line = ""
    for part in filter(None, parts):
        needs_space = line and not line.endswith(_WIDE_STOPS)
        line += f" {part}" if needs_space else part
    return line


def as_sentence(words: str, language: Language) -> str:
    # Translators: Ends a name or a figure with a full stop.
    return language.say("{words}.", words=words)


def labelled(label: str, value: str, language: Language) -> str:
    # Translators: Only the colon is to be translated.
    return language.say("{label}: {value}", label=label, value=value)


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def cut(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def change(value: float) -> str:
    return f"{half_up(value):+z.0f}".replace("-", "−")


def medal(place: int) -> str:
    return {1: "🥇", 2: "🥈", 3: "🥉"}.get(place, f"#{place}")


def place_sign(place: int, has_medal: bool) -> str:
    return medal(place) if has_medal else f"#{place}"


def mentions(user_ids: Iterable[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)


def channel_link(channel_id: int) -> str:
    return f"<#{channel_id}>"


def role_mention(role_id: int) -> str:
    return f"<@&{role_id}>"


def relative(moment: float) -> str:
    return f"<t:{int(moment)}:R>"


def at(moment: float) -> str:
    """A time of day in the reader's zone. For a message that is never edited, where a countdown would pass zero."""
    return f"<t:{int(moment)}:t>"


def dated(moment: float) -> str:
    return f"<t:{int(moment)}:f>"


def when(moment: float) -> str:
    """A countdown with its date and time, for something days away. A phone may freeze the countdown."""
    return f"{relative(moment)} ({dated(moment)})"


def bold(words: str) -> str:
    return f"**{words}**"
