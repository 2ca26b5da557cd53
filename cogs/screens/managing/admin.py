"""What moderators are asked and told."""

from collections.abc import Sequence

from bot.base.caller import Player
from bot.tables.table import Table
from cogs import ids
from cogs.language import ENGLISH, Language
from cogs.screen import MENU_OPTIONS, Button, Menu, Option, Row, Screen
from cogs.screens.notices import question
from cogs.screens.table.commentary import title
from cogs.screens.words.naming import escape, names, plain_names, readable, with_username


def which_table(tables: Sequence[Table], language: Language = ENGLISH, tournament_id: int | None = None) -> Screen:
    options = tuple(
        Option(
            language.with_commas(plain_names(table.players, language)),
            str(table.id),
            title(table, language) if table.started else language.say("Lobby"),
        )
        for table in tables[:MENU_OPTIONS]
    )
    menu = Menu(language.say("Choose a table"), str(ids.EndTable()), options)
    rows: list[Row] = [(menu,)]
    if tournament_id:
        rows.append((Button(language.say("End the tournament"), str(ids.AskToEndTournament(tournament_id))),))
    return Screen(language.say("Which table should I end?"), rows=tuple(rows))


def ended(table: Table, language: Language = ENGLISH) -> Screen:
    players = language.listed(names(table.players, language))
    return Screen(language.say("I ended the table of {names}. It counts for nobody.", names=players))


def season_question(season: int, language: Language = ENGLISH) -> Screen:
    text = language.say(
        "End season {season}? Ratings start afresh, and `/golf leaderboard season:{season}` keeps its standings.",
        season=season,
    )
    label = language.say("Start season {season}", season=season + 1)
    return question(text, label, str(ids.NewSeason(season + 1)), language=language)


def season_started(season: int, language: Language = ENGLISH) -> Screen:
    return Screen(language.say("Season {season} has begun.", season=season))


def removal_question(table: Table, number: int, language: Language = ENGLISH) -> Screen:
    text = language.say(
        "Remove match {number}, of {names}? Later ratings will be worked out again.",
        number=number,
        names=language.listed(names(table.players, language)),
    )
    return question(text, language.say("Remove it"), str(ids.RemoveResult(number)), language=language)


def removed(number: int, language: Language = ENGLISH) -> Screen:
    return Screen(language.say("Match {number} no longer counts, and the ratings are up to date.", number=number))


def language_set(name: str | None, language: Language) -> Screen:
    if name is None:
        return Screen(language.say("From now on, a table is in the language of whoever opens it."))
    return Screen(language.say("The language of new tables is now: {language}", language=name))


def player_question(player: Player, language: Language) -> Screen:
    text = language.say(
        "Take {name} off every board on this server? They can still play, and their results are kept, "
        "so you can put them back with this command. Others' ratings stay as they are.",
        name=_in_full(player),
    )
    label = language.say("Take them off")
    action = ids.RemovePlayer(player.user_id or 0, 1)
    return question(text, label, str(action), language=language)


def player_removed(player: Player, language: Language) -> Screen:
    undo = Button(language.say("Put them back"), str(ids.RemovePlayer(player.user_id or 0, 0)))
    return Screen(language.say("{name} is off this server's boards.", name=_in_full(player)), rows=((undo,),))


def player_restored(player: Player, language: Language) -> Screen:
    return Screen(language.say("{name} is back on the boards.", name=_in_full(player)))


def _in_full(player: Player) -> str:
    return f"**{escape(with_username(player, readable(player)) or player.name)}**"
