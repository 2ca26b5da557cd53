"""What has happened at the table, in words. The public table and the private grids share it."""

from collections.abc import Sequence

from bot.tables.table import Mode, Table
from cogs.screens.words import count, listed, names, number, relative
from engine.board import Board, Deed, Event
from engine.shuffle import seed_hash

MOVES_TOLD = 3
CAP_WARNING_ROUNDS = 3

_DEEDS = {
    Deed.DREW_AND_SWAPPED: "{name} drew {placed} and swapped it for {discarded}.",
    Deed.TOOK_AND_SWAPPED: "{name} took {placed} and swapped it for {discarded}.",
    Deed.DISCARDED: "{name} drew {discarded} and discarded it.",
    Deed.FLIPPED: "{name} turned up {placed}.",
    Deed.KNOCKED: "{name} knocked.",
    Deed.RESHUFFLED: "The stock ran out, so the discards were shuffled into a new one.",
}
_HIDDEN_DEEDS = _DEEDS | {
    Deed.DREW_AND_SWAPPED: "{name} drew a card and swapped it for {discarded}.",
    Deed.TOOK_AND_SWAPPED: "{name} took the discard and swapped it for {discarded}.",
}
_MODES = {Mode.RATED: "", Mode.PRACTICE: " · Practice", Mode.DAILY: " · Daily round"}


def tell(event: Event, players: Sequence[str]) -> str:
    sentence = (_DEEDS if event.placed else _HIDDEN_DEEDS)[event.deed]
    name = f"🤖 The CPU, for {players[event.seat]}," if event.stand_in else players[event.seat]
    return sentence.format(name=name, placed=event.placed, discarded=event.discarded)


def title(table: Table) -> str:
    match = table.match
    length = f" · Up to {match.rules.target}" if match.rules.target else f" of {match.holes}"
    return f"Hole {match.board.number}{length}{_MODES[table.mode]}"


def result_title(table: Table) -> str:
    return f"Hole {len(table.match.results)} is over{_MODES[table.mode]}"


def recent(table: Table) -> str:
    """The last few moves or, before the first, who deals."""
    match, players = table.match, names(table.players)
    board = match.board
    if board.events:
        return "\n".join(tell(event, players) for event in board.events[-min(board.seats, MOVES_TOLD) :])
    deal = f"{players[board.dealer]} deals, and {players[board.turn]} plays first."
    if board.number > 1:
        return deal
    draws = [", ".join(f"{players[seat]} {card}" for seat, card in drawn.items()) for drawn in match.dealer_draw]
    return "\n".join(
        [f"Draw for dealer (king high): {draws[0]}.", *(f"Tied, so again: {draw}." for draw in draws[1:]), deal]
    )


def hole_result(table: Table) -> str:
    match, players = table.match, names(table.players)
    board, scores = match.results[-1]
    lowest = [players[seat] for seat, score in enumerate(scores) if score == min(scores)]
    leaders = [players[seat] for seat, total in enumerate(match.totals) if total == min(match.totals)]
    lines = [
        "Nobody went out in time." if board.out is None else f"{players[board.out]} went out.",
        *(f"Last move: {tell(event, players)}" for event in board.events[-1:]),
        f"Lowest on the hole: {listed(lowest)}, with {number(min(scores))}.",
    ]
    if len(match.results) > 1:
        lines.append(f"In the lead: {listed(leaders)}, on {number(min(match.totals))}.")
    return "\n".join(lines)


def warning(board: Board, players: Sequence[str]) -> str:
    if board.out is not None:
        return f"⚠️ **Last turn!** {players[board.out]} went out.\n"
    if board.rounds_left <= CAP_WARNING_ROUNDS:
        return f"⚠️ **{count(board.rounds_left, 'round', 'rounds')} left** before the hole is scored as it stands.\n"
    return ""


def time_left(table: Table) -> str:
    return f" Time runs out {relative(table.deadline)}." if table.deadline else ""


def waiting(table: Table) -> str:
    """Whom the opening is waiting for."""
    players = names(table.players)
    return f"Waiting for {listed(players[seat] for seat in table.match.waiting_for)}.{time_left(table)}"


def seed_line(table: Table) -> str:
    """The promise that the deals were fixed in advance, and once they are no secret, the proof."""
    if table.is_secret:
        return f"\nFair-deal hash: {seed_hash(table.seed)}"
    return f"\nFair-deal seed: {table.seed.hex()}"
