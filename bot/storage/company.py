"""How the same people have fared against each other."""

from collections.abc import Sequence

from bot.club.results import Result
from bot.storage.database import Reader


async def wins_together(reader: Reader, match: Sequence[Result]) -> tuple[tuple[int, int], ...]:
    """By seat, in the matches up to this one that had these people and no others, under any rules."""
    people = [result for result in match if result.user_id and result.counted]
    if len(people) < 2:
        return ()
    ids = ", ".join(f"${number}" for number in range(4, 4 + len(people)))
    rows = await reader.fetch(
        f"""SELECT user_id, SUM(won) AS wins, COUNT(*) AS matches FROM results
            WHERE guild_id = $1 AND user_id IN ({ids}) AND number IN (
                SELECT own.number FROM results AS own
                JOIN results AS other ON other.guild_id = $1 AND other.number = own.number
                WHERE own.user_id = $4 AND own.guild_id = $1 AND own.number <= $2 AND own.counted = 1
                AND own.day IS NULL AND other.user_id IS NOT NULL AND other.counted = 1
                GROUP BY own.number HAVING COUNT(*) = $3 AND COUNT(*) FILTER (WHERE other.user_id IN ({ids})) = $3
            ) GROUP BY user_id""",
        people[0].guild_id,
        people[0].number,
        len(people),
        *(result.user_id for result in people),
    )
    wins = {row["user_id"]: int(row["wins"]) for row in rows if row["matches"] > 1}
    return tuple((result.seat, wins[result.user_id]) for result in people if result.user_id in wins)
