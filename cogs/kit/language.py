"""The language that a screen is written in. Each `.po` file in `locales/` adds one, and English needs none."""

import gettext
import logging
import math
from collections.abc import Iterable
from datetime import date, timedelta
from functools import cache, cached_property
from pathlib import Path
from typing import Literal

from babel import Locale
from babel.dates import format_date, format_skeleton, format_timedelta
from babel.lists import format_list
from babel.numbers import get_decimal_symbol

from bot.base.times import DAY, HOUR, MINUTE
from cogs.kit.catalogues import catalogues_in, compiled, slips_in

log = logging.getLogger(__name__)

LOCALES = Path(__file__).parents[1] / "locales"


class _InContext(str):
    context: str


def marked(sentence: str) -> str:
    """Mark a sentence for translation where it is written. It is translated where it is given to `say`."""
    return sentence


def marked_in(context: str, sentence: str) -> str:
    """Like `marked`, for English that is translated differently elsewhere, such as a word that is a noun and a verb."""
    in_context = _InContext(sentence)
    in_context.context = context
    return in_context


def half_up(value: float, digits: int = 0) -> float:
    """Rounded as people do, with a half going away from zero. Python sends it to the even neighbour."""
    if isinstance(value, int):
        return value
    return math.copysign(math.floor(round(abs(value) * 10**digits, 9) + 0.5) / 10**digits, value)


class Language:
    """Translates whole sentences with named placeholders. Values go in as they are, so users' text stays text."""

    def __init__(self, locale: Locale, catalogue: gettext.NullTranslations, text_mode: bool = False) -> None:
        self._locale = locale
        self._catalogue = catalogue
        self._decimal_point = get_decimal_symbol(locale)
        self._comma: str = locale.list_patterns["standard"]["middle"].format("", "")
        self.text_mode = text_mode
        """Whether to write for a screen reader: cards are spelt out, and words replace pictures."""

    @cached_property
    def in_text_mode(self) -> "Language":
        return self if self.text_mode else Language(self._locale, self._catalogue, text_mode=True)

    def say(self, sentence: str, /, **values: object) -> str:
        if isinstance(sentence, _InContext):
            return self._catalogue.pgettext(sentence.context, sentence).format_map(values)
        return self._catalogue.gettext(sentence).format_map(values)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        """Translate the form that suits `n`, and fill in `{n}`. A negative score takes the form of its size."""
        return self._catalogue.ngettext(one, many, abs(n)).format(n=self.number(n), **values)

    def number(self, value: float, digits: int = 0) -> str:
        return f"{half_up(value, digits):z.{digits}f}".replace("-", "−").replace(".", self._decimal_point)

    def listed(self, items: Iterable[str]) -> str:
        return format_list(list(items), locale=self._locale)

    def with_commas(self, items: Iterable[str]) -> str:
        """Join items with the language's comma, and no "and"."""
        return self._comma.join(items)

    def duration(self, seconds: int) -> str:
        """A duration in the largest unit that gives it exactly, such as `90 minutes` or `1 week`."""
        units: tuple[tuple[Literal["week", "day", "hour", "minute"], int], ...] = (
            ("week", 7 * DAY),
            ("day", DAY),
            ("hour", HOUR),
            ("minute", MINUTE),
        )
        unit = next((name for name, size in units if seconds % size == 0), None)
        return format_timedelta(timedelta(seconds=seconds), unit or "second", threshold=math.inf, locale=self._locale)

    def roughly(self, seconds: int) -> str:
        """A duration rounded to whole weeks, days, hours or minutes, such as `3 weeks`."""
        unit = next(size for size in (7 * DAY, DAY, HOUR, MINUTE) if seconds >= 2 * size or size == MINUTE)
        return self.duration(unit * round(seconds / unit))

    def day(self, day: date) -> str:
        """A date without its year: `25 December`."""
        return format_skeleton("MMMMd", day, locale=self._locale)

    def month(self, day: date) -> str:
        return format_date(day, "LLLL", locale=self._locale)

    def full_date(self, day: date) -> str:
        """A date with its year, short enough for a list: `25 Dec 2026`, or `25.12.2026`."""
        return format_date(day, locale=self._locale)


ENGLISH = Language(Locale("en", "GB"), gettext.NullTranslations())


@cache
def language_for(locale: str) -> Language:
    """The language for a Discord locale such as `pt-BR`: that catalogue, or else the one for `pt`, or else English."""
    for name in (locale.replace("-", "_"), locale.partition("-")[0]):
        if file := catalogues_in(LOCALES).get(name):
            return Language(Locale.parse(name), compiled(file)[0])
    return ENGLISH


def choices() -> dict[str, str]:
    """Each language that can be chosen, by its code, with its name for itself."""
    codes = ["en", *sorted(catalogues_in(LOCALES).keys() - {"en"})]
    names = {code: str(Locale.parse(code).display_name) for code in codes}
    return {code: name[0].upper() + name[1:] for code, name in names.items()}


def report_slips() -> None:
    for slip in slips_in(LOCALES):
        log.warning("%s", slip)
