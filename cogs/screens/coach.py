"""Hints and reviews, in words."""

from discord import ButtonStyle

from bot.tables.table import Table
from cogs import ids
from cogs.language import ENGLISH, Language, marked
from cogs.screen import Button, Screen
from cogs.screens.scenes import board_picture, top_discard
from cogs.screens.words import cards, lines, sentences
from engine.ai.coach import Hint, Review, Why
from engine.board import View
from engine.moves import Action, Move

NEGLIGIBLE = 0.05

_REASONS = {
    Why.GOES_OUT: marked("Ending the hole now beats playing on."),
    Why.MAKES_SET: marked("It matches the rank, so the cards cancel."),
    Why.BUILDS_SET: marked("One more of that rank, and they cancel."),
    Why.STAYS_IN: marked("It's too soon to go out."),
    Why.DENIES_NEXT_PLAYER: marked("It keeps a useful card from the next player."),
    Why.REPLACES_UNKNOWN: marked("A card that you haven't seen is likely to cost more."),
    Why.LOWER_CARD: marked("It trades a high card for a lower one."),
    Why.BETTER_CHANCES: marked("It leaves you better chances later."),
    Why.STOCK_IS_BETTER: marked("The stock promises more than that discard."),
    Why.NO_GOOD_PLACE: marked("No swap is worth making."),
    Why.LEARNS_MOST: marked("It's the most useful card to see."),
    Why.KEEPS_CARDS_DOWN: marked("Turning up a card wouldn't help."),
}
_MOVES = {
    Action.READY: marked("Get ready"),
    Action.FLIP: marked("Turn up the {card} in row {row}, column {column}"),
    Action.DRAW: marked("Draw from the stock"),
    Action.TAKE: marked("Take {discard}"),
    Action.SWAP: marked("Swap {held} for the {card} in row {row}, column {column}"),
    Action.DISCARD: marked("Discard {held}"),
    Action.SKIP: marked("Skip"),
    Action.KNOCK: marked("Knock"),
}


def advice(view: View, hint: Hint, language: Language = ENGLISH) -> str:
    move = _describe(view, hint.move, language)
    if hint.why is Why.LEARNS_MOST and hint.worth < NEGLIGIBLE:
        return language.say("**{move}**, though any card will do.", move=move)
    if hint.worth < NEGLIGIBLE:
        worth = language.say("It's a close call.")
    else:
        worth = language.say(
            "That's {gain} strokes better than the next best move.", gain=language.number(hint.worth, 1)
        )
    return sentences(language.say("**{move}.**", move=move), language.say(_REASONS[hint.why]), worth)


def review_screen(table: Table, review: Review, page: int, language: Language = ENGLISH) -> Screen:
    say = language.say
    if not review.decisions:
        return Screen(say("You made no moves of your own in this match, so there is nothing to review."))
    given_away = language.plural(
        "Over {n} decision, you gave away about **{cost}** strokes.",
        "Over {n} decisions, you gave away about **{cost}** strokes.",
        review.decisions,
        cost=language.number(review.given_away, 1),
    )
    if review.luck >= 0:
        luck = say("Lucky cards saved you about **{luck}** strokes.", luck=language.number(review.luck, 1))
    else:
        luck = say("Unlucky cards cost you about **{luck}** strokes.", luck=language.number(-review.luck, 1))
    title = say("Your review")
    footer = say("Each move is judged by Pro, the best CPU player, on only what you could see at the time.")
    if not review.costliest:
        return Screen(lines(given_away, luck, say("No move cost you much. Well played!")), title, footer=footer)
    page = min(page, len(review.costliest) - 1)
    view, played, better, cost = review.costliest[page]
    picture = board_picture(table.players, view.board, view.totals, (), view, better.move.place, language)
    prompt = lines(
        say("**Hole {hole}: this cost {cost} strokes.**", hole=view.board.number, cost=language.number(cost, 1)),
        say("Your move: {move}.", move=_describe(view, played, language)),
        sentences(say("Better: **{move}.**", move=_describe(view, better.move, language)), say(_REASONS[better.why])),
    )
    buttons = tuple(
        Button(say("Mistake {number}", number=n + 1), str(ids.Mistake(table.id, n)), ButtonStyle.primary, n != page)
        for n in range(len(review.costliest))
    )
    return Screen(lines(given_away, luck), title, picture, prompt, footer, rows=(buttons,) if len(buttons) > 1 else ())


def _describe(view: View, move: Move, language: Language) -> str:
    row, column = divmod(move.place or 0, view.board.rules.variant.columns)
    return language.say(
        _MOVES[move.action],
        card=cards(view.grid[move.place or 0] or "?", language),
        row=row + 1,
        column=column + 1,
        held=cards(view.held, language),
        discard=cards(top_discard(view.board), language),
    )
