from dataclasses import replace

import pytest

from bot.base.caller import Player
from bot.base.times import HOUR
from bot.base.venue import Install, Shard, Venue
from bot.tables import play
from bot.tables.competition import Fixture, attempt_id, shared_seed
from bot.tables.mode import Mode
from bot.tables.turn import Milestone, Turn, read_stretch
from tests.support.known_tables import ADA, BO, CHANNEL, CLUB, CY, PRO, TODAY, dealt, lobby_of, played

pytestmark = pytest.mark.pure

SECRET = bytes(32)
SERVER_ON_SHARD_2 = 5 << 22 | 4321
SHARDS = [Shard(3, number) for number in range(3)]


def timed_by(table):
    return [shard.id for shard in SHARDS if table.is_timed_by([shard])]


def test_the_deals_are_secret_until_the_match_is_over():
    assert dealt(ADA, BO).is_secret
    assert not played(dealt(ADA, BO)).is_secret


def test_a_daily_rounds_deals_are_secret_until_an_hour_after_midnight(wait):
    over = played(dealt(ADA, PRO, mode=Mode.DAILY, day=TODAY))
    wait(13 * HOUR - 1)
    assert over.is_secret
    wait(1)
    assert not over.is_secret


@pytest.mark.parametrize(("mode", "is_secret"), [(Mode.OPEN, True), (Mode.NIGHT, False)])
def test_in_a_tournament_only_shared_deals_wait_for_the_end_of_the_round(mode, is_secret):
    assert played(dealt(ADA, BO, mode=mode, fixture=Fixture(1, 1))).is_secret is is_secret


def test_an_open_table_shows_a_players_new_name():
    renamed = BO._replace(name="Bodhi")
    assert dealt(ADA, BO).with_name_of(renamed).players == (ADA, renamed)


@pytest.mark.parametrize("clicker", [BO, CY])
def test_a_click_with_no_new_name_for_the_table_changes_nothing(clicker):
    table = dealt(ADA, BO)
    assert table.with_name_of(clicker) is table


def test_a_finished_table_keeps_its_names():
    assert played(dealt(ADA, BO)).with_name_of(Player(BO.user_id, "Bodhi")).players == (ADA, BO)


def test_a_record_replays_to_the_same_match():
    table = played(play.leave(dealt(ADA, BO, PRO), BO.user_id))
    record = table.record(["Ada", "Bo", "Pro"], table.unsaved)
    assert record.names == ["Ada", "Bo", "Pro"]
    assert record.start().after(record.entries) == table.match


def test_a_lobby_and_the_end_are_announced_apart():
    assert lobby_of(ADA).turn is Milestone.LOBBY
    assert played(dealt(ADA, BO)).turn is Milestone.END


@pytest.mark.parametrize("stretch", [*Milestone, Turn.opening(2)])
def test_what_was_announced_is_read_back_as_it_was(stretch):
    assert repr(read_stretch(str(stretch))) == repr(stretch)


def test_a_table_is_in_its_server_and_channel():
    assert lobby_of(ADA).venue == Venue(CLUB, CHANNEL)


def test_a_servers_table_is_timed_by_that_servers_shard():
    assert timed_by(replace(lobby_of(ADA), guild_id=SERVER_ON_SHARD_2)) == [2]


def test_a_dms_table_is_timed_by_shard_0():
    assert timed_by(replace(lobby_of(ADA, install=Install.DM), guild_id=SERVER_ON_SHARD_2)) == [0]


@pytest.mark.parametrize("shard", SHARDS)
def test_a_table_that_a_shard_took_over_is_timed_by_it_alone(shard):
    assert timed_by(replace(lobby_of(ADA, timer_id=shard.any_id), guild_id=SERVER_ON_SHARD_2)) == [shard.id]


def test_an_attempt_belongs_to_one_person_and_one_round():
    assert len({attempt_id(secret, user_id) for secret in (SECRET, b"another") for user_id in (1, 2)}) == 4


def test_an_upgrade_in_the_middle_of_a_round_gives_no_second_attempt_and_no_other_deal():
    assert attempt_id(SECRET, 1) == 2556896988697957667
    assert shared_seed(SECRET).hex().startswith("105d9309fc61c846")
