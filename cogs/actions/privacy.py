"""A person's own data."""

import gzip

from bot.clubhouse import champion
from bot.limits import Cost
from bot.privacy import service as privacy
from bot.tasks import in_background
from bot.tournaments import entering
from cogs.actions.context import Context
from cogs.messages.herald import Herald
from cogs.screens.personal.privacy import erase_question, erased, export_screen, notice_screen


async def notice(context: Context) -> None:
    await context.reply.send(notice_screen(context.language))


async def export(context: Context) -> None:
    context.spend(Cost.HEAVY)
    data = await privacy.export(context.tables, context.user_id)
    too_large = len(data) > context.reply.interaction.filesize_limit
    file = await in_background(lambda: gzip.compress(data)) if too_large else data
    await context.reply.send(export_screen(file, too_large, context.language))


async def ask_to_erase(context: Context) -> None:
    await context.reply.update(erase_question(context.language))


async def erase(context: Context) -> None:
    context.spend(Cost.HEAVY)
    await champion.give_back(context.tables, context.user_id, Herald(context.bot))
    for table in await privacy.erase(context.tables, context.bot.own_shards, context.user_id):
        context.registry.show(table)
    await entering.note_erasure(context.bot.tournaments, context.bot.own_shards, context.user_id)
    context.bot.people.forget()
    await context.reply.update(erased(context.language))
