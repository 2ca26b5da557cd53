"""A screen must be the same whatever the cards are that its reader has not seen.

This covers each function that takes a `Table` and returns a `Screen`. Its reader is its `seat`, if it takes one.
"""

import inspect
from dataclasses import replace

from bot.tables.table import Table
from cogs.kit.screen import Screen
from tests.support.monkey import patches

SHARE_CHECKED = 0.3


def install(run):
    screens = filter(_draws_a_table, patches.defined(inspect.isfunction))
    patches.replace_everywhere({draw: _checked(run, draw) for draw in screens})


def _draws_a_table(function):
    hints = function.__annotations__
    return hints.get("return") is Screen and Table in hints.values() and not inspect.iscoroutinefunction(function)


def _checked(run, draw):
    signature = inspect.signature(draw)
    table_name = next(name for name, hint in draw.__annotations__.items() if hint is Table)

    def draw_twice(*args, **kwargs):
        screen = draw(*args, **kwargs)
        call = signature.bind(*args, **kwargs)
        table = call.arguments[table_name]
        if table.started and table.is_open and run.rng.random() < SHARE_CHECKED:
            call.arguments[table_name] = _with_other_cards(table, call.arguments.get("seat"), run.rng)
            run.report.counts["screens redrawn"] += 1
            if draw(*call.args, **call.kwargs) != screen:
                run.fault(f"{draw.__name__} depends on a hidden card", screen)
        return screen

    return draw_twice


def _with_other_cards(table, reader, rng):
    hole = table.match.hole
    board = hole.board
    other = rng.choice(board.rules.pack(board.seats))
    known = tuple(hole.view(seat).grid if seat == reader else grid for seat, grid in enumerate(board.grids))
    cards = tuple(tuple(other if card is None else card for card in grid) for grid in known)
    is_drawn_card_hidden = hole.drawn is not None and reader != board.turn
    drawn = other if is_drawn_card_hidden else hole.drawn
    changed = hole._replace(cards=cards, known=known, drawn=drawn, stock=(other,) * len(hole.stock))
    return replace(table, started=replace(table.match, hole=changed))
