"""Challenging one person."""

import discord

from bot.base.errors import Refusal, RefusedError
from bot.base.limits import Cost
from bot.tables import challenges
from bot.tables.admission import Wishes
from cogs.actions.context import Context
from cogs.actions.opening import explain_clock, present
from cogs.screens import notices


async def make(context: Context, opponent: discord.abc.User, wishes: Wishes) -> None:
    context.spend(Cost.HEAVY)
    if opponent.bot:
        raise RefusedError(Refusal.BOT_CHALLENGE)
    if context.reply.interaction.context.dm_channel and opponent.id != context.user_id:
        raise RefusedError(Refusal.NOBODY_TO_CHALLENGE)  # That is the bot's own DM.
    table, may_ping = await challenges.make(context.tables, context.caller, opponent.id, wishes)
    context.registry.of(table).public.may_ping = may_ping
    await present(context, table)
    await explain_clock(context, wishes, table)
    if not may_ping:
        await context.reply.send(notices.not_pinged(context.language))
