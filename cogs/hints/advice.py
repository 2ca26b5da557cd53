"""A hint: the move, its reason, and what it is worth."""

from cogs.hints.moves import to_make
from cogs.hints.reasons import reason
from cogs.kit.language import Language
from cogs.kit.words.text import sentences
from engine.ai.coach import Hint, Why
from engine.board import View

NEGLIGIBLE = 0.05


def advice(view: View, hint: Hint, language: Language) -> str:
    return sentences(move_and_reason(view, hint, language), _worth(hint, language))


def move_and_reason(view: View, hint: Hint, language: Language) -> str:
    return sentences(to_make(view, hint.move, hint.facts.place, language), reason(view, hint, language))


def _worth(hint: Hint, language: Language) -> str:
    if hint.why in (Why.ANY_CARD, Why.NO_CHOICE, Why.FROM_MEMORY):
        return ""
    if hint.worth < NEGLIGIBLE:
        return language.say("It's a close call.")
    return language.say("Best by {gain} strokes.", gain=language.number(hint.worth, 1))
