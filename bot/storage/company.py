"""How the same people have fared against each other."""

from collections.abc import Sequence

from bot.club.results import Result
from bot.storage.database import Reader


async def wins_together(reader: Reader, match: Sequence[Result]) -> tuple[tuple[int, int], ...]:
    """By seat, in the matches up to this one that had these people and no others, under any rules."""
    people = [result for result in match if result.user_id and result.counted]
    if len(people) < 2:
        return ()
    theirs = "SELECT number FROM results WHERE user_id = ${} AND guild_id = $1 AND counted = 1 AND day IS NULL"
    shared = " INTERSECT ".join(theirs.format(index) for index in range(4, 4 + len(people)))
    rows = await reader.fetch(
        f"""SELECT user_id, SUM(won) AS wins, COUNT(*) AS matches FROM (
                SELECT user_id, won, number, COUNT(*) OVER (PARTITION BY number) AS company FROM results
                WHERE guild_id = $1 AND number IN ({shared}) AND user_id IS NOT NULL AND counted = 1
            ) AS together WHERE company = $3 AND number + 0 <= $2 GROUP BY user_id""",
        people[0].guild_id,
        people[0].number,
        len(people),
        *(result.user_id for result in people),
    )
    wins = {row["user_id"]: int(row["wins"]) for row in rows if row["matches"] > 1}
    return tuple((result.seat, wins[result.user_id]) for result in people if result.user_id in wins)
