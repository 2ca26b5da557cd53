"""What a player can do in a tournament."""

from functools import partial

from bot.base.caller import Caller
from bot.tables import admission, play, playing
from bot.tables.table import Table
from bot.tournaments import rounds, storage
from bot.tournaments.director import Director
from bot.tournaments.live import Tournaments
from bot.tournaments.tournament import Tournament


async def join(tournaments: Tournaments, caller: Caller, tournament_id: int) -> Tournament:
    await tournaments.get_for(caller, tournament_id)
    return await tournaments.change(tournament_id, partial(rounds.enter, player=caller.player))


async def find_seat(tournaments: Tournaments, director: Director, caller: Caller, tournament_id: int) -> Table | None:
    """The person's match in this round, unless they have none or have lost their seat. Asking brings them back."""
    tournament = await tournaments.get_for(caller, tournament_id)
    if not tournament.is_open:
        return None
    if (number := tournament.number_of(caller.user_id)) is None:
        raise rounds.not_entered(tournament)
    if not tournament.entrants[number].is_in:
        tournament = await join(tournaments, caller, tournament_id)
    if not (booking := tournament.booking_of(caller.user_id)):
        return None
    table = await director.match_of(tournament, booking)
    if table.is_open:
        table = await playing.check_in(tournaments.tables, caller, booking.match_id)
    seat = table.match.seats[booking.seat]
    if seat.gone and (await tournaments.get(tournament_id)).is_open:
        await join(tournaments, caller, tournament_id)
    return None if seat.left else table


async def entered(tournaments: Tournaments, caller: Caller, tournament_id: int) -> Tournament:
    tournament = await tournaments.get_for(caller, tournament_id)
    rounds.check_entered(tournament, caller.user_id)
    return tournament


async def leave(tournaments: Tournaments, caller: Caller, tournament_id: int) -> Tournament:
    await tournaments.get_for(caller, tournament_id)
    tournament = await tournaments.change(tournament_id, partial(rounds.leave, user_id=caller.user_id))
    if table := await admission.own_fixture(tournaments.tables, caller):
        await tournaments.tables.change(table.id, lambda newest: play.leave_if_seated(newest, caller.user_id))
    return tournament


async def note_name(tournaments: Tournaments, caller: Caller) -> None:
    """Give the caller their present name in every tournament's standings, past ones too."""
    if not (outdated := await storage.misnaming(tournaments.database, caller.guild_id, caller.player)):
        return
    for tournament_id in (await storage.running_in(tournaments.database, caller.guild_id)).values():
        if tournament_id in outdated:
            await tournaments.change(tournament_id, partial(rounds.renamed, player=caller.player))
    await storage.rename(tournaments.database, caller.guild_id, caller.player)
    tournaments.forget(lambda tournament: tournament.id in outdated and not tournament.is_open)
