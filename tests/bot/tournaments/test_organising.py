"""What an organiser who also plays may end, and what becomes of someone who never comes."""

import pytest

from bot.base.caller import Caller, Player
from bot.base.errors import RefusedError
from bot.base.tasks import Tasks
from bot.base.venue import Venue
from bot.boards.storage import results
from bot.history import past
from bot.tables import admission, play, playing
from bot.tables.live import Tables
from bot.tables.timers import TableTimers
from bot.tournaments import entering, organising
from bot.tournaments.director import Director
from bot.tournaments.live import Tournaments
from bot.tournaments.plans import Options
from bot.tournaments.tournament import Stage
from engine.record import Record
from tests.support.tables import finish_match

HERE = Venue(guild_id=1, channel_id=10)
ADA, BO, CY = (Caller(Player(number, name), HERE) for number, name in enumerate(["Ada", "Bo", "Cy"], 1))


@pytest.fixture
def tournaments(database):
    return Tournaments(Tables(database, results))


async def begin(tournaments, *entrants, kind="tables"):
    """Ada organises. Returns the tournament and its first match, with no clock running."""
    announced = await organising.announce(tournaments, ADA, Options(kind, holes=1, variant="four"))
    for entrant in entrants:
        await entering.join(tournaments, entrant, announced.id)
    tournament = await organising.start(tournaments, ADA, announced.id)
    apart = Tournaments(Tables(tournaments.database, results))
    tasks = Tasks()
    tasks.closing = True  # So that it sets no alarm.
    director = Director(apart, TableTimers(apart.tables, tasks, pace=0), tasks)
    return tournament, await director.match_of(tournament, tournament.bookings[0])


async def test_leaving_their_rated_match_does_not_let_the_organiser_call_it_off(tournaments):
    night, table = await begin(tournaments, ADA, BO, CY)
    await playing.leave(tournaments.tables, ADA, table.id)
    with pytest.raises(RefusedError, match="OWN_MATCH_IN_PLAY"):
        await organising.end(tournaments, ADA, night.id)


async def test_an_organiser_with_manage_server_may_call_off_their_own_match(tournaments):
    night, _ = await begin(tournaments, ADA, BO)
    ended = await organising.end(tournaments, ADA._replace(is_manager=True), night.id)
    assert ended.stage is Stage.CALLED_OFF


async def test_an_unrated_attempt_does_not_keep_the_organiser_from_ending_it(tournaments):
    stroke_play, _ = await begin(tournaments, ADA, BO, kind="open")
    assert (await organising.end(tournaments, ADA, stroke_play.id)).stage is Stage.CALLED_OFF


async def test_an_organiser_cannot_end_a_round_that_they_entered(tournaments):
    stroke_play, _ = await begin(tournaments, ADA, BO, kind="open")
    with pytest.raises(RefusedError, match="OWN_ROUND"):
        await organising.end_round(tournaments, ADA._replace(is_manager=True), stroke_play.id, 1)


async def test_an_organiser_who_does_not_play_may_end_a_round(tournaments):
    stroke_play, _ = await begin(tournaments, BO, CY, kind="open")
    assert (await organising.end_round(tournaments, ADA, stroke_play.id, 1)).due_at < stroke_play.due_at


async def test_a_tournaments_match_does_not_count_towards_a_persons_limit(tournaments, monkeypatch):
    monkeypatch.setattr(admission, "TABLES_PER_PERSON", 1)
    await begin(tournaments, ADA, BO)
    assert (await admission.open_lobby(tournaments.tables, BO, admission.Wishes())).holds(BO.user_id)


@pytest.fixture
async def without_cy(tournaments, time_travel):
    """A game night's finished match, at which Cy never opened their grid."""
    tables = tournaments.tables
    (_, table) = await begin(tournaments, ADA, BO, CY)
    for person in (ADA, BO):
        await playing.check_in(tables, person, table.id)
    time_travel(table.deadline + 1)
    return await finish_match(tables, await tables.change(table.id, play.enforce_time))


async def test_a_no_show_is_not_counted(database, without_cy):
    stored = await results.select(database, "match_id = $1", without_cy.id)
    assert {result.user_id for result in stored if result.counted} == {ADA.user_id, BO.user_id}


async def test_a_no_show_is_not_rated(without_cy):
    assert {without_cy.players[seat] for seat in without_cy.outcome.ratings} == {ADA.player, BO.player}


async def test_a_record_replays_with_its_no_show(tournaments, without_cy):
    names = [player.name for player in without_cy.players]
    record = Record.loads((await past.record(tournaments.database, without_cy, names)).encode())
    replayed = record.start().after(record.entries)
    assert [name for name, seat in zip(names, replayed.seats, strict=True) if seat.absent] == ["Cy"]
