"""Who is looking at a table, as far as their clicks tell."""

from typing import NamedTuple, Self

from bot.base.times import MINUTE, now

LOOKING_FOR = 2 * MINUTE
"""After a click, its person is probably still there for this long."""
_SAME_CLICK = 5


class Attention(NamedTuple):
    since: float = 0
    """When the table began to wait: for this turn or, in a lobby, for its host."""
    is_start: bool = False
    """The wait began with the match, or with its clock starting again, which nobody can have been expecting."""
    answered: tuple[int, ...] = ()
    """The seats that have clicked since then."""
    clicked_at: tuple[float, ...] = ()
    """When each seat last clicked."""

    def absent_from(self, seat: int) -> float | None:
        """When a seat's person counts as not looking. None once they have answered."""
        return None if seat in self.answered else max(self.since, self._last_click(seat) + LOOKING_FOR)

    def has_seen(self, seat: int) -> bool:
        """Whether a seat has clicked during this wait, or began it."""
        return self._last_click(seat) >= self.since - _SAME_CLICK

    def has_clicked(self, seat: int) -> bool:
        return self._last_click(seat) > 0

    def has_clicked_within(self, seat: int, seconds: float) -> bool:
        return self._last_click(seat) > now() - seconds

    def waiting_anew(self, *, is_start: bool = False) -> Self:
        return self._replace(since=now(), is_start=is_start, answered=())

    def with_click(self, seat: int) -> Self:
        if seat in self.answered and self._last_click(seat) > now() - _SAME_CLICK:
            return self  # Not worth a write.
        clicked_at = [self._last_click(other) for other in range(max(seat + 1, len(self.clicked_at)))]
        clicked_at[seat] = now()
        return self._replace(answered=tuple(sorted({*self.answered, seat})), clicked_at=tuple(clicked_at))

    def without(self, seat: int) -> Self:
        """Take a seat out. Later seats move up."""
        answered = tuple(other - (other > seat) for other in self.answered if other != seat)
        return self._replace(answered=answered, clicked_at=self.clicked_at[:seat] + self.clicked_at[seat + 1 :])

    def _last_click(self, seat: int) -> float:
        return self.clicked_at[seat] if seat < len(self.clicked_at) else 0
