"""What someone is asked before they leave a table, and told after."""

from discord import ButtonStyle

from bot.tables import play
from bot.tables.round import Competition
from bot.tables.table import Status, Table
from cogs import ids
from cogs.language import ENGLISH, Language
from cogs.screen import Button, Screen
from cogs.screens.notices import question
from cogs.screens.words.text import lines


def leave_question(table: Table, seat: int, language: Language = ENGLISH) -> Screen:
    label = language.say("Stop the match") if play.may_stop(table, seat) else language.say("Leave the match")
    which = language.say("This is about your quick match against the CPU.") if table.policy.is_quick else ""
    return question(
        lines(which, _cost_of_leaving(table, seat, language)), label, str(ids.Leave(table.id)), language=language
    )


def resume_question(table: Table, seat: int, give_up: str, language: Language = ENGLISH) -> Screen:
    text = lines(
        language.say("You already have a table in this channel. Resume it, or give it up and open a new one?"),
        _cost_of_leaving(table, seat, language) if table.status is Status.PLAYING else "",
    )
    resume = Button(language.say("Resume"), str(ids.Resume(table.id)), ButtonStyle.success)
    return question(text, language.say("Give it up"), give_up, resume)


def _cost_of_leaving(table: Table, seat: int, language: Language) -> str:
    if play.may_stop(table, seat):
        return language.say(
            "Everyone else has left, so you may stop and place above them. The CPU finishes this hole for your average."
        )
    if table.round.competition is Competition.STROKE_PLAY:
        return language.say("If you leave, this round earns no points, and you can't play it again.")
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
    if table.is_open:
        return Screen(language.say("You left the table. It plays on without you."))
    return Screen(language.say("You left the table. It has closed."))
