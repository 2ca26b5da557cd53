"""Asking for a seat in a table's next match."""

from bot.base.limits import Cost
from bot.tables import admission, line
from cogs.kit import ids
from cogs.kit.buttons import on
from cogs.kit.context import Context
from cogs.kit.screen import Screen
from cogs.tables.registry import claim
from cogs.tables.screens.line import line_screen


@on(ids.DEAL_ME_IN)
async def deal_me_in(context: Context, table_id: int) -> None:
    context.spend(Cost.HEAVY)
    await admission.check_own_limit(context.database, context.caller.player)
    async with claim(context, table_id) as messages:
        table = await context.change(table_id, lambda newest: line.join(newest, context.caller.player))
        if not context.reply.clicked_private:
            await messages.answer_table(context.reply)
        await context.reply.show(line_screen(table, context.user_id, context.language))


@on(ids.LEAVE_LINE)
async def withdraw(context: Context, table_id: int) -> None:
    """Leave the line or, if its lobby has opened since, the seat there."""
    async with claim(context, table_id):
        await context.change(table_id, lambda newest: line.leave(newest, context.user_id))
        await admission.leave_rematch(context.tables, context.caller, table_id)
        await context.reply.update(Screen(context.language.say("You're no longer in line.")))
