"""What is posted in the clubhouse."""

from bot.base.calendar import date_of_day
from bot.boards.leaderboard import By
from bot.clubhouse.news import DayPlayed, MonthWon, News, SeasonEnded, Welcome
from bot.tournaments.tournament import Tournament
from cogs.boards.screens.leaderboard import line_heads
from cogs.boards.screens.podium import podium_picture
from cogs.daily.screens import daily_button
from cogs.kit import ids
from cogs.kit.language import Language
from cogs.kit.screen import Button, Screen
from cogs.kit.words.text import at, channel_link, dotted, lines, mentions, points, sentences, strokes
from cogs.pings.screens import remind_button, stop_reminders_button
from cogs.tournaments.screens import standings
from cogs.tournaments.screens.public import game_of, standings_button, title_of

SHOWN = 5


def news_screen(news: News, language: Language) -> Screen:
    match news:
        case Welcome():
            return _welcome(news, language)
        case DayPlayed():
            return _day_played(news, language)
        case MonthWon():
            return _month_won(news, language)
        case SeasonEnded():
            return _season_ended(news, language)
    return _tournament_won(news, language)


def _welcome(news: Welcome, language: Language) -> Screen:
    text = language.say(
        "⛳ Hello! Everyone gets the same three holes each day, and I post the results here at {time}.",
        time=at(news.next_post_at),
    )
    return Screen(text, rows=((daily_button(language),), (remind_button(language),)))


def _day_played(news: DayPlayed, language: Language) -> Screen:
    say = language.say
    reminder = sentences(say("⛳ Today's round is open."), mentions(news.reminded))
    reminders = stop_reminders_button(language) if news.reminded else remind_button(language)
    if not news.best:
        return Screen(reminder, rows=((daily_button(language),), (reminders,)), pings=news.reminded)
    best = news.best[:SHOWN]
    heads = line_heads(By.DAILY, best, 0, language)
    rows = (dotted(head, strokes(line.strokes, language)) for line, head in zip(best, heads, strict=True))
    streak = language.plural("🔥 Server streak: {n} day", "🔥 Server streak: {n} days", news.streak)
    board = [Button(say("Yesterday"), ids.YESTERDAY())] if news.is_yesterday else []
    return Screen(
        lines(*rows),
        say("The daily round of {day}", day=language.day(date_of_day(news.day))),
        footer=dotted(language.plural("{n} player", "{n} players", news.players), streak if news.streak > 1 else ""),
        rows=((daily_button(language),), (*board, reminders)),
        pings=news.reminded,
        above=reminder,
    )


def _month_won(news: MonthWon, language: Language) -> Screen:
    heads = line_heads(By.DAILY, news.best, 0, language)
    rows = (dotted(head, points(line.points, language)) for line, head in zip(news.best, heads, strict=True))
    best = [(line.place, line.player, language.number(line.points)) for line in news.best]
    title = language.say("The best of the daily round: {month}", month=language.month(date_of_day(news.last_day)))
    return Screen(lines(*rows), title, podium_picture(best, language))


def _season_ended(news: SeasonEnded, language: Language) -> Screen:
    ratings = [language.number(line.rating.mu) if line.rating else "" for line in news.best]
    heads = line_heads(By.RATING, news.best, 0, language)
    rows = []
    medallists = []
    for line, head, rating in zip(news.best, heads, ratings, strict=True):
        rows.append(dotted(head, language.say("rating {rating}", rating=rating)))
        if line.has_medal(By.RATING):
            medallists.append((line.place, line.player, rating))
    return Screen(
        lines(*rows),
        language.say("Season {season} is over", season=news.season),
        podium_picture(medallists, language),
        footer=language.say("Ratings start afresh."),
        rows=((Button(language.say("Leaderboard"), ids.SEASON_BOARD(news.season)),),),
    )


def _tournament_won(tournament: Tournament, language: Language) -> Screen:
    podium = standings.standing_lines(tournament, tournament.podium[: standings.TOP], language)
    where = language.say("It was played in {channel}.", channel=channel_link(tournament.venue.channel_id))
    return Screen(
        lines(podium, standings.early_end(tournament, language), where),
        title_of(tournament.plan, language),
        standings.podium_of(tournament, language),
        footer=game_of(tournament.plan, language),
        rows=((standings_button(tournament.id, language),),),
    )
