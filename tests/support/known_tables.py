"""Tables in a known state, and the steps that lead to one. They are in four-card, whose holes can be very short."""

from dataclasses import replace

import pytest

from bot.base.caller import Player
from bot.base.errors import RefusedError
from bot.base.times import DAY, HOUR
from bot.rules.setup import Setup
from bot.tables import clock, play
from bot.tables.table import Table
from engine.match import Entry, Incident
from engine.moves import DISCARD, DRAW, KNOCK, READY
from engine.rules import Rules
from engine.seats import Level

TODAY = 20_000
NOON = TODAY * DAY + 12 * HOUR
CLUB = 100
CHANNEL = 200

ADA, BO, CY, DI, ED, FLO, GUS = (
    Player(user_id, name) for user_id, name in enumerate(["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"], 11)
)
ROOKIE, CASUAL, PRO = (Player(level=level) for level in Level)
FOUR_CARD = Rules.of("four")


def refused(why):
    return pytest.raises(RefusedError, check=lambda error: error.why is why)


def lobby_of(*players, rules=FOUR_CARD, holes=3, turn_seconds=90, **fields):
    setup = Setup(rules, holes, turn_seconds)
    return clock.touched(Table(CLUB, CHANNEL, setup, players, seed=bytes(32), **fields))


def dealt(*players, **options):
    return clock.started(clock.touched(lobby_of(*players, **options).dealt()))


def step(table, change, *arguments):
    """A change with its new deadline, as it would be stored."""
    after = change(table, *arguments)
    return replace(after, deadline=clock.deadline(table, after))


def plain_move(table, seat):
    """One that brings the end of the hole nearer."""
    legal = table.match.board.legal_moves(seat)
    return next((move for move in (READY, KNOCK, DRAW, DISCARD) if move in legal), legal[0])


def move(table, player):
    seat = table.seat_of(player.user_id)
    return step(table, play.make_move, player.user_id, plain_move(table, seat), table.match.board.position)


def played(table, until=lambda table: False, asleep=()):
    """Those who are `asleep` let the clock run out on every turn, and so are soon away."""
    while table.is_open and not until(table):
        seat = table.match.waiting_for[0]
        is_late = table.players[seat] in asleep and not table.match.seats[seat].played_by
        entry = Entry(seat, Incident.TIMEOUT if is_late else plain_move(table, seat))
        table = step(table, Table.after, [entry])
    return table


def scored(table, *holes):
    """Played out, as if each hole had given these strokes, by seat."""
    over = played(table)
    results = tuple(result._replace(scores=scores) for result, scores in zip(over.match.results, holes, strict=True))
    return replace(over, started=replace(over.match, results=results))


def after_holes(table, holes, asleep=()):
    return played(table, lambda table: len(table.match.results) == holes, asleep)


def at_turn_of(table, player):
    """Past the opening."""
    return played(table, lambda table: not table.match.board.opening and mover(table) == player)


def mover(table):
    return table.players[table.match.waiting_for[0]]


def state_of(table, player):
    return table.match.seats[table.players.index(player)]


def with_away(table, *players):
    def are_away(table):
        return all(state_of(table, player).away and not state_of(table, player).late for player in players)

    return played(table, are_away, asleep=players)
