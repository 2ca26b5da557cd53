"""Tournaments in a known state."""

from dataclasses import replace

from bot.base.times import DAY, now
from bot.base.venue import Venue
from bot.rules.setup import Setup
from bot.tournaments import rounds
from bot.tournaments.plans import Options
from bot.tournaments.tournament import Tournament
from tests.support.known_tables import CHANNEL, CLUB

NIGHT = Options("tables")
OPEN = Options("open")
LEAGUE = Options(round_length="1 week")


def sign_up(options, *players, rounds_planned=3, **fields):
    plan = options._replace(rounds=rounds_planned).plan(Setup())
    tournament = Tournament(Venue(CLUB, CHANNEL), plan, 1, now() + DAY, **{"secret": bytes(32), **fields})
    for player in players:
        tournament = rounds.enter(tournament, player)
    return tournament


def begun(options, *players, **fields):
    return rounds.start(sign_up(options, *players, **fields))


def with_strokes(tournament, strokes):
    """The matches of these players are over. Anyone else who sat with them did not finish."""
    results = {}
    for player, total in strokes.items():
        booking = tournament.booking_of(player.user_id)
        seats = sum(other.match_id == booking.match_id for other in tournament.bookings)
        results.setdefault(booking.match_id, [None] * seats)[booking.seat] = total
    return replace(tournament, strokes={**tournament.strokes, **{key: tuple(row) for key, row in results.items()}})


def after_rounds(tournament, *each_rounds_strokes):
    for strokes in each_rounds_strokes:
        tournament = rounds.advance(with_strokes(tournament, strokes), tournament.progress)
    return tournament


def playing(tournament):
    """Those with a seat in the round in play."""
    return {tournament.entrants[booking.entrant].player for booking in tournament.bookings}


def points_of(tournament, player):
    """Where a round gives up to one."""
    return tournament.rank_of(player.user_id).score.points


def podium(tournament):
    return [tournament.entrants[rank.player].player for rank in tournament.podium]


def entered(tournament):
    return [tournament.entrants[number].player for number in tournament.present]


def tables(tournament):
    """Who sits at each, by seat."""
    seated = {}
    for booking in sorted(tournament.bookings, key=lambda booking: booking.seat):
        seated.setdefault(booking.match_id, []).append(tournament.entrants[booking.entrant].player)
    return list(seated.values())
