"""Each CPU player's handicap, beside what it really loses to Pro: `python -m benchmarks.handicaps`.

It sits in a person's seat for three-hole matches, on each deal from both seats. The bot's own code judges it.
"""

from statistics import NormalDist, fmean, stdev
from typing import Annotated

import typer

from bot.boards.ratings import CPU_RATINGS, OPPONENTS
from bot.coaching.judging import HANDICAP_HOLES
from bot.rules.setup import QUICK_HOLES
from bot.tables.odds import luck
from engine.ai.arena import interval
from engine.ai.players import choose
from engine.match import Entry, Match
from engine.moves import DRAW, TAKE
from engine.rules import Rules
from engine.scoring import working
from engine.seats import Level, cpu_named
from tests.support.judging import judge_match


def play(player, rival, deal, seat):
    """The match at its start and at its end, and the entries between."""
    start = match = Match.start(Rules(), QUICK_HOLES, [rival, None] if seat else [None, rival], deal.to_bytes(32))
    entries = []
    while waiting := match.waiting_for:
        mover = waiting[0]
        entries.append(Entry(mover, choose(player if mover == seat else rival, match.view(mover))))
        match = match.apply(entries[-1])
    return start, match, entries


def measure(player, rival, deals, judged):
    losses = []
    wins = []
    handicaps = []
    holes = []
    moves = []
    boards = []
    for deal in range(deals):
        gaps = []
        for seat in (0, 1):
            start, end, entries = play(player, rival, deal, seat)
            gaps.append(end.totals[seat] - end.totals[1 - seat])
            moves += [act for mover, act in entries if mover == seat and act in (DRAW, TAKE)]
            boards += [(result.board, seat) for result in end.results]
            if deal < judged:
                holes += judge_match(start, entries, seat)[0].holes
        losses.append(fmean(gaps) / QUICK_HOLES)
        wins.append(fmean((gap < 0) + (gap == 0) / 2 for gap in gaps))
        if deal < judged:
            handicaps.append(fmean(holes[-2 * QUICK_HOLES :]))
    handicap, loss, won = map(interval, (handicaps, losses, wins))
    low, rating, high = (rating_for(won.mean + side * won.error, rival) for side in (-1, 0, 1))
    pairs = fmean(len(working(board.grids[seat], board.rules).cancelled_places) / 2 for board, seat in boards)
    print(
        f"{player:7} handicap {handicap.mean:.2f} ± {handicap.error:.2f}",
        f"(deviation over {HANDICAP_HOLES} holes {stdev(holes) / HANDICAP_HOLES**0.5:.2f}),",
        f"loses {loss.mean:.2f} ± {loss.error:.2f}, wins {won.mean:.1%}, rating {rating:.0f} ± {(high - low) / 2:.0f};",
        f"goes out {fmean(board.out == seat for board, seat in boards):.0%},",
        f"takes {moves.count(TAKE) / len(moves):.0%}, pairs {pairs:.2f}",
        flush=True,
    )


def rating_for(chance, rival):
    """The rating at which the bot expects this share of wins."""
    return NormalDist(CPU_RATINGS[rival].mu, luck(Rules(), QUICK_HOLES, 2)).inv_cdf(min(max(chance, 0.001), 0.999))


def main(
    players: Annotated[list[str] | None, typer.Argument(help="All six, if left out.")] = None,
    deals: Annotated[int, typer.Option(min=2)] = 200,
    judged: Annotated[int, typer.Option(min=2, help="How many of the deals are judged.")] = 80,
    rival: Level = Level.PRO,
) -> None:
    for player in map(cpu_named, players) if players else (opponent.cpu for opponent in OPPONENTS):
        measure(player, rival, deals, judged)


if __name__ == "__main__":
    typer.run(main)
