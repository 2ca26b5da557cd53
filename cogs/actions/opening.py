"""Opening a table: `/golf start`, and Rematch."""

from bot.base.limits import Cost
from bot.tables import admission, lobby, playing
from bot.tables.admission import Wishes
from bot.tables.table import Status, Table
from cogs import ids
from cogs.actions.context import Context
from cogs.delivery.failures import DeliveryError, Failure
from cogs.language import language_for
from cogs.screens import notices
from cogs.screens.table import leaving, pings


async def start(context: Context, wishes: Wishes) -> None:
    if table := await admission.own_table(context.tables, context.caller):
        seat = table.seat_of(context.user_id)
        give_up = ids.GiveUp(table.id, *wishes)
        await context.reply.send(leaving.resume_question(table, seat, str(give_up), context.language))
    else:
        context.spend(Cost.HEAVY)
        table = await admission.open_lobby(context.tables, context.caller, wishes)
        if await present(context, table):
            await explain_clock(context, wishes, table)


async def open_lobby(context: Context) -> None:
    await start(context, Wishes())


async def explain_clock(context: Context, wishes: Wishes, table: Table) -> None:
    """If the one that was asked for cannot be kept here."""
    if wishes.clock and int(wishes.clock) != table.setup.clock:
        await context.reply.send(notices.clock_not_kept(context.language))


async def give_up(context: Context, table_id: int | str, *wishes: str) -> None:
    context.spend(Cost.HEAVY)
    old, new = await admission.give_up(context.tables, context.caller, int(table_id), Wishes(*wishes))
    await context.reply.update(leaving.left(old, context.language))
    if await present(context, new):
        await explain_clock(context, Wishes(*wishes), new)


async def resume(context: Context, table_id: int | str) -> None:
    context.spend(Cost.HEAVY, is_for_play=True)
    await present(context, await playing.resume(context.tables, context.caller, int(table_id)))


async def rematch(context: Context, table_id: int | str) -> None:
    context.spend(Cost.HEAVY)
    table, is_new = await admission.rematch(context.tables, context.caller, int(table_id))
    if not is_new:
        await context.reply.send(notices.joined_rematch(context.language))
        return
    context.registry.of(table).public.may_ping = False  # The invitation does, and only for the first rematch.
    if await present(context, table):
        await _invite(context, table)


async def _invite(context: Context, table: Table) -> None:
    if invited := await admission.to_invite(context.tables, table):
        invitation = pings.rematch_invitation(table, invited, language_for(table.locale))
        context.messages_of(table).announcer.adopt_invitation(await context.reply.send(invitation, private=False))


async def present(context: Context, table: Table) -> bool:
    """False if it was a lobby that nobody else could see, and has been cancelled for that."""
    messages = context.messages_of(table)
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
