"""What may happen to a tournament. Each function returns the changed tournament, or refuses."""

import random
from dataclasses import replace

from bot.base.caller import Player
from bot.base.errors import Refusal, RefusedError
from bot.base.random_ids import new_id
from bot.base.times import now
from bot.tables.clock import TIME_TO_ARRIVE
from bot.tables.competition import attempt_id
from bot.tournaments.plans import Format
from bot.tournaments.tournament import Booking, Entrant, Stage, Tournament
from engine.hole import replaced
from engine.seating import seated

FEWEST = 2
MOST_UNPLAYED = 3


def check_open(tournament: Tournament) -> None:
    if not tournament.is_open:
        raise RefusedError(Refusal.TOURNAMENT_OVER)


def enter(tournament: Tournament, player: Player) -> Tournament:
    """Join, or come back. Stroke play can be played at once; a game night while seats are held, or next round."""
    assert player.user_id is not None
    check_open(tournament)
    number = tournament.number_of(player.user_id)
    entrant = Entrant(player, asked_in=tournament.round)
    if number is not None and tournament.entrants[number] == entrant:
        return tournament
    if not tournament.has_entered(player.user_id) and len(tournament.present) >= tournament.plan.most_entrants:
        raise RefusedError(Refusal.TOURNAMENT_FULL)
    at_tables = tournament.plan.format is Format.TABLES
    if number is None and not tournament.takes_newcomers:
        raise RefusedError(Refusal.LAST_ROUND)

    if number is None:
        number = len(tournament.entrants)
    tournament = replace(tournament, entrants=replaced(tournament.entrants, number, entrant))
    if tournament.stage is Stage.SIGN_UP:
        return tournament
    return _with_late_table(tournament, number) if at_tables else _with_attempts(tournament, [number])


def renamed(tournament: Tournament, player: Player) -> Tournament:
    if (number := tournament.number_of(player.user_id or 0)) is None:
        return tournament
    entrant = tournament.entrants[number]._replace(player=player)
    return replace(tournament, entrants=replaced(tournament.entrants, number, entrant))


def not_entered(tournament: Tournament) -> RefusedError:
    return RefusedError(Refusal.NOT_ENTERED if tournament.takes_newcomers else Refusal.LAST_ROUND)


def check_entered(tournament: Tournament, user_id: int) -> int:
    """Return the person's number as an entrant. Refuses unless they are still in."""
    check_open(tournament)
    if (number := tournament.number_of(user_id)) is None or not tournament.entrants[number].is_in:
        raise not_entered(tournament)
    return number


def leave(tournament: Tournament, user_id: int) -> Tournament:
    """Withdraw an entrant. Their points stay."""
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
    return _closed(tournament, Stage.FINISHED if tournament.has_a_winner else Stage.TOO_FEW)


def cut_short(tournament: Tournament, number: int) -> Tournament:
    """Bring a round's deadline forward to now."""
    check_open(tournament)
    return replace(tournament, due_at=now(), delay=0) if tournament.progress == (Stage.PLAYING, number) else tournament


def end(tournament: Tournament, by: int | None = None) -> Tournament:
    """The round in play does not count. `by` is whoever asked, who gives up any place of their own."""
    if not tournament.is_open:
        return tournament
    ended_by = tournament.number_of(by) if by and tournament.has_stake(by) else None
    tournament = replace(stop_repeating(tournament), rounds=tournament.rounds[:-1], ended_by=ended_by)
    return _closed(tournament, Stage.FINISHED if tournament.has_a_winner else Stage.CALLED_OFF)


def stop_repeating(tournament: Tournament) -> Tournament:
    if not (tournament.weekly and tournament.weekly.next_at):
        return tournament
    return replace(tournament, weekly=tournament.weekly._replace(next_at=None, is_last=True))


def due_after_outage(stage: Stage, due_at: float, downtime: float) -> float:
    """The deadline after an outage. A round gets its time back; a start that was missed leaves a moment to join."""
    return due_at + downtime if stage is Stage.PLAYING else max(due_at, now() + TIME_TO_ARRIVE)


