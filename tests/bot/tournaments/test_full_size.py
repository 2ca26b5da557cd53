"""A tournament's own rules, at full size."""

from dataclasses import replace

import pytest

from bot.base.caller import Player
from bot.base.errors import RefusedError
from bot.base.venue import Venue
from bot.rules.setup import Setup
from bot.tournaments import rounds
from bot.tournaments.plans import Options
from bot.tournaments.tournament import Entrant, Tournament
from cogs.kit.language import ENGLISH
from cogs.tournaments.screens.public import round_ping, tournament_screen
from cogs.tournaments.screens.standings import standings_screen

pytestmark = pytest.mark.pure

FIRST_ID = 10**18


def full(kind):
    """Its names are alike, so each is shown with its username, and both grow when they are escaped."""
    plan = Options(kind, rounds=2).plan(Setup())
    people = (Player(FIRST_ID + n, "." * 32, f"{n:.>32}") for n in range(plan.most_entrants))
    return Tournament(Venue(1, 1), plan, 1, 0, entrants=tuple(map(Entrant, people)))


def played(tournament):
    strokes = {booking.match_id: (booking.entrant, 1, 2, 3) for booking in tournament.bookings}
    return replace(tournament, strokes={**tournament.strokes, **strokes})


@pytest.mark.parametrize("kind", ["tables", "open"])
def test_a_full_field_takes_nobody_more_until_someone_leaves(kind):
    with pytest.raises(RefusedError, match="FULL"):
        rounds.enter(full(kind), Player(7))
    assert rounds.enter(rounds.leave(full(kind), FIRST_ID), Player(7)).number_of(7)


def test_a_round_that_is_ended_twice_ends_once():
    first = played(rounds.start(full("tables")))
    second = rounds.advance(first, first.progress)
    assert second.round == 2
    assert rounds.advance(second, first.progress) is second


def test_the_fullest_screens_fit_in_a_message():
    assert len(round_ping(rounds.start(full("tables")), ENGLISH).text) <= 2000
    field = played(rounds.start(full("open")))
    for screen in (tournament_screen(full("open"), ENGLISH), standings_screen(field, FIRST_ID, 3, ENGLISH)):
        assert len(screen.text) <= 4096
