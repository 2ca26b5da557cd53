"""`golf-bot replay`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.app.cli.shell import fail, out, printable
from engine.match import Ending, Match
from engine.moves import Move
from engine.notation import format_grid
from engine.record import MAX_BYTES, Record, RecordError
from engine.shuffle import seed_hash
from engine.standings import standings


def replay(file: Annotated[Path, typer.Argument(help="A record from /golf history.")]) -> None:
    """Check a match's record against its seed, and print the match."""
    try:
        with file.open("rb") as opened:
            record = Record.loads(opened.read(MAX_BYTES + 1))
    except OSError as error:
        fail(f"{file} cannot be read: {error.strerror}.")
    except RecordError as error:
        fail(printable(f"{file}: {error}"))
    names = [printable(name) for name in record.names]
    match = start = record.start()
    hole = 0
    for before, (seat, act), match in start.steps(record.entries):
        if before.board.number > hole:
            hole = before.board.number
            out.print(f"Hole {hole}: {names[before.board.dealer]} deals, turning up {before.board.discards[0]}")
        held = before.hole.view(seat).held or match.hole.view(seat).held
        out.print(f"  {names[seat]}: {act}" + (f" ({held})" if held and isinstance(act, Move) else ""))
        if len(match.results) > len(before.results):
            _print_result(match, names)
    _print_ending(match, names)
    out.print("Every deal, move and score follows from the seed. Its hash should be the one that the match showed:")
    out.print(seed_hash(record.seed))


def _print_result(match: Match, names: list[str]) -> None:
    board, scores = match.results[-1]
    for name, grid, score in zip(names, board.grids, scores, strict=True):
        out.print(f"  {name} scores {score} with {format_grid(grid, board.rules.variant.columns)}")


def _print_ending(match: Match, names: list[str]) -> None:
    is_void = match.ending is Ending.VOIDED
    out.print("The match was called off, with no result" if is_void else "Final scores")
    for standing, seat in sorted((standing, seat) for seat, standing in enumerate(standings(match))):
        note = " (left)" if match.seats[seat].left else " (away)" if match.seats[seat].away else ""
        out.print(f"  {'' if is_void else f'{standing.place}. '}{names[seat]}: {match.totals[seat]}{note}")
