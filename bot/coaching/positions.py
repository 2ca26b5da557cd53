"""A puzzle's position as stored text. It has what its player could see of a hole, and no name, total or seed."""

import json

from engine.board import Board, Phase, View
from engine.notation import format_grid, parse_card, parse_cards, parse_grid
from engine.rules import Rules


def dump(view: View) -> str:
    """For standard six-card, at the start of a turn or with a drawn card in hand."""
    board = view.board
    position = {
        "grids": [format_grid(grid, board.rules.variant.columns) for grid in board.grids],
        "seat": view.seat,
        "discards": " ".join(map(str, board.discards)),
        "stock": board.stock,
        "drawn": view.held and str(view.held),
        "out": board.out,
        "turns_played": board.turns_played,
    }
    return json.dumps(position, ensure_ascii=False)


def load(text: str) -> View:
    position = json.loads(text)
    seat = position["seat"]
    drawn = parse_card(position["drawn"]) if position["drawn"] else None
    board = Board(
        Rules(),
        grids=tuple(map(parse_grid, position["grids"])),
        discards=parse_cards(position["discards"]),
        stock=position["stock"],
        phase=Phase.DRAWN if drawn else Phase.CHOOSING,
        turn=seat,
        out=position["out"],
        turns_played=position["turns_played"],
    )
    return View(board, seat, board.grids[seat], drawn)
