from dataclasses import replace

import pytest

from bot.base.caller import Player
from bot.base.errors import Refusal
from bot.base.times import MINUTE, now
from bot.base.venue import Shard
from bot.tables import play
from bot.tournaments import rounds
from bot.tournaments.tournament import Entrant, Stage
from tests.support.known_tables import ADA, BO, CY, DI, ED, FLO, GUS, dealt, played, refused, scored
from tests.support.known_tournaments import (
    LEAGUE,
    NIGHT,
    OPEN,
    after_rounds,
    begun,
    entered,
    playing,
    podium,
    points_of,
    sign_up,
    tables,
    with_strokes,
)

pytestmark = pytest.mark.pure

SEVEN = [ADA, BO, CY, DI, ED, FLO, GUS]
ADA_WINS = {ADA: 1, BO: 9}
BO_WINS = {ADA: 9, BO: 1}


def test_a_newcomer_cannot_join_a_game_nights_last_round():
    last_round = after_rounds(begun(NIGHT, ADA, BO, rounds_planned=2), ADA_WINS)
    with refused(Refusal.LAST_ROUND):
        rounds.enter(last_round, CY)


def test_after_an_early_end_only_the_whole_rounds_count():
    second_round = after_rounds(begun(OPEN, ADA, BO), ADA_WINS)
    ended = rounds.end(with_strokes(second_round, {BO: 0}))
    assert points_of(ended, BO) == 0
    assert podium(ended) == [ADA]
    assert ended.stage is not Stage.CALLED_OFF


def test_a_league_keeps_in_whoever_misses_a_round():
    assert playing(after_rounds(begun(LEAGUE, ADA, BO, CY), ADA_WINS)) == {ADA, BO, CY}


@pytest.mark.parametrize("kind", [OPEN, LEAGUE])
def test_stroke_play_drops_the_worst_of_four_rounds(kind):
    over = after_rounds(begun(kind, ADA, BO, rounds_planned=4), ADA_WINS, {ADA: 5, BO: 5}, ADA_WINS, ADA_WINS)
    assert points_of(over, ADA) == 3


def test_at_tables_no_round_is_dropped():
    over = after_rounds(begun(NIGHT, ADA, BO, rounds_planned=4), *[ADA_WINS] * 4)
    assert points_of(over, ADA) == 4


@pytest.mark.parametrize("kind", [NIGHT, OPEN])
def test_during_sign_up_nobody_has_a_seat(kind):
    tournament = sign_up(kind, ADA, BO)
    assert entered(tournament) == [ADA, BO]
    assert tournament.round == 0


def test_joining_twice_changes_nothing():
    tournament = sign_up(NIGHT, ADA, BO)
    assert rounds.enter(tournament, BO) is tournament


def test_joining_again_brings_a_new_name():
    renamed = BO._replace(name="Bodhi")
    assert entered(sign_up(NIGHT, ADA, BO, renamed)) == [ADA, renamed]


@pytest.fixture
def full():
    return sign_up(NIGHT, *(Player(1000 + number) for number in range(79)), ADA)


def test_a_full_field_has_no_room_for_someone_who_left_it(full):
    with refused(Refusal.TOURNAMENT_FULL):
        rounds.enter(rounds.enter(rounds.leave(full, ADA.user_id), BO), ADA)


def test_a_full_field_does_not_turn_away_its_own_entrants(full):
    assert ADA in entered(rounds.enter(rounds.start(full), ADA))


def test_a_latecomer_to_a_game_night_enters_the_next_round(wait):
    first_round = begun(NIGHT, ADA, BO)
    wait(91)
    first_round = rounds.enter(first_round, CY)
    assert playing(first_round) == {ADA, BO}
    assert playing(after_rounds(first_round, ADA_WINS)) == {ADA, BO, CY}


def test_a_latecomer_to_stroke_play_plays_at_once_even_in_the_last_round():
    last_round = after_rounds(begun(OPEN, ADA, BO, rounds_planned=2), ADA_WINS)
    joined = rounds.enter(last_round, CY)
    assert playing(joined) == {ADA, BO, CY}
    assert joined.rounds[:-1] == last_round.rounds[:-1]


def test_someone_who_comes_back_to_stroke_play_plays_at_once():
    second_round = after_rounds(begun(OPEN, CY, ADA, BO), ADA_WINS)
    assert playing(rounds.enter(second_round, CY)) == {ADA, BO, CY}


def test_leaving_and_joining_again_gives_no_second_attempt():
    tournament = begun(OPEN, ADA, BO)
    assert rounds.enter(rounds.leave(tournament, ADA.user_id), ADA).bookings == tournament.bookings


