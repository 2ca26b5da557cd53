"""The leaderboard."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from discord import ButtonStyle

from bot.boards.leaderboard import HOLES_FOR_AN_AVERAGE, HOLES_FOR_EACH_CPU_HOLE, By, Line, Page, Period, Query
from bot.boards.ratings import Rating
from bot.daily.points import FOR_BEATING_EVERYONE, FOR_FINISHING
from bot.pictures.scene import Badge
from cogs.boards.screens.podium import STEPS, Fact, podium_picture
from cogs.kit import ids
from cogs.kit.language import Language, marked, marked_in
from cogs.kit.screen import Button, Menu, Option, Picture, Row, Screen
from cogs.kit.words.naming import ANONYMOUS, distinct, escape, likeness, readable
from cogs.kit.words.text import INDENT, bold, dotted, lines, place_sign, points, sentences, strokes
from cogs.rules.screens.words import variant_name

BOARDS = {
    By.RATING: marked("Rating"),
    By.WINS: marked("Wins"),
    By.AVERAGE: marked("Average"),
    By.BEST: marked("Best round"),
    By.DAILY: marked("Daily round"),
}
PERIODS = {
    Period.TODAY: marked("Today"),
    Period.YESTERDAY: marked("Yesterday"),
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
_ICONS = {By.RATING: Badge.RATING, By.WINS: Badge.WINNER, By.AVERAGE: Badge.AVERAGE, By.BEST: Badge.BEST}
"""The icon beside each board's figure. The daily board has none: its icon means rounds, as on a player's card."""
PROVISIONAL = marked("A rating with a ? is provisional: it rests on few holes so far, and moves quickly.")
_AVERAGES = marked("Averages are strokes a hole in {variant}, under its standard rules.")
_CPU_HOLES = marked("Holes that the CPU finishes for you count too, and may be at most one in {most}.")
_NOTES = {
    By.RATING: [marked("Everyone starts at 1000, and gains by beating the odds."), PROVISIONAL, _AVERAGES],
    By.WINS: [marked("Wins over people rank here. Wins over CPUs alone are shown beside them."), _AVERAGES],
    By.AVERAGE: [_AVERAGES, marked("It takes {holes} holes to be listed."), _CPU_HOLES],
    By.BEST: [marked("A round is nine holes of {variant}, under its standard rules.")],
    By.DAILY: [
        marked("Everyone gets the same three deals."),
        marked(
            "A round earns {finishing} points, and up to {beating} more for the share of that day's players it beats."
        ),
    ],
}
_FINISH_A_MATCH = marked("Finish a match that isn't practice to be listed: `/golf play` deals one.")
_WAYS_IN = {
    By.RATING: _FINISH_A_MATCH,
    By.WINS: _FINISH_A_MATCH,
    By.AVERAGE: marked("Play {holes} holes of {variant}, under its standard rules, to be listed."),
    By.BEST: marked("Play a match of nine holes of {variant}, under its standard rules, to be listed."),
    By.DAILY: marked("Finish a round of `/golf daily` to be listed."),
}


def leaderboard_screen(query: Query, page: Page, user_id: int, language: Language) -> Screen:
    """One page of a board. With a `user_id` of 0, it is for the whole channel to read."""
    shown = _shown(page)
    heads = line_heads(query.by, shown, user_id, language)
    rows = [dotted(head, _standing(query, line, language)) for line, head in zip(shown, heads, strict=True)]
    say = partial(language.say, **_terms(query.variant, language))
    text = lines(*rows[: len(page.lines)])
    if page.is_removed:
        text = lines(text, "\n" + say("A moderator has taken you off this server's boards."))
    elif not text:
        text = sentences(say("Nobody is on this board yet."), say(_WAYS_IN[query.by]))
    elif page.own is None and user_id:
        text += "\n\n" + sentences(say("You aren't on this board."), say(_WAYS_IN[query.by]))
    elif page.own and page.own not in page.lines:
        text += "\n\n" + rows[-1]
    own_copy = Button(say("Leaderboard"), ids.STANDINGS(query.by))
    return Screen(
        title=_title(query, language),
        text=text,
        picture=_top(query, page, language),
        footer=sentences(
            say("A medal takes a win.") if _lacks_a_medal(query, page) else "",
            say("Page {page} of {pages}.", page=page.number + 1, pages=page.pages) if page.pages > 1 else "",
        ),
        rows=_rows(query, page, language) if user_id else ((own_copy,),),
    )


def with_review(board: Screen, table_id: int, language: Language) -> Screen:
    review = Button(language.say("Review my round"), ids.REVIEW(table_id), ButtonStyle.primary)
    return board._replace(rows=(*board.rows, (review,)))


def board_details_screen(query: Query, page: Page, user_id: int, language: Language) -> Screen:
    """Explain how a board ranks, and list the figures that it leaves out, with the icons of its picture."""
    notes = (language.say(note, **_terms(query.variant, language)) for note in _NOTES[query.by])
    shown = _shown(page)
    rows = (
        lines(dotted(head, _standing(query, line, language)), _more(query, line, language))
        for line, head in zip(shown, line_heads(query.by, shown, user_id, language), strict=True)
    )
    return Screen(f"{sentences(*notes)}\n\n{lines(*rows)}", _title(query, language))


def with_period_note(screen: Screen, asked: Period | None, query: Query, language: Language) -> Screen:
    """Add a note if the board is not for the period that was asked for."""
    if asked in (None, query.period):
        return screen
    if query.by is By.RATING:
        note = language.say("Ratings belong to a season, so this is the season's board.")
    else:
        note = language.say("Only the daily round has a board for one day, so this is the season's.")
    return screen._replace(text=f"*{note}*\n\n{screen.text}")


def rating_words(rating: Rating, language: Language) -> str:
    """A rating for a screen's text. Text mode spells out "provisional", as a screen reader skips a question mark."""
    if rating.provisional and language.text_mode:
        return language.say("{rating} (provisional)", rating=language.number(rating.mu))
    return rating_figure(rating, language)


