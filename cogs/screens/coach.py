"""Hints and reviews, in words."""

from discord import ButtonStyle

from bot.tables.table import Table
from cogs.screen import Button, Screen, button_id
from cogs.screens.scenes import board_picture, top_discard
from cogs.screens.words import count, number
from engine.ai.coach import Hint, Review, Why
from engine.board import View
from engine.moves import Action, Move

NEGLIGIBLE = 0.05

_REASONS = {
    Why.GOES_OUT: "Ending the hole now beats playing on.",
    Why.MAKES_SET: "It matches the rank, so the cards cancel.",
    Why.BUILDS_SET: "One more of that rank, and they cancel.",
    Why.STAYS_IN: "It's too soon to go out.",
    Why.DENIES_NEXT_PLAYER: "It keeps a useful card from the next player.",
    Why.REPLACES_UNKNOWN: "A card that you haven't seen is likely to cost more.",
    Why.LOWER_CARD: "It trades a high card for a lower one.",
    Why.BETTER_CHANCES: "It leaves you better chances later.",
    Why.STOCK_IS_BETTER: "The stock promises more than that discard.",
    Why.NO_GOOD_PLACE: "No swap is worth making.",
    Why.LEARNS_MOST: "It's the most useful card to see.",
    Why.KEEPS_CARDS_DOWN: "Turning up a card wouldn't help.",
}
_MOVES = {
    Action.READY: "Get ready",
    Action.FLIP: "Turn up {target}",
    Action.DRAW: "Draw from the stock",
    Action.TAKE: "Take {discard}",
    Action.SWAP: "Swap {held} for {target}",
    Action.DISCARD: "Discard {held}",
    Action.SKIP: "Skip",
    Action.KNOCK: "Knock",
}


def advice(view: View, hint: Hint) -> str:
    if hint.why is Why.LEARNS_MOST and hint.worth < NEGLIGIBLE:
        return f"**{_describe(view, hint.move)}**, though any card will do."
    if hint.worth < NEGLIGIBLE:
        return f"**{_describe(view, hint.move)}.** {_REASONS[hint.why]} It's a close call."
    worth = f"That's {number(hint.worth, 1)} strokes better than the next best move."
    return f"**{_describe(view, hint.move)}.** {_REASONS[hint.why]} {worth}"


def review_screen(table: Table, review: Review, page: int) -> Screen:
    if not review.decisions:
        return Screen("You made no moves of your own in this match, so there is nothing to review.")
    luck = (
        "Lucky cards saved you about **{}** strokes."
        if review.luck >= 0
        else "Unlucky cards cost you about **{}** strokes."
    )
    text = (
        f"Over {count(review.decisions, 'decision', 'decisions')}, "
        f"you gave away about **{number(review.given_away, 1)}** strokes.\n{luck.format(number(abs(review.luck), 1))}"
    )
    footer = "Each move is judged by Pro, the best CPU player, on only what you could see at the time."
    if not review.costliest:
        return Screen(f"{text}\nNo move cost you much. Well played!", "Your review", footer=footer)
    page = min(page, len(review.costliest) - 1)
    view, played, better, cost = review.costliest[page]
    picture = board_picture(table.players, view.board, view.totals, view=view, marked=better.move.place)
    prompt = (
        f"**Hole {view.board.number}: this cost {number(cost, 1)} strokes.**\n"
        f"Your move: {_describe(view, played)}.\n"
        f"Better: **{_describe(view, better.move)}.** {_REASONS[better.why]}"
    )
    buttons = tuple(
        Button(f"Mistake {index + 1}", button_id("mistake", table.id, index), ButtonStyle.primary, index != page)
        for index in range(len(review.costliest))
    )
    return Screen(text, "Your review", picture, prompt, footer, rows=(buttons,) if len(buttons) > 1 else ())


def _describe(view: View, move: Move) -> str:
    target = ""
    if move.place is not None:
        row, column = divmod(move.place, view.board.rules.variant.columns)
        target = f"the {view.grid[move.place] or '?'} in row {row + 1}, column {column + 1}"
    return _MOVES[move.action].format(target=target, held=view.held, discard=top_discard(view.board))
