"""The pings that bring people to a table. Each has the button that they need."""

from collections.abc import Iterable, Sequence

from discord import ButtonStyle

from bot.base.caller import Player
from bot.tables import clock
from bot.tables.news import users_told
from bot.tables.table import Happening, Mark, News, Status, Table
from bot.tables.turn import FIRST_OPENING, Milestone
from cogs.kit import ids
from cogs.kit.language import Language, marked
from cogs.kit.screen import Button, Row, Screen
from cogs.kit.words.naming import names
from cogs.kit.words.text import dated, lines, mentions, sentences
from cogs.tables.screens.commentary import time_left
from cogs.tables.screens.public import my_grid_button
from engine.board import Phase
from engine.match import Ending
from engine.standings import standings

_BY_A_PLAYER = {
    Happening.LEFT: marked("{name} left the match."),
    Happening.PAUSE_ASKED: marked("{name} asks to pause."),
    Happening.PAUSE_ENDING: marked("{name} wants to play on."),
}


def rematch_invitation(table: Table, invited: tuple[Player, ...], language: Language) -> Screen:
    users = tuple(player.user_id for player in invited if player.user_id)
    news = language.say("{name} wants a rematch.", name=names(table.players, language)[table.host_seat])
    return Screen(sentences(mentions(users), news), rows=((join_button(table, language),),), pings=users)


def ping_screen(table: Table, seats: Iterable[int], language: Language) -> Screen:
    users = tuple(user for seat in seats if (user := table.players[seat].user_id))
    text = sentences(mentions(users), _what_to_do(table, language))
    return Screen(text, rows=(_buttons(table, language),), pings=users)


def above_the_table(table: Table, pieces: Sequence[News], seats: Sequence[int], language: Language) -> str:
    """The line of a table that is posted to bring news to those who were not looking, or to ping these seats."""
    users = users_told(table, pieces, seats)
    happened = (_what_happened(table, piece, language) for piece in pieces)
    if not seats:
        return sentences(mentions(users), *happened)
    if users == users_told(table, (), seats):
        return sentences(mentions(users), *happened, _what_to_do(table, language))
    return lines(sentences(mentions(users), *happened), ping_screen(table, seats, language).text)


def unseated_screen(user_id: int, was_host: bool, language: Language) -> Screen:
    """Tells someone who was not looking that a lobby has gone on without them."""
    if was_host:
        why = language.say("You weren't here, so your table started without you. That costs you nothing.")
    else:
        why = language.say("The host has given up your seat.")
    return Screen(sentences(mentions([user_id]), why), pings=(user_id,))


def _what_happened(table: Table, piece: News, language: Language) -> str:
    say = language.say
    match piece.what:
        case Happening.NEW_HOST:
            return say("The host left, so you run this table now.")
        case Happening.MAY_START:
            return say("The host isn't here, so you can press **Start**.")
        case Happening.NEXT_MATCH:
            return say("If you're in line, it's your turn to play: press **Rematch**.")
        case Happening.ENDED:
            return _how_it_ended(table, language)
    return say(_BY_A_PLAYER[piece.what], name=names(table.players, language)[piece.by])


def _how_it_ended(table: Table, language: Language) -> str:
    say = language.say
    if not table.started:
        if table.challenged is None:
            return say("Your table closed before it started.")
        return (
            say("Your challenge was declined.") if Mark.DECLINED in table.marks else say("Your challenge has lapsed.")
        )
    if table.match.ending is Ending.VOIDED:
        return say("Your match was called off.")
    players = names(table.players, language)
    winners = [name for name, standing in zip(players, standings(table.match), strict=True) if standing.won]
    first = say("First place: {names}.", names=language.listed(winners)) if winners else ""
    return sentences(say("Your match is over."), first)


def _what_to_do(table: Table, language: Language) -> str:
    if table.status is Status.LOBBY:
        return language.say("Someone has joined your table.")
    if table.turn in (Milestone.START, FIRST_OPENING):
        news = language.say("The match has started!")
    elif table.match.board.phase is Phase.OPENING:
        news = language.say("Hole {hole} is waiting for you.", hole=table.match.board.number)
    else:
        news = language.say("It's your turn.")
    if table.deadline is None and clock.staller(table) is not None and table.policy.is_counted:
        return sentences(news, language.say("Without a move by {time}, you lose.", time=dated(table.closes_at)))
    return news + time_left(table, language)


def _buttons(table: Table, language: Language) -> Row:
    if table.status is not Status.LOBBY:
        return (my_grid_button(table, language),)
    start = Button(language.say("Start"), ids.START(table.id), ButtonStyle.success)
    return start, Button(language.say("Wait for more"), ids.STAY(table.id))


def join_button(table: Table, language: Language) -> Button:
    return Button(language.say("Join"), ids.JOIN(table.id), ButtonStyle.primary)
