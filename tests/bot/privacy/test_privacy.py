"""A person's download, and an erasure that comes in the middle of other work."""

import asyncio
import gzip
import json

import pytest

from bot.account.people import People
from bot.base.caller import Caller, Player
from bot.base.errors import RefusedError
from bot.base.tasks import Tasks
from bot.base.venue import Venue
from bot.boards.storage import results
from bot.privacy import download, storage
from bot.privacy import service as privacy
from bot.rules.setup import Setup
from bot.tables import challenges
from bot.tables.admission import Wishes
from bot.tables.live import Tables
from bot.tables.storage import matches
from bot.tables.table import Table
from bot.tables.timers import TableTimers
from bot.tournaments import entering, organising
from bot.tournaments.director import Director
from bot.tournaments.live import Tournaments
from bot.tournaments.plans import Options
from cogs.tables.registry import TableRegistry
from cogs.tournaments.registry import TournamentRegistry
from engine.rules import Rules
from tests.support.tables import play_match, start_match

HERE = Venue(guild_id=1, channel_id=10)
ADA = Caller(Player(1, "Ада"), HERE)
BO = Caller(Player(2, "Bo"), HERE)
ONE_HOLE = Setup(Rules.of("four"), holes=1)
PLENTY = 10**6

on_sqlite_alone = pytest.mark.parametrize("address", ["sqlite"], indirect=True)


@pytest.fixture
def tables(database):
    return Tables(database, results)


async def data_of(tables, caller):
    return json.loads((await download.make(tables.database, caller.user_id, PLENTY)).data)


@on_sqlite_alone
async def test_a_challenge_is_in_the_downloads_of_both_people_with_its_time_written_out(tables, time_travel):
    time_travel(1_800_000_000)
    table, _ = await challenges.make(tables, ADA, BO.user_id, Wishes())
    challenge = {"user_id": 2, "challenger_id": 1, "made_at": 1_800_000_000, "made_at_text": "2027-01-15 08:00:00 UTC"}
    adas = await data_of(tables, ADA)
    bos = await data_of(tables, BO)
    assert adas["challenges_sent"] == bos["challenges"] == [challenge]
    assert adas["challenges"] == bos["challenges_sent"] == []
    assert [row["match_id"] for row in bos["challenged_to"]] == [table.id]


async def test_batches_lose_no_match_and_each_seat_has_its_own_moves_in_order(tables, monkeypatch):
    monkeypatch.setattr(storage, "MATCHES_AT_ONCE", 2)
    played = [await play_match(tables, *users, setup=ONE_HOLE) for users in [(1, 2), (2, 1), (2, 3, 1)]]
    data = await data_of(tables, ADA)
    assert [result["match_id"] for result in data["results"]] == [table.id for table in played]
    moves = {seat["match_id"]: seat["moves"] for seat in data["seats"]}
    for table in played:
        entries = await matches.entries(tables.database, table.id)
        assert moves[table.id] == [str(entry.act) for entry in entries if entry.seat == table.seat_of(1)]


@on_sqlite_alone
async def test_a_name_in_any_alphabet_can_be_read_and_a_large_file_is_compressed(tables):
    await tables.create(Table(*HERE, ONE_HOLE, (ADA.player,)))
    plain = await download.make(tables.database, ADA.user_id, PLENTY)
    packed = await download.make(tables.database, ADA.user_id, len(plain.data) - 1)
    assert "Ада" in plain.data.decode()
    assert not plain.is_compressed
    assert packed.is_compressed
    assert gzip.decompress(packed.data) == plain.data


async def test_one_id_is_not_taken_for_a_part_of_another_among_those_removed_from_a_lobby(tables):
    lobby = await tables.create(Table(*HERE, ONE_HOLE, (BO.player,), barred=(11, 1, 21)))
    await storage.erase(tables.database, 1)
    assert (await matches.load(tables.database, lobby.id, results)).barred == (11, 21)
    assert (await data_of(tables, ADA))["removed_from"] == []


async def test_the_challenges_of_erased_people_still_count_one_each(tables):
    for challenger in (ADA, Caller(Player(3, "Cy"), HERE)):
        await challenges.make(tables, challenger, BO.user_id, Wishes())
        await storage.erase(tables.database, challenger.user_id)
    assert [row["challenger_id"] < 0 for row in (await data_of(tables, BO))["challenges"]] == [True, True]


@on_sqlite_alone
async def test_a_person_has_one_download_at_a_time(tables):
    async with privacy.one_download(tables, ADA.user_id, PLENTY), privacy.one_download(tables, BO.user_id, PLENTY):
        with pytest.raises(RefusedError, match="TOO_FAST"):
            async with privacy.one_download(tables, ADA.user_id, PLENTY):
                pass


@on_sqlite_alone
async def test_an_erasure_waits_until_a_download_has_been_sent(tables):
    async with privacy.one_download(tables, ADA.user_id, PLENTY):
        erasure = asyncio.create_task(privacy.erase(tables, [], ADA.user_id))
        await privacy.erase(tables, [], BO.user_id)  # Time enough for hers, had it not waited.
        await privacy.erase(tables, [], BO.user_id)
        assert not erasure.done()
    await erasure


async def test_a_table_that_was_being_loaded_during_an_erasure_is_not_kept(tables, monkeypatch):
    table = await start_match(Tables(tables.database, results), ADA.user_id, BO.user_id)
    loaded = asyncio.get_running_loop().create_future()
    monkeypatch.setattr(matches, "load", lambda *_: loaded)
    loading = asyncio.create_task(tables.get(table.id))
    await storage.erase(tables.database, BO.user_id)
    asyncio.get_running_loop().call_soon(loaded.set_result, table)
    await privacy.refresh_memory(
        People(tables.database), Tournaments(tables), TableRegistry(None), TournamentRegistry(None)
    )
    await loading
    assert tables.in_memory(table.id) is None


async def test_a_match_that_is_dealt_from_a_stale_tournament_does_not_store_an_erased_name_again(tables):
    tournaments = Tournaments(tables)
    night = await organising.announce(tournaments, ADA, Options())
    for caller in (ADA, BO):
        await entering.join(tournaments, caller, night.id)
    night = await organising.start(tournaments, ADA, night.id)
    await storage.erase(tables.database, BO.user_id)
    director = Director(tournaments, TableTimers(tables, Tasks(), pace=0), Tasks())
    table = await director.match_of(night, night.bookings[0])
    assert table.people == [ADA.player]
