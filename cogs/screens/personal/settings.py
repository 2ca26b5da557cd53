"""A person's own settings."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.calls.lists import Topic
from bot.club.people import Preferences
from cogs import ids
from cogs.language import Language, choices, marked
from cogs.screen import Button, Menu, Option, Row, Screen
from cogs.screens.words.text import lines

AUTOMATIC = "auto"


class _Pings(NamedTuple):
    is_on: str
    is_off: str
    start: str
    stop: str


_PINGS = {
    Topic.GAMES: _Pings(
        marked("🔔 Lobbies here can ping you, up to three times a day."),
        marked("🔕 Lobbies here don't ping you."),
        marked("Ping me for games"),
        marked("Stop pinging me"),
    ),
}


def settings_screen(chosen: Preferences, language: Language, calls: Mapping[Topic, bool] | None = None) -> Screen:
    """`calls` has what can be asked for here, and whether it has been."""
    say = language.say
    told = []
    rows: list[Row] = []
    for topic, is_on in (calls or {}).items():
        words = _PINGS[topic]
        told.append(say(words.is_on if is_on else words.is_off))
        rows.append((Button(say(words.stop if is_on else words.start), str(ids.Subscribe(topic, int(not is_on)))),))
    told.append(say("**Text mode is on.**") if chosen.text_mode else say("Text mode, for screen readers, is off."))
    label = say("Turn text mode off") if chosen.text_mode else say("Turn text mode on")
    rows.append((Button(label, str(ids.TextMode(int(not chosen.text_mode)))),))
    rows.append((Menu(say("Language"), str(ids.OwnLanguage()), _languages(chosen.language, language)),))
    return Screen(lines(*told), rows=tuple(rows))


def _languages(chosen: str, language: Language) -> tuple[Option, ...]:
    as_discord = Option("🌐 " + language.say("The same language as my Discord"), AUTOMATIC, chosen=not chosen)
    return as_discord, *(Option(name, code, chosen=code == chosen) for code, name in choices().items())
