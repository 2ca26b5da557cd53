"""A person's own settings."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.account.storage import Preferences
from bot.base.calendar import Calendar
from bot.pings.lists import Topic
from cogs import ids
from cogs.language import Language, choices, marked
from cogs.screen import Button, Menu, Option, Row, Screen
from cogs.screens.managing.calendar import day_begins, offset_menu
from cogs.screens.words.text import lines

AUTOMATIC = "auto"


class _Pings(NamedTuple):
    is_on: str
    is_off: str


_PINGS = {
    Topic.GAMES: _Pings(
        marked("🔔 Lobbies here can ping you, up to three times a day."),
        marked("🔕 Lobbies here don't ping you."),
    ),
    Topic.REMINDERS: _Pings(
        marked("🔔 I remind you here of daily and league rounds that you haven't played."),
        marked("🔕 I don't remind you of daily or league rounds."),
    ),
}
_START_PINGS = {Topic.GAMES: marked("Ping me for games"), Topic.REMINDERS: marked("Remind me")}
_STOP_PINGS = {Topic.GAMES: marked("Stop pinging me"), Topic.REMINDERS: marked("Stop reminders")}


def settings_screen(
    chosen: Preferences, language: Language, calls: Mapping[Topic, bool] | None = None, calendar: Calendar | None = None
) -> Screen:
    """`calls` has what can be asked for here, and whether it has been. A `calendar` is given if they may change it."""
    say = language.say
    told = []
    rows: list[Row] = []
    for topic, is_on in (calls or {}).items():
        words = _PINGS[topic]
        told.append(say(words.is_on if is_on else words.is_off))
        label = say((_STOP_PINGS if is_on else _START_PINGS)[topic])
        rows.append((Button(label, str(ids.Subscribe(topic, int(not is_on)))),))
    told.append(say("**Text mode is on.**") if chosen.text_mode else say("Text mode, for screen readers, is off."))
    label = say("Turn text mode off") if chosen.text_mode else say("Turn text mode on")
    rows.append((Button(label, str(ids.TextMode(int(not chosen.text_mode)))),))
    rows.append((Menu(say("Language"), str(ids.OwnLanguage()), _languages(chosen.language, language)),))
    if calendar is not None:
        told.append(day_begins(calendar, language))
        rows.append((offset_menu(ids.SetDayOffset(in_settings=1), calendar, language),))
    return Screen(lines(*told), rows=tuple(rows))


def remind_button(language: Language) -> Button:
    return Button(language.say(_START_PINGS[Topic.REMINDERS]), str(ids.RemindMe()))


def stop_reminders_button(language: Language) -> Button:
    return Button(language.say(_STOP_PINGS[Topic.REMINDERS]), str(ids.Subscribe(Topic.REMINDERS, 0)))


def reminders_on(language: Language) -> Screen:
    return Screen(language.say(_PINGS[Topic.REMINDERS].is_on), rows=((stop_reminders_button(language),),))


def _languages(chosen: str, language: Language) -> tuple[Option, ...]:
    as_discord = Option("🌐 " + language.say("The same language as my Discord"), AUTOMATIC, chosen=not chosen)
    return as_discord, *(Option(name, code, chosen=code == chosen) for code, name in choices().items())
