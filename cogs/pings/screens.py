"""What Call players and reminders say."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.pings.lists import Topic
from bot.tables.table import Table
from cogs.kit import ids
from cogs.kit.language import Language, marked
from cogs.kit.screen import Button, Screen
from cogs.kit.words.text import at, mentions, sentences
from cogs.tables.screens.pings import join_button


class _Words(NamedTuple):
    is_on: str
    is_off: str
    turn_on: str
    turn_off: str


_TOPICS = {
    Topic.GAMES: _Words(
        marked("🔔 Lobbies here can ping you, up to three times a day."),
        marked("🔕 Lobbies here don't ping you."),
        marked("Ping me for games"),
        marked("Stop pinging me"),
    ),
    Topic.REMINDERS: _Words(
        marked("🔔 I remind you here of daily and league rounds that you haven't played."),
        marked("🔕 I don't remind you of daily or league rounds."),
        marked("Remind me"),
        marked("Stop reminders"),
    ),
}


def whether_pinged(topic: Topic, is_on: bool, language: Language) -> str:
    return language.say(_TOPICS[topic].is_on if is_on else _TOPICS[topic].is_off)


def ping_switch(topic: Topic, is_on: bool, language: Language) -> Button:
    label = _TOPICS[topic].turn_off if is_on else _TOPICS[topic].turn_on
    return Button(language.say(label), ids.SUBSCRIBE(topic, not is_on))


def stop_reminders_button(language: Language) -> Button:
    return ping_switch(Topic.REMINDERS, True, language)


def players_wanted(table: Table, users: Sequence[int], language: Language) -> Screen:
    stop = ping_switch(Topic.GAMES, True, language)
    text = sentences(language.say("⛳ A game of Golf is open."), mentions(users))
    return Screen(text, rows=((join_button(table, language), stop),), pings=tuple(users))


def nobody_pinged(not_before: float | None, language: Language) -> Screen:
    if not_before:
        return Screen(
            language.say("Players were called here just now. You can call again at {time}.", time=at(not_before))
        )
    return Screen(
        language.say(
            "There's nobody to call just now. People ask for it with **Ping me for games** in `/golf settings`."
        )
    )


def remind_button(language: Language) -> Button:
    return Button(language.say(_TOPICS[Topic.REMINDERS].turn_on), ids.REMIND_ME())


def reminders_on(language: Language) -> Screen:
    return Screen(whether_pinged(Topic.REMINDERS, True, language), rows=((stop_reminders_button(language),),))
