"""What may happen to a tournament. Each function returns the changed tournament, or refuses."""

import random
import secrets
from dataclasses import replace

from bot.refusals import Refusal, RefusedError
from bot.tables.clock import TIME_TO_ARRIVE
from bot.tables.stroke_play import attempt_id
from bot.tables.table import ID_BITS, Player
from bot.times import now
from bot.tournaments.plans import Format
from bot.tournaments.tournament import Booking, Entrant, Stage, Tournament
from engine.hole import replaced
from engine.seating import seated

FEWEST = 2


def check_open(tournament: Tournament) -> None:
    if not tournament.is_open:
        raise RefusedError(Refusal.TOURNAMENT_OVER)


def enter(tournament: Tournament, player: Player) -> Tournament:
    """Join, or come back. Stroke play has a place at once, and the tables have one in the next round."""
    assert player.user_id is not None
    check_open(tournament)
    entrants = tournament.entrants
    number = tournament.number_of(player.user_id)
    entrant = Entrant(player, asked_in=tournament.round)
    is_already_in = number is not None and entrants[number].is_in
    if number is not None and entrants[number] == entrant:
        return tournament
    if not is_already_in and len(tournament.present) >= tournament.plan.most_entrants:
        raise RefusedError(Refusal.TOURNAMENT_FULL)
    at_tables = tournament.plan.format is Format.TABLES
    if number is None and at_tables and tournament.round == tournament.plan.rounds:
        raise RefusedError(Refusal.LAST_ROUND)
    entrants = (*entrants, entrant) if number is None else replaced(entrants, number, entrant)
    tournament = replace(tournament, entrants=entrants)
    if at_tables or tournament.stage is Stage.SIGN_UP:
        return tournament
    return _with_attempts(tournament, [len(entrants) - 1 if number is None else number])


def check_entered(tournament: Tournament, user_id: int) -> int:
    """Returns their number."""
    check_open(tournament)
    if (number := tournament.number_of(user_id)) is None or not tournament.entrants[number].is_in:
        raise RefusedError(Refusal.NOT_ENTERED)
    return number


def leave(tournament: Tournament, user_id: int) -> Tournament:
    """Their points stay."""
    number = check_entered(tournament, user_id)
    gone = tournament.entrants[number]._replace(is_in=False)
    return replace(tournament, entrants=replaced(tournament.entrants, number, gone))


def start(tournament: Tournament) -> Tournament:
    check_open(tournament)
    if tournament.stage is not Stage.SIGN_UP:
        return tournament
    if not _has_enough(tournament):
        raise RefusedError(Refusal.TOO_FEW_ENTRANTS)
    return _with_new_round(tournament)


def advance(tournament: Tournament, ended: tuple[Stage, int]) -> Tournament:
    """Go on from sign-up, or from a round whose matches are over. That is named, so that none ends twice."""
    if tournament.progress != ended:
        return tournament
    if tournament.stage is Stage.SIGN_UP:
        if not tournament.is_scheduled:
            return _closed(tournament, Stage.NEVER_STARTED)
        return start(tournament) if _has_enough(tournament) else _closed(tournament, Stage.TOO_FEW)
    tournament = _without_absentees(tournament)
    if tournament.round < tournament.plan.rounds and _has_enough(tournament):
        return _with_new_round(tournament)
    return _closed(tournament, Stage.FINISHED if tournament.podium else Stage.TOO_FEW)


def cut_short(tournament: Tournament, number: int) -> Tournament:
    """Bring a round's deadline forward to now."""
    check_open(tournament)
    return replace(tournament, due_at=now()) if tournament.progress == (Stage.PLAYING, number) else tournament


def end(tournament: Tournament) -> Tournament:
    """The round in play does not count."""
    if not tournament.is_open:
        return tournament
    tournament = replace(tournament, rounds=tournament.rounds[:-1])
    return _closed(tournament, Stage.FINISHED if tournament.podium else Stage.CALLED_OFF)


def due_after_outage(stage: Stage, due_at: float, downtime: float) -> float:
    """A round gets its time back. A start keeps its time if it can; if not, there is a moment to join."""
    return due_at + downtime if stage is Stage.PLAYING else max(due_at, now() + TIME_TO_ARRIVE)


def _has_enough(tournament: Tournament) -> bool:
    return tournament.plan.is_league or len(tournament.present) >= FEWEST


def _closed(tournament: Tournament, stage: Stage) -> Tournament:
    return replace(tournament, stage=stage, due_at=now(), secret=b"")


def _without_absentees(tournament: Tournament) -> Tournament:
    """So that nobody waits for them twice. A league waits for nobody."""
    if tournament.plan.is_league:
        return tournament
    absent = {booking.entrant for booking in tournament.bookings if tournament.strokes_of(booking) is None}
    entrants = tuple(
        entrant._replace(is_in=False) if number in absent and entrant.asked_in < tournament.round else entrant
        for number, entrant in enumerate(tournament.entrants)
    )
    return replace(tournament, entrants=entrants)


def _with_new_round(tournament: Tournament) -> Tournament:
    due_at = now() + tournament.plan.time_for_a_round
    begun = replace(tournament, stage=Stage.PLAYING, due_at=due_at, rounds=(*tournament.rounds, ()))
    if tournament.plan.format is Format.OPEN:
        return _with_attempts(begun, begun.present)
    order = begun.present
    places = {rank.player: rank.place for rank in tournament.standings}
    random.Random(begun.round_secret).shuffle(order)
    order.sort(key=lambda number: places.get(number, len(places) + 1))
    tables = {secrets.randbits(ID_BITS): table for table in seated(order)}
    bookings = (Booking(number, key, seat) for key, table in tables.items() for seat, number in enumerate(table))
    return replace(begun, rounds=(*tournament.rounds, tuple(bookings)))


def _with_attempts(tournament: Tournament, numbers: list[int]) -> Tournament:
    """Someone who erases their data and joins again finds their attempt taken."""
    secret = tournament.round_secret
    taken = {booking.match_id for booking in tournament.bookings}
    wanted = (Booking(n, attempt_id(secret, tournament.entrants[n].player.user_id or 0)) for n in numbers)
    bookings = (*tournament.bookings, *(booking for booking in wanted if booking.match_id not in taken))
    return replace(tournament, rounds=(*tournament.rounds[:-1], bookings))
