import re

import pytest

from bot.base.errors import Refusal
from bot.base.times import DAY, HOUR, MINUTE
from bot.tournaments.waits import read_wait
from cogs.kit.language import choices, language_for
from cogs.kit.refusals import refusal
from tests.support.known_tables import refused

pytestmark = pytest.mark.pure

WEEK = 7 * DAY


@pytest.mark.parametrize(
    ("locale", "typed", "seconds"),
    [
        ("", "20m", 20 * MINUTE),
        ("", "1 hr, 5 mins", 65 * MINUTE),
        ("", "1 day and 2 hrs", 26 * HOUR),
        ("", "2w", 2 * WEEK),
        ("", "90 seconds", 90),
        ("en-US", "1,5 h", 90 * MINUTE),
        ("en-GB", "1.250 h", 75 * MINUTE),
        ("de", "in 2 Stunden", 2 * HOUR),
        ("de", "in 3 Tagen", 3 * DAY),
        ("de", "1 Std. und 30 Min.", 90 * MINUTE),
        ("de", "1.5 h", 90 * MINUTE),
        ("de", "1 Tag 2 hours", 26 * HOUR),
        ("es-ES", "dentro de 2 dias", 2 * DAY),
        ("es-419", "1 semana y 1 día", 8 * DAY),
        ("fr", "1h30", 90 * MINUTE),
        ("fr", "dans 1 h 05", 65 * MINUTE),
        ("fr", "20m", 20 * MINUTE),
        ("ja", "2時間", 2 * HOUR),
        ("ja", "\uff11時間\uff13\uff10分後", 90 * MINUTE),
        ("ja", "\uff11\uff0e\uff15\u3000\uff48", 90 * MINUTE),
        ("pl", "za 5 godzin", 5 * HOUR),
        ("pl", "1,5 tygodnia", 1.5 * WEEK),
        ("pl", "za tydzień", WEEK),
        ("pt_BR", "em 20 minutos", 20 * MINUTE),
        ("ru", "через 2 часа", 2 * HOUR),
        ("ru", "Через 1 неделю", WEEK),
        ("ru", "через час", HOUR),
        ("tr", "2 saat 10 DAKİKA sonra", 130 * MINUTE),
        ("tr", "2 hours", 2 * HOUR),
        ("it", "tra 2 ore", 2 * HOUR),
        ("no such locale", "2h", 2 * HOUR),
    ],
)
def test_a_wait_is_read_in_the_persons_language_and_in_english(locale, typed, seconds):
    assert read_wait(typed, locale) == seconds


@pytest.mark.parametrize(
    ("locale", "typed"),
    [
        *(("de", typed) for typed in ("", "in", "Stunden", "20", "18:30", "18 Uhr", "25.12.", "vor 2 Stunden")),
        *(("", typed) for typed in ("-2h", "2 hours ago", "1 month", "1h 5", "1h75", "1d 12", "1h 30 20m", "1½ h")),
        ("", "2 Stunden"),
        ("", "9" * 40 + "h"),
        ("ja", "2時"),
        ("ja", "2時間半"),
    ],
)
def test_anything_else_is_no_wait(locale, typed):
    assert read_wait(typed, locale) is None


@pytest.mark.parametrize("code", choices())
def test_the_examples_that_a_refusal_gives_can_be_typed(code):
    examples = re.findall("`(.*?)`", refusal(Refusal.BAD_START, language_for(code)))
    assert {read_wait(example, code) for example in examples if example != "starts"} == {90 * MINUTE, WEEK}


@pytest.mark.parametrize(
    ("locale", "typed"), [("tr", "2h"), ("tr", "2d"), ("tr", "2s"), ("de", "1.500 min"), ("", "1,500 min")]
)
def test_what_could_mean_two_things_is_refused(locale, typed):
    with refused(Refusal.AMBIGUOUS_WAIT):
        read_wait(typed, locale)
