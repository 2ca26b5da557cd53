"""The table's picture, with its alt text and its stand-in as text. Built from a board or a view, never a hole."""

from collections.abc import Sequence
from functools import lru_cache

from bot.pictures.scene import Hand, Pile, Scene, Sheet
from bot.pictures.sheet import BAND
from bot.tables.table import Player
from cogs.screen import Picture
from cogs.screens.words import drawn_names, names, number, plain_names
from engine.board import Board, Phase, View
from engine.cards import Card
from engine.match import HoleResult, Match
from engine.notation import format_grid
from engine.scoring import working

Players = tuple[Player, ...]

_working = lru_cache(2048)(working)


def tags_of(match: Match) -> tuple[str, ...]:
    return tuple("CPU" if s.level else "LEFT" if s.left else "AWAY" if s.away else "" for s in match.seats)


def top_discard(board: Board) -> Card:
    """A taken card is shown on the pile until it is placed, as it can still be put back."""
    return board.taken or board.discards[-1]


def board_picture(
    players: Players,
    board: Board,
    totals: Sequence[int],
    tags: Sequence[str] = (),
    view: View | None = None,
    marked: int | None = None,
) -> Picture:
    """A hole in play. With a view, it adds what only that seat knows, and `marked` frames one of its cards."""
    last = next((event for event in board.events[-1:] if marked is None), None)
    grids = [view.grid if view and view.seat == seat else grid for seat, grid in enumerate(board.grids)]
    hands = []
    for seat, (name, grid) in enumerate(zip(drawn_names(players), grids, strict=True)):
        sums = _working(grid, board.rules)
        hands.append(
            Hand(
                name,
                number(totals[seat]) if board.number > 1 else "",
                grid,
                note=f"showing {number(sums.total)}" if any(grid) else "",
                tag="OUT" if seat == board.out else tags[seat] if tags else "",
                active=seat == board.turn and board.phase is not Phase.OPENING,
                dealer=seat == board.dealer,
                moved=last.place if last and last.seat == seat else marked if view and view.seat == seat else None,
                cancelled=sums.cancelled_places,
                private=frozenset(place for place in board.face_down(seat) if grid[place]),
            )
        )
    drawn = view.held if view and board.phase is Phase.DRAWN else None
    piles = (Pile("You drew", drawn) if drawn else Pile("Stock", face_down=True), Pile("Discard", top_discard(board)))
    scene = Scene(board.rules.variant.columns, tuple(hands), piles)
    return _described(scene, players, f"Top discard: {top_discard(board)}.")


def result_picture(players: Players, results: Sequence[HoleResult], *, whole_sheet: bool = False) -> Picture:
    """The last finished hole with every card up, over the score sheet."""
    board, scores = results[-1]
    hands = tuple(
        Hand(
            name,
            number(sum(result.scores[seat] for result in results)),
            board.grids[seat],
            note=_hole_score(board, seat, scores[seat]),
            tag="OUT" if seat == board.out else "",
            cancelled=_working(board.grids[seat], board.rules).cancelled_places,
        )
        for seat, name in enumerate(drawn_names(players))
    )
    first = 0 if whole_sheet else max(0, len(results) - BAND)
    scene = Scene(board.rules.variant.columns, hands, sheet=_sheet(players, results, first))
    return _described(scene, players, f"The end of hole {board.number}.")


def sheet_picture(players: Players, results: Sequence[HoleResult]) -> Picture:
    sheet = _sheet(players, results, 0)
    totals = [f"{name} {total}" for name, total in zip(plain_names(players), sheet.totals, strict=True)]
    as_text = "\n".join(
        f"{name}: {' · '.join(map(number, scores))}" for name, scores in zip(names(players), sheet.scores, strict=True)
    )
    return Picture(Scene(sheet=sheet), f"The score sheet. Totals: {', '.join(totals)}.", as_text)


def _sheet(players: Players, results: Sequence[HoleResult], first: int) -> Sheet:
    rows = list(zip(*(result.scores for result in results), strict=True))
    shown = tuple(row[first:] for row in rows)
    return Sheet(
        range(first + 1, len(results) + 1), drawn_names(players), shown, tuple(map(sum, rows)), "Hole", "Total"
    )


def _hole_score(board: Board, seat: int, score: int) -> str:
    sums = _working(board.grids[seat], board.rules)
    if score != sums.total:
        return f"{number(score)} with penalty"
    return f"{number(score)} with bonus" if sums.bonus else f"{number(score)} this hole"


@lru_cache(256)
def _described(scene: Scene, players: Players, heading: str) -> Picture:
    alt, as_text = [heading], [heading]
    for hand, plain, marked_up in zip(scene.hands, plain_names(players), names(players), strict=True):
        cards = format_grid(hand.grid, scene.columns)
        figures = ", ".join(filter(None, [hand.note, hand.total and f"total {hand.total}"]))
        alt.append(f"{plain}: {cards}" + f" ({figures})" * bool(figures) + ".")
        as_text.append(f"{'▶ ' * hand.active}{marked_up} `{cards}` {figures}")
    return Picture(scene, " ".join(alt), "\n".join(as_text))
