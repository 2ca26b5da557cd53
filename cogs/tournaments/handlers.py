"""`/golf tournament`, and its buttons."""

from bot.base.limits import Cost
from bot.clubhouse import champion
from bot.tournaments import entering, organising, weekly
from bot.tournaments.plans import Options
from bot.tournaments.tournament import Stage, Tournament
from cogs.kit import ids
from cogs.kit.buttons import on
from cogs.kit.context import Context
from cogs.kit.notices import role_goes_to
from cogs.kit.screen import Screen
from cogs.rules.option import code_for
from cogs.tables.registry import messages_of, registry_of
from cogs.tournaments.registry import tournament_messages
from cogs.tournaments.screens import entrant, organiser
from cogs.tournaments.screens.standings import standings_screen
from cogs.tournaments.screens.weekly import no_more


async def announce(context: Context, options: Options) -> None:
    context.spend(Cost.HEAVY)
    options = options._replace(rules=await code_for(context, options.rules))
    tournament = await organising.announce(context.bot.tournaments, context.caller, options)
    await bring_down(context, tournament)


async def bring_down(context: Context, tournament: Tournament) -> None:
    await tournament_messages(context, tournament).public.bring_down(context.reply)


@on(ids.ENTER)
async def join(context: Context, tournament_id: int) -> None:
    context.spend(Cost.HEAVY, is_for_play=True)
    await entering.join(context.bot.tournaments, context.caller, tournament_id)
    await grid(context, tournament_id)


@on(ids.TOURNAMENT_GRID)
async def grid(context: Context, tournament_id: int) -> None:
    bot = context.bot
    if (tournament := await _tournament(context, tournament_id)).is_open:
        tournament_messages(context, tournament)
    if table := await entering.find_seat(bot.tournaments, bot.director, context.caller, tournament_id):
        await messages_of(context, table).open_grid(context.reply, table.seat_of(context.user_id))
    elif (tournament := await _tournament(context, tournament_id)).is_open:
        await context.reply.send(entrant.waiting_screen(tournament, context.user_id, context.language))
    else:
        await show_standings(context, tournament_id)


@on(ids.START_TOURNAMENT)
async def start(context: Context, tournament_id: int) -> None:
    messages = tournament_messages(context, await _tournament(context, tournament_id))
    with messages.public.writer.claim():
        await organising.start(context.bot.tournaments, context.caller, tournament_id)
        await messages.answer(context.reply)


@on(ids.TOURNAMENT_STANDINGS)
async def show_standings(context: Context, tournament_id: int) -> None:
    context.spend(Cost.PAGE)
    tournament = await _tournament(context, tournament_id)
    await context.reply.send(standings_screen(tournament, context.user_id, 0, context.language))


@on(ids.TOURNAMENT_PAGE)
async def turn_page(context: Context, tournament_id: int, page: int) -> None:
    context.spend(Cost.PAGE)
    tournament = await _tournament(context, tournament_id)
    await context.reply.update(standings_screen(tournament, context.user_id, page, context.language))


@on(ids.WATCH)
async def watch(context: Context, tournament_id: int) -> None:
    await _watch(context, tournament_id, None)


@on(ids.WATCH_TABLE)
async def watch_table(context: Context, tournament_id: int, _page: int) -> None:
    await _watch(context, tournament_id, int(context.values[0]))


async def _watch(context: Context, tournament_id: int, match_id: int | None) -> None:
    """Show a table of the round in play. With none, or one of an earlier round, that is the leading table."""
    context.spend(Cost.PAGE)
    tournament = await _tournament(context, tournament_id)
    shown = match_id if match_id in tournament.tables else tournament.leading_table
    for table in await context.tables.get_all([shown] if shown else []):
        registry_of(context.bot).of(table)
    await tournament_messages(context, tournament).watchers.show(context.reply, context.user_id, shown)


@on(ids.STOP_REPEATING)
async def stop_repeating(context: Context, series_id: int) -> None:
    has_one_left = await weekly.stop(context.bot.tournaments, context.caller, series_id)
    the_last = context.language.say("The one that is open now goes ahead, and is the last.")
    await context.reply.send(Screen(the_last if has_one_left else no_more(context.language)))


@on(ids.ASK_TO_WITHDRAW)
async def ask_to_leave(context: Context, tournament_id: int) -> None:
    tournament = await entering.entered(context.bot.tournaments, context.caller, tournament_id)
    if tournament.stage is Stage.SIGN_UP:
        await leave(context, tournament_id)
    else:
        await context.reply.send(entrant.withdrawal_question(tournament, context.language))


@on(ids.WITHDRAW)
async def leave(context: Context, tournament_id: int) -> None:
    tournament = await entering.leave(context.bot.tournaments, context.caller, tournament_id)
    await context.reply.show(entrant.withdrawn(tournament, context.language))


@on(ids.ASK_TO_END_TOURNAMENT)
async def ask_to_end(context: Context, tournament_id: int) -> None:
    tournament = await organising.to_end(context.bot.tournaments, context.caller, tournament_id)
    has_stake = tournament.has_stake(context.user_id)
    holders = await champion.role_holders(context.database, context.guild_id)
    role = role_goes_to(holders, organising.champions_if_ended(tournament, context.user_id), context.language)
    await context.reply.send(organiser.end_question(tournament, context.language, has_stake, role))


@on(ids.END_TOURNAMENT)
async def end(context: Context, tournament_id: int) -> None:
    await organising.end(context.bot.tournaments, context.caller, tournament_id)
    await context.reply.update(Screen(context.language.say("The tournament is over.")))


@on(ids.END_ROUND)
async def end_round(context: Context, tournament_id: int, number: int) -> None:
    await organising.end_round(context.bot.tournaments, context.caller, tournament_id, number)
    await context.reply.update(Screen(context.language.say("Time is up for round {round}.", round=number)))


@on(ids.PAST_TOURNAMENTS)
async def list_past(context: Context) -> None:
    context.spend(Cost.PAGE)
    past = await organising.past(context.bot.tournaments, context.caller)
    await context.reply.send(organiser.past_tournaments(past, (await context.guild()).calendar, context.language))


@on(ids.PAST_TOURNAMENT)
async def open_past(context: Context) -> None:
    await show_standings(context, int(context.values[0]))


async def _tournament(context: Context, tournament_id: int) -> Tournament:
    return await context.bot.tournaments.get_for(context.caller, tournament_id)
