"""The end of a daily round, which compares the player with everyone else, and the message that shares it."""

from discord import ButtonStyle

from bot.base.calendar import date_of_day
from bot.base.times import now
from bot.boards.leaderboard import By
from bot.daily.points import Run
from bot.daily.standing import Standing
from bot.tables.table import Table
from cogs.kit import ids
from cogs.kit.language import Language
from cogs.kit.screen import Button, Row, Screen
from cogs.kit.words.naming import names
from cogs.kit.words.text import at, dotted, lines, strokes
from cogs.pings.screens import remind_button
from engine.match import Ending

_SQUARES = ((5, "🟩"), (12, "🟨"))
"""The square for a hole of at most so many strokes. Any other is red."""


def round_over(final: Screen, table: Table, standing: Standing, offers_reminders: bool, language: Language) -> Screen:
    """Replace the text and buttons of a match's final scores with the player's standing in the daily round."""
    say = language.say
    is_finished = table.match.ending is Ending.PLAYED_OUT
    share = Button(say("Share"), ids.SHARE(table.id), ButtonStyle.success, is_finished)
    more: Row = (remind_button(language),) if offers_reminders else ()
    if (next_at := table.competition.next_at) and next_at > now():
        prompt = say("The next round opens at {time}.", time=at(next_at))
        board = Button(say("Today's board"), ids.STANDINGS(By.DAILY))
    else:
        prompt = ""
        board = Button(say("Yesterday"), ids.YESTERDAY())
        more = (daily_button(language), *more)
    rows = ((share, board), more) if more else ((share, board),)
    text = _how_it_went(table, standing, language) if is_finished else final.text
    return final._replace(text=text, prompt=prompt, rows=rows)


def shared_round(table: Table, streak: int, language: Language) -> Screen:
    """The result that Share posts: a coloured square for each hole, which gives away no card."""
    day = language.day(date_of_day(table.day or 0))
    squares = "".join(_square(result.scores[0]) for result in table.match.results)
    result = dotted(f"{squares} {strokes(table.match.totals[0], language)}", f"🔥\xa0{streak}" if streak > 1 else "")
    return Screen(
        lines(dotted(f"⛳ {names(table.players, language)[0]}", day), result), rows=((daily_button(language),),)
    )


def daily_button(language: Language) -> Button:
    return Button(language.say("Play today's round"), ids.DAILY(), ButtonStyle.success)


def _how_it_went(table: Table, standing: Standing, language: Language) -> str:
    say = language.say
    own, pros = table.match.totals
    run = standing.run
    streak = language.plural("🔥 {n} day", "🔥 {n} days", run.length) if run.length > 1 else ""
    if own < pros:
        against_pro = say("⭐ **You beat Pro**, who scored {score}!", score=language.number(pros))
    else:
        against_pro = say("Pro scored {score} against you.", score=language.number(pros))
    return lines(
        f"### {dotted(strokes(own, language), _place(table, standing, language), streak)}",
        against_pro,
        _missed_yesterday(run, table.day or 0, language),
    )


def _missed_yesterday(run: Run, day: int, language: Language) -> str:
    if run.cut_on == day - 1:
        return language.say("Yesterday was your second missed day in seven, which cut your streak.")
    if run.mulligan == day - 1:
        return language.say("Yesterday was your mulligan: one missed day in seven is forgiven.")
    return ""


def _place(table: Table, standing: Standing, language: Language) -> str:
    if standing.place is None:
        return ""
    if table.competition.is_over:
        return language.say("#{place} of {field}", place=standing.place, field=standing.field)
    if standing.field == 1:
        # Translators: Nobody else has finished today's round yet.
        return language.say("the first to play")
    return language.say("#{place} of {field} so far", place=standing.place, field=standing.field)


def _square(score: int) -> str:
    return next((square for most, square in _SQUARES if score <= most), "🟥")
