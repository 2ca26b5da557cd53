"""`/golf play`, and the buttons that do the same."""

from bot.base.limits import Cost
from bot.tables import playing, quick
from bot.tables.admission import Wishes
from cogs.kit import ids
from cogs.kit.buttons import on
from cogs.kit.context import Context
from cogs.kit.words.text import sentences
from cogs.tables.handlers.opening import with_code
from cogs.tables.registry import messages_of, registry_of
from cogs.tables.screens import leaving


async def deal(context: Context, wishes: Wishes) -> None:
    context.spend(Cost.HEAVY)
    await open_grid(context, await quick.deal(context.tables, context.caller, await with_code(context, wishes)))


@on(ids.PLAY)
async def play(context: Context, variant: str | None) -> None:
    await deal(context, Wishes(variant=variant or ""))


@on(ids.PLAY_AGAIN)
async def again(context: Context, table_id: int) -> None:
    """Deal another match in a new message, so that the final scores stay, to be shared or reviewed."""
    context.spend(Cost.HEAVY)
    await open_grid(context, await quick.again(context.tables, context.caller, table_id))


@on(ids.GUIDE)
async def guide(context: Context, variant: str | None) -> None:
    context.spend(Cost.HEAVY)
    await open_grid(context, await quick.guided(context.tables, context.caller, variant or "six"))


@on(ids.SKIP_PRACTICE)
async def ask_to_skip(context: Context, table_id: int) -> None:
    registry_of(context.bot).of(await context.table(table_id)).let_go_of_grids()
    await context.reply.update(leaving.skip_question(table_id, context.language))


@on(ids.END_PRACTICE)
async def skip_practice(context: Context, table_id: int) -> None:
    """End a guided practice, and deal a real match in the same message."""
    context.spend(Cost.HEAVY)
    registry_of(context.bot).of(await context.table(table_id)).let_go_of_grids()
    table, _ = await quick.again(context.tables, context.caller, table_id)
    await messages_of(context, table).show_grid(context.reply, table.seat_of(context.user_id))


async def open_grid(context: Context, dealt: quick.Dealt, greeting: str = "") -> None:
    messages = messages_of(context, dealt.table)
    seat = dealt.table.seat_of(context.user_id)
    if not dealt.is_new:
        messages.tell(seat, context.language.say("Resumed. `/golf leave` ends it."))
    elif await quick.is_first_at_stake(context.database, context.caller, dealt):
        at_stake = context.language.say("This match is rated. Leaving it, or a week without a move, is a loss.")
        messages.tell(seat, sentences(greeting, at_stake))
    elif greeting:
        messages.tell(seat, greeting)
    await messages.open_grid(context.reply, seat)


@on(ids.SHARE)
async def share(context: Context, table_id: int) -> None:
    context.spend(Cost.HEAVY)
    async with playing.sharing(context.tables, context.caller, table_id) as table:
        competition = registry_of(context.bot).competitions[table.mode]
        await context.reply.send(await competition.to_share(table, await context.public_language()), private=False)
