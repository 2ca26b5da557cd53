"""A result belongs to the period that its time falls in, by the server's one calendar, whenever upkeep runs."""

from bot.base.calendar import first_of_month
from bot.base.times import HOUR, MINUTE, now
from bot.servers import storage as guilds
from tests.support.club import text
from tests.support.days import play_round


async def near_the_months_end(club, seconds, change):
    club.stop_upkeep()
    guild = await guilds.change(club.bot.database, club.id, change)
    await club.wait(guild.calendar.begins_at(first_of_month(guild.calendar.today(), 1)) + seconds - now())


async def board(club, **options):
    return text(await club.slash(club.cy, "golf leaderboard", **options))


async def test_this_month_is_the_servers_own_for_every_board(club):
    await near_the_months_end(club, -10 * HOUR, lambda guild: guild._replace(calendar=guild.calendar.with_offset(-8)))
    await club.play_match(variant="four")
    await club.wait(9 * HOUR)
    assert "Ada" in await board(club, by="wins", period="month")
    await club.wait(2 * HOUR)
    assert "Ada" not in await board(club, by="wins", period="month")


async def test_a_new_seasons_first_minutes_are_its_own(club, address):
    await near_the_months_end(club, -10 * MINUTE, lambda guild: guild.with_season_months(1))
    await club.slash(club.bo, "golf daily")
    await club.wait(20 * MINUTE)
    await play_round(club, club.ada)
    await club.play_out()
    old, new = [await board(club, by="daily", season=season) for season in (1, 2)]
    assert "Bo" in old
    assert "Ada" not in old
    assert "Ada" in new
    assert "Bo" not in new