def rating_figure(rating: Rating, language: Language) -> str:
    """A rating as a figure, with a question mark if it is provisional."""
    figure = language.number(rating.mu)
    return f"{figure}?" if rating.provisional else figure


def _shown(page: Page) -> list[Line]:
    return [*page.lines, *([page.own] if page.own and page.own not in page.lines else [])]


def _lacks_a_medal(query: Query, page: Page) -> bool:
    """Whether someone has none who stands above someone who has one."""
    medals = [line.has_medal(query.by) for line in page.lines]
    return medals != sorted(medals, reverse=True)


def _title(query: Query, language: Language) -> str:
    return dotted(
        language.say(marked_in("heading", "Leaderboard")),
        language.say(BOARDS[query.by]),
        _period(query.period, query.season, language),
        variant_name(query.variant, language) if query.by in (By.AVERAGE, By.BEST) else "",
    )


def _terms(variant: str, language: Language) -> dict[str, object]:
    return {
        "variant": variant_name(variant, language),
        "holes": HOLES_FOR_AN_AVERAGE,
        "most": HOLES_FOR_EACH_CPU_HOLE,
        "finishing": FOR_FINISHING,
        "beating": FOR_BEATING_EVERYONE,
    }


def _period(period: Period, season: int, language: Language) -> str:
    return language.say("Season {season}", season=season) if period is Period.SEASON else language.say(PERIODS[period])


def line_heads(by: By, shown: Sequence[Line], user_id: int, language: Language) -> Iterator[str]:
    """Each line's medal or place, and its name."""
    players = [line.player for line in shown]
    seen = Counter(likeness(readable(player)) for player in players)
    for line, player in zip(shown, players, strict=True):
        has_namesake = line.has_namesake or seen[likeness(readable(player))] > 1
        name = bold(language.say(ANONYMOUS) if line.is_hidden else escape(distinct(player, has_namesake)))
        name = language.say("{name} (you)", name=name) if line.user_id == user_id else name
        yield sentences(place_sign(line.place, line.has_medal(by)), name)


def wins_words(wins: int, cpu_wins: int, language: Language) -> str:
    over_cpus = language.plural("{n} win over CPUs", "{n} wins over CPUs", cpu_wins) if cpu_wins else ""
    return dotted(language.plural("{n} win", "{n} wins", wins) if wins or not cpu_wins else "", over_cpus)


