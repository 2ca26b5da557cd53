"""A guided practice: a short tip for each decision of the first hole, and then how its score came about.

It is played under the standard rules of Six-Card Golf, which the tips take for granted.
"""

from collections.abc import Iterator

from cogs.language import Language
from cogs.screens.scenes import top_discard
from cogs.screens.words import cards, lines
from engine.board import Board, Phase, View
from engine.cards import Card
from engine.scoring import cancels, working

UNSEEN = 5
"""About what a face-down card counts, on average."""
LOW = 3


def tip(view: View, language: Language) -> str:
    if view.board.number > 1 or not view.legal_moves:
        return ""
    if view.board.phase is Phase.OPENING:
        return "" if any(view.grid) else language.say("🎓 The lowest score wins, so you'll swap high cards for low.")
    if view.board.out is not None and not view.held:
        return language.say("🎓 After this turn, all your cards are turned up and counted.")
    return _on_placing(view, view.held, language) if view.held else _on_choosing(view, language)


def score_explained(board: Board, seat: int, language: Language) -> str:
    grid, columns, say, number = board.grids[seat], board.rules.variant.columns, language.say, language.number
    sums, told = working(grid, board.rules), []
    for column in range(columns):
        top, bottom = (cards(card, language) for card in grid[column::columns])
        if column in sums.cancelled_places:
            told.append(say("{top} and {bottom} are a pair: **0**", top=top, bottom=bottom))
        else:
            points = sums.points[column::columns]
            terms = " + ".join(map(number, points)).replace("+ −", "− ")
            words = say(
                "{top} and {bottom}: {terms} = **{sum}**", top=top, bottom=bottom, terms=terms, sum=number(sum(points))
            )
            told.append(words)
    return lines(say("🎓 Your score, column by column:"), *told)


def _on_choosing(view: View, language: Language) -> str:
    card, say = top_discard(view.board), language.say
    named, value = cards(card, language), _value(view, card)
    if partner := next(_partners(view, card), None):
        return say(
            "🎓 {card} would pair with your {partner}. A pair in a column scores 0.",
            card=named,
            partner=cards(partner, language),
        )
    if value <= LOW:
        return say("🎓 {card} counts only {value}, so it's worth taking.", card=named, value=language.number(value))
    if view.board.turns_played < 2 * view.board.seats:
        return say("🎓 {card} counts {value}. Draw, and you may get a lower card.", card=named, value=value)
    return ""


def _on_placing(view: View, card: Card, language: Language) -> str:
    say, number, value = language.say, language.number, _value(view, card)
    if partner := next(_partners(view, card), None):
        return say(
            "🎓 Swap it for the other card in the column of your {partner}: a pair scores 0.",
            partner=cards(partner, language),
        )
    points = working(view.grid, view.board.rules).points
    worst = max(range(len(points)), key=points.__getitem__)
    has_unseen = None in view.grid
    if view.grid[worst] and points[worst] > max(value, UNSEEN if has_unseen else 0) and value <= UNSEEN + 1:
        return say(
            "🎓 It counts {value}, and your {worst} counts {points}. That swap saves {saved}.",
            value=number(value),
            worst=cards(view.grid[worst], language),
            points=points[worst],
            saved=points[worst] - value,
        )
    if has_unseen and value <= UNSEEN:
        return say("🎓 It counts {value}. A face-down card counts about {unseen}.", value=number(value), unseen=UNSEEN)
    if view.board.phase is Phase.DRAWN and value > UNSEEN:
        return say("🎓 It counts {value}, which is high. You needn't keep it.", value=value)
    return ""


def _partners(view: View, card: Card) -> Iterator[Card]:
    """The cards that it would pair with, where that lowers the score that is showing."""
    rules, columns = view.board.rules, view.board.rules.variant.columns
    for place, own in enumerate(view.grid):
        if own and own.rank is card.rank and cancels(card.rank, rules) and _value(view, card) > 0:
            other = view.grid[(place + columns) % len(view.grid)]
            if other is None or (_value(view, other) + _value(view, card) > 0 and other.rank is not card.rank):
                yield own


def _value(view: View, card: Card) -> int:
    return view.board.rules.values[card.rank]
