"""A server's settings and seasons."""

from datetime import UTC, datetime

from bot.base.calendar import OFFSETS, Calendar
from bot.base.times import HOUR, now
from bot.servers.guild import Guild, Switch
from cogs.kit import ids
from cogs.kit.language import Language, marked
from cogs.kit.notices import question
from cogs.kit.screen import Button, ChannelMenu, Menu, Option, Row, Screen
from cogs.kit.words.text import at, change, channel_link, dated, lines

SEASON_MONTHS = {
    0: marked("Seasons end only by hand"),
    1: marked("Seasons end each month"),
    3: marked("Seasons end each quarter"),
}

_SWITCHES = {Switch.NO_LOBBY_PINGS: (marked("Call players: on"), marked("Call players: off"))}
"""Each switch's label while it is off, and while it is on."""


def settings_screen(guild: Guild, game: str, to_editor: str, language: Language) -> Screen:
    """A server's settings. `game` tells its usual rules, and `to_editor` is the id of the button that changes them."""
    say = language.say
    if guild.channels:
        where = say(
            "Matches may start only in {channels}.", channels=language.with_commas(map(channel_link, guild.channels))
        )
    else:
        where = say("Matches may start in any channel.")
    rows: list[Row] = [
        (Button(say("House rules"), to_editor),),
        (ChannelMenu(say("Limit matches to some channels"), ids.SET_CHANNELS(), guild.channels),),
        (Button(say("Clubhouse"), ids.OPEN_CLUBHOUSE()), Button(say("Days and seasons"), ids.OPEN_CALENDAR())),
        tuple(_switch(switch, switch in guild.switches, language) for switch in Switch),
    ]
    return Screen(f"{game}\n\n{where}", say("This server's defaults"), rows=tuple(rows))


def _switch(switch: Switch, is_on: bool, language: Language) -> Button:
    return Button(language.say(_SWITCHES[switch][is_on]), ids.SET_SWITCH(switch, not is_on))


def calendar_screen(guild: Guild, language: Language) -> Screen:
    say = language.say
    ends = guild.season_ends_at
    season = say("Season {season} ends on {time}.", season=guild.season, time=dated(ends)) if ends else ""
    lengths = tuple(Option(say(words), str(n), chosen=n == guild.season_months) for n, words in SEASON_MONTHS.items())
    rows = (
        (offset_menu(ids.SET_DAY_OFFSET(False), guild.calendar, language),),
        (Menu(say("When seasons end"), ids.SET_SEASON_MONTHS(), lengths),),
    )
    return Screen(lines(day_begins(guild.calendar, language), season), say("Days and seasons"), rows=rows)


def day_begins(calendar: Calendar, language: Language) -> str:
    """Say when the next daily round opens, in the reader's own time zone."""
    first_day = calendar.changes[-1][0] if calendar.changes else 0
    if first_day > calendar.today():
        return language.say(
            "📅 The daily round moves to its new hour on {time}.", time=dated(calendar.begins_at(first_day))
        )
    return language.say("📅 A new daily round opens at {time}.", time=at(calendar.begins_at(calendar.today() + 1)))


def offset_menu(action: str, calendar: Calendar, language: Language) -> Menu:
    """A menu of UTC offsets. Each shows the time there now, which people know better than their offset."""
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
    return Menu(language.say("When the day begins"), action, options)


def season_question(season: int, about_the_role: str, language: Language) -> Screen:
    text = language.say(
        "End season {season}? Ratings start afresh, and `/golf leaderboard season:{season}` keeps its standings.",
        season=season,
    )
    label = language.say("Start season {season}", season=season + 1)
    return question(lines(text, about_the_role), label, ids.NEW_SEASON(season + 1), language=language)
