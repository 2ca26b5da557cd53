"""The services, used as any front end would, with no Discord."""

import pytest

from bot.app.upkeep import purge
from bot.base.caller import Caller, Player
from bot.base.errors import Refusal, RefusedError
from bot.base.times import DAY, HOUR, MINUTE
from bot.base.venue import Shard, Venue
from bot.boards import reading
from bot.boards.leaderboard import By
from bot.boards.storage import results
from bot.daily import attempts as daily
from bot.history import past
from bot.privacy import service as privacy
from bot.tables import admission, lobby, play, playing, presence, quick
from bot.tables.admission import Wishes
from bot.tables.live import Tables
from engine.match import Ending
from engine.moves import DRAW, READY, Reason
from tests.support.tables import finish_match, start_match

HERE = Venue(guild_id=1, channel_id=10)
ADA = Caller(Player(1, "Ada"), HERE)
BO = Caller(Player(2, "Bo"), HERE)
MANAGER = Caller(Player(3, "Mo"), HERE, is_manager=True)


@pytest.fixture
def tables(database):
    return Tables(database, results)


@pytest.fixture
async def table(tables):
    opened = await admission.open_lobby(tables, ADA, Wishes(holes="1", variant="four"))
    await admission.join(tables, opened, BO.player)
    return await tables.change_for(ADA, opened.id, lambda newest: lobby.start(newest, ADA.user_id))


async def test_a_match_goes_from_a_lobby_to_the_boards_and_history(tables, table):
    await finish_match(tables, table)
    page = await reading.page(
        tables.database, BO, await reading.choose(tables.database, BO, By.WINS, None, None, None), 0
    )
    assert {line.name for line in page.lines} == {"Ada", "Bo"}
    [result], _ = await past.results_page(tables.database, BO.guild_id, ADA.user_id, 0)
    assert await past.frames(tables.database, await past.past_match(tables, BO, result.match_id))


async def test_a_move_that_changes_nothing_says_why(tables, table):
    assert (await playing.move(tables, ADA, table.id, READY, "1.0")).miss is None
    assert (await playing.move(tables, ADA, table.id, DRAW, "1.0")).miss is Reason.OTHERS_STILL_OPENING
    assert (await playing.move(tables, BO, table.id, READY, "2.0")).miss is Refusal.STALE


async def test_no_table_can_be_reached_from_another_club(tables, table):
    outsider = MANAGER._replace(player=ADA.player, venue=Venue(guild_id=2, channel_id=10))
    for service in (playing.check_in, playing.leave, past.past_match, admission.rematch, playing.end_table):
        with pytest.raises(RefusedError, match="NO_SUCH_TABLE"):
            await service(tables, outsider, table.id)


async def test_deals_that_are_still_secret_cannot_be_read(tables, table):
    todays = await finish_match(tables, await daily.attempt(tables, ADA))
    for secret, why in [(table, "NOT_OVER"), (todays, "DAILY_SECRET")]:
        with pytest.raises(RefusedError, match=why):
            await past.record(tables.database, secret, ["Ada", "Bo"])


async def test_a_club_where_the_bot_never_was_is_kept_until_a_year_without_play(tables, table, monkeypatch):
    began = presence.now()
    for days, tables_left in [(364, 1), (366, 0)]:
        monkeypatch.setattr(presence, "now", lambda days=days: began + days * DAY)
        await purge(tables.database, Shard(1, 0))
        assert len(await tables.database.fetch("SELECT id FROM matches")) == tables_left


@pytest.mark.parametrize(("late_by", "ending"), [(MINUTE, Ending.ABANDONED), (HOUR, Ending.VOIDED)])
async def test_a_daily_round_is_called_off_only_if_the_bot_was_down_at_its_deadline(
    tables, time_travel, late_by, ending
):
    todays = await daily.attempt(tables, ADA)
    time_travel(todays.competition.ends_at + late_by)
    assert (await tables.change(todays.id, play.enforce_time)).match.ending is ending


@pytest.mark.parametrize(("late_by", "miss"), [(-1, None), (0, Refusal.OVER)])
async def test_a_daily_round_takes_no_move_from_its_deadline_on(tables, time_travel, late_by, miss):
    todays = await daily.attempt(tables, ADA)
    board = todays.match.board
    time_travel(todays.competition.ends_at + late_by)
    assert (await playing.move(tables, ADA, todays.id, board.legal_moves(0)[0], board.position)).miss is miss


async def test_a_person_may_open_fifty_tables_over_all_servers_and_no_more(tables):
    for guild_id in range(2, 52):
        await admission.open_lobby(tables, ADA._replace(venue=Venue(guild_id, guild_id)), Wishes())
    with pytest.raises(RefusedError, match="TOO_MANY_TABLES"):
        await admission.open_lobby(tables, ADA, Wishes())


@pytest.fixture
async def adas_last(tables, monkeypatch):
    """The lobby, on another server, that brings Ada to the limit."""
    monkeypatch.setattr(admission, "TABLES_PER_PERSON", 1)
    return await admission.open_lobby(tables, ADA._replace(venue=Venue(2, 20)), Wishes())


async def test_someone_at_the_limit_cannot_join_another_table(tables, adas_last):
    bos = await admission.open_lobby(tables, BO, Wishes())
    with pytest.raises(RefusedError, match="TOO_MANY_TABLES"):
        await admission.join(tables, bos, ADA.player)


async def test_someone_at_the_limit_is_dealt_no_quick_match(tables, adas_last):
    with pytest.raises(RefusedError, match="TOO_MANY_TABLES"):
        await quick.deal(tables, ADA, Wishes())


async def test_a_doubled_join_at_the_limit_is_told_that_it_has_its_seat(tables, adas_last):
    with pytest.raises(RefusedError, match="ALREADY_SEATED"):
        await admission.join(tables, adas_last, ADA.player)


async def test_a_seat_erased_through_another_process_is_given_up_at_the_next_click(tables):
    table = await start_match(tables, ADA.user_id, BO.user_id, 3)
    await privacy.erase(Tables(tables.database, results), [Shard(2, 1)], BO.user_id)
    clicked = await playing.check_in(tables, ADA, table.id)
    assert [seat.left for seat in clicked.match.seats] == [False, True, False]
