"""Past matches: the list, one match, and its replay."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.club.results import Result
from bot.club.study import Frame
from bot.tables.table import Table
from bot.times import date_of
from cogs.screen import Button, Download, Menu, Option, Row, Screen, button_id
from cogs.screens import commentary
from cogs.screens.final import final_screen
from cogs.screens.rule_words import variant_name
from cogs.screens.scenes import board_picture, result_picture
from cogs.screens.words import INDENT, count, escape, names
from engine.board import Phase

_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")


def history_screen(user_id: int, name: str, results: Sequence[Result], page: int, more: bool) -> Screen:
    if not results:
        return Screen("There are no past matches to show yet. `/golf start` opens a table.")
    lines = [f"**{escape(name)}**, newest first:"]
    lines += [f"**Match {r.number}** · {_outcome(r)}\n{INDENT}{_game(r)} · {date_of(r.ended_at)}" for r in results]
    options = tuple(
        Option(f"Match {r.number} · {_outcome(r)}", str(r.match_id), f"{_game(r)} · {date_of(r.ended_at)}")
        for r in results
    )
    rows: list[Row] = [(Menu("Open a match", button_id("past", user_id, page), options),)]
    if page or more:
        rows.append(
            (
                Button("Newer", button_id("history", user_id, page - 1), enabled=page > 0),
                Button("Older", button_id("history", user_id, page + 1), enabled=more),
            )
        )
    return Screen("\n".join(lines), "History", rows=tuple(rows))


def past_match_screen(table: Table, back: str) -> Screen:
    buttons = (
        Button("Replay", button_id("replay", table.id), ButtonStyle.primary),
        Button("Review", button_id("review", table.id), ButtonStyle.primary),
        Button("Download", button_id("record", table.id)),
    )
    return final_screen(table)._replace(rows=(buttons, (Button("Back", back),)))


def replay_screen(table: Table, frames: Sequence[Frame], index: int) -> Screen:
    board, match = frames[index]
    players = names(table.players)
    told = board.events[-1:] if board.turns_played else ()
    text = "\n".join(commentary.tell(event, players) for event in told) or "Play is about to begin."
    if board.phase is Phase.OVER:
        moment, picture = "the result", result_picture(table.players, match.results)
    else:
        moment = f"turn {board.turns_played}" if board.turns_played else "the opening"
        picture = board_picture(table.players, board, match.totals)
    starts = {frame.board.number: n for n, frame in reversed(list(enumerate(frames)))}
    holes = tuple(Option(f"Hole {hole}", str(starts[hole]), chosen=hole == board.number) for hole in sorted(starts))
    steps = (
        Button("Previous", button_id("frame", table.id, index - 1), enabled=index > 0),
        Button("Next", button_id("frame", table.id, index + 1), ButtonStyle.primary, index + 1 < len(frames)),
    )
    rows = (steps, (Menu("Go to a hole", button_id("frame", table.id), holes),))
    return Screen(text, f"Replay · Hole {board.number}, {moment}", picture, rows=rows)


def record_screen(table: Table, record: str) -> Screen:
    name = f"golf-match-{table.outcome.number if table.outcome else table.id}.json"
    text = f"The whole match, with its seed. `golf-bot replay {name}` checks every deal, move and score."
    return Screen(text, download=Download(name, record.encode()))


def _outcome(result: Result) -> str:
    strokes = count(result.total, "stroke", "strokes")
    return (
        f"{_PLACES[result.place - 1]} of {result.seats} · {strokes}" if result.counted else f"{strokes} · not counted"
    )


def _game(result: Result) -> str:
    return variant_name(result.variant) if result.day is None else "Daily round"
