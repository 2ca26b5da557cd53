"""Whether something that is true of a play is also why it beats another."""

from functools import cached_property

from engine.ai import pro
from engine.ai.counting import without_unseen
from engine.ai.facts import TRIFLE, Glance, Play
from engine.board import View
from engine.cards import Card

SHARE_OF_LEAD = 0.5
"""A cause is worth at least this much of the forecast's lead."""


class Causes:
    """Tests the causes of one play's lead over another. Forecasts take a few milliseconds, so are made on demand."""

    def __init__(self, glance: Glance, play: Play, other: Play) -> None:
        self._glance = glance
        self._play = play
        self._other = other
        self._saves_more = glance.saves(play) - glance.saves(other)

    def is_the_saving(self) -> bool:
        """Whether the lead comes from the strokes that the play saves at once, beyond what the other does."""
        return self._accounts_for_lead(self._saves_more)

    def is_the_chance_to_match(self, card: Card) -> bool:
        """Whether the lead comes from the chance to match this card. Pro is asked again, with none left to come."""
        lead_without = self._lead_in(without_unseen(self._glance.view, card.rank))
        return self._accounts_for_lead(self._lead - lead_without)

    def is_the_discard(self) -> bool:
        """Whether the lead comes from what the next player is denied. They can always draw, and are only one rival."""
        glance = self._glance
        from_stock = float(glance.found.best_gains()[1] @ glance.odds)
        denied = glance.gift(self._other) - max(glance.gift(self._play), from_stock)
        worth = denied / (glance.view.board.seats - 1)
        return worth > -self._saves_more and self._accounts_for_lead(worth)

    def _accounts_for_lead(self, strokes: float) -> bool:
        return strokes > TRIFLE and strokes >= SHARE_OF_LEAD * self._lead

    @cached_property
    def _lead(self) -> float:
        return self._lead_in(self._glance.view)

    def _lead_in(self, view: View) -> float:
        margins = pro.remembered_margins(view)
        by_move = pro.appraise(view, margins)

        def worth(play: Play) -> float:
            return float(margins[pro.ON_OFFER, play.place]) if play.swaps else by_move[play.move]

        return worth(self._play) - worth(self._other)
