"""`/golf privacy`, and its buttons."""

from bot.base.limits import Cost
from bot.clubhouse import champion
from bot.privacy import service as privacy
from cogs.clubhouse.herald import Herald
from cogs.kit import ids
from cogs.kit.buttons import on
from cogs.kit.context import Context
from cogs.privacy.screens import erase_question, erased, export_screen, notice_screen
from cogs.tables.registry import messages_of, registry_of
from cogs.tournaments.registry import tournaments_of


async def notice(context: Context) -> None:
    application = context.bot.application
    await context.reply.send(notice_screen(application.privacy_policy_url if application else None, context.language))


@on(ids.EXPORT)
async def export(context: Context) -> None:
    context.spend(Cost.HEAVY)
    most_bytes = context.reply.interaction.filesize_limit
    async with privacy.one_download(context.tables, context.user_id, most_bytes) as file:
        await context.reply.send(export_screen(file.data, file.is_compressed, context.language))


@on(ids.ASK_TO_ERASE)
async def ask_to_erase(context: Context) -> None:
    is_champion = await champion.holds_a_role(context.database, context.user_id)
    await context.reply.update(erase_question(is_champion, context.language))


@on(ids.ERASE)
async def erase(context: Context) -> None:
    context.spend(Cost.HEAVY)
    bot = context.bot
    roles_are_gone = await champion.give_back(context.database, context.user_id, Herald(bot))
    left = await privacy.erase(bot.tables, bot.own_shards, context.user_id)
    await privacy.refresh_memory(bot.people, bot.tournaments, registry_of(bot), tournaments_of(bot))
    for table in left:
        messages_of(context, table).refresh()
    await context.reply.update(erased(context.language, keeps_a_role=not roles_are_gone))
