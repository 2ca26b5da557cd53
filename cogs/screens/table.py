"""The public message: the lobby, then the table, then the final scores."""

from discord import ButtonStyle

from bot.tables.table import Status, Table
from cogs.screen import Button, Row, Screen, button_id
from cogs.screens import commentary
from cogs.screens.final import final_screen
from cogs.screens.lobby import lobby_screen
from cogs.screens.scenes import board_picture, result_picture, sheet_picture, tags_of, top_discard
from cogs.screens.words import count, names
from engine.board import Phase
from engine.moves import DRAW, TAKE, Move


def my_grid_button(table: Table) -> Button:
    return Button("My grid", button_id("grid", table.id), ButtonStyle.success)


def move_button(table: Table, label: str, move: Move, seen: str | None) -> Button:
    """Disabled without `seen`. Its id then stays the same, so it need not be edited at every move."""
    style = ButtonStyle.primary if seen else ButtonStyle.secondary
    return Button(label, button_id("move", table.id, seen or "", move), style, bool(seen))


def table_screen(table: Table) -> Screen:
    """It stays the same while a card is in hand, which spares an edit on every turn."""
    if table.started is None:
        return lobby_screen(table)
    if table.status is Status.FINISHED:
        return final_screen(table)
    match = table.match
    if match.board.phase is Phase.OPENING and match.results:
        title, text = commentary.result_title(table), commentary.hole_result(table)
        picture = result_picture(table.players, match.results)
    else:
        title, text = commentary.title(table), commentary.recent(table)
        picture = board_picture(table.players, match.board, match.totals, tags_of(match))
    if not (match.results or match.board.turns_played):
        text += commentary.seed_line(table)
    return Screen(text, title, picture, _prompt(table), rows=_buttons(table))


def scores_screen(table: Table) -> Screen:
    results, seed = table.match.results, commentary.seed_line(table)
    if not results:
        return Screen(f"No hole has been scored yet.{seed}", "Scores")
    title = f"Scores after {count(len(results), 'hole', 'holes')}"
    return Screen(f"The lowest total wins.{seed}", title, sheet_picture(table.players, results))


def _prompt(table: Table) -> str:
    match, players = table.match, names(table.players)
    board = match.board
    if table.locked:
        return "⏸️ Paused while this thread is locked. Press **My grid** to play on."
    if match.paused:
        return "⏸️ Paused, as everyone is away. Press **My grid** to play on."
    if board.phase is Phase.OPENING:
        return f"Hole {board.number} is dealt, and **My grid** opens your cards.\n{commentary.waiting(table)}"
    return f"{commentary.warning(board, players)}It's {players[board.turn]}'s turn.{commentary.time_left(table)}"


def _buttons(table: Table) -> tuple[Row, ...]:
    match = table.match
    board = match.board
    turn = None if board.phase is Phase.OPENING or match.seats[board.turn].level else table.turn
    take = "Take" if board.phase is Phase.OPENING else f"Take {top_discard(board)}"
    return (
        (my_grid_button(table), move_button(table, "Draw", DRAW, turn), move_button(table, take, TAKE, turn)),
        (Button("Scores", button_id("scores", table.id)), Button("How to play", button_id("howto", table.id))),
    )
