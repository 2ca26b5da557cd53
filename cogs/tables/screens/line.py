"""The line for a table's next match."""

from discord import ButtonStyle

from bot.tables.table import Table
from cogs.kit import ids
from cogs.kit.language import Language
from cogs.kit.screen import Button, Screen
from cogs.kit.words.naming import names


def deal_me_in_button(table: Table, language: Language) -> Button:
    return Button(language.say("Deal me in"), ids.DEAL_ME_IN(table.id))


def who_is_next(table: Table, language: Language) -> str:
    if not table.next_in_line:
        return ""
    return language.say(
        "In line for the next match: {names}.", names=language.listed(names(table.next_in_line, language))
    )


def line_screen(table: Table, user_id: int, language: Language) -> Screen:
    """For someone with no seat: how to get into the line, or out of it."""
    say = language.say
    if not table.is_in_line(user_id):
        way_in = deal_me_in_button(table, language)._replace(style=ButtonStyle.success)
        return Screen(say("You have no seat in this match, but you can ask for one in the next."), rows=((way_in,),))
    way_out = Button(say("Withdraw"), ids.LEAVE_LINE(table.id))
    return Screen(say("You're in line for the next match. I'll ping you when this one ends."), rows=((way_out,),))
