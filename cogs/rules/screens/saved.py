"""Saving rules under a name, and the list of those that are saved."""

from collections.abc import Mapping

from bot.rules.saved import LONGEST_NAME
from cogs.kit import ids
from cogs.kit.language import Language
from cogs.kit.screen import Form, Menu, Option, Screen
from cogs.kit.words.naming import escape, quoted
from cogs.kit.words.text import cut, labelled, lines

LONGEST_CODE_SHOWN = 300
"""Ten of them must fit one message."""


def name_form(target: str, language: Language) -> Form:
    label = language.say("A name, such as Grandma's")
    return Form(language.say("Save these rules"), ids.SAVE_RULES(target), label, LONGEST_NAME)


def just_saved(name: str, language: Language) -> Screen:
    command = quoted(f"/golf start rules:{name}")
    text = language.say("Saved for you. In any server or chat, type {command}.", command=command)
    return Screen(text, footer=language.say("The clock and the number of holes are not saved."))


def saved_screen(saved: Mapping[str, str], language: Language) -> Screen:
    if not saved:
        return Screen(language.say("You have no saved rules."))
    listed = (
        labelled(f"**{escape(name)}**", quoted(cut(code, LONGEST_CODE_SHOWN)), language) for name, code in saved.items()
    )
    forget = Menu(language.say("Forget one"), ids.FORGET_RULES(), tuple(Option(name, name) for name in saved))
    return Screen(lines(*listed), language.say("Saved rules"), rows=((forget,),))