def test_erasing_ones_data_and_joining_again_gives_no_second_attempt():
    erased = replace(begun(OPEN, ADA, BO), entrants=(Entrant(Player(), is_in=False), Entrant(BO)))
    assert rounds.enter(erased, ADA).booking_of(ADA.user_id) is None


def test_each_round_has_its_own_deals():
    first_round = begun(OPEN, ADA, BO)
    assert after_rounds(first_round, ADA_WINS).round_secret != first_round.round_secret


def test_an_upgrade_in_the_middle_of_a_round_does_not_change_its_deals():
    assert begun(OPEN, ADA, BO).round_secret.hex().startswith("0d38fdfad7b876b8")


def test_an_onlooker_has_no_rank():
    assert begun(OPEN, ADA, BO).rank_of(CY.user_id) is None


def test_a_leaver_keeps_their_points_and_has_no_seat_in_the_next_round():
    first_round = with_strokes(begun(NIGHT, ADA, BO, CY), {ADA: 1, BO: 5, CY: 9})
    second_round = after_rounds(rounds.leave(first_round, ADA.user_id), {})
    assert points_of(second_round, ADA) == 1
    assert playing(second_round) == {BO, CY}


@pytest.mark.parametrize("player", [BO, CY], ids=["left already", "never joined"])
def test_only_someone_who_is_in_can_leave(player):
    tournament = rounds.leave(sign_up(NIGHT, ADA, BO), BO.user_id)
    with refused(Refusal.NOT_ENTERED):
        rounds.leave(tournament, player.user_id)


@pytest.mark.parametrize(
    "change",
    [
        lambda t: rounds.enter(t, CY),
        lambda t: rounds.leave(t, ADA.user_id),
        rounds.start,
        lambda t: rounds.cut_short(t, 1),
    ],
    ids=["join", "leave", "start", "end a round"],
)
def test_once_it_is_over_nobody_can(change):
    with refused(Refusal.TOURNAMENT_OVER):
        change(rounds.end(sign_up(NIGHT, ADA, BO)))


@pytest.mark.parametrize("kind", [NIGHT, OPEN])
def test_it_takes_two_to_start(kind):
    with refused(Refusal.TOO_FEW_ENTRANTS):
        begun(kind, ADA)


def test_a_league_goes_on_with_nobody_in_it():
    assert after_rounds(begun(LEAGUE), {}).progress == (Stage.PLAYING, 2)


def test_a_doubled_click_on_start_begins_one_round():
    tournament = begun(NIGHT, ADA, BO)
    assert rounds.start(tournament) is tournament


@pytest.mark.parametrize(
    ("players", "is_scheduled", "stage"),
    [([ADA, BO], True, Stage.PLAYING), ([ADA], True, Stage.TOO_FEW), ([ADA, BO], False, Stage.NEVER_STARTED)],
)
def test_when_sign_up_ends_it_starts_only_if_it_was_scheduled_and_has_two(players, is_scheduled, stage):
    tournament = sign_up(NIGHT, *players, is_scheduled=is_scheduled)
    assert rounds.advance(tournament, tournament.progress).stage is stage


def test_a_round_has_its_time_from_when_it_begins(wait):
    first_round = begun(OPEN, ADA, BO)
    wait(10 * MINUTE)
    assert after_rounds(first_round, ADA_WINS).due_at == now() + 30 * MINUTE


def test_ending_a_round_brings_its_deadline_forward():
    assert rounds.cut_short(begun(LEAGUE, ADA), 1).due_at == now()


def test_a_late_click_does_not_end_the_next_round():
    second_round = after_rounds(begun(LEAGUE, ADA), {})
    assert rounds.cut_short(second_round, 1) is second_round


def test_the_first_seats_are_drawn_by_lot():
    seatings = {str(tables(begun(NIGHT, *SEVEN, secret=bytes([number])))) for number in range(5)}
    assert len(seatings) > 1


def test_later_seats_go_by_standing_with_a_newcomer_last(wait):
    first_round = begun(NIGHT, *SEVEN[:6])
    wait(91)
    first_round = rounds.enter(first_round, GUS)
    (a, b, c), (d, e, f) = tables(first_round)
    second_round = after_rounds(first_round, {a: 30, b: 20, c: 0, d: 3, e: 2, f: 1})
    assert tables(second_round) == [[c, f, e, b], [d, a, GUS]]


def test_at_tables_ones_rivals_are_those_at_ones_table():
    tournament = begun(NIGHT, *SEVEN[:6])
    (a, b, c), (d, e, f) = tables(tournament)
    assert points_of(with_strokes(tournament, {a: 1, b: 2, c: 3, d: 7, e: 8, f: 9}), d) == 1


