"""What to do first, and the list of commands."""

from discord import ButtonStyle

from cogs.kit import ids
from cogs.kit.language import Language
from cogs.kit.screen import Button, Screen
from cogs.kit.words.text import lines
from cogs.rules.screens.how_to_play import rules_screen
from cogs.rules.screens.words import only_in_six_card
from engine.rules import Rules


def greeting_screen(language: Language) -> Screen:
    text = language.say("⛳ Hello! I deal Golf, a quick card game. Try it now, or open a table with `/golf start`.")
    play = Button(language.say("Play"), ids.PLAY(None), ButtonStyle.success)
    return Screen(text, rows=((play,),), is_silent=True)


def help_screen(language: Language, invite_url: str | None) -> Screen:
    say = language.say
    rows = (
        (Button(say("Learn to play"), ids.GUIDE(None), ButtonStyle.success), Button(say("Play"), ids.PLAY(None))),
        (Button(say("With friends"), ids.OPEN_LOBBY(None)), Button(say("Daily round"), ids.DAILY())),
        (Button(say("Number Golf"), ids.MEET_FORM("numbers")), Button(say("All commands"), ids.ALL_COMMANDS())),
    )
    footer = say("Know the boxed game with cards from −2 to 12? That's Number Golf.")
    invite = say("[Add me to your own server]({url})", url=invite_url) if invite_url else ""
    text = lines(say("A quick card game: swap your high cards for low ones."), invite)
    return Screen(text, say("Golf"), footer=footer, rows=rows)


def form_screen(variant: str, language: Language) -> Screen:
    """How to play another form, and the ways to start it."""
    say = language.say
    rows = (
        (Button(say("Learn to play"), ids.GUIDE(variant), ButtonStyle.success), Button(say("Play"), ids.PLAY(variant))),
        (Button(say("With friends"), ids.OPEN_LOBBY(variant)),),
    )
    return rules_screen(Rules.of(variant), language)._replace(footer=only_in_six_card(language), rows=rows)


def commands_screen(language: Language) -> Screen:
    say = language.say
    play = lines(
        say("`/golf play` deals three holes against the CPU."),
        say("`/golf start` opens a table for friends."),
        say("`/golf daily` is today's round against Pro."),
        say("`/golf tour` is a ladder of six opponents."),
        say("`/golf puzzle` asks you for the best move."),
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
        say("`/golf settings` has pings, languages and a text mode."),
        say("`/golf privacy` shows or erases your data."),
        say("`/golf-admin` is for those with Manage Server."),
    )
    return Screen(f"{play}\n\n{yours}", say("All commands"))
