"""`golf-bot advise`: a position in and a move out, as lines of JSON."""

import codecs
import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any, BinaryIO

import typer
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bot.app.cli.shell import WRONG_GAPS, has_whole_gaps
from engine.ai.players import choose
from engine.board import Board, Phase, View
from engine.cards import GAP, Card, Grid
from engine.notation import NotationError, parse_card, parse_cards, parse_rows
from engine.rules import HOLES, SEATS, Rules, RulesError
from engine.seats import Level

MAX_LINE_BYTES = 100_000


class PositionError(ValueError):
    """A line that describes no position in which the mover has a move."""


class Position(BaseModel):
    """One line of input. Seats count from 1, and the mover has seat 1."""

    model_config = ConfigDict(extra="forbid", strict=True)

    grids: list[str] = Field(min_length=SEATS[0], max_length=SEATS[-1])
    discards: str = ""
    drawn: str | None = None
    taken: str | None = None
    flip: bool = False
    peek: bool = False
    variant: str = "six"
    rules: dict[str, Any] = {}
    knocked: int | None = Field(None, ge=2, le=SEATS[-1])
    turns_played: int = Field(0, ge=0, le=10_000)
    totals: list[Annotated[int, Field(ge=-10_000, le=10_000)]] | None = None
    holes_left: int | None = Field(None, ge=0, lt=HOLES[-1])


