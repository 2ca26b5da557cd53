"""The clubhouse: its settings, and the news that is posted there."""

from bot.club.boards import By
from bot.clubhouse.news import Clubhouse, DayPlayed, News, SeasonEnded
from bot.days import date_of_day
from bot.tables.table import Player
from bot.tournaments.tournament import Tournament
from cogs import ids
from cogs.language import Language
from cogs.screen import Button, Picker, Screen
from cogs.screens.boards.podium import podium_picture
from cogs.screens.table.final import daily_button
from cogs.screens.tournaments import standings
from cogs.screens.tournaments.tournament import game_of, standings_button, title_of
from cogs.screens.words.naming import names
from cogs.screens.words.text import dotted, lines, medal, sentences, strokes


def settings_screen(clubhouse: Clubhouse, language: Language, *, may_post: bool, role_link: str | None) -> Screen:
    """`role_link` asks for Manage Roles, and is given only if the bot cannot hand out the chosen role."""
    say = language.say
    channel = clubhouse.channel_id
    role = clubhouse.role_id
    news = lines(
        say("I post each day's results, each season's podium and tournament winners in the clubhouse."),
        say("The clubhouse is {channel}.", channel=f"<#{channel}>")
        if channel
        else say("There is none until you choose a channel."),
        say("⚠️ I can't post there. I need View Channel and Send Messages.") if channel and not may_post else "",
    )
    champion = lines(
        say("The champion is whoever last won a season, or a tournament that a manager opened."),
        say("They get {role}.", role=f"<@&{role}>") if role else say("You can choose a role for them."),
        say("⚠️ To give it, I need [Manage Roles]({url}), and my own role must be above it.", url=role_link)
        if role_link
        else "",
    )
    rows = (
        (Picker(say("Choose the clubhouse"), str(ids.SetClubhouse()), channel),),
        (Picker(say("Choose the champion's role"), str(ids.SetChampionRole()), role, of_roles=True),),
    )
    return Screen(f"{news}\n\n{champion}", say("Clubhouse"), footer=say("Changes are saved at once."), rows=rows)


def news_screen(news: News, language: Language) -> Screen:
    if isinstance(news, DayPlayed):
        return _day_played(news, language)
    return _season_ended(news, language) if isinstance(news, SeasonEnded) else _tournament_won(news, language)


def _day_played(news: DayPlayed, language: Language) -> Screen:
    who = names(tuple(Player(line.user_id, line.name, line.username) for line in news.best), language)
    rows = (
        dotted(sentences(medal(line.place), name), strokes(line.strokes, language))
        for line, name in zip(news.best, who, strict=True)
    )
    streak = language.plural(
        "🔥 This server has played {n} day in a row.", "🔥 This server has played {n} days in a row.", news.streak
    )
    today = lines(streak if news.streak > 1 else "", language.say("A new round is open."))
    return Screen(
        f"{lines(*rows)}\n\n{today}",
        language.say("The daily round of {day}", day=language.day(date_of_day(news.day))),
        footer=language.plural("{n} player", "{n} players", news.players),
        rows=((daily_button(language),),),
    )


def _season_ended(news: SeasonEnded, language: Language) -> Screen:
    best = [
        (line.place, Player(line.user_id, line.name, line.username), language.number(line.rating.mu))
        for line in news.best
        if line.rating
    ]
    who = names(tuple(player for _, player, _ in best), language)
    rows = (
        dotted(sentences(medal(place), name), language.say("rating {rating}", rating=rating))
        for (place, _, rating), name in zip(best, who, strict=True)
    )
    return Screen(
        lines(*rows),
        language.say("Season {season} is over", season=news.season),
        podium_picture(best, language),
        footer=language.say("Ratings start afresh."),
        rows=((Button(language.say("Leaderboard"), str(ids.Standings(By.RATING))),),),
    )


def _tournament_won(tournament: Tournament, language: Language) -> Screen:
    podium = standings.standing_lines(tournament, tournament.podium[: standings.TOP], language)
    where = language.say("It was played in {channel}.", channel=f"<#{tournament.venue.channel_id}>")
    return Screen(
        lines(f"### {standings.winners(tournament, language)}", podium, where),
        title_of(tournament.plan, language),
        standings.podium_of(tournament, language),
        footer=game_of(tournament.plan, language),
        rows=((standings_button(tournament.id, language),),),
    )
