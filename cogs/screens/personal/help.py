"""The list of commands."""

from discord import ButtonStyle

from cogs import ids
from cogs.language import ENGLISH, Language
from cogs.screen import Button, Screen
from cogs.screens.words.text import lines


def help_screen(language: Language = ENGLISH) -> Screen:
    say = language.say
    lead = say("Press **Play** for three quick holes, in private. If you're new, I'll show you how as we go.")
    play = lines(
        say("`/golf play` does the same."),
        say("`/golf start` opens a table for friends."),
        say("`/golf daily` is today's round against Pro."),
        say("`/golf tournament` runs a game night or a league."),
        say("`/golf rules` teaches the game."),
        say("`/golf table` reposts your table."),
        say("`/golf pause` stops the clock, if all agree."),
        say("`/golf leave` gives up your seat."),
    )
    yours = lines(
        say("`/golf leaderboard` ranks the players."),
        say("`/golf stats` shows a player's card."),
        say("`/golf history` replays past matches."),
        say("`/golf settings` has languages and a text mode."),
        say("`/golf privacy` shows or erases your data."),
        say("`/golf-admin` is for those with Manage Server."),
    )
    button = Button(say("Play"), str(ids.Play()), ButtonStyle.success)
    practice = Button(say("Practice with tips"), str(ids.Guide()))
    return Screen(f"{lead}\n\n{play}\n\n{yours}", say("Golf"), rows=((button, practice),))