def advise(level: Annotated[Level, typer.Option(case_sensitive=False, help="Who advises.")] = Level.PRO) -> None:
    """Read positions from standard input, one line of JSON each, and answer each with a move."""
    for line in _lines(sys.stdin.buffer):
        try:
            answer = {"move": str(choose(level, read_view(line)))}
        except (PositionError, NotationError, RulesError) as error:
            answer = {"error": str(error)}
        print(json.dumps(answer), flush=True)


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Yield each line that is not blank. One that is too long is cut off just past the limit."""
    while line := stream.readline(MAX_LINE_BYTES + 1):
        if line.removeprefix(codecs.BOM_UTF8).strip() or len(line) > MAX_LINE_BYTES:
            yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(MAX_LINE_BYTES)


def read_view(line: bytes) -> View:
    position = _parse(line)
    settings = {name: _setting(value) for name, value in position.rules.items()}
    rules = Rules.of(position.variant.strip().lower(), settings)
    deck = rules.variant.deck
    if len(position.grids) > rules.most_seats:
        raise PositionError(f"These rules have cards for {rules.most_seats} players at most.")
    grids = tuple(_grid(re.sub("[()]", " ", text), number, rules) for number, text in enumerate(position.grids, 1))
    shown = tuple(_face_up(text, number, rules) for number, text in enumerate(position.grids, 1))
    if shown[1:] != grids[1:]:
        number = next(number for number in range(1, len(grids)) if shown[number] != grids[number]) + 1
        raise PositionError(f"Grid {number} must be all ? where it is face down: nobody sees others' hidden hands.")
    discards = parse_cards(position.discards, deck)
    held = next((parse_card(text, deck) for text in (position.drawn, position.taken) if text is not None), None)
    dealt = [*(card for grid in grids for card in grid if card is not GAP), *discards, *([held] if held else [])]
    stock = _stock(dealt, rules, len(grids))
    board = Board(
        rules,
        shown,
        discards,
        stock,
        _phase(position, shown[0], rules),
        turn=0,
        dealer=len(grids) - 1,
        opening=frozenset([0] if position.flip or position.peek else []),
        peeked=frozenset((0, place) for place, card in enumerate(grids[0]) if card != shown[0][place]),
        taken=None if position.taken is None else held,
        out=_out(position, shown, rules),
        turns_played=position.turns_played,
    )
    if position.peek and (board.flips_owed(0) or board.peeks_owed(0) <= 0):
        raise PositionError("peek is set, but these rules have no peek to choose now. It follows the opening flips.")
    _check_turn(board)
    if (position.totals is None) != (position.holes_left is None):
        raise PositionError("totals and holes_left go together. Give both or neither.")
    if position.totals is not None and len(position.totals) != len(grids):
        raise PositionError(f"totals needs a number for each of the {len(grids)} grids.")
    return View(board, 0, grids[0], held, tuple(position.totals or ()), position.holes_left)


def _parse(line: bytes) -> Position:
    if len(line.removesuffix(b"\n")) > MAX_LINE_BYTES:
        raise PositionError(f"The line is too long: the limit is {MAX_LINE_BYTES:,} bytes.")
    try:
        contents = json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise PositionError("The line is not UTF-8 text.") from error
    except (ValueError, RecursionError) as error:
        raise PositionError(f"The line is not JSON: {error}.") from error
    if not isinstance(contents, dict):
        raise PositionError('A position is a JSON object, as in {"grids": […], "discards": "Q 9"}.')
    try:
        return Position.model_validate(contents)
    except ValidationError as error:
        problem = error.errors()[0]
        key = ".".join(map(str, problem["loc"]))
        if problem["type"] == "extra_forbidden":
            raise PositionError(f"There is no key {key!r}. The keys are {', '.join(Position.model_fields)}.") from error
        raise PositionError(f"{key}: {problem['msg']}.") from error


def _setting(value: object) -> str:
    """A rule's value as text, since JSON's own numbers and booleans are accepted too."""
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _grid(text: str, number: int, rules: Rules) -> Grid:
    rows = parse_rows(text, rules.variant.deck)
    variant = rules.variant
    if (len(rows), len(rows[0])) not in ((variant.rows, variant.columns), (1, variant.size)):
        raise PositionError(
            f"Grid {number} is {len(rows)} by {len(rows[0])}, "
            f"but variant {variant.name} has {variant.rows} rows of {variant.columns}."
        )
    grid = tuple(card for row in rows for card in row)
    if not has_whole_gaps(grid, rules):
        raise PositionError(f"Grid {number}: {WRONG_GAPS}")
    return grid


def _face_up(text: str, number: int, rules: Rules) -> Grid:
    """A grid without the cards in round brackets, which lie face down. Under some rules, every card does."""
    if rules.hides_swaps and not rules.turns_cards_up:
        return (None,) * rules.variant.size
    return _grid(re.sub(r"\([^()]*\)", " ? ", text), number, rules)


def _stock(dealt: list[Card | None], rules: Rules, seats: int) -> int:
    """How many cards are left in the stock. Raises if the pack lacks any of those that were dealt."""
    pack = rules.pack(seats)
    ranks = Counter(card.rank for card in pack)
    cards = Counter(pack)
    for rank, count in Counter(card.rank for card in dealt if card).items():
        if count > ranks[rank]:
            raise PositionError(f"Too many of {rank!s}: the position has {count}, and the pack {ranks[rank]}.")
    for card, count in Counter(card for card in dealt if card and card.suit).items():
        if count > cards[card]:
            raise PositionError(f"Too many of {card}: the position has {count}, and the pack {cards[card]}.")
    if len(dealt) > len(pack):
        raise PositionError(f"Too many cards: the position has {len(dealt)}, and the pack {len(pack)}.")
    return len(pack) - len(dealt)


def _phase(position: Position, grid: Grid, rules: Rules) -> Phase:
    if (position.drawn is not None) + (position.taken is not None) + position.flip + position.peek > 1:
        raise PositionError("Give only one of drawn, taken, flip and peek.")
    if position.peek:
        return Phase.OPENING
    if position.drawn is not None:
        return Phase.DRAWN
    if position.taken is not None:
        return Phase.TAKEN
    if not position.flip:
        return Phase.CHOOSING
    if len(grid) - grid.count(None) < rules.opening_flips:
        return Phase.OPENING
    if rules.flip_on_discard == "no":
        raise PositionError("flip is set, but the opening cards are up and these rules have no flip_on_discard.")
    return Phase.FLIPPING


def _out(position: Position, grids: tuple[Grid, ...], rules: Rules) -> int | None:
    """Who is out: whoever knocked, or else the first full grid, as any later ones were filled on a last turn."""
    if position.knocked is None:
        return next((seat for seat, grid in enumerate(grids) if None not in grid), None)
    if not rules.knock:
        raise PositionError("knocked is set, but these rules have no knocking.")
    if position.knocked > len(grids):
        raise PositionError(f"knocked is {position.knocked}, but there are only {len(grids)} grids.")
    return position.knocked - 1


def _check_turn(board: Board) -> None:
    if not board.face_down(0):
        raise PositionError("The hole is over for the mover, whose cards are all face up.")
    if board.out is not None and not board.rules.last_turn:
        raise PositionError("The hole is over: someone is out, and these rules have no last turn.")
    if board.out is None and board.rounds_left <= 0:
        raise PositionError(f"The hole is over: turns_played has reached the cap of {board.rules.turn_cap} each.")
    if not board.discards and board.phase is not Phase.TAKEN:
        raise PositionError("discards is empty, which it can be only after a take.")
    if not board.stock and board.phase is Phase.CHOOSING:
        raise PositionError("The stock is empty, so the discards would have been shuffled into a new one.")
