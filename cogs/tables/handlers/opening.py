"""Opening a table: `/golf start`, a challenge, and Rematch."""

import discord

from bot.base.errors import Refusal, RefusedError
from bot.base.limits import Cost
from bot.tables import admission, challenges, lobby, playing
from bot.tables.admission import Wishes
from bot.tables.table import Status, Table
from cogs.kit import ids, notices
from cogs.kit.buttons import on
from cogs.kit.context import Context
from cogs.kit.delivery.failures import DeliveryError, Failure
from cogs.kit.language import language_for
from cogs.kit.screen import Screen
from cogs.rules.option import code_for
from cogs.tables.registry import messages_of, registry_of
from cogs.tables.screens import leaving, pings
from engine.codes import parse_code


async def start(context: Context, wishes: Wishes) -> None:
    wishes = await with_code(context, wishes)
    if table := await admission.own_table(context.tables, context.caller):
        seat = table.seat_of(context.user_id)
        await context.reply.send(leaving.resume_question(table, seat, wishes, context.language))
    else:
        context.spend(Cost.HEAVY)
        table = await admission.open_lobby(context.tables, context.caller, wishes)
        if await present(context, table):
            await explain_clock(context, wishes, table)


async def with_code(context: Context, wishes: Wishes) -> Wishes:
    """The wishes with a whole code, checked, in place of whatever was typed as their rules."""
    if not wishes.rules:
        return wishes
    return wishes._replace(rules=parse_code(await code_for(context, wishes.rules), wishes.variant).code)


@on(ids.OPEN_LOBBY)
async def open_lobby(context: Context, variant: str | None) -> None:
    await start(context, Wishes(rules=variant or ""))


async def explain_clock(context: Context, wishes: Wishes, table: Table) -> None:
    """Tell the user if the clock that they asked for cannot be kept here."""
    if wishes.clock and int(wishes.clock) != table.setup.clock:
        text = context.language.say(
            "This table has no clock. I'm not a member here, so I can't show a turn that ends "
            "more than 15 minutes after a click. I can keep 20 or 90 seconds."
        )
        await context.reply.send(Screen(text))


@on(ids.GIVE_UP)
async def give_up(context: Context, table_id: int, *options: str) -> None:
    context.spend(Cost.HEAVY)
    question = context.reply.interaction.message
    wishes = Wishes(*options)._replace(rules=leaving.code_in(question.content if question else ""))
    old, new = await admission.give_up(context.tables, context.caller, table_id, wishes)
    messages_of(context, old)  # Where the bot is no member, only this click can tell the others.
    await context.reply.update(leaving.left(old, context.language))
    if await present(context, new):
        await explain_clock(context, wishes, new)


@on(ids.RESUME)
async def resume(context: Context, table_id: int) -> None:
    context.spend(Cost.HEAVY, is_for_play=True)
    await present(context, await playing.resume(context.tables, context.caller, table_id))


@on(ids.REMATCH)
async def rematch(context: Context, table_id: int) -> None:
    context.spend(Cost.HEAVY)
    table, is_new = await admission.rematch(context.tables, context.caller, table_id)
    if not is_new:
        await context.reply.send(Screen(context.language.say("A rematch was already open, so you joined it.")))
        return
    registry_of(context.bot).of(table).public.may_ping = False  # The invitation does, and only for the first rematch.
    if await present(context, table):
        await _invite(context, table)


async def present(context: Context, table: Table) -> bool:
    """Post a table, and open the user's grid if it has started. False if a lobby was cancelled as Discord hid it."""
    messages = messages_of(context, table)
    try:
        await messages.public.bring_down(context.reply)
    except DeliveryError as error:
        if error.failure is not Failure.MADE_PRIVATE:
            raise
        if table.status is Status.LOBBY and not table.posts.message_id:
            await context.change(table.id, lambda newest: lobby.cancel(newest, context.user_id))
            await context.reply.send(notices.lobby_made_private(context.language))
            return False
        if not table.started:
            raise
    if table.started:
        await messages.open_grid(context.reply, table.seat_of(context.user_id))
    return True


async def challenge(context: Context, opponent: discord.abc.User, wishes: Wishes) -> None:
    context.spend(Cost.HEAVY)
    _check_reachable(context, opponent)
    wishes = await with_code(context, wishes)
    table, may_ping = await challenges.make(context.tables, context.caller, opponent.id, wishes)
    registry_of(context.bot).of(table).public.may_ping = may_ping
    await present(context, table)
    await explain_clock(context, wishes, table)
    if not may_ping:
        text = context.language.say("I didn't ping them this time, so as not to pester them.")
        await context.reply.send(Screen(text))


async def _invite(context: Context, table: Table) -> None:
    if invited := await admission.to_invite(context.database, table):
        invitation = pings.rematch_invitation(table, invited, language_for(table.locale))
        messages_of(context, table).announcer.adopt_invitation(await context.reply.send(invitation, private=False))


def _check_reachable(context: Context, opponent: discord.abc.User) -> None:
    interaction = context.reply.interaction
    if opponent.bot:
        raise RefusedError(Refusal.BOT_CHALLENGE)
    if interaction.context.dm_channel and opponent.id != context.user_id:
        raise RefusedError(Refusal.NOBODY_TO_CHALLENGE)  # That is the bot's own DM.
    if not context.caller.install.has_bot:
        return  # Elsewhere, the docs do not say what a command is told of a server's members.
    if not isinstance(opponent, discord.Member):
        raise RefusedError(Refusal.NOT_IN_THE_SERVER)
    allowed = opponent.resolved_permissions
    if allowed is not None and not allowed.view_channel:
        raise RefusedError(Refusal.CANNOT_SEE_THE_CHANNEL)
