"""Running sums of results, so that a board reads one row a player."""

from collections.abc import Iterable

from bot.club.results import Result
from bot.club.tallies import periods_of, scopes_of
from bot.storage.database import Session

_ADD = """
    INSERT INTO tallies (guild_id, period, scope, user_id, matches, wins, holes, strokes, best_round)
    VALUES ($1, $2, $3, $4, 1, $5, $6, $7, $8)
    ON CONFLICT (guild_id, period, scope, user_id) DO UPDATE SET
        matches = tallies.matches + 1,
        wins = tallies.wins + excluded.wins,
        holes = tallies.holes + excluded.holes,
        strokes = tallies.strokes + excluded.strokes,
        best_round = CASE WHEN tallies.best_round IS NULL OR excluded.best_round < tallies.best_round
                          THEN excluded.best_round ELSE tallies.best_round END
"""


async def add(session: Session, results: Iterable[Result]) -> None:
    rows = [
        (r.guild_id, period, scope, r.user_id, r.won, r.holes, r.strokes, r.best_round)
        for r in results
        if r.counted and r.user_id
        for period in periods_of(r)
        for scope in scopes_of(r)
    ]
    await session.execute_many(_ADD, rows)
