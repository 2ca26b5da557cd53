"""The leaderboard."""

from bot.storage.boards import HOLES_FOR_AN_AVERAGE, By, Line, Page, Period, Query
from cogs.screen import Button, Menu, Option, Row, Screen, button_id
from cogs.screens.rule_words import variant_name
from cogs.screens.words import INDENT, count, escape, medal, number

BOARDS = {
    By.RATING: "Rating",
    By.WINS: "Wins",
    By.AVERAGE: "Average",
    By.BEST: "Best round",
    By.DAILY: "Daily round",
}
PERIODS = {Period.TODAY: "Today", Period.SEASON: "This season", Period.MONTH: "This month", Period.ALL: "All time"}

_AVERAGES = "Averages are strokes a hole in {variant}, under its standard rules."
_NOTES = {
    By.RATING: _AVERAGES,
    By.WINS: _AVERAGES,
    By.AVERAGE: f"{_AVERAGES} It takes {HOLES_FOR_AN_AVERAGE} holes to be listed.",
    By.BEST: "A round is nine holes of {variant}, under its standard rules.",
    By.DAILY: "Everyone gets the same three deals. Play with /golf daily.",
}


def leaderboard_screen(query: Query, page: Page, user_id: int) -> Screen:
    lines = [_line(query, line, line.user_id == user_id) for line in page.lines]
    if not lines:
        lines = ["Nobody is on this board yet. Be the first!"]
    elif page.own is None:
        lines += ["", "You aren't on this board yet."]
    elif page.own not in page.lines:
        lines += ["", _line(query, page.own, True)]
    period = f"Season {query.season}" if query.period is Period.SEASON else PERIODS[query.period]
    note = _NOTES[query.by].format(variant=variant_name(query.variant))
    return Screen(
        title=f"Leaderboard · {BOARDS[query.by]} · {period}",
        text="\n".join(lines),
        footer=f"Page {page.number + 1} of {page.pages}. {note}" if page.pages > 1 else note,
        rows=_rows(query, page),
    )


def _line(query: Query, line: Line, is_own: bool) -> str:
    name = f"{medal(line.place)} **{escape(line.name)}**" + " (you)" * is_own
    average = "" if line.average is None else number(line.average, 1)
    wins = count(line.wins, "win", "wins")
    if query.period is Period.TODAY:
        return f"{name} · {count(line.strokes, 'stroke', 'strokes')}"
    if query.by is By.DAILY:
        return f"{name} · {average} a hole\n{INDENT}{count(line.matches, 'round', 'rounds')} · {wins} against Pro"
    figure = {
        By.RATING: line.rating and number(line.rating.mu) + " (provisional)" * line.rating.provisional,
        By.WINS: wins,
        By.AVERAGE: f"{average} a hole",
        By.BEST: count(line.best_round or 0, "stroke", "strokes"),
    }[query.by]
    record = [count(line.matches, "match", "matches"), wins, average and f"{average} a hole"]
    return f"{name} · {figure}\n{INDENT}{' · '.join(filter(None, record))}"


def _rows(query: Query, page: Page) -> tuple[Row, ...]:
    boards = tuple(Option(f"By {label.lower()}", by, chosen=by is query.by) for by, label in BOARDS.items())
    rows: list[Row] = [(Menu("Rank by", button_id("board-by", *query), boards),)]
    if query.by is not By.RATING:
        periods = tuple(
            Option(
                f"Season {query.season}" if period is Period.SEASON else label, period, chosen=period is query.period
            )
            for period, label in PERIODS.items()
            if period is not Period.TODAY or query.by is By.DAILY
        )
        rows.append((Menu("Period", button_id("board-period", *query), periods),))
    if page.pages > 1:
        rows.append(
            (
                Button("Previous", button_id("board", *query, page.number - 1), enabled=page.number > 0),
                Button("Next", button_id("board", *query, page.number + 1), enabled=page.number + 1 < page.pages),
            )
        )
    return tuple(rows)
