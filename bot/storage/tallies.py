"""Running sums of results, so that a board reads one row a player."""

from collections.abc import Iterable

from bot.club.results import Result
from bot.club.tallies import tally
from bot.storage.database import Session

_ADD = """
    INSERT INTO tallies
        (guild_id, period, scope, user_id, matches, wins, holes, strokes, cpu_holes, cpu_wins, best_round, points)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
    ON CONFLICT (guild_id, period, scope, user_id) DO UPDATE SET
        matches = tallies.matches + excluded.matches,
        wins = tallies.wins + excluded.wins,
        holes = tallies.holes + excluded.holes,
        strokes = tallies.strokes + excluded.strokes,
        cpu_holes = tallies.cpu_holes + excluded.cpu_holes,
        cpu_wins = tallies.cpu_wins + excluded.cpu_wins,
        points = tallies.points + excluded.points,
        best_round = CASE WHEN tallies.best_round IS NULL OR excluded.best_round < tallies.best_round
                          THEN excluded.best_round ELSE tallies.best_round END
"""


async def add(session: Session, results: Iterable[Result]) -> None:
    await session.execute_many(_ADD, [(*key, *sums) for key, sums in tally(results).items()])