def test_in_stroke_play_everyone_in_the_round_is_a_rival():
    assert points_of(with_strokes(begun(OPEN, ADA, BO, CY), {ADA: 1, BO: 5, CY: 9}), BO) == 0.5


@pytest.mark.parametrize("kind", [NIGHT, OPEN])
def test_whoever_does_not_finish_a_round_is_left_out_of_the_next(kind):
    assert playing(after_rounds(begun(kind, ADA, BO, CY), ADA_WINS)) == {ADA, BO}


def test_whoever_comes_back_before_the_round_ends_plays_in_the_next():
    assert playing(after_rounds(rounds.enter(begun(NIGHT, ADA, BO, CY), CY), ADA_WINS)) == {ADA, BO, CY}


def test_a_round_at_tables_is_complete_when_every_table_has_finished():
    tournament = begun(NIGHT, *SEVEN)
    first, second = (dict.fromkeys(table, 5) for table in tables(tournament))
    assert not with_strokes(tournament, first).is_round_complete
    assert with_strokes(tournament, first | second).is_round_complete


def test_a_table_is_waited_for_even_if_its_players_have_left_the_tournament():
    assert not rounds.leave(rounds.leave(begun(NIGHT, ADA, BO), ADA.user_id), BO.user_id).is_round_complete


def test_a_round_of_stroke_play_is_complete_when_everyone_has_finished_or_left():
    tournament = with_strokes(begun(OPEN, ADA, BO, CY), ADA_WINS)
    assert not tournament.is_round_complete
    assert rounds.leave(tournament, CY.user_id).is_round_complete


def test_a_leagues_round_waits_for_its_time_even_when_everyone_has_finished():
    assert not with_strokes(begun(LEAGUE, ADA, BO), ADA_WINS).is_round_complete


def test_sign_up_is_no_round_to_complete():
    assert not sign_up(NIGHT, ADA, BO).is_round_complete


def test_it_is_finished_after_its_last_round():
    over = after_rounds(begun(NIGHT, ADA, BO), BO_WINS, ADA_WINS, BO_WINS)
    assert over.stage is Stage.FINISHED
    assert podium(over) == [BO, ADA]
    assert playing(over) == set()


def test_when_it_is_over_it_notes_the_time_and_forgets_its_secret():
    over = after_rounds(begun(OPEN, ADA, BO, rounds_planned=1), ADA_WINS)
    assert over.due_at == now()
    assert over.secret == b""


def test_with_fewer_than_two_for_the_next_round_it_ends_there():
    over = after_rounds(begun(NIGHT, ADA, BO), {ADA: 1})
    assert not over.is_open
    assert podium(over) == [ADA]


def test_if_nobody_finishes_a_round_it_had_too_few_players():
    assert after_rounds(begun(NIGHT, ADA, BO), {}).stage is Stage.TOO_FEW


def test_the_podium_has_three_places():
    strokes = {ADA: 4, BO: 3, CY: 2, DI: 1}
    assert podium(with_strokes(begun(OPEN, *strokes), strokes)) == [DI, CY, BO]


def test_ending_it_in_the_first_round_calls_it_off():
    assert rounds.end(with_strokes(begun(OPEN, ADA, BO), {ADA: 1})).stage is Stage.CALLED_OFF


def test_ending_it_once_it_is_over_takes_no_round_away():
    over = after_rounds(begun(NIGHT, ADA, BO, rounds_planned=1), ADA_WINS)
    assert rounds.end(over) is over


def test_a_match_gives_its_totals_and_none_for_whoever_was_gone():
    table = scored(play.leave(dealt(ADA, BO, CY, holes=1), BO.user_id), (4, 0, 6))
    assert begun(NIGHT, ADA, BO, CY).with_result(table).strokes == {table.id: (4, None, 6)}


def test_a_result_keeps_those_before_it():
    first = played(dealt(ADA, BO))
    second = played(dealt(CY, DI))
    assert begun(NIGHT, ADA, BO).with_result(first).with_result(second).strokes.keys() == {first.id, second.id}


@pytest.mark.parametrize("table", [dealt(ADA, BO), play.void(dealt(ADA, BO))], ids=["in play", "called off"])
def test_a_match_with_no_result_gives_nothing(table):
    assert begun(NIGHT, ADA, BO).with_result(table).strokes == {}


def test_a_tournament_is_timed_by_its_servers_shard():
    assert sign_up(NIGHT).is_timed_by([Shard(2, 0)])
    assert not sign_up(NIGHT).is_timed_by([Shard(2, 1)])
