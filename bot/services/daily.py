"""The daily round: three holes against Pro, dealt alike for everyone on a server."""

import hmac

from bot.refusals import Refusal, RefusedError
from bot.services.caller import Caller
from bot.services.tables import Tables
from bot.storage import daily, matches, stats
from bot.tables import lobby
from bot.tables.mode import Mode
from bot.tables.setup import Setup
from bot.tables.table import ID_BITS, Player, Table
from bot.times import today
from engine.seats import Level

SETUP = Setup(holes=3)


async def todays_round(tables: Tables, guild_id: int, channel_id: int, player: Player) -> Table:
    """A person's one attempt: begun now, or as they left it."""
    assert player.user_id is not None
    day = today()
    secret = await daily.secret(tables.database, guild_id, day)
    # The id follows from the person, so not even erasing their data gives them a second attempt.
    # The secret is deleted when the day is over, and the link goes with it.
    table_id = int.from_bytes(hmac.digest(secret, b"%d" % player.user_id, "sha256")) % 2**ID_BITS
    seed = hmac.digest(secret, b"seed", "sha256")
    players = (player, Player(level=Level.PRO))
    table = Table(guild_id, channel_id, SETUP, players, Mode.DAILY, day=day, id=table_id, seed=seed)
    try:
        return await tables.create(lobby.start(table, player.user_id))
    except RefusedError as refusal:
        if refusal.why is not Refusal.ALREADY_SEATED:
            raise
    return await tables.get(table_id)


async def attempt(tables: Tables, caller: Caller) -> Table:
    """Just after midnight, yesterday's round comes first if it is still in play."""
    for table in await tables.get_all(await matches.open_daily(tables.database, caller.club_id, caller.user_id)):
        if not table.is_round_over:
            return table
    table = await todays_round(tables, *caller.venue, caller.player)
    if table.find_seat(caller.user_id) is None:
        raise RefusedError(Refusal.DAILY_PLAYED)  # They have erased their data since.
    return table


async def streak(tables: Tables, caller: Caller) -> int:
    return (await stats.daily_streak(tables.database, caller.club_id, caller.user_id)).current
