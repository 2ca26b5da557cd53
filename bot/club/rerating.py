"""Following the removal of a result through the later matches. Only those that it reaches are rated again."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.club.ratings import Rating
from bot.club.results import Result, with_ratings


class Rerating:
    def __init__(self, removed: Sequence[Result]) -> None:
        self.guild_id = removed[0].guild_id
        self.season = removed[0].season
        self.number = removed[0].number
        self.ratings: dict[int, Rating] = {r.user_id: r.before for r in removed if r.user_id and r.before}
        self.changed: list[Result] = []

    def follow(self, later: Iterable[Result]) -> None:
        """Take the next matches, in order."""
        for number, group in groupby(later, key=lambda result: result.number):
            match = list(group)
            self.number = number
            if match[0].season == self.season and any(result.user_id in self.ratings for result in match):
                rated, new = with_ratings(match, self.ratings)
                self.ratings |= new
                self.changed += rated
