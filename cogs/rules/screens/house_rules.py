"""Each house rule as one short sentence, for the lobby, the editor and How to play alike."""

from collections.abc import Iterable, Mapping

from cogs.kit.language import Language, marked
from cogs.kit.words.deck import cards
from cogs.kit.words.text import sentences
from engine.cards import Rank
from engine.notation import parse_rank
from engine.rules import HOUSE_RULES, Rules

OTHER = "*"
"""Stands for any value of a rule that has no sentence of its own."""

_CARDS = {
    "jokers": {"yes": marked("Each deck has two jokers."), "no": marked("No jokers.")},
    "decks": {
        "default": marked("The usual number of decks."),
        "1": marked("One deck."),
        "2": marked("Two decks."),
        "3": marked("Three decks."),
    },
    "wild": {"none": marked("No card is wild."), OTHER: marked("Wild, to match any card: {value}.")},
}
_PLAY = {
    "opening": {
        "default": marked("The usual number of cards is turned up first."),
        "0": marked("No card is turned up first."),
        "1": marked("One card is turned up first."),
        "2": marked("Two cards are turned up first."),
        "3": marked("Three cards are turned up first."),
        "4": marked("Four cards are turned up first."),
    },
    "opening_shape": {
        "any": marked("Start by turning up any cards."),
        "column": marked("Start by turning up one column."),
        "apart": marked("Start with cards in different columns."),
    },
    "peek": {
        "no": marked("You look at no card first."),
        "row": marked("You look at your bottom row first."),
        "1": marked("You look at any one card first."),
        "2": marked("You look at any two cards first."),
        "3": marked("You look at any three cards first."),
        "4": marked("You look at any four cards first."),
    },
    "remember": {
        "yes": marked("Your grid shows the cards you've seen."),
        "no": marked("You must remember the cards you've seen."),
    },
    "swaps": {
        "up": marked("A new card lies face up."),
        "down": marked("A new card lies face down."),
        "same": marked("A new card lies as the old one did."),
        "locked": marked("Face-up cards can't be replaced."),
    },
    "flip_on_discard": {
        "no": marked("A discard ends your turn."),
        "optional": marked("After a discard, you may turn up a card."),
        "forced": marked("After a discard, you must turn up a card."),
        "but_last": marked("After a discard, turn up a card. Your last may stay down."),
    },
    "flip_as_turn": {
        "no": marked("Turning up a card is not a turn."),
        "yes": marked("You may turn up a card as your whole turn."),
    },
    "pass": {"no": marked("No passing."), "yes": marked("You may pass.")},
    "knock": {"no": marked("No knocking."), "yes": marked("You may knock, to go out as you stand.")},
}
_SCORING = {
    "lines": {
        "columns": marked("Only columns cancel."),
        "rows": marked("A full row of one rank cancels too."),
        "all": marked("Rows and diagonals of one rank cancel too."),
        "anywhere": marked("Pairs cancel wherever they lie."),
        "none": marked("Nothing cancels."),
    },
    "sets": {"cancel": marked("A matching column stays."), "leave": marked("A matching column leaves the grid.")},
    "negative_sets": {
        "cancel": marked("A set of minus cards cancels like any other."),
        "keep": marked("A set of minus cards keeps its value."),
    },
    "joker_pairs": {"keep": marked("Jokers never cancel."), "cancel": marked("Jokers form sets like any other rank.")},
    "four_of_a_kind": {
        "0": marked("Four of a kind earns no bonus."),
        OTHER: marked("Two pairs of one rank earn {value}."),
    },
    "six_of_a_kind": {
        "off": marked("Six of a kind has no bonus of its own."),
        OTHER: marked("Three pairs of one rank earn {value}."),
    },
    "last_turn": {"yes": marked("The others get a last turn."), "no": marked("Going out ends the hole at once.")},
    "finisher_penalty": {
        "none": marked("There is no penalty for going out."),
        "double": marked("Going out doubles a score above 0, unless you beat everyone."),
        OTHER: marked("Going out costs {value}, unless you beat everyone."),
    },
    "going_out_bonus": {"0": marked("Going out earns no bonus."), OTHER: marked("Going out earns {value}.")},
    "lowest_bonus": {
        "0": marked("The lowest score on a hole earns no bonus."),
        OTHER: marked("Beating everyone on a hole earns {value}."),
    },
}
SENTENCES = _CARDS | _PLAY | _SCORING
"""By rule and value. `target` is left out, as it is told with a match's length."""


def in_three_lines(rules: Rules, language: Language) -> list[str]:
    """How the rules differ from their form's: the cards, the play, and the scoring. An empty line is left out."""
    differences = in_play(rules, rules.differences)
    values = [name for name in differences if name not in HOUSE_RULES]
    subjects = ([*_CARDS, *values], _PLAY, _SCORING)
    return [line for names in subjects if (line := sentences(*house_rules(_only(names, differences), language)))]


def in_play(rules: Rules, settings: Mapping[str, str]) -> dict[str, str]:
    """The settings, but for those that others leave nothing to do."""
    idle = set() if rules.jokers else {str(Rank.JOKER), "joker_pairs"}
    if rules.wild == {Rank.JOKER} and not rules.jokers:
        idle.add("wild")
    if rules.lines == "none":
        idle |= {"wild", "negative_sets", "joker_pairs", "four_of_a_kind", "six_of_a_kind"}
    if rules.variant.size < 6:
        idle.add("six_of_a_kind")
    if not (rules.peek or rules.hides_swaps):
        idle.add("remember")
    if not rules.opening_flips:
        idle.add("opening_shape")
    return {name: text for name, text in settings.items() if name not in idle}


def house_rules(settings: Mapping[str, str], language: Language) -> list[str]:
    """A sentence for each rule, and one for all the card values."""
    told = [sentence(name, text, language) for name, text in settings.items() if name in SENTENCES]
    if values := [
        f"{cards(parse_rank(name), language)}\xa0=\xa0{language.number(int(text))}"
        for name, text in settings.items()
        if name not in HOUSE_RULES
    ]:
        told.append(language.say("Card values: {values}.", values=language.with_commas(values)))
    return told


def sentence(name: str, text: str, language: Language) -> str:
    if text in SENTENCES[name]:
        return language.say(SENTENCES[name][text])
    if name == "wild":
        value = language.with_commas(cards(parse_rank(rank), language) for rank in text.split("+"))
    else:
        value = language.number(int(text))
    return language.say(SENTENCES[name][OTHER], value=value)


def _only(names: Iterable[str], settings: Mapping[str, str]) -> dict[str, str]:
    return {name: settings[name] for name in names if name in settings}
