"""`/golf-admin status`."""

from bot.base.limits import Cost
from bot.status import service as status
from cogs.actions.context import Context
from cogs.actions.server_checks import problems
from cogs.screens.managing.status import status_screen


async def show(context: Context) -> None:
    context.spend(Cost.HEAVY)
    bot = context.bot
    server = await status.of_server(context.tables, context.caller)
    whole = None
    if bot.is_owned_by(context.user_id):
        whole = await status.of_bot(context.tables, bot.vitals, len(bot.guilds))
    await context.reply.send(status_screen(server, await problems(context), whole, context.language))
