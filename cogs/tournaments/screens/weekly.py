"""What a weekly tournament's messages add."""

from bot.tournaments.rounds import MOST_UNPLAYED
from bot.tournaments.tournament import PODIUM, Stage, Tournament
from cogs.kit import ids
from cogs.kit.language import Language
from cogs.kit.screen import Button, Screen
from cogs.kit.words.naming import names
from cogs.kit.words.text import dated, lines


def with_weekly(screen: Screen, tournament: Tournament, language: Language) -> Screen:
    """A sign-up gets last week's winner, and an ending says whether there is to be another."""
    say = language.say
    weekly = tournament.weekly
    if not weekly or tournament.stage is Stage.PLAYING:
        return screen
    if tournament.is_open:
        winners = language.listed(names(tournament.last_winners[:PODIUM], language))
        last_week = say("🏆 Last week's winner: {names}.", names=winners) if winners else ""
        clocks = say("🔁 Every week at this time. When your clocks change, it moves by that hour.")
        return screen._replace(
            text=lines(screen.text, last_week), footer=lines(clocks if weekly.next_at else "", screen.footer)
        )
    if weekly.next_at:
        following = say("🔁 The next is on {time}. Its sign-up comes a day before.", time=dated(weekly.next_at))
        stop = Button(say("Stop repeating"), ids.STOP_REPEATING(weekly.series_id))
        return screen._replace(text=lines(screen.text, following), rows=(*screen.rows, (stop,)))
    if weekly.unplayed >= MOST_UNPLAYED:
        return screen._replace(
            text=lines(screen.text, say("Nobody has played for three weeks, so it won't come back."))
        )
    return screen._replace(text=lines(screen.text, no_more(language) if weekly.is_last else ""))


def no_more(language: Language) -> str:
    return language.say("It won't come back next week.")
