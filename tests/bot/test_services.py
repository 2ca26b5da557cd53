"""The services, used as any front end would, with no Discord."""

import pytest

from bot.club.boards import By
from bot.refusals import Refusal, RefusedError
from bot.services import admission, boards, daily, history, moderation, playing, servers
from bot.services.admission import Wishes
from bot.services.caller import Caller
from bot.services.tables import Tables
from bot.tables import lobby
from bot.tables.table import Player
from bot.tables.venue import Shard, Venue
from bot.times import DAY
from engine.moves import DRAW, READY, Reason
from tests.support.tables import finish_match

HERE = Venue(club_id=1, channel_id=10)
ADA, BO = Caller(Player(1, "Ada"), HERE), Caller(Player(2, "Bo"), HERE)
MANAGER = Caller(Player(3, "Mo"), HERE, is_manager=True)


@pytest.fixture
def tables(database):
    return Tables(database)


@pytest.fixture
async def table(tables):
    opened = await admission.open_lobby(tables, ADA, Wishes(holes="1", variant="four"))
    await admission.join(tables, opened, BO.player)
    return await tables.change_for(ADA, opened.id, lambda newest: lobby.start(newest, ADA.user_id))


async def test_a_match_goes_from_a_lobby_to_the_boards_and_history(tables, table):
    await finish_match(tables, table)
    page = await boards.page(tables, BO, await boards.choose(tables, BO, By.WINS, None, None, None), 0)
    assert {line.name for line in page.lines} == {"Ada", "Bo"}
    [result] = (await history.listing(tables, BO, ADA.user_id, 0)).results
    assert await history.frames(tables, await history.past_match(tables, BO, result.match_id))


async def test_a_move_that_changes_nothing_says_why(tables, table):
    assert (await playing.move(tables, ADA, table.id, READY, "1.0")).miss is None
    assert (await playing.move(tables, ADA, table.id, DRAW, "1.0")).miss is Reason.OTHERS_STILL_OPENING
    assert (await playing.move(tables, BO, table.id, READY, "2.0")).miss is Refusal.STALE


async def test_no_table_can_be_reached_from_another_club(tables, table):
    outsider = MANAGER._replace(player=ADA.player, venue=Venue(club_id=2, channel_id=10))
    for service in (playing.check_in, playing.leave, history.past_match, admission.rematch, moderation.end_table):
        with pytest.raises(RefusedError, match="NO_SUCH_TABLE"):
            await service(tables, outsider, table.id)


async def test_deals_that_are_still_secret_cannot_be_read(tables, table):
    todays = await finish_match(tables, await daily.attempt(tables, ADA))
    for secret, why in [(table, "NOT_OVER"), (todays, "DAILY_SECRET")]:
        with pytest.raises(RefusedError, match=why):
            await history.record(tables, secret, ["Ada", "Bo"])


async def test_a_club_where_the_bot_never_was_is_kept_until_a_year_without_play(tables, table, monkeypatch):
    began = servers.now()
    for days, tables_left in [(364, 1), (366, 0)]:
        monkeypatch.setattr(servers, "now", lambda days=days: began + days * DAY)
        await servers.purge(tables.database, Shard(1, 0))
        assert len(await tables.database.fetch("SELECT id FROM matches")) == tables_left
