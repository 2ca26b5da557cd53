"""Hints and reviews, in words."""

from discord import ButtonStyle

from bot.tables.table import Table
from cogs import ids
from cogs.language import ENGLISH, Language, marked
from cogs.screen import Button, Screen
from cogs.screens.coaching.reason_words import reason
from cogs.screens.table.scenes import board_picture, top_discard
from cogs.screens.words.deck import cards
from cogs.screens.words.text import lines, sentences
from engine.ai.coach import Hint, Review, Why
from engine.board import View
from engine.moves import TAKE, Action, Move

NEGLIGIBLE = 0.05

_MOVES = {
    Action.READY: marked("Get ready"),
    Action.FLIP: marked("Turn up the card in row {row}, column {column}"),
    Action.DRAW: marked("Draw from the stock"),
    Action.TAKE: marked("Take {discard}"),
    Action.SWAP: marked("Put {held} in place of the unseen card in row {row}, column {column}"),
    Action.DISCARD: marked("Discard {held}"),
    Action.SKIP: marked("Skip"),
    Action.KNOCK: marked("Knock"),
}
_SWAP_FOR_SEEN = marked("Put {held} in place of {card} in row {row}, column {column}")
_TAKE_FOR_SEEN = marked("Take {discard}, to replace {card} in row {row}, column {column}")
_TAKE_FOR_UNSEEN = marked("Take {discard}, to replace the unseen card in row {row}, column {column}")


def advice(view: View, hint: Hint, language: Language = ENGLISH) -> str:
    say = language.say
    if hint.why in (Why.ANY_CARD, Why.NO_CHOICE):
        worth = ""
    elif hint.worth < NEGLIGIBLE:
        worth = say("Another move is about as good.")
    else:
        worth = say("That's about {gain} strokes better than the next best move.", gain=language.number(hint.worth, 1))
    move = _describe(view, hint.move, hint.facts.place, language)
    return sentences(say("**{move}.**", move=move), reason(view, hint, language), worth)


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
    picture = board_picture(table.players, view.board, view.totals, (), view, better.facts.place, language)
    prompt = lines(
        say("**Hole {hole}: this cost {cost} strokes.**", hole=view.board.number, cost=language.number(cost, 1)),
        say("Your move: {move}.", move=_describe(view, played, None, language)),
        sentences(
            say("Better: **{move}.**", move=_describe(view, better.move, better.facts.place, language)),
            reason(view, better, language),
        ),
    )
    buttons = tuple(
        Button(say("Mistake {number}", number=n + 1), str(ids.Mistake(table.id, n)), ButtonStyle.primary, n != page)
        for n in range(len(review.costliest))
    )
    return Screen(lines(given_away, luck), title, picture, prompt, footer, rows=(buttons,) if len(buttons) > 1 else ())


def _describe(view: View, move: Move, slot: int | None, language: Language) -> str:
    """With a `place`, a take says where the card should go."""
    slot = slot if move == TAKE else move.place
    sentence = _MOVES[move.action]
    old = None if slot is None else view.grid[slot]
    if move == TAKE and slot is not None:
        sentence = _TAKE_FOR_SEEN if old else _TAKE_FOR_UNSEEN
    elif move.action is Action.SWAP and old:
        sentence = _SWAP_FOR_SEEN
    row, column = divmod(slot or 0, view.board.rules.variant.columns)
    return language.say(
        sentence,
        card=cards(old, language),
        row=row + 1,
        column=column + 1,
        held=cards(view.held, language),
        discard=cards(top_discard(view.board), language),
    )
