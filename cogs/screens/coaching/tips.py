"""A guided practice: a short tip for each decision of the first hole, and then how its score came about.

It is played under the standard rules of Six-Card Golf, which the tips take for granted.
"""

from typing import NamedTuple

from cogs.language import Language
from cogs.screens.table.scenes import top_discard
from cogs.screens.words.deck import cards
from cogs.screens.words.text import added, lines
from engine.board import Board, Phase, View
from engine.cards import Card
from engine.hole import replaced
from engine.scoring import working

UNSEEN = 5
"""About what a face-down card counts, on average."""
LOW = 3


class _Swap(NamedTuple):
    saves: int
    old: Card | None
    partner: Card | None
    """The card that it makes a pair with."""


def tip(view: View, language: Language) -> str:
    if view.board.number > 1 or not view.legal_moves:
        return ""
    if view.board.phase is Phase.OPENING:
        return "" if any(view.grid) else language.say("🎓 The lowest score wins, so you'll swap high cards for low.")
    if view.board.out is not None and not view.held:
        return language.say("🎓 After this turn, all your cards are turned up and counted.")
    return _on_placing(view, view.held, language) if view.held else _on_choosing(view, language)


def score_explained(board: Board, seat: int, language: Language) -> str:
    grid = board.grids[seat]
    columns = board.rules.variant.columns
    say = language.say
    sums = working(grid, board.rules)
    told = [say("🎓 Hole 1 is over. You scored {score}:", score=language.number(sums.total))]
    for column in range(columns):
        top, bottom = (cards(card, language) for card in grid[column::columns])
        if column in sums.cancelled_places:
            told.append(say("{top} and {bottom} are a pair: **0**", top=top, bottom=bottom))
        else:
            points = sums.points[column::columns]
            written = f"{added(points, language)} = **{language.number(sum(points))}**"
            told.append(say("{top} and {bottom}: {sum}", top=top, bottom=bottom, sum=written))
    return lines(*told)


def _on_choosing(view: View, language: Language) -> str:
    card = top_discard(view.board)
    say = language.say
    named = cards(card, language)
    value = view.board.rules.values[card.rank]
    best = _best_swap(view, card)
    if best.partner:
        partner = cards(best.partner, language)
        return say("🎓 {card} pairs with your {partner}, and a pair in a column scores 0.", card=named, partner=partner)
    if value <= LOW and best.saves > 0:
        return say("🎓 {card} counts only {value}, so it's worth taking.", card=named, value=language.number(value))
    if value > UNSEEN and view.board.turns_played < 2 * view.board.seats:
        return say("🎓 {card} counts {value}. Draw, and you may get a lower card.", card=named, value=value)
    return ""


def _on_placing(view: View, card: Card, language: Language) -> str:
    say = language.say
    value = language.number(view.board.rules.values[card.rank])
    best = _best_swap(view, card)
    if best.partner:
        return say(
            "🎓 Put it in the same column as your {partner}: a pair scores 0.", partner=cards(best.partner, language)
        )
    if best.saves <= 0:
        is_drawn = view.board.phase is Phase.DRAWN
        return say("🎓 It counts {value}, and you needn't keep it.", value=value) if is_drawn else ""
    if best.old:
        old = cards(best.old, language)
        return say(
            "🎓 It counts {value}. In place of your {old}, it saves {saves}.", value=value, old=old, saves=best.saves
        )
    return say("🎓 It counts {value}, and a face-down card counts about {unseen}.", value=value, unseen=UNSEEN)


def _best_swap(view: View, card: Card) -> _Swap:
    """By the score alone. A hint weighs more than that, but takes more than a line to explain."""
    grid = view.grid
    rules = view.board.rules
    swaps = []
    for slot, old in enumerate(grid):
        after = working(replaced(grid, slot, card), rules)
        saves = working(grid, rules).total + (0 if old else UNSEEN) - after.total
        beside = grid[(slot + rules.variant.columns) % len(grid)]
        swaps.append(_Swap(saves, old, beside if saves > 0 and slot in after.cancelled_places else None))
    return max(swaps, key=lambda swap: swap.saves)
