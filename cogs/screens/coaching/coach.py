"""Hints and reviews, in words."""

from discord import ButtonStyle

from bot.tables.table import Table
from cogs import ids
from cogs.language import ENGLISH, Language
from cogs.screen import Button, Screen
from cogs.screens.coaching.move_words import made, missed, to_make
from cogs.screens.coaching.reason_words import reason
from cogs.screens.table.scenes import mistake_picture
from cogs.screens.words.text import lines, sentences
from engine.ai.coach import Hint, Review, Why
from engine.ai.facts import Glance
from engine.board import View
from engine.moves import TAKE

NEGLIGIBLE = 0.05


def advice(view: View, hint: Hint, language: Language = ENGLISH) -> str:
    return sentences(move_and_reason(view, hint, language), _worth(hint, language))


def move_and_reason(view: View, hint: Hint, language: Language) -> str:
    return sentences(to_make(view, hint.move, _slot(view, hint), language), reason(view, hint, language))


def _slot(view: View, hint: Hint) -> int | None:
    """A hint may be made without its facts."""
    if hint.move != TAKE:
        return hint.move.place
    return Glance(view).at_first_sight(TAKE).place if hint.facts.place is None else hint.facts.place


def _worth(hint: Hint, language: Language) -> str:
    if hint.why in (Why.ANY_CARD, Why.NO_CHOICE):
        return ""
    if hint.worth < NEGLIGIBLE:
        return language.say("It's a close call.")
    return language.say("Best by {gain} strokes.", gain=language.number(hint.worth, 1))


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
    picture = mistake_picture(table.players, view, played, better.move, _slot(view, better), language)
    prompt = lines(
        say("**Hole {hole}: this cost {cost} strokes.**", hole=view.board.number, cost=language.number(cost, 1)),
        made(view, played, language),
        sentences(missed(view, better.move, _slot(view, better), language), reason(view, better, language)),
    )
    buttons = tuple(
        Button(say("Mistake {number}", number=n + 1), str(ids.Mistake(table.id, n)), ButtonStyle.primary, n != page)
        for n in range(len(review.costliest))
    )
    return Screen(lines(given_away, luck), title, picture, prompt, footer, rows=(buttons,) if len(buttons) > 1 else ())
