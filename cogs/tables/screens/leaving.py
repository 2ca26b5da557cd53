"""What someone is asked and told when they give up a table or a practice."""

import re

from discord import ButtonStyle

from bot.tables import play
from bot.tables.admission import Wishes
from bot.tables.competition import Contest
from bot.tables.table import Status, Table
from cogs.kit import ids
from cogs.kit.language import Language
from cogs.kit.notices import question
from cogs.kit.screen import Button, Screen
from cogs.kit.words.text import dotted, lines
from cogs.tables.screens.commentary import title
from engine.match import Ending


def skip_question(table_id: int, language: Language) -> Screen:
    text = language.say("Play a match that counts instead? Once it is dealt, leaving it is a loss.")
    keep = Button(language.say("Keep practising"), ids.MY_GRID(table_id), ButtonStyle.success)
    return question(text, language.say("Deal a match"), ids.END_PRACTICE(table_id), keep, language=language)


def resume_question(table: Table, seat: int, wishes: Wishes, language: Language) -> Screen:
    """A code is too long for a button's id, so the question's text carries it, for `code_in` to read."""
    text = lines(
        language.say("You already have a table in this channel. Resume it, or give it up and open a new one?"),
        f"`rules:{wishes.rules}`" if wishes.rules else "",
        cost_of_leaving(table, seat, language) if table.status is Status.PLAYING else "",
    )
    resume = Button(language.say("Resume"), ids.RESUME(table.id), ButtonStyle.success)
    give_up = ids.GIVE_UP(table.id, wishes.holes, wishes.variant, wishes.clock, wishes.cpus, wishes.level)
    return question(text, language.say("Give it up"), give_up, resume, language=language)


def code_in(resume_text: str) -> str:
    found = re.search(r"`rules:(.+?)`", resume_text)
    return found[1] if found else ""


def left(table: Table, language: Language) -> Screen:
    if not table.started:
        return Screen(language.say("You left the lobby.") if table.is_open else language.say("You closed the lobby."))
    if table.is_open:
        return Screen(language.say("You left the match. It plays on without you."))
    if table.match.ending is Ending.STOPPED:
        return Screen(language.say("You stopped the match."))
    return Screen(language.say("You left the match. It has closed."))


def kind_of(table: Table, language: Language) -> str:
    if not table.started:
        return language.say("Lobby")
    if table.competition.is_in_tournament:
        return language.say("Your match in this round")
    return dotted(language.say("Quick match") if table.policy.is_quick else "", title(table, language))


def cost_of_leaving(table: Table, seat: int, language: Language) -> str:
    if play.may_stop(table, seat):
        return language.say(
            "Everyone else has left, so you may stop and place above them. The CPU finishes this hole for your average."
        )
    if table.competition.kind is Contest.STROKE_PLAY:
        return language.say("If you leave, this round earns no points, and you can't play it again.")
    if seat in table.yet_to_arrive:
        return language.say("You haven't opened this match, so leaving costs you nothing.")
    if table.competition.is_daily:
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
