"""Reads a wait as people type it: `in 2 Stunden`, `1h30`, `2時間`. All the words come from Babel."""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from datetime import timedelta
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple

from babel import Locale, UnknownLocaleError
from babel.dates import format_timedelta
from babel.lists import format_list
from babel.numbers import get_decimal_symbol
from babel.units import format_unit

from bot.base.errors import Refusal, RefusedError
from bot.base.times import DAY, HOUR, MINUTE

_Unit = Literal["second", "minute", "hour", "day", "week"]

_SECONDS: dict[_Unit, int] = {"second": 1, "minute": MINUTE, "hour": HOUR, "day": DAY, "week": 7 * DAY}
_LENGTHS: tuple[Literal["long", "short", "narrow"], ...] = ("long", "short", "narrow")
_COUNTS = (1, 2, 3, 5, 11, 21)
"""Counts that, with a fraction, bring out each plural form of a unit."""
_ENGLISH = (Locale("en"), Locale("en", "GB"))
_NUMBER = re.compile(r"(\d{1,6}(?:[.,]\d{1,6})?)")
_DOTLESS_I = "\u0131"


class _Words(NamedTuple):
    """The words for waits in English and one other language together."""

    units: dict[str, set[int]]
    """What each word for a unit may mean, in seconds."""
    leads: set[str]
    """Words that may come first, such as "in"."""
    joiners: set[str]
    """Words between two amounts, such as "and"."""
    decimal_points: set[str]


def read_wait(typed: str, locale: str = "") -> int | None:
    """A typed wait in seconds, or None if it is none. Refuses one on which English and the locale disagree."""
    words = _words_of(locale)
    lead, *rest = _NUMBER.split(_folded(typed))
    if not rest:
        return _one_unit(lead, words)
    if _bare(lead) not in words.leads:
        return None
    total = 0.0
    unit = None
    for number, word in zip(rest[::2], rest[1::2], strict=True):
        is_minutes_past = unit == HOUR and not word and re.fullmatch(r"[0-5]\d", number)
        unit = MINUTE if is_minutes_past else _unit(_bare(word), words)
        if unit is None:
            return None
        total += _amount(number, words) * unit
    return round(total)


def _one_unit(text: str, words: _Words) -> int | None:
    """Read a wait that has no number, as Russian and Polish write "in an hour"."""
    leads = (lead for lead in words.leads if lead and text.startswith(lead + " "))
    units = (_unit(_bare(text.removeprefix(lead)), words) for lead in leads)
    return next(units, None)


def _unit(word: str, words: _Words) -> int | None:
    meanings = {size for joiner in words.joiners for size in words.units.get(word.removesuffix(joiner), ())}
    if len(meanings) > 1:
        raise RefusedError(Refusal.AMBIGUOUS_WAIT)  # In Turkish, "h" is a week.
    return next(iter(meanings), None)


def _amount(number: str, words: _Words) -> float:
    """Read a number. A point or a comma marks a fraction, and is refused if it could be marking thousands."""
    if (grouped := re.fullmatch(r"[1-9]\d{0,2}([.,])\d{3}", number)) and words.decimal_points != {grouped[1]}:
        raise RefusedError(Refusal.AMBIGUOUS_WAIT)
    return float(number.replace(",", "."))


@lru_cache(64)
def _words_of(locale: str) -> _Words:
    words = _Words(defaultdict(set), {""}, {""}, set())
    for language in (*_ENGLISH, *_languages_of(locale)):
        for seconds, phrase in _phrases(language):
            lead, *rest = _NUMBER.split(_folded(phrase))
            if rest and (unit := _bare(rest[-1])):
                words.leads.add(_bare(lead))
                words.units[unit].add(seconds)
        words.joiners.update(map(_bare, _NUMBER.split(_folded(format_list(["1", "2"], locale=language)))[2:3]))
        words.decimal_points.add(get_decimal_symbol(language))
    return words


def _languages_of(locale: str) -> list[Locale]:
    """Babel's locales for one of Discord's, such as `es-419`: the region's, and the language's at large."""
    try:
        own = Locale.parse(locale.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        return []
    return [own, Locale(own.language)]


def _phrases(language: Locale) -> Iterator[tuple[int, str]]:
    """Every way that Babel has of writing some of a unit, or "in" some of it, with that unit's size."""
    for (unit, seconds), length in product(_SECONDS.items(), _LENGTHS):
        for count in (*_COUNTS, 1.5):
            yield seconds, format_unit(count, f"duration-{unit}", length, locale=language)
        for count in _COUNTS:
            wait = timedelta(seconds=count * seconds)
            yield seconds, format_timedelta(wait, unit, math.inf, add_direction=True, format=length, locale=language)


def _folded(text: str) -> str:
    """The text without capitals, accents or full-width forms."""
    letters = unicodedata.normalize("NFKD", text).casefold().replace(_DOTLESS_I, "i")
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).strip()


def _bare(word: str) -> str:
    """The word without spaces, the point of an abbreviation, or the comma of a list."""
    return "".join(word.split()).replace(".", "").removesuffix(",")
