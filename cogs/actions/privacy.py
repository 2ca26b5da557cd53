"""A person's own data."""

import gzip
import json

from bot.club import erasure
from bot.limits import Cost
from bot.storage import privacy
from bot.tasks import for_study
from cogs.context import Context
from cogs.screens.privacy import ERASE_QUESTION, ERASED, NOTICE, export_screen


async def notice(context: Context) -> None:
    await context.reply.send(NOTICE)


async def export(context: Context) -> None:
    context.spend(Cost.HEAVY)
    rows = await privacy.export(context.bot.database, context.user_id)
    data = await for_study(
        lambda: json.dumps({"format": "golf-personal-data", "version": 1, **rows}, indent=1).encode()
    )
    too_large = len(data) > context.reply.interaction.filesize_limit
    await context.reply.send(
        export_screen(await for_study(lambda: gzip.compress(data)) if too_large else data, too_large)
    )


async def ask_to_erase(context: Context) -> None:
    await context.reply.update(ERASE_QUESTION)


async def erase(context: Context) -> None:
    context.spend(Cost.HEAVY)
    for table in await erasure.erase(context.bot.tables, context.bot.own_shards, context.user_id):
        context.stages.show(table)
    await context.reply.update(ERASED)