def _has_enough(tournament: Tournament) -> bool:
    return tournament.plan.is_league or len(tournament.present) >= FEWEST


def _closed(tournament: Tournament, stage: Stage) -> Tournament:
    closed = replace(tournament, stage=stage, due_at=now(), secret=b"")
    if not (closed.weekly and closed.weekly.next_at):
        return closed
    unplayed = 0 if stage is Stage.FINISHED else closed.weekly.unplayed + 1
    closed = replace(closed, weekly=closed.weekly._replace(unplayed=unplayed))
    return stop_repeating(closed) if unplayed >= MOST_UNPLAYED else closed


def _without_absentees(tournament: Tournament) -> Tournament:
    """Drop no-shows from later rounds, so that nobody waits for them twice. A league waits for nobody."""
    if tournament.plan.is_league:
        return tournament
    absent = {booking.entrant for booking in tournament.bookings if tournament.strokes_of(booking) is None}
    entrants = tuple(
        entrant._replace(is_in=False) if number in absent and entrant.asked_in < tournament.round else entrant
        for number, entrant in enumerate(tournament.entrants)
    )
    return replace(tournament, entrants=entrants)


def _with_new_round(tournament: Tournament) -> Tournament:
    begun = replace(tournament, stage=Stage.PLAYING, rounds=(*tournament.rounds, ()), delay=0)
    begun = begun.with_earlier_rounds_added_up()
    begun = _with_attempts(begun, begun.present) if tournament.plan.format is Format.OPEN else _with_tables(begun)
    length = _time_to_next_date(tournament) if tournament.plan.is_league else begun.time_for_round
    return replace(begun, due_at=now() + length)


def _time_to_next_date(league: Tournament) -> float:
    """A league round's seconds. After an outage it ends at the usual day and hour, but is at least half as long."""
    length = league.plan.time_for_a_round
    if league.due_at > now():
        return length  # It was started early.
    time_left = length - (now() - league.due_at + league.delay) % length
    return time_left if time_left >= length / 2 else time_left + length


def _with_tables(tournament: Tournament) -> Tournament:
    order = tournament.present
    places = {rank.player: rank.place for rank in tournament.standings}
    random.Random(tournament.round_secret).shuffle(order)
    order.sort(key=lambda number: places.get(number, len(places) + 1))
    tables = {new_id(): table for table in seated(order, tournament.plan.setup.rules.most_seats)}
    bookings = [Booking(number, key, seat) for key, table in tables.items() for seat, number in enumerate(table)]
    return _with_bookings(tournament, bookings)


def _with_late_table(tournament: Tournament, number: int) -> Tournament:
    """Seat a latecomer against CPU players, unless they finished the last round and so could dodge their rivals."""
    is_seated = any(booking.entrant == number for booking in tournament.bookings)
    last_round = (booking for each in tournament.rounds[-2:-1] for booking in each if booking.entrant == number)
    finished_last_round = any(tournament.strokes_of(booking) is not None for booking in last_round)
    if is_seated or finished_last_round or now() > tournament.seats_held_until:
        return tournament
    return _with_bookings(tournament, [Booking(number, new_id())])


def _with_bookings(tournament: Tournament, more: list[Booking]) -> Tournament:
    return replace(tournament, rounds=(*tournament.rounds[:-1], (*tournament.bookings, *more)))


def _with_attempts(tournament: Tournament, numbers: list[int]) -> Tournament:
    """Book each entrant one attempt. Someone who erases their data and joins again finds theirs taken."""
    secret = tournament.round_secret
    taken = {booking.match_id for booking in tournament.bookings}
    wanted = (Booking(n, attempt_id(secret, tournament.entrants[n].player.user_id or 0)) for n in numbers)
    return _with_bookings(tournament, [booking for booking in wanted if booking.match_id not in taken])
