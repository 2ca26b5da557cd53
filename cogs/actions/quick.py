"""`/golf play`, and the buttons that do the same."""

from bot.base.limits import Cost
from bot.tables import quick
from bot.tables.admission import Wishes
from cogs.actions.context import Context
from cogs.screens import notices
from cogs.screens.table import leaving
from cogs.screens.words.text import sentences


async def deal(context: Context, wishes: Wishes) -> None:
    context.spend(Cost.HEAVY)
    await open_grid(context, await quick.deal(context.tables, context.caller, wishes))


async def play(context: Context) -> None:
    await deal(context, Wishes())


async def again(context: Context, table_id: int) -> None:
    """In a new message, so that the final scores stay, to be shared or reviewed."""
    context.spend(Cost.HEAVY)
    await open_grid(context, await quick.again(context.tables, context.caller, table_id))


async def guide(context: Context) -> None:
    context.spend(Cost.HEAVY)
    await open_grid(context, await quick.guided(context.tables, context.caller))


async def ask_to_skip(context: Context, table_id: int) -> None:
    context.registry.of(await context.table(table_id)).let_go_of_grids()
    await context.reply.update(leaving.skip_question(table_id, context.language))


async def skip_practice(context: Context, table_id: int) -> None:
    """The match takes the practice's place in the same message."""
    context.spend(Cost.HEAVY)
    context.registry.of(await context.table(table_id)).let_go_of_grids()
    table, _ = await quick.again(context.tables, context.caller, table_id)
    await context.messages_of(table).show_grid(context.reply, table.seat_of(context.user_id))


async def open_grid(context: Context, dealt: quick.Dealt, greeting: str = "") -> None:
    messages = context.messages_of(dealt.table)
    seat = dealt.table.seat_of(context.user_id)
    if not dealt.is_new:
        messages.tell(seat, notices.resumed(context.language))
    elif await quick.is_first_at_stake(context.tables, context.caller, dealt):
        messages.tell(seat, sentences(greeting, notices.at_stake(context.language)))
    elif greeting:
        messages.tell(seat, greeting)
    await messages.open_grid(context.reply, seat)
