"""The pings that bring people to a table. Each has the button that they need."""

from collections.abc import Iterable

from discord import ButtonStyle

from bot.base.caller import Player
from bot.tables.table import Status, Table
from bot.tables.turn import FIRST_OPENING, Milestone
from cogs.kit import ids
from cogs.kit.language import Language
from cogs.kit.screen import Button, Row, Screen
from cogs.kit.words.naming import names
from cogs.kit.words.text import mentions, sentences
from cogs.tables.screens.commentary import time_left
from cogs.tables.screens.public import my_grid_button
from engine.board import Phase


def rematch_invitation(table: Table, invited: tuple[Player, ...], language: Language) -> Screen:
    users = tuple(player.user_id for player in invited if player.user_id)
    news = language.say("{name} wants a rematch.", name=names(table.players, language)[table.host_seat])
    return Screen(sentences(mentions(users), news), rows=((join_button(table, language),),), pings=users)


def ping_screen(table: Table, seats: Iterable[int], language: Language) -> Screen:
    users = tuple(user for seat in seats if (user := table.players[seat].user_id))
    text = sentences(mentions(users), _news(table, language))
    return Screen(text, rows=(_buttons(table, language),), pings=users)


def _news(table: Table, language: Language) -> str:
    if table.status is Status.LOBBY:
        return language.say("Someone has joined your table.")
    if table.turn in (Milestone.START, FIRST_OPENING):
        news = language.say("The match has started!")
    elif table.match.board.phase is Phase.OPENING:
        news = language.say("Hole {hole} is waiting for you.", hole=table.match.board.number)
    else:
        news = language.say("It's your turn.")
    return news + time_left(table, language)


def _buttons(table: Table, language: Language) -> Row:
    if table.status is not Status.LOBBY:
        return (my_grid_button(table, language),)
    start = Button(language.say("Start"), ids.START(table.id), ButtonStyle.success)
    return start, Button(language.say("Wait for more"), ids.STAY(table.id))


def join_button(table: Table, language: Language) -> Button:
    return Button(language.say("Join"), ids.JOIN(table.id), ButtonStyle.primary)
