"""Opening, starting and ending a tournament, and looking back at one."""

from functools import partial

from bot.base.caller import Caller
from bot.base.errors import Refusal, RefusedError
from bot.base.times import DAY, now
from bot.base.venue import Venue
from bot.servers import storage as guilds
from bot.tables import admission
from bot.tournaments import rounds, storage, weekly
from bot.tournaments.live import Tournaments
from bot.tournaments.plans import Format, Options
from bot.tournaments.tournament import Past, Stage, Tournament

SIGN_UP_PATIENCE = DAY
LISTED = 25


async def announce(tournaments: Tournaments, caller: Caller, options: Options) -> Tournament:
    """Open a tournament. With no options, in a channel that has one running, return that one instead."""
    if not caller.install.has_bot:
        raise RefusedError(Refusal.TOURNAMENT_NEEDS_BOT)
    await admission.check_may_post(tournaments.database, caller)
    if not any(options) and (running := await tournaments.in_channel(caller.venue)):
        return running
    guild = await guilds.get(tournaments.database, caller.guild_id)
    plan = options.plan(guild.setup, caller.locale)
    start = options.start(caller.locale)
    locale = guild.public_locale(caller.locale)
    due_at = start or now() + SIGN_UP_PATIENCE
    tournament = Tournament(caller.venue, plan, caller.user_id, due_at, bool(start), caller.is_manager, locale)
    return await tournaments.create(weekly.as_first(tournament, caller) if options.is_weekly else tournament)


async def run_by(tournaments: Tournaments, caller: Caller, tournament_id: int) -> Tournament:
    tournament = await tournaments.get_for(caller, tournament_id)
    rounds.check_open(tournament)
    if caller.user_id != tournament.organiser_id and not caller.is_manager:
        raise RefusedError(Refusal.NOT_ORGANISER)
    return tournament


async def start(tournaments: Tournaments, caller: Caller, tournament_id: int) -> Tournament:
    await run_by(tournaments, caller, tournament_id)
    return await tournaments.change(tournament_id, rounds.start)


async def end_round(tournaments: Tournaments, caller: Caller, tournament_id: int, number: int) -> Tournament:
    """End a round early. An organiser who plays may not, or they could finish and shut everyone else out."""
    if (await run_by(tournaments, caller, tournament_id)).has_stake(caller.user_id):
        raise RefusedError(Refusal.OWN_ROUND)
    return await tournaments.change(tournament_id, partial(rounds.cut_short, number=number))


async def to_end(tournaments: Tournaments, caller: Caller, tournament_id: int) -> Tournament:
    """The tournament, if the caller may end it. Calling off its matches is no way out of an organiser's loss."""
    tournament = await run_by(tournaments, caller, tournament_id)
    seated = await tournaments.tables.with_person(caller.user_id)
    at_stake = [table for table in seated if table.fixture and table.fixture.tournament_id == tournament_id]
    if not caller.is_manager and any(table.policy.is_rated for table in at_stake):
        raise RefusedError(Refusal.OWN_MATCH_IN_PLAY)
    return tournament


def champions_if_ended(tournament: Tournament, by: int) -> set[int] | None:
    """None if ending it now would give no title."""
    ended = rounds.end(tournament, by)
    if not (ended.is_official and ended.stage is Stage.FINISHED):
        return None
    return {user_id for rank in ended.podium if rank.place == 1 and (user_id := ended.user_of(rank.player))}


async def end(tournaments: Tournaments, caller: Caller, tournament_id: int) -> Tournament:
    await to_end(tournaments, caller, tournament_id)
    return await tournaments.change(tournament_id, partial(rounds.end, by=caller.user_id))


async def channel_deleted(tournaments: Tournaments, venue: Venue) -> None:
    if tournament := await tournaments.in_channel(venue):
        await tournaments.change(tournament.id, rounds.end)


async def thread_locked(tournaments: Tournaments, venue: Venue) -> None:
    """End a game night in a locked thread, where nobody can click and the clock would rate them all as absent."""
    if (tournament := await tournaments.in_channel(venue)) and tournament.plan.format is Format.TABLES:
        await tournaments.change(tournament.id, rounds.end)


async def has_league(tournaments: Tournaments, guild_id: int) -> bool:
    running = (await storage.running_in(tournaments.database, guild_id)).values()
    return any([(await tournaments.get(tournament_id)).plan.is_league for tournament_id in running])


async def has_past(tournaments: Tournaments, caller: Caller) -> bool:
    return bool(await storage.finished(tournaments.database, caller.guild_id, 1))


async def past(tournaments: Tournaments, caller: Caller) -> list[Past]:
    await storage.fill_in_places(tournaments.database, caller.guild_id)
    return await storage.finished(tournaments.database, caller.guild_id, LISTED)
