"""What someone is asked before they leave a table, and told after."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.tables import play
from bot.tables.competition import Contest
from bot.tables.table import Status, Table
from bot.tournaments.tournament import Tournament
from cogs import ids
from cogs.language import ENGLISH, Language
from cogs.screen import MENU_OPTIONS, Button, Menu, Option, Screen
from cogs.screens.notices import question
from cogs.screens.table.commentary import title
from cogs.screens.tournaments.tournament import game_of, title_of
from cogs.screens.words.naming import plain_names
from cogs.screens.words.text import dotted, lines
from engine.match import Ending


def which_to_leave(found: Sequence[Table | Tournament], language: Language) -> Screen:
    options = tuple(_leaving_option(each, language) for each in found[:MENU_OPTIONS])
    menu = Menu(language.say("Choose what to leave"), str(ids.ChooseWhatToLeave()), options)
    return Screen(language.say("What do you want to leave?"), rows=((menu,),))


def leave_question(table: Table, seat: int, language: Language = ENGLISH) -> Screen:
    label = language.say("Stop the match") if play.may_stop(table, seat) else language.say("Leave the match")
    text = lines(f"**{_kind(table, language)}**", _cost_of_leaving(table, seat, language))
    return question(text, label, str(ids.Leave(table.id)), language=language)


def skip_question(table_id: int, language: Language) -> Screen:
    text = language.say("Play a match that counts instead? Once it is dealt, leaving it is a loss.")
    keep = Button(language.say("Keep practising"), str(ids.MyGrid(table_id)), ButtonStyle.success)
    return question(text, language.say("Deal a match"), str(ids.EndPractice(table_id)), keep, language=language)


def resume_question(table: Table, seat: int, give_up: str, language: Language = ENGLISH) -> Screen:
    text = lines(
        language.say("You already have a table in this channel. Resume it, or give it up and open a new one?"),
        _cost_of_leaving(table, seat, language) if table.status is Status.PLAYING else "",
    )
    resume = Button(language.say("Resume"), str(ids.Resume(table.id)), ButtonStyle.success)
    return question(text, language.say("Give it up"), give_up, resume, language=language)


def _leaving_option(each: Table | Tournament, language: Language) -> Option:
    if isinstance(each, Tournament):
        return Option(title_of(each.plan, language), str(each.id), game_of(each.plan, language))
    return Option(_kind(each, language), str(each.id), language.with_commas(plain_names(each.players, language)))


def _kind(table: Table, language: Language) -> str:
    if not table.started:
        return language.say("Lobby")
    if table.round.is_in_tournament:
        return language.say("Your match in this round")
    return dotted(language.say("Quick match") if table.policy.is_quick else "", title(table, language))


def _cost_of_leaving(table: Table, seat: int, language: Language) -> str:
    if play.may_stop(table, seat):
        return language.say(
            "Everyone else has left, so you may stop and place above them. The CPU finishes this hole for your average."
        )
    if table.round.competition is Contest.STROKE_PLAY:
        return language.say("If you leave, this round earns no points, and you can't play it again.")
    if seat in table.attention.unasked:
        return language.say("You haven't opened this match, so leaving costs you nothing.")
    if table.round.is_daily:
        return language.say("If you leave, you can't play this day's round again.")
    is_last = table.match.people == [seat]
    if not table.policy.is_counted:
        if is_last:
            return language.say("If you leave, the match ends. It won't count for you.")
        return language.say("If you leave, a CPU player takes your seat. The match won't count for you.")
    if is_last:
        return language.say(
            "If you leave, the match ends and counts as a loss. The CPU finishes this hole for your average."
        )
    return language.say(
        "If you leave, you place below everyone who stays. A CPU player takes your seat, and its score on this hole "
        "goes into your average."
    )


def left(table: Table, language: Language = ENGLISH) -> Screen:
    if not table.started:
        return Screen(language.say("You left the lobby.") if table.is_open else language.say("You closed the lobby."))
    if table.is_open:
        return Screen(language.say("You left the match. It plays on without you."))
    if table.match.ending is Ending.STOPPED:
        return Screen(language.say("You stopped the match."))
    return Screen(language.say("You left the match. It has closed."))
