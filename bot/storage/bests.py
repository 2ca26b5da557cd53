"""How a result compares with its player's earlier ones."""

from bot.club.results import Result
from bot.storage.database import Reader


async def earlier(reader: Reader, result: Result) -> tuple[int, int | None]:
    """How many counted matches of its form and length came before it under standard rules, and their best total."""
    [(count, best)] = await reader.fetch(
        """SELECT COUNT(*), MIN(strokes) FROM results
           WHERE user_id = $1 AND guild_id = $2 AND number < $3 AND variant = $4 AND holes = $5
           AND counted = 1 AND standard = 1 AND cpu_holes = 0""",
        result.user_id,
        result.guild_id,
        result.number,
        result.variant,
        result.holes,
    )
    return count, best
