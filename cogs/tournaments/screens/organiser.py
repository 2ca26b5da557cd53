"""What a tournament's organiser is asked and told, and the list of past tournaments."""

from collections.abc import Sequence

from bot.base.calendar import Calendar, date_of_day
from bot.tournaments.plans import Format
from bot.tournaments.tournament import Past, Stage, Tournament
from cogs.kit import ids
from cogs.kit.language import Language
from cogs.kit.notices import question
from cogs.kit.screen import Button, Menu, Option, Screen
from cogs.kit.words.naming import readable
from cogs.kit.words.text import dotted, lines
from cogs.tournaments.screens.public import game_of, title_of
from cogs.tournaments.screens.weekly import no_more


def end_question(tournament: Tournament, language: Language, has_stake: bool, about_the_role: str) -> Screen:
    say = language.say
    if tournament.stage is Stage.SIGN_UP:
        text = say("Call off the tournament?")
    elif tournament.round == 1:
        text = say("End the tournament? No round is complete, so it will have no winner.")
    else:
        text = say("End the tournament? The round in play won't count, and the earlier rounds decide the winner.")
    if has_stake and tournament.round > 1:
        text = lines(
            text, say("**You're playing, so you give up your own place.** A moderator who isn't can end it too.")
        )
    text = lines(text, no_more(language) if tournament.weekly else "", about_the_role)
    asked = question(text, say("End the tournament"), ids.END_TOURNAMENT(tournament.id), language=language)
    if has_stake or tournament.stage is Stage.SIGN_UP or tournament.plan.format is Format.TABLES:
        return asked
    other = say("Or end only this round. It then counts, and whoever hasn't finished earns no points.")
    button = Button(say("End only this round"), ids.END_ROUND(tournament.id, tournament.round))
    return asked._replace(text=lines(text, other), rows=(*asked.rows, (button,)))


def past_tournaments(past: Sequence[Past], calendar: Calendar, language: Language) -> Screen:
    if not past:
        return Screen(language.say("No tournament has finished here yet. `/golf tournament` opens one."))
    options = tuple(_past_option(each, calendar, language) for each in past)
    menu = Menu(language.say("Choose a tournament"), ids.PAST_TOURNAMENT(), options)
    return Screen(language.say("This server's tournaments, newest first:"), rows=((menu,),))


def _past_option(past: Past, calendar: Calendar, language: Language) -> Option:
    winner = f"🏆 {readable(past.winner)}" if past.winner else ""
    players = language.plural("{n} player", "{n} players", past.players)
    label = dotted(
        title_of(past.plan, language), language.full_date(date_of_day(calendar.day_at(past.ended_at))), winner
    )
    return Option(label, str(past.id), dotted(game_of(past.plan, language), players))
