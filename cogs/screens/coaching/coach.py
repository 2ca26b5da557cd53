"""Hints and reviews, in words."""

from discord import ButtonStyle

from bot.tables.table import Table
from cogs import ids
from cogs.language import ENGLISH, Language
from cogs.screen import Button, Row, Screen
from cogs.screens.coaching.move_words import made, missed, to_make
from cogs.screens.coaching.reason_words import reason
from cogs.screens.table.scenes import mistake_picture
from cogs.screens.words.text import lines, sentences
from engine.ai.coach import Hint, Mistake, Review, Why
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
    """One of its mistakes, with the better move."""
    say = language.say
    if not review.decisions:
        return Screen(say("You made no moves of your own in this match, so there is nothing to review."))
    if not review.costliest:
        return Screen(say("No move cost you much. Well played!"), say("Your review"))
    page = min(page, len(review.costliest) - 1)
    view, played, better, cost = mistake = review.costliest[page]
    picture = mistake_picture(table.players, view, played, better.move, _slot(view, better), language)
    prompt = lines(
        say("**Hole {hole}: this cost {cost} strokes.**", hole=view.board.number, cost=language.number(cost, 1)),
        made(view, played, language),
        better_move(mistake, language),
    )
    return Screen("", say("Your review"), picture, prompt, rows=mistake_rows(table, review, page, language))


def better_move(mistake: Mistake, language: Language) -> str:
    view = mistake.view
    better = mistake.better
    return sentences(missed(view, better.move, _slot(view, better), language), reason(view, better, language))


def mistake_rows(table: Table, review: Review, shown: int | None, language: Language) -> tuple[Row, ...]:
    """From the overview, they can be tried again in turn, before their answers have been seen."""
    say = language.say
    if not review.costliest:
        return ()
    mistakes = tuple(
        Button(say("Mistake {number}", number=page + 1), str(ids.Mistake(table.id, page)), enabled=page != shown)
        for page in range(len(review.costliest))
    )
    again = Button(say("Try again"), str(ids.TryAgain(table.id, shown or 0)), ButtonStyle.primary)
    if shown is None:
        return mistakes, (again,)
    return mistakes, (again, Button(say("Back"), str(ids.Overview(table.id))))
