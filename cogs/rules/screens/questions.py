"""What the editor asks, on which page, and the answers that it offers, the common ones first."""

from typing import NamedTuple

from cogs.kit.language import marked, marked_in


class Question(NamedTuple):
    words: str
    answers: tuple[str, ...] = ()
    """Each is a code. One that can be taken back has, after a slash, the code that does so."""


def _any_of(rule: str, *values: object) -> tuple[str, ...]:
    return tuple(f"{rule}={value}" for value in values)


def _switches(rule: str, off: object, *values: object) -> tuple[str, ...]:
    return tuple(f"{rule}={value}/{rule}={off}" for value in values)


QUESTIONS = {
    "preset": Question(marked("Is yours one of these?")),
    "variant": Question(marked("How many cards each?")),
    "jokers": Question(
        marked("Jokers? Wild cards?"),
        (
            *_any_of("jokers", "no", "yes"),
            "wild=Joker jokers=yes/wild=none",
            "wild=K+Joker jokers=yes/wild=none",
            *_switches("wild", "none", "2", "J", "K"),
        ),
    ),
    "cards": Question(
        marked("What do the cards count?"),
        ("2=2/2=-2", "J=0/J=10", "K=10/K=0", "J=11 Q=12/J=10 Q=10", "5=-5/5=5", "Joker=-5/Joker=-2"),
    ),
    "decks": Question(marked("How many decks?"), _any_of("decks", "default", 1, 2, 3)),
    "opening": Question(
        marked("How many cards do you turn up first?"),
        (*_any_of("opening", 2, 0, 3, 1, 4), *_switches("opening_shape", "any", "column", "apart")),
    ),
    "peek": Question(marked("Do you look at any cards first?"), _any_of("peek", "no", 2, "row", 1, 3, 4)),
    "remember": Question(marked("May you look at them again?"), _any_of("remember", "yes", "no")),
    "swaps": Question(
        marked("How does a card that you swap in lie?"), _any_of("swaps", "up", "down", "same", "locked")
    ),
    "flip_on_discard": Question(
        marked("What if you discard the card you drew?"),
        _any_of("flip_on_discard", "no", "forced", "optional", "but_last"),
    ),
    "knock": Question(
        marked("What else may you do on your turn?"),
        (*_switches("knock", "no", "yes"), *_switches("pass", "no", "yes"), *_switches("flip_as_turn", "no", "yes")),
    ),
    "lines": Question(
        marked("Which matching cards cancel?"), _any_of("lines", "columns", "none", "anywhere", "rows", "all")
    ),
    "sets": Question(
        marked("Anything else about matching cards?"),
        (
            *_switches("sets", "cancel", "leave"),
            *_switches("negative_sets", "cancel", "keep"),
            *_switches("joker_pairs", "keep", "cancel"),
        ),
    ),
    "four_of_a_kind": Question(
        marked("A bonus for cards of a kind?"),
        (*_switches("four_of_a_kind", 0, -10, -20, -30, -40), *_switches("six_of_a_kind", "off", -15, -20, -30, -40)),
    ),
    "last_turn": Question(
        marked("What happens when someone goes out?"),
        (
            *_any_of("last_turn", "yes", "no"),
            *_switches("finisher_penalty", "none", 10, "double", 5, 20),
            *_switches("going_out_bonus", 0, -5, -10),
            *_switches("lowest_bonus", 0, -3, -5),
        ),
    ),
    "holes": Question(marked("How long is a match?")),
    "clock": Question(marked("How long may a turn take?")),
}
"""By topic, which is in the id of its menu."""

PAGES = {
    marked("Game"): ("preset", "variant"),
    marked_in("editor", "Cards"): ("jokers", "cards", "decks"),
    marked_in("editor", "Opening"): ("opening", "peek", "remember"),
    marked_in("editor", "A turn"): ("swaps", "flip_on_discard", "knock"),
    marked_in("editor", "Scoring"): ("lines", "sets", "four_of_a_kind"),
    marked_in("editor", "Ending"): ("last_turn", "holes", "clock"),
}
"""The topics on each page, by the label of its button. Three of those must fit a phone."""
FIRST_TOPIC = "preset"


def page_of(topic: str) -> tuple[str, ...]:
    """The topics on the page that asks about this topic, rule or card."""
    for topics in PAGES.values():
        if topic in topics or any(f"{topic}=" in answer for each in topics for answer in QUESTIONS[each].answers):
            return topics
    return page_of("holes" if topic == "target" else "cards")
