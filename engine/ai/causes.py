"""How much of one play's lead over another is owed to each thing that is true of it. All are in strokes."""

from functools import cached_property

from engine.ai import pro
from engine.ai.counting import without_unseen
from engine.ai.facts import Glance, Play
from engine.board import View
from engine.cards import Card


class Causes:
    """Forecasts take a few milliseconds, so each is made on demand."""

    def __init__(self, glance: Glance, play: Play, other: Play) -> None:
        self._glance = glance
        self._play = play
        self._other = other

    @cached_property
    def lead(self) -> float:
        return self._lead_in(self._glance.view)

    def saving(self) -> float:
        """What the play saves at once, beyond what the other does."""
        return self._glance.saves(self._play) - self._glance.saves(self._other)

    def all_but_saving(self) -> float:
        return self.lead - self.saving()

    def chance_to_match(self, card: Card) -> float:
        """Pro is asked again, with no card of this rank left to come."""
        return self.lead - self._lead_in(without_unseen(self._glance.view, card.rank))

    def discard(self) -> float:
        """What the next player is denied, unless that costs us more. They can always draw, and are only one rival."""
        glance = self._glance
        from_stock = float(glance.found.best_gains()[1] @ glance.odds)
        denied = glance.gift(self._other) - max(glance.gift(self._play), from_stock)
        worth = denied / (glance.view.board.seats - 1)
        return worth if worth > -self.saving() else 0.0

    def _lead_in(self, view: View) -> float:
        margins = pro.remembered_margins(view)
        by_move = pro.appraise(view, margins)

        def worth(play: Play) -> float:
            return float(margins[pro.ON_OFFER, play.place]) if play.swaps else by_move[play.move]

        return worth(self._play) - worth(self._other)
