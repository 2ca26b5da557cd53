"""Limits on what one person may ask for. Moves are never limited."""

from enum import Enum

from discord.app_commands import Cooldown

from bot.refusals import Refusal, RefusedError
from bot.times import MINUTE, now


class Cost(Enum):
    """Each value is how many a person may have in a minute."""

    PAGE = 120
    PUZZLE = 30
    HEAVY = 15
    POST = 2


class Limits:
    def __init__(self) -> None:
        self._buckets: dict[tuple[int, Cost], Cooldown] = {}

    def spend(self, user_id: int, cost: Cost) -> None:
        if self._buckets.setdefault((user_id, cost), Cooldown(cost.value, MINUTE)).update_rate_limit(now()):
            raise RefusedError(Refusal.POSTED_JUST_NOW if cost is Cost.POST else Refusal.TOO_FAST)

    def forget_idle(self) -> None:
        self._buckets = {key: bucket for key, bucket in self._buckets.items() if bucket.get_tokens(now()) < bucket.rate}
