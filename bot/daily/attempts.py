"""A person's one attempt at a day's round."""

from bot.base.calendar import UTC
from bot.base.caller import Caller, Player
from bot.base.errors import Refusal, RefusedError
from bot.base.times import now
from bot.base.venue import Shard
from bot.daily import storage
from bot.db.database import Database, Session
from bot.rules.setup import Setup
from bot.servers import storage as guilds
from bot.tables.competition import attempt_id, shared_seed
from bot.tables.live import Tables
from bot.tables.mode import Mode
from bot.tables.play import LATE_CLOSING
from bot.tables.storage.shards import Outage
from bot.tables.table import Table
from engine.seats import Level

SETUP = Setup(holes=3)


async def todays_round(tables: Tables, guild_id: int, channel_id: int, player: Player) -> Table:
    """A person's one attempt: begun now, or as they left it."""
    assert player.user_id is not None
    calendar = await guilds.calendar(tables.database, guild_id)
    day = calendar.today()
    secret = await storage.secret(tables.database, guild_id, day)
    table_id = attempt_id(secret, player.user_id)
    seed = shared_seed(secret)
    players = (player, Player(level=Level.PRO))
    table = Table(guild_id, channel_id, SETUP, players, Mode.DAILY, day=day, id=table_id, seed=seed, calendar=calendar)
    return await tables.create_once(table.dealt())


async def attempt(tables: Tables, caller: Caller) -> Table:
    """The caller's round for today or, just after midnight, yesterday's if that is still in play."""
    for table in await tables.get_all(await storage.open_daily(tables.database, caller.guild_id, caller.user_id)):
        if not table.competition.is_over:
            return table
    table = await todays_round(tables, *caller.venue, caller.player)
    if table.find_seat(caller.user_id) is None:
        raise RefusedError(Refusal.DAILY_PLAYED)  # They have erased their data since.
    return table


async def streak(database: Database, table: Table) -> int:
    """The present streak of this round's player."""
    return (await storage.daily_streak(database, table.guild_id, table.host.user_id or 0)).current


async def forget_past_deals(database: Database, shard: Shard) -> None:
    await storage.delete_before(database, shard, UTC.today() + 1)


async def note_outage(session: Session, outage: Outage) -> None:
    """Record a long outage, so that it ends nobody's streak."""
    if (length := outage.length_for(outage.shard.any_id)) >= LATE_CLOSING:
        await storage.add_outage(session, now() - length, now())
