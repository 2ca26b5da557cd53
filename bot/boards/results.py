"""What a finished match adds to each player's record."""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from bot.base.calendar import UTC, Calendar
from bot.base.caller import Player
from bot.base.times import now
from bot.boards import first_ratings, ratings
from bot.boards.ratings import CPU_RATINGS, Finisher, Rating
from bot.tables import odds
from bot.tables.odds import FULL_MATCH
from bot.tables.play import scores_if_finished
from bot.tables.table import Table
from engine.match import Ending
from engine.scoring import is_strictly_lowest
from engine.standings import Win, standings, win_of

RESULTS_BEFORE_A_BEST = 3


class Result(NamedTuple):
    """One seat's result. From `holes` to `went_out_lowest`, it covers the holes that the person played."""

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
    """How much of the match they played themselves."""
    mu_before: float | None = None
    sigma_before: float | None = None
    mu_after: float | None = None
    luck: float | None = None
    """The match's `odds.luck`. None in a result of release 1.0.0, whose `weight` is the match's length."""
    gone: int = 0
    cpu_holes: int = 0
    """Holes dealt to the person that a CPU player finished, or mostly played."""
    cpu_strokes: int = 0
    cpu_win: int = 0
    """1 for a win over CPU players alone."""
    points: int = 0
    """What a daily round earned, once its day has been scored."""

    played: int = 1
    """0 for a CPU player or someone who never came, and if the match was called off or removed."""
    local_day: int | None = None
    """The server's day on which it ended. None from an earlier version."""

    @property
    def played_on(self) -> int:
        """The day that it belongs to."""
        return self.day or self.local_day or UTC.day_at(self.ended_at)

    @property
    def before(self) -> Rating | None:
        """The rating before the match, or None if the seat was not rated."""
        if self.mu_before is None or self.sigma_before is None:
            return None
        return Rating(self.mu_before, self.sigma_before)


class Seated(NamedTuple):
    player: Player
    result: Result


def ended_at(table: Table) -> float:
    """For a match that has just ended. A daily round belongs to its own day, even if it ran past midnight."""
    return min(now(), (table.competition.next_at or math.inf) - 1)


def results_of(
    table: Table, number: int, season: int, cut_short: Sequence[int] | None = None, calendar: Calendar = UTC
) -> list[Result]:
    """Each seat's result. A rated seat starts from a newcomer's rating, or its CPU level's."""
    match = table.match
    places = [standing.place for standing in standings(table.match)]
    counts = table.policy.is_counted and match.ending is not Ending.VOIDED
    came = {seat for seat, state in enumerate(match.seats) if counts and not state.absent}
    rated = odds.rated_seats(table) & came
    # A match that is cut short is judged as planned, or leaving early would soften a loss.
    length = len(match.results) if match.ending is Ending.PLAYED_OUT else match.holes
    dealt = [result.scores for result in match.results]
    if last := cut_short or scores_if_finished(match):
        dealt.append(tuple(last))
    results = []
    for seat, player in enumerate(table.players):
        own = match.seats[seat].own_holes
        left_in = match.seats[seat].left_in
        scores = {index: dealt[index][seat] for index in own}
        theirs = [] if player.level else dealt[: None if left_in is None else left_in + 1]
        by_cpu = [hole[seat] for index, hole in enumerate(theirs) if index not in own]
        outs = [match.results[index] for index in own if match.results[index].board.out == seat]
        win = win_of(match, seat)
        result = Result(
            guild_id=table.venue.guild_id,
            number=number,
            seat=seat,
            match_id=table.id,
            user_id=player.user_id,
            season=season,
            ended_at=ended_at(table),
            day=table.day,
            variant=match.rules.variant.name,
            standard=int(odds.is_standard(match.rules)),
            counted=int(seat in came),
            seats=len(places),
            place=places[seat],
            won=int(win is not Win.NONE),
            total=match.totals[seat],
            holes=len(scores),
            strokes=sum(scores.values()),
            best_hole=min(scores.values(), default=None),
            best_round=_best_round(scores),
            went_out=len(outs),
            went_out_lowest=sum(is_strictly_lowest(hole.scores, seat) for hole in outs),
            weight=1.0 if player.level else len(own) / length,
            luck=odds.luck(match.rules, length, len(places)),
            gone=int(match.seats[seat].gone),
            cpu_holes=len(by_cpu),
            cpu_strokes=sum(by_cpu),
            played=int(match.ending is not Ending.VOIDED and not (player.level or match.seats[seat].absent)),
            local_day=calendar.today(),
            cpu_win=int(win is Win.OVER_CPUS and not table.competition.is_daily),
        )
        if seat in rated and len(rated) > 1:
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
    if rated[0].luck is None:
        new = first_ratings.rate(list(before.values()), [result.place for result in rated], rated[0].weight)
    else:
        finishers = [Finisher(before[r.seat], r.place, r.weight, bool(r.gone)) for r in rated]
        new = ratings.after_match(finishers, rated[0].luck)
    after = dict(zip(before, new, strict=True))
    results = [
        r._replace(mu_before=before[r.seat].mu, sigma_before=before[r.seat].sigma, mu_after=after[r.seat].mu)
        if r.seat in after
        else r
        for r in match
    ]
    return results, {result.user_id: after[result.seat] for result in rated if result.user_id}


def is_personal_best(result: Result, earlier: int, best: int | None) -> bool:
    """Whether it beats the best of `earlier` like results. It takes a few, or nearly every match would set one."""
    is_comparable = bool(result.counted and result.standard and result.holes)
    is_all_theirs = not result.cpu_holes and result.strokes == result.total
    is_lowest = best is not None and result.total < best
    return is_comparable and is_all_theirs and is_lowest and earlier >= RESULTS_BEFORE_A_BEST


class Rerating:
    def __init__(self, removed: Sequence[Result]) -> None:
        self.guild_id = removed[0].guild_id
        self.season = removed[0].season
        self.number = removed[0].number
        self.ratings: dict[int, Rating] = {r.user_id: r.before for r in removed if r.user_id and r.before}
        self.changed: list[Result] = []

    def follow(self, later: Iterable[Result]) -> None:
        """Rate the next matches again, in order."""
        for number, group in groupby(later, key=lambda result: result.number):
            match = list(group)
            self.number = number
            if match[0].season == self.season and any(result.user_id in self.ratings for result in match):
                rated, new = with_ratings(match, self.ratings)
                self.ratings |= new
                self.changed += rated


def _best_round(scores: Mapping[int, int]) -> int | None:
    """The lower total of the front and the back nine, counting only a nine that was played whole."""
    nines = (range(FULL_MATCH), range(FULL_MATCH, 2 * FULL_MATCH))
    return min((sum(scores[hole] for hole in nine) for nine in nines if scores.keys() >= set(nine)), default=None)
