"""The end of a match."""

from discord import ButtonStyle

from bot.tables.table import Mode, Table
from bot.times import DAY, date_of
from cogs.screen import Button, Row, Screen, button_id
from cogs.screens import commentary
from cogs.screens.scenes import result_picture, sheet_picture
from cogs.screens.words import change, count, listed, medal, names, number, relative
from engine.match import Ending
from engine.standings import standings


def final_screen(table: Table) -> Screen:
    match = table.match
    picture = result_picture(table.players, match.results, whole_sheet=True) if match.results else None
    if picture:
        picture = picture._replace(as_text=sheet_picture(table.players, match.results).as_text)
    text = "\n".join([_headline(table), "", *_places(table)]) + commentary.seed_line(table)
    footer = f"Match {table.outcome.number}" if table.outcome else ""
    title = "Match called off" if match.ending is Ending.VOIDED else "Final scores"
    return Screen(text, title, picture, _closing_note(table), footer, rows=(_buttons(table),))


def share_screen(table: Table, streak: int) -> Screen:
    """How a daily round went, with no card in it."""
    assert table.day is not None
    match = table.match
    squares = "".join("🟩" if own < pro else "🟨" if own == pro else "🟥" for _, (own, pro) in match.results)
    strokes, day = count(match.totals[0], "stroke", "strokes"), date_of(table.day * DAY)
    return Screen(
        f"⛳ {names(table.players)[0]} played the daily round of {day.day} {day:%B} in **{strokes}**, "
        f"to Pro's {number(match.totals[1])}.\n"
        f"{squares}{f' · 🔥 {streak} days in a row' * (streak > 1)} · Your turn: `/golf daily`"
    )


def _headline(table: Table) -> str:
    match, players = table.match, names(table.players)
    winners = [seat for seat, standing in enumerate(standings(match)) if standing.won]
    if match.ending is Ending.VOIDED:
        return "This match counts for nobody."
    if match.ending is Ending.STOPPED:
        return f"Everyone else left, so {players[match.people[0]]} stopped the match."
    if match.ending is Ending.ABANDONED or not winners:
        return "This match closed, as nobody was left playing."
    strokes = count(match.totals[winners[0]], "stroke", "strokes")
    if len(winners) > 1:
        return f"🏆 {listed(players[seat] for seat in winners)} share the win, with {strokes}!"
    return f"🏆 {players[winners[0]]} wins, with {strokes}!"


def _places(table: Table) -> list[str]:
    match, players = table.match, names(table.players)
    ratings = table.outcome.ratings if table.outcome else {}
    lines = []
    for seat, standing in sorted(enumerate(standings(match)), key=lambda pair: pair[1].place):
        parts = [players[seat], *([number(match.totals[seat])] if match.results else [])]
        if match.results and standing.counted and not match.seats[seat].gone:
            parts[0] = f"{medal(standing.place)} {parts[0]}"
        if match.seats[seat].gone:
            parts.append("left" if match.seats[seat].left else "away")
        if seat in ratings:
            before, after = ratings[seat]
            parts.append(f"rating {number(after)} ({change(round(after) - round(before))})")
        lines.append(" · ".join(parts))
    return lines


def _closing_note(table: Table) -> str:
    if table.day is not None and table.is_secret:
        return f"That was your round for today. The next one, and your review, come {relative((table.day + 1) * DAY)}."
    if table.mode is Mode.PRACTICE:
        return "A practice match stays off the leaderboard."
    someone_went = table.match.ending is Ending.PLAYED_OUT and any(seat.gone for seat in table.match.seats)
    return "Whoever left or is away places last, whatever their total." * someone_went


def _buttons(table: Table) -> Row:
    if table.mode is Mode.DAILY:
        can_share = table.match.ending is Ending.PLAYED_OUT
        return (
            Button("Share", button_id("share", table.id), ButtonStyle.success, can_share),
            Button("Today's board", button_id("standings", "daily")),
        )
    return (
        Button("Rematch", button_id("rematch", table.id), ButtonStyle.success),
        Button("Review", button_id("review", table.id), ButtonStyle.primary),
        Button("Leaderboard", button_id("standings", "rating")),
    )
