"""What the end of a match shows besides the match, which has to be looked up."""

from bot.client import GolfBot
from bot.daily import standing
from bot.pings import service as calls
from bot.pings.lists import Topic
from bot.tables.table import Table
from cogs.messages.herald import Herald
from cogs.screens.daily.round import DayEnding


async def day_ending(bot: GolfBot, table: Table) -> DayEnding:
    has_asked = await calls.has_asked(bot.tables, table.guild_id, table.host.user_id or 0, Topic.REMINDERS)
    offers_reminders = not has_asked and await Herald(bot).can_post(table.guild_id)
    return DayEnding(await standing.after(bot.tables, table), offers_reminders)
