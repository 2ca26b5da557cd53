"""The leaderboard."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from bot.club.boards import HOLES_FOR_AN_AVERAGE, HOLES_FOR_EACH_CPU_HOLE, By, Line, Page, Period, Query
from bot.club.ratings import Rating
from bot.tables.table import Player
from cogs import ids
from cogs.language import ENGLISH, Language, marked
from cogs.screen import Button, Menu, Option, Row, Screen
from cogs.screens.words.naming import distinct, escape, likeness, readable
from cogs.screens.words.rule_words import variant_name
from cogs.screens.words.text import INDENT, dotted, lines, medal, sentences, strokes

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
_CPU_HOLES = marked("Holes that the CPU finishes for you count too, and may be at most one in {most}.")
_NOTES = {
    By.RATING: [marked("Everyone starts at 1000, and gains by beating the odds."), _AVERAGES],
    By.WINS: [marked("Wins over people rank here. Wins over CPUs alone are shown beside them."), _AVERAGES],
    By.AVERAGE: [_AVERAGES, marked("It takes {holes} holes to be listed."), _CPU_HOLES],
    By.BEST: [marked("A round is nine holes of {variant}, under its standard rules.")],
    By.DAILY: [marked("Everyone gets the same three deals.")],
}
_FINISH_A_MATCH = marked("Finish a match that isn't practice to be listed: `/golf play` deals one.")
_WAYS_IN = {
    By.RATING: _FINISH_A_MATCH,
    By.WINS: _FINISH_A_MATCH,
    By.AVERAGE: marked("Play {holes} holes of {variant}, under its standard rules, to be listed."),
    By.BEST: marked("Play a match of nine holes of {variant}, under its standard rules, to be listed."),
    By.DAILY: marked("Finish a round of `/golf daily` to be listed."),
}
PROVISIONAL = marked("A provisional rating rests on few holes so far, and moves quickly.")


def leaderboard_screen(query: Query, page: Page, user_id: int, language: Language = ENGLISH) -> Screen:
    """With a `user_id` of 0, it is for the whole channel to read."""
    shown = [*page.lines, *([page.own] if page.own and page.own not in page.lines else [])]
    heads = line_heads(query.by, shown, user_id, language)
    rows = [_line(query, line, head, language) for line, head in zip(shown, heads, strict=True)]
    variant = variant_name(query.variant, language)
    say = partial(language.say, variant=variant, holes=HOLES_FOR_AN_AVERAGE, most=HOLES_FOR_EACH_CPU_HOLE)
    text = lines(*rows[: len(page.lines)])
    if page.is_removed:
        text = lines(text, "\n" + say("A moderator has taken you off this server's boards."))
    elif not text:
        text = sentences(say("Nobody is on this board yet."), say(_WAYS_IN[query.by]))
    elif page.own is None and user_id:
        text += "\n\n" + sentences(say("You aren't on this board."), say(_WAYS_IN[query.by]))
    elif page.own and page.own not in page.lines:
        text += "\n\n" + rows[-1]
    has_provisional = query.by is By.RATING and any(line.rating and line.rating.provisional for line in shown)
    return Screen(
        title=dotted(
            say("Leaderboard", context="heading"), say(BOARDS[query.by]), _period(query.period, query.season, language)
        ),
        text=text,
        footer=sentences(
            say("Page {page} of {pages}.", page=page.number + 1, pages=page.pages) if page.pages > 1 else "",
            say(PROVISIONAL) if has_provisional else "",
            *(say(note) for note in _NOTES[query.by] if page.lines),
        ),
        rows=_rows(query, page, language)
        if user_id
        else ((Button(say("Leaderboard"), str(ids.Standings(query.by))),),),
    )


def with_period_note(screen: Screen, asked: Period | None, query: Query, language: Language) -> Screen:
    """Says so when the board is not for the period that was asked for."""
    if asked in (None, query.period):
        return screen
    if query.by is By.RATING:
        note = language.say("Ratings belong to a season, so this is the season's board.")
    else:
        note = language.say("Only the daily round has a board for today, so this is the season's.")
    return screen._replace(text=f"*{note}*\n\n{screen.text}")


def rating_words(rating: Rating, shown: str, language: Language) -> str:
    return language.say("{rating} (provisional)", rating=shown) if rating.provisional else shown


def _period(period: Period, season: int, language: Language) -> str:
    return language.say("Season {season}", season=season) if period is Period.SEASON else language.say(PERIODS[period])


def line_heads(by: By, shown: Sequence[Line], user_id: int, language: Language) -> Iterator[str]:
    """Each line's medal or place, and its name."""
    players = [Player(line.user_id, line.name, line.username) for line in shown]
    seen = Counter(likeness(readable(player)) for player in players)
    for line, player in zip(shown, players, strict=True):
        has_namesake = line.has_namesake or seen[likeness(readable(player))] > 1
        name = f"**{escape(distinct(player, has_namesake))}**"
        name = language.say("{name} (you)", name=name) if line.user_id == user_id else name
        yield sentences(medal(line.place) if line.has_medal(by) else f"#{line.place}", name)


def wins_words(wins: int, cpu_wins: int, language: Language) -> str:
    over_cpus = language.plural("{n} win over CPUs", "{n} wins over CPUs", cpu_wins) if cpu_wins else ""
    return dotted(language.plural("{n} win", "{n} wins", wins) if wins or not cpu_wins else "", over_cpus)


def _line(query: Query, line: Line, name: str, language: Language) -> str:
    plural = language.plural
    average = "" if line.average is None else language.say("{average} a hole", average=language.number(line.average, 1))
    wins = wins_words(line.wins, line.cpu_wins, language)
    if query.period is Period.TODAY:
        return dotted(name, strokes(line.strokes, language))
    if query.by is By.DAILY:
        rounds = plural("{n} round", "{n} rounds", line.matches)
        wins = plural("{n} win against Pro", "{n} wins against Pro", line.wins)
        return f"{dotted(name, average)}\n{INDENT}{dotted(rounds, wins)}"
    figure = {
        By.RATING: rating_words(line.rating, language.number(line.rating.mu), language)
        if line.rating
        else language.say("unrated"),
        By.WINS: wins,
        By.AVERAGE: average,
        By.BEST: strokes(line.best_round or 0, language),
    }[query.by]
    matches = plural("{n} match", "{n} matches", line.matches)
    return f"{dotted(name, figure)}\n{INDENT}{dotted(*(part for part in (matches, wins, average) if part != figure))}"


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
    if page.lines:
        rows.append((Button(say("Post in this channel"), str(ids.PostBoard(*query, page.number))),))
    return tuple(rows)
