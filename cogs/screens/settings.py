"""A person's own settings."""

from discord import ButtonStyle

from bot.club.people import Preferences
from cogs import ids
from cogs.language import Language
from cogs.screen import Button, Screen
from cogs.screens.words import lines


def settings_screen(chosen: Preferences, language: Language) -> Screen:
    say = language.say
    text = lines(
        say("**Text mode is on.**") if chosen.text_mode else say("**Text mode is off.**"),
        say("It is made for screen readers: words in place of pictures, and buttons that name each card's place."),
    )
    label = say("Turn text mode off") if chosen.text_mode else say("Turn text mode on")
    switch = Button(label, str(ids.TextMode(int(not chosen.text_mode))), ButtonStyle.primary)
    return Screen(text, footer=say("It applies everywhere, from your next click."), rows=((switch,),))
