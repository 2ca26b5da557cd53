"""Reviews, puzzles, mistakes that are tried again, and the tour."""

from discord import ButtonStyle

from bot.base.errors import Refusal, RefusedError
from bot.base.limits import Cost
from bot.coaching import reviewing, solving, tour, touring
from bot.tables import play
from bot.tables.table import Table
from cogs.coaching.screens.puzzle import puzzle_screen, retry_screen
from cogs.coaching.screens.review import overview_screen, review_screen
from cogs.coaching.screens.tour import greeting, other_match_question, tour_screen, with_next_step
from cogs.kit import ids
from cogs.kit.buttons import on
from cogs.kit.context import Context
from cogs.kit.refusals import refusal
from cogs.kit.screen import Button, Screen
from cogs.tables.competition import AddToGrid, Competition
from cogs.tables.handlers import quick
from cogs.tables.screens.leaving import left
from engine.moves import Move
from engine.seats import Cpu, cpu_named


class Tour(Competition):
    async def look_up(self, table: Table) -> AddToGrid | None:
        return None if table.is_open else with_next_step


@on(ids.REVIEW)
async def start_review(context: Context, table_id: int) -> None:
    try:
        await context.reply.send(await _overview(context, table_id))
    except RefusedError as refused:
        if refused.why is not Refusal.NOT_YOUR_MATCH:
            raise
        replay = Button(context.language.say("Replay"), ids.REPLAY(table_id), ButtonStyle.primary)
        await context.reply.send(Screen(refusal(refused.why, context.language), rows=((replay,),)))


@on(ids.OVERVIEW)
async def back_to_overview(context: Context, table_id: int) -> None:
    await context.reply.update(await _overview(context, table_id))


@on(ids.MISTAKE)
async def step_review(context: Context, table_id: int, page: int) -> None:
    context.spend(Cost.PUZZLE)
    table, review = await reviewing.review(context.tables, context.caller, table_id)
    await context.reply.update(review_screen(table, review, page, context.language))


@on(ids.OPEN_PUZZLE)
async def open_puzzle(context: Context) -> None:
    await context.reply.send(await _puzzle(context))


@on(ids.NEXT_PUZZLE)
async def next_puzzle(context: Context) -> None:
    await context.reply.update(await _puzzle(context))


@on(ids.ANSWER)
async def answer(context: Context, puzzle_id: int, tries: int, move: Move) -> None:
    context.spend(Cost.PAGE)
    posed, mark = await solving.answer(context.tables, context.user_id, puzzle_id, tries, move)
    await context.reply.update(puzzle_screen(posed, context.caller.player, mark, context.language))


@on(ids.TRY_AGAIN)
async def try_again(context: Context, table_id: int, page: int) -> None:
    context.spend(Cost.PUZZLE)
    table, review = await reviewing.review(context.tables, context.caller, table_id)
    view = solving.mistake_to_retry(review, page)
    await context.reply.update(retry_screen(table, page, view, None, context.language))


@on(ids.RETRY_MOVE)
async def retry_move(context: Context, table_id: int, page: int, move: Move) -> None:
    context.spend(Cost.PUZZLE)
    table, review = await reviewing.review(context.tables, context.caller, table_id)
    mark = await solving.retry(review, page, move)
    has_next = page + 1 < len(review.costliest)
    await context.reply.update(retry_screen(table, page, mark.view, mark, context.language, has_next=has_next))


@on(ids.OPEN_TOUR)
async def open_tour(context: Context, opponent: str | None) -> None:
    await context.reply.send(await _tour(context, opponent))


@on(ids.CHOOSE_OPPONENT)
async def choose_opponent(context: Context) -> None:
    await context.reply.update(await _tour(context, context.values[0]))


@on(ids.PLAY_ON_TOUR)
async def play_on_tour(context: Context, opponent: str) -> None:
    context.spend(Cost.HEAVY)
    cpu = _cpu(opponent)
    dealt = await touring.deal(context.tables, context.caller, cpu)
    if tour.opponent_at(dealt.table) is cpu:
        await quick.open_grid(context, dealt, greeting(cpu, context.language))
    else:
        await context.reply.send(other_match_question(dealt.table, cpu, context.language))


@on(ids.PLAY_ON_TOUR_INSTEAD)
async def play_on_tour_instead(context: Context, table_id: int, opponent: str) -> None:
    old = await context.change(table_id, lambda table: play.leave_if_seated(table, context.user_id))
    await context.reply.update(left(old, context.language))
    await play_on_tour(context, opponent)


async def _overview(context: Context, table_id: int) -> Screen:
    context.spend(Cost.HEAVY)
    table, study = await reviewing.study(context.tables, context.caller, table_id)
    return overview_screen(table, study, context.language)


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
