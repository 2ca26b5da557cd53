"""What a finished match adds to each player's record."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.club import ratings
from bot.club.ratings import CPU_RATINGS, FULL_MATCH, Rating
from bot.tables.table import Table
from bot.times import now
from engine.match import Ending
from engine.rules import HOUSE_RULES
from engine.scoring import is_strictly_lowest
from engine.standings import Standing, standings

RESULTS_BEFORE_A_BEST = 3


class Result(NamedTuple):
    """One seat's result. The figures from `holes` on cover only the holes that the person played."""

    guild_id: int
    number: int
    seat: int
    match_id: int
    user_id: int | None
    season: int
    ended_at: float
    day: int | None
    variant: str
    standard: int
    counted: int
    seats: int
    place: int
    won: int
    total: int
    holes: int
    strokes: int
    best_hole: int | None
    best_round: int | None
    went_out: int
    went_out_lowest: int
    weight: float
    mu_before: float | None = None
    sigma_before: float | None = None
    mu_after: float | None = None

    @property
    def before(self) -> Rating | None:
        """None if the seat was not rated."""
        return (
            None if self.mu_before is None or self.sigma_before is None else Rating(self.mu_before, self.sigma_before)
        )


def results_of(table: Table, number: int, season: int) -> list[Result]:
    """Each seat's result. A rated seat starts from a newcomer's rating, or its CPU level's."""
    match, places = table.match, standings(table.match)
    played_out = match.ending is Ending.PLAYED_OUT
    counts = table.policy.is_counted and (played_out or not table.policy.shares_deals)
    rated = _rated_seats(table, places)
    results = []
    for seat, (player, standing) in enumerate(zip(table.players, places, strict=True)):
        holes = {index: match.results[index] for index in match.seats[seat].holes_played}
        scores = {index: hole.scores[seat] for index, hole in holes.items()}
        outs = [hole for hole in holes.values() if hole.board.out == seat]
        result = Result(
            guild_id=table.venue.club_id,
            number=number,
            seat=seat,
            match_id=table.id,
            user_id=player.user_id,
            season=season,
            ended_at=min(now(), (table.next_round_at or math.inf) - 1),  # A daily round belongs to its own day.
            day=table.day,
            variant=match.rules.variant.name,
            standard=int(match.rules.differences.keys() <= {"target"}),
            counted=int(counts and standing.counted),
            seats=len(places),
            place=standing.place,
            won=int(standing.won),
            total=match.totals[seat],
            holes=len(scores),
            strokes=sum(scores.values()),
            best_hole=min(scores.values(), default=None),
            best_round=_best_round(scores),
            went_out=len(outs),
            went_out_lowest=sum(is_strictly_lowest(hole.scores, seat) for hole in outs),
            # A match that is cut short weighs as planned, or leaving early would soften a loss.
            weight=ratings.weight(len(match.results) if played_out else match.holes),
        )
        if seat in rated:
            start = CPU_RATINGS[player.level] if player.level else Rating()
            result = result._replace(mu_before=start.mu, sigma_before=start.sigma)
        results.append(result)
    return results


def with_ratings(match: Sequence[Result], current: Mapping[int, Rating]) -> tuple[list[Result], dict[int, Rating]]:
    """Rate one match's results, from the players' current ratings where given. Also returns their new ratings."""
    before = {r.seat: current.get(r.user_id or 0, r.before) for r in match if r.before}
    rated = [result for result in match if result.seat in before]
    if not rated:
        return list(match), {}
    new = ratings.rate(list(before.values()), [result.place for result in rated], rated[0].weight)
    after = dict(zip(before, new, strict=True))
    results = [
        r._replace(mu_before=before[r.seat].mu, sigma_before=before[r.seat].sigma, mu_after=after[r.seat].mu)
        if r.seat in after
        else r
        for r in match
    ]
    return results, {result.user_id: after[result.seat] for result in rated if result.user_id}


def is_personal_best(result: Result, earlier: int, best: int | None) -> bool:
    """Against `earlier` results like it, of which there must be a few, or nearly every match would set one."""
    is_whole = bool(result.counted and result.standard and result.holes) and result.strokes == result.total
    return is_whole and earlier >= RESULTS_BEFORE_A_BEST and best is not None and result.total < best


def _rated_seats(table: Table, places: Sequence[Standing]) -> set[int]:
    # Card values can take all the skill out of a game, and then a CPU level's rating says nothing.
    rates_cpus = table.setup.rules.differences.keys() <= HOUSE_RULES.keys()
    seats = {n for n, player in enumerate(table.players) if places[n].counted and (rates_cpus or not player.level)}
    contested = len({places[n].place for n in seats}) > 1 or sum(places[n].won for n in seats) > 1
    return seats if table.policy.is_rated and contested else set()


def _best_round(scores: Mapping[int, int]) -> int | None:
    """A round is the front or the back nine, played whole."""
    nines = (range(FULL_MATCH), range(FULL_MATCH, 2 * FULL_MATCH))
    return min((sum(scores[hole] for hole in nine) for nine in nines if scores.keys() >= set(nine)), default=None)
