"""What someone is asked and told when they look for a table, leave one, or end one."""

from collections.abc import Sequence

from bot.tables import play
from bot.tables.table import Table
from bot.tournaments.in_play import InPlay, Kind
from bot.tournaments.tournament import Tournament
from cogs.kit import ids
from cogs.kit.language import Language, marked
from cogs.kit.notices import question
from cogs.kit.screen import MENU_OPTIONS, Button, Menu, Option, Row, Screen
from cogs.kit.words.naming import names, plain_names
from cogs.kit.words.text import dotted, lines
from cogs.tables.screens.commentary import title
from cogs.tables.screens.leaving import cost_of_leaving, kind_of
from cogs.tournaments.screens.public import game_of, title_of

LISTED = 10

_KINDS = {
    Kind.TOURNAMENT: marked("a tournament"),
    Kind.LOBBY: marked("a lobby to join"),
    Kind.PLAYING: marked("a match in play"),
}


def which_to_leave(found: Sequence[Table | Tournament], language: Language) -> Screen:
    options = tuple(_leaving_option(each, language) for each in found[:MENU_OPTIONS])
    menu = Menu(language.say("Choose what to leave"), ids.CHOOSE_WHAT_TO_LEAVE(), options)
    return Screen(language.say("What do you want to leave?"), rows=((menu,),))


def leave_question(table: Table, seat: int, language: Language) -> Screen:
    label = language.say("Stop the match") if play.may_stop(table, seat) else language.say("Leave the match")
    text = lines(f"**{kind_of(table, language)}**", cost_of_leaving(table, seat, language))
    return question(text, label, ids.LEAVE(table.id), language=language)


def elsewhere_screen(guild_id: int, found: Sequence[InPlay], language: Language) -> Screen:
    """Link to what is in play in other channels. Discord shows a message's link as the name of its channel."""
    links = (
        dotted(f"- https://discord.com/channels/{guild_id}/{channel_id}/{message_id}", language.say(_KINDS[kind]))
        for kind, channel_id, message_id in found[:LISTED]
    )
    return Screen(lines(language.say("There's no table here. `/golf start` opens one, or try these:"), *links))


def which_table(tables: Sequence[Table], language: Language, tournament_id: int | None) -> Screen:
    options = tuple(
        Option(
            language.with_commas(plain_names(table.players, language)),
            str(table.id),
            title(table, language) if table.started else language.say("Lobby"),
        )
        for table in tables[:MENU_OPTIONS]
    )
    menu = Menu(language.say("Choose a table"), ids.END_TABLE(), options)
    rows: list[Row] = [(menu,)]
    if tournament_id:
        rows.append((Button(language.say("End the tournament"), ids.ASK_TO_END_TOURNAMENT(tournament_id)),))
    return Screen(language.say("Which table should I end?"), rows=tuple(rows))


def ended(table: Table, language: Language) -> Screen:
    players = language.listed(names(table.players, language))
    return Screen(language.say("I ended the table of {names}. It counts for nobody.", names=players))


def _leaving_option(each: Table | Tournament, language: Language) -> Option:
    if isinstance(each, Tournament):
        return Option(title_of(each.plan, language), str(each.id), game_of(each.plan, language))
    return Option(kind_of(each, language), str(each.id), language.with_commas(plain_names(each.players, language)))
