"""A person's own data."""

from bot.base.limits import Cost
from bot.clubhouse import champion
from bot.privacy import service as privacy
from cogs.actions.context import Context
from cogs.screens.personal.privacy import erase_question, erased, export_screen, notice_screen


async def notice(context: Context) -> None:
    application = context.bot.application
    await context.reply.send(notice_screen(application.privacy_policy_url if application else None, context.language))


async def export(context: Context) -> None:
    context.spend(Cost.HEAVY)
    most_bytes = context.reply.interaction.filesize_limit
    async with privacy.one_download(context.tables, context.user_id, most_bytes) as file:
        await context.reply.send(export_screen(file.data, file.is_compressed, context.language))


async def ask_to_erase(context: Context) -> None:
    await context.reply.update(erase_question(context.language))


async def erase(context: Context) -> None:
    context.spend(Cost.HEAVY)
    roles_are_gone = await champion.give_back(context.tables, context.user_id, context.herald)
    bot = context.bot
    left = await privacy.erase(bot.tables, bot.own_shards, context.user_id)
    await privacy.refresh_memory(bot.people, bot.tournaments, context.registry)
    for table in left:
        context.registry.show(table)
    await context.reply.update(erased(context.language, keeps_a_role=not roles_are_gone))
