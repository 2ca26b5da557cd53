"""`/golf daily`, and what the daily round adds to a match."""

from bot.base.limits import Cost
from bot.daily import attempts, standing
from bot.pings import service as pings
from bot.pings.lists import Topic
from bot.tables.table import Table
from cogs.daily.screens import round_over, shared_round
from cogs.kit import ids
from cogs.kit.buttons import on
from cogs.kit.context import Context
from cogs.kit.language import Language
from cogs.kit.screen import Screen
from cogs.pings.handlers import has_clubhouse
from cogs.tables.competition import AddToGrid, Competition
from cogs.tables.registry import messages_of


@on(ids.DAILY)
async def daily_round(context: Context) -> None:
    context.spend(Cost.HEAVY)
    table = await attempts.attempt(context.tables, context.caller)
    await messages_of(context, table).open_grid(context.reply, table.seat_of(context.user_id))


class DailyRound(Competition):
    async def look_up(self, table: Table) -> AddToGrid | None:
        if table.is_open:
            return None
        has_asked = await pings.has_asked(self.bot.database, table.guild_id, table.host.user_id or 0, Topic.REMINDERS)
        offers_reminders = not has_asked and await has_clubhouse(self.bot, table.guild_id)
        own = await standing.after(self.bot.database, table)
        return lambda grid, newest, seat, language: round_over(grid, newest, own, offers_reminders, language)

    async def to_share(self, table: Table, language: Language) -> Screen:
        return shared_round(table, await attempts.streak(self.bot.database, table), language)
