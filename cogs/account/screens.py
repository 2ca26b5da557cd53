"""The screen of `/golf settings`."""

from collections.abc import Mapping

from bot.account.preferences import Preferences
from bot.base.calendar import Calendar
from bot.pings.lists import Topic
from cogs.kit import ids
from cogs.kit.language import Language, choices
from cogs.kit.screen import Button, Menu, Option, Row, Screen
from cogs.kit.words.text import lines
from cogs.pings.screens import ping_switch, whether_pinged
from cogs.servers.screens import day_begins, offset_menu

AUTOMATIC = "auto"


def settings_screen(
    chosen: Preferences,
    language: Language,
    pings: Mapping[Topic, bool],
    calendar: Calendar | None,
    *,
    has_saved_rules: bool,
) -> Screen:
    """`pings` has each ping on offer here, and whether it is on. `calendar` is given if the user may change it."""
    say = language.say
    told = [whether_pinged(topic, is_on, language) for topic, is_on in pings.items()]
    rows: list[Row] = [(ping_switch(topic, is_on, language),) for topic, is_on in pings.items()]
    told.append(say("**Text mode is on.**") if chosen.text_mode else say("Text mode, for screen readers, is off."))
    label = say("Turn text mode off") if chosen.text_mode else say("Turn text mode on")
    saved = [Button(say("Saved rules"), ids.SAVED_RULES())] if has_saved_rules else []
    rows.append((Button(label, ids.TEXT_MODE(not chosen.text_mode)), *saved))
    rows.append((Menu(say("Language"), ids.OWN_LANGUAGE(), _languages(chosen.language, language)),))
    if calendar is not None:
        told.append(day_begins(calendar, language))
        rows.append((offset_menu(ids.SET_DAY_OFFSET(True), calendar, language),))
    return Screen(lines(*told), rows=tuple(rows))


def _languages(chosen: str, language: Language) -> tuple[Option, ...]:
    as_discord = Option("🌐 " + language.say("The same language as my Discord"), AUTOMATIC, chosen=not chosen)
    return as_discord, *(Option(name, code, chosen=code == chosen) for code, name in choices().items())