def _standing(query: Query, line: Line, language: Language) -> str:
    """What a line is ranked by, in words."""
    wins = wins_words(line.wins, line.cpu_wins, language)
    match query.by:
        case By.RATING if line.rating:
            return rating_words(line.rating, language)
        case By.RATING:
            return dotted(language.say("unrated"), wins)
        case By.WINS:
            return wins
        case By.AVERAGE:
            return _average(line, language)
        case By.BEST:
            return strokes(line.best_round or 0, language)
        case By.DAILY if query.period.is_one_day:
            return strokes(line.strokes, language)
        case By.DAILY:
            return points(line.points, language)


def _more(query: Query, line: Line, language: Language) -> str:
    more = [f"{fact.icon} {fact.words}" for fact in _facts(query, line, language)]
    if line.average is not None and query.by not in (By.AVERAGE, By.DAILY):
        more.append(f"{Badge.AVERAGE} {_average(line, language)}")
    return INDENT + dotted(*more) if more else ""


def _average(line: Line, language: Language) -> str:
    return language.say("{average} a hole", average=language.number(line.average or 0, 1))


def _top(query: Query, page: Page, language: Language) -> Picture | None:
    medallists = [line for line in page.lines if line.has_medal(query.by)][:STEPS]
    if page.number or not medallists:
        return None
    best = [(line.place, line.player, _figure(query, line, language)) for line in medallists]
    facts = [list(_facts(query, line, language)) for line in medallists]
    return podium_picture(best, language, _ICONS.get(query.by), facts)


def _figure(query: Query, line: Line, language: Language) -> str:
    """What a line is ranked by, for the picture."""
    if query.by is By.RATING and line.rating:
        return rating_figure(line.rating, language)
    if query.by is By.WINS:
        return language.number(line.wins)
    if query.by is By.BEST:
        return language.number(line.best_round or 0)
    if query.by is By.AVERAGE:
        return language.number(line.average or 0, 1)
    return language.number(line.points if query.is_by_points else line.strokes)


def _facts(query: Query, line: Line, language: Language) -> Iterator[Fact]:
    """A line's other figures. Each is a tile on its step of the podium, and is listed under Details."""
    plural = language.plural
    matches = language.number(line.matches)
    wins = language.number(line.wins)
    if query.by is not By.DAILY:
        yield Fact(Badge.MATCHES, matches, plural("{n} match", "{n} matches", line.matches))
        if query.by is not By.WINS:
            yield Fact(Badge.WINNER, wins, wins_words(line.wins, 0, language))
    elif query.is_by_points:
        yield Fact(Badge.DAILY, matches, plural("{n} round", "{n} rounds", line.matches))
        yield Fact(Badge.AVERAGE, language.number(line.average or 0, 1), _average(line, language))


def _rows(query: Query, page: Page, language: Language) -> tuple[Row, ...]:
    say = language.say
    boards = tuple(Option(say(label), by, chosen=by is query.by) for by, label in _RANK_BY.items())
    rows: list[Row] = [(Menu(say("Rank by"), ids.RANK_BY(*query), boards),)]
    if query.by is not By.RATING:
        periods = tuple(
            Option(_period(period, query.season, language), period, chosen=period is query.period)
            for period in PERIODS
            if not period.is_one_day or query.by is By.DAILY
        )
        rows.append((Menu(say("Period"), ids.CHOOSE_PERIOD(*query), periods),))
    if page.pages > 1:
        back = Button(say("Previous"), ids.BOARD_PAGE(*query, page.number - 1), enabled=page.number > 0)
        onward = Button(say("Next"), ids.BOARD_PAGE(*query, page.number + 1), enabled=page.number + 1 < page.pages)
        rows.append((back, onward))
    if page.lines:
        post = Button(say("Post in this channel"), ids.POST_BOARD(*query, page.number))
        # Translators: A button, beside a long one.
        details = Button(say("Details"), ids.BOARD_DETAILS(*query, page.number))
        rows.append((post, details))
    if query.period is Period.TODAY:
        yesterday = Button(say("Yesterday"), ids.BOARD_PAGE(*query._replace(period=Period.YESTERDAY), 0))
        play = Button(say("Play"), ids.DAILY(), ButtonStyle.success)
        rows.append((yesterday,) if page.own or page.is_removed else (play, yesterday))
    return tuple(rows)
