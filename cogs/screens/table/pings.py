"""The messages that call people to a table."""

from discord import ButtonStyle

from bot.tables import clock
from bot.tables.table import Player, Table
from bot.tables.turn import FIRST_OPENING, Milestone, Stretch
from cogs import ids
from cogs.language import ENGLISH, Language
from cogs.screen import Button, Screen
from cogs.screens.table.commentary import time_left
from cogs.screens.table.counting import whether_rated
from cogs.screens.table.public import my_grid_button
from cogs.screens.words.naming import names
from cogs.screens.words.text import sentences
from engine.board import Phase


def rematch_invitation(table: Table, invited: tuple[Player, ...], language: Language) -> Screen:
    users = tuple(player.user_id for player in invited if player.user_id)
    host = names(table.players, language)[table.players.index(table.host)]
    call = language.say("{name} wants a rematch.", name=host)
    join = Button(language.say("Join"), str(ids.Join(table.id)), ButtonStyle.primary)
    return Screen(sentences(*(f"<@{user}>" for user in users), call), rows=((join,),), pings=users)


def ping_screen(table: Table, turn: Stretch, language: Language = ENGLISH) -> Screen:
    starts = turn == Milestone.START or (turn == FIRST_OPENING and table.setup.clock >= clock.LONG_CLOCK)
    seats = table.match.people if starts else clock.awaited_people(table)
    users = tuple(user for seat in seats if (user := table.players[seat].user_id))
    if turn == Milestone.START:
        users = tuple(user for user in users if user != table.challenged)  # They have just accepted.
    if starts:
        news = sentences(language.say("The match has started!"), whether_rated(table, language))
    elif table.match.board.phase is Phase.OPENING:
        news = language.say("Hole {hole} is waiting for you.", hole=table.match.board.number)
    else:
        news = language.say("It's your turn.")
    text = sentences(*(f"<@{user}>" for user in users), news + time_left(table, language))
    return Screen(text, rows=((my_grid_button(table, language),),), pings=users)
