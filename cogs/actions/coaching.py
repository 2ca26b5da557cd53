"""Puzzles, mistakes that are tried again, and the tour."""

from bot.base.errors import Refusal, RefusedError
from bot.base.limits import Cost
from bot.coaching import reviewing, solving, touring
from cogs.actions import quick
from cogs.actions.context import Context
from cogs.screen import Screen
from cogs.screens.coaching.puzzle import puzzle_screen, retry_screen
from cogs.screens.coaching.tour import greeting, tour_screen
from engine.moves import Move
from engine.seats import Cpu, cpu_named


async def open_puzzle(context: Context) -> None:
    await context.reply.send(await _puzzle(context))


async def next_puzzle(context: Context) -> None:
    await context.reply.update(await _puzzle(context))


async def answer(context: Context, puzzle_id: int, tries: int, move: Move) -> None:
    context.spend(Cost.PAGE)
    posed, mark = await solving.answer(context.tables, context.user_id, puzzle_id, tries, move)
    await context.reply.update(puzzle_screen(posed, context.caller.player, mark, context.language))


async def try_again(context: Context, table_id: int, page: int) -> None:
    context.spend(Cost.PUZZLE)
    table, review = await reviewing.review(context.tables, context.caller, table_id)
    view = solving.mistake_to_retry(review, page)
    await context.reply.update(retry_screen(table, page, view, None, context.language))


async def retry_move(context: Context, table_id: int, page: int, move: Move) -> None:
    context.spend(Cost.PUZZLE)
    table, review = await reviewing.review(context.tables, context.caller, table_id)
    mark = await solving.retry(review, page, move)
    has_next = page + 1 < len(review.costliest)
    await context.reply.update(retry_screen(table, page, mark.view, mark, context.language, has_next=has_next))


async def open_tour(context: Context, opponent: str | None = None) -> None:
    await context.reply.send(await _tour(context, opponent))


async def choose_opponent(context: Context) -> None:
    await context.reply.update(await _tour(context, context.values[0]))


async def play_on_tour(context: Context, opponent: str) -> None:
    context.spend(Cost.HEAVY)
    cpu = _cpu(opponent)
    dealt = await touring.deal(context.tables, context.caller, cpu)
    await quick.open_grid(context, dealt, greeting(cpu, context.language))


async def _puzzle(context: Context) -> Screen:
    context.spend(Cost.PUZZLE)
    posed = await solving.pose(context.tables, context.user_id)
    return puzzle_screen(posed, context.caller.player, None, context.language)


async def _tour(context: Context, opponent: str | None) -> Screen:
    context.spend(Cost.PAGE)
    rungs = await touring.ladder(context.tables, context.user_id)
    return tour_screen(rungs, _cpu(opponent) if opponent else None, context.language)


def _cpu(name: str) -> Cpu:
    try:
        return cpu_named(name)
    except ValueError:
        raise RefusedError(Refusal.UNKNOWN_BUTTON) from None
