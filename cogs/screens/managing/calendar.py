"""When a club's day begins, and when its seasons end."""

from datetime import UTC, datetime

from bot.base.calendar import OFFSETS, Calendar
from bot.base.times import HOUR, now
from bot.servers.guild import Guild
from cogs import ids
from cogs.language import Language, marked
from cogs.screen import Menu, Option, Screen
from cogs.screens.words.text import at, change, dated, lines

SEASON_MONTHS = {
    0: marked("Seasons end only by hand"),
    1: marked("Seasons end each month"),
    3: marked("Seasons end each quarter"),
}


def calendar_screen(guild: Guild, language: Language) -> Screen:
    say = language.say
    ends = guild.season_ends_at
    season = say("Season {season} ends on {time}.", season=guild.season, time=dated(ends)) if ends else ""
    lengths = tuple(Option(say(words), str(n), chosen=n == guild.season_months) for n, words in SEASON_MONTHS.items())
    rows = (
        (offset_menu(ids.SetDayOffset(in_settings=0), guild.calendar, language),),
        (Menu(say("When seasons end"), str(ids.SetSeasonMonths()), lengths),),
    )
    return Screen(lines(day_begins(guild.calendar, language), season), say("Days and seasons"), rows=rows)


def day_begins(calendar: Calendar, language: Language) -> str:
    """In the reader's own time."""
    first_day = calendar.changes[-1][0] if calendar.changes else 0
    if first_day > calendar.today():
        return language.say(
            "📅 The daily round moves to its new hour on {time}.", time=dated(calendar.begins_at(first_day))
        )
    return language.say("📅 A new daily round opens at {time}.", time=at(calendar.begins_at(calendar.today() + 1)))


def offset_menu(action: ids.SetDayOffset, calendar: Calendar, language: Language) -> Menu:
    """People know what time it is better than they know their offset."""
    options = tuple(
        Option(
            language.say("The day begins at midnight, UTC{offset}", offset=change(offset) if offset else ""),
            str(offset),
            language.say(
                "It's {time} there now", time=datetime.fromtimestamp(now() + offset * HOUR, UTC).strftime("%H:%M")
            ),
            offset == calendar.offset,
        )
        for offset in OFFSETS
    )
    return Menu(language.say("When the day begins"), str(action), options)
