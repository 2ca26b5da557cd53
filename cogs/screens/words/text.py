"""Numbers, times and lines, as they are written on every screen."""

from collections.abc import Sequence

from cogs.language import Language

INDENT = "\u2800\u2800"  # Discord trims ordinary spaces.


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


def cut(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def change(value: float) -> str:
    return f"{value:+z.0f}".replace("-", "−")


def medal(place: int) -> str:
    return {1: "🥇", 2: "🥈", 3: "🥉"}.get(place, f"#{place}")


def relative(moment: float) -> str:
    return f"<t:{int(moment)}:R>"


def when(moment: float) -> str:
    """For something that may be days away. A phone may freeze the countdown, so the time is given too."""
    return f"{relative(moment)} (<t:{int(moment)}:f>)"
