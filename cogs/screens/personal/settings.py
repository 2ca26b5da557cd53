"""A person's own settings."""

from discord import ButtonStyle

from bot.club.people import Preferences
from cogs import ids
from cogs.language import Language, choices
from cogs.screen import Button, Menu, Option, Screen
from cogs.screens.words.text import lines

AUTOMATIC = "auto"


def settings_screen(chosen: Preferences, language: Language) -> Screen:
    say = language.say
    text = lines(
        say("**Text mode is on.**") if chosen.text_mode else say("**Text mode is off.**"),
        say("It is made for screen readers: words in place of pictures, and buttons that name each card's place."),
    )
    label = say("Turn text mode off") if chosen.text_mode else say("Turn text mode on")
    switch = Button(label, str(ids.TextMode(int(not chosen.text_mode))), ButtonStyle.primary)
    menu = Menu(say("Language"), str(ids.OwnLanguage()), _languages(chosen.language, language))
    return Screen(text, footer=say("These apply everywhere, from your next click."), rows=((switch,), (menu,)))


def _languages(chosen: str, language: Language) -> tuple[Option, ...]:
    as_discord = Option("🌐 " + language.say("The same language as my Discord"), AUTOMATIC, chosen=not chosen)
    return as_discord, *(Option(name, code, chosen=code == chosen) for code, name in choices().items())
