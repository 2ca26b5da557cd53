from bot.base.caller import Caller, Player
from bot.base.venue import Venue
from bot.boards.storage import results
from bot.tables import challenges, playing
from bot.tables.admission import Wishes
from bot.tables.live import Tables

HERE = Venue(guild_id=1, channel_id=10)
ADA = Caller(Player(1, "Ada"), HERE)
BO = Caller(Player(2, "Bo"), HERE)


async def test_a_challenge_that_was_accepted_can_be_repeated_at_once_and_pings_again(database):
    tables = Tables(database, results)
    first, _ = await challenges.make(tables, ADA, BO.user_id, Wishes())
    await challenges.accept(tables, BO, first.id)
    await playing.leave(tables, ADA, first.id)
    _, pings = await challenges.make(tables, ADA, BO.user_id, Wishes())
    assert pings
