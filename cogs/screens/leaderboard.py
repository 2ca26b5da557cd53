"""The leaderboard."""

from bot.club.boards import HOLES_FOR_AN_AVERAGE, By, Line, Page, Period, Query
from bot.club.ratings import Rating
from cogs import ids
from cogs.language import ENGLISH, Language, marked
from cogs.screen import Button, Menu, Option, Row, Screen
from cogs.screens.rule_words import variant_name
from cogs.screens.words import INDENT, dotted, escape, lines, medal, sentences, strokes

BOARDS = {
    By.RATING: marked("Rating"),
    By.WINS: marked("Wins"),
    By.AVERAGE: marked("Average"),
    By.BEST: marked("Best round"),
    By.DAILY: marked("Daily round"),
}
PERIODS = {
    Period.TODAY: marked("Today"),
    Period.SEASON: marked("This season"),
    Period.MONTH: marked("This month"),
    Period.ALL: marked("All time"),
}

_RANK_BY = {
    By.RATING: marked("By rating"),
    By.WINS: marked("By wins"),
    By.AVERAGE: marked("By average"),
    By.BEST: marked("By best round"),
    By.DAILY: marked("By daily round"),
}
_AVERAGES = marked("Averages are strokes a hole in {variant}, under its standard rules.")
_NOTES = {
    By.RATING: [_AVERAGES],
    By.WINS: [_AVERAGES],
    By.AVERAGE: [_AVERAGES, marked("It takes {holes} holes to be listed.")],
    By.BEST: [marked("A round is nine holes of {variant}, under its standard rules.")],
    By.DAILY: [marked("Everyone gets the same three deals. Play with /golf daily.")],
}


def leaderboard_screen(query: Query, page: Page, user_id: int, language: Language = ENGLISH) -> Screen:
    say, text = language.say, lines(*(_line(query, line, line.user_id == user_id, language) for line in page.lines))
    if not text:
        text = say("Nobody is on this board yet. Be the first!")
    elif page.own is None:
        text += "\n\n" + say("You aren't on this board yet.")
    elif page.own not in page.lines:
        text += "\n\n" + _line(query, page.own, True, language)
    variant = variant_name(query.variant, language)
    return Screen(
        title=dotted(say("Leaderboard"), say(BOARDS[query.by]), _period(query.period, query.season, language)),
        text=text,
        footer=sentences(
            say("Page {page} of {pages}.", page=page.number + 1, pages=page.pages) if page.pages > 1 else "",
            *(say(note, variant=variant, holes=HOLES_FOR_AN_AVERAGE) for note in _NOTES[query.by]),
        ),
        rows=_rows(query, page, language),
    )


def rating_words(rating: Rating, shown: str, language: Language) -> str:
    return language.say("{rating} (provisional)", rating=shown) if rating.provisional else shown


def _period(period: Period, season: int, language: Language) -> str:
    return language.say("Season {season}", season=season) if period is Period.SEASON else language.say(PERIODS[period])


def _line(query: Query, line: Line, is_own: bool, language: Language) -> str:
    name, plural = f"**{escape(line.name)}**", language.plural
    name = sentences(medal(line.place), language.say("{name} (you)", name=name) if is_own else name)
    average = "" if line.average is None else language.say("{average} a hole", average=language.number(line.average, 1))
    wins = plural("{n} win", "{n} wins", line.wins)
    if query.period is Period.TODAY:
        return dotted(name, strokes(line.strokes, language))
    if query.by is By.DAILY:
        rounds = plural("{n} round", "{n} rounds", line.matches)
        wins = plural("{n} win against Pro", "{n} wins against Pro", line.wins)
        return f"{dotted(name, average)}\n{INDENT}{dotted(rounds, wins)}"
    figure = {
        By.RATING: rating_words(line.rating, language.number(line.rating.mu), language) if line.rating else "",
        By.WINS: wins,
        By.AVERAGE: average,
        By.BEST: strokes(line.best_round or 0, language),
    }[query.by]
    matches = plural("{n} match", "{n} matches", line.matches)
    return f"{dotted(name, figure)}\n{INDENT}{dotted(matches, wins, average)}"


def _rows(query: Query, page: Page, language: Language) -> tuple[Row, ...]:
    say = language.say
    boards = tuple(Option(say(label), by, chosen=by is query.by) for by, label in _RANK_BY.items())
    rows: list[Row] = [(Menu(say("Rank by"), str(ids.RankBy(*query)), boards),)]
    if query.by is not By.RATING:
        periods = tuple(
            Option(_period(period, query.season, language), period, chosen=period is query.period)
            for period in PERIODS
            if period is not Period.TODAY or query.by is By.DAILY
        )
        rows.append((Menu(say("Period"), str(ids.ChoosePeriod(*query)), periods),))
    if page.pages > 1:
        rows.append(
            (
                Button(say("Previous"), str(ids.BoardPage(*query, page.number - 1)), enabled=page.number > 0),
                Button(say("Next"), str(ids.BoardPage(*query, page.number + 1)), enabled=page.number + 1 < page.pages),
            )
        )
    return tuple(rows)
