"""House rules. Each is declared once, as a field of `Rules`; the editor, storage and command line follow."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from enum import Enum
from functools import cached_property
from typing import Any, Literal, Self

from engine.cards import Card, Rank, pack
from engine.notation import parse_plural, parse_rank
from engine.variants import VARIANTS, Variant

SEATS = range(2, 7)
HOLES = range(1, 19)
CARD_VALUES = range(-10, 21)
TURNS_PER_CARD = 5

PRESETS: dict[str, dict[str, str]] = {
    "standard": {},
    "bicycle": {"jokers": "no", "last_turn": "no"},
    "knock": {"knock": "yes", "finisher_penalty": "10"},
    "high_stakes": {"J": "11", "Q": "12", "K": "-2", "Joker": "-5", "finisher_penalty": "double"},
}


class RulesError(ValueError):
    """An unknown variant, rule or value."""


class Conflict(Enum):
    HIDDEN_HANDS_STAY_DOWN = "rules that turn cards up do not go with hidden hands"
    HIDDEN_HANDS_NEED_KNOCK = "with hidden hands, knocking is the only way to go out"
    ROWS_TOO_SHORT = "only rows of three or more cards can cancel"
    NO_DIAGONALS = "only a 3 × 3 grid has diagonals"
    FOUR_OF_A_KIND_NEEDS_PAIRS = "four of a kind needs a grid of two rows"
    ANYWHERE_NEEDS_PAIRS = "pairs can cancel anywhere only in a grid of two rows"


class ConflictError(RulesError):
    """Rules that make no sense together."""

    def __init__(self, conflict: Conflict) -> None:
        super().__init__(f"These rules do not go together: {conflict.value}.")
        self.conflict = conflict


def _rule(choices: Mapping[str, object]) -> Any:
    """A house rule: each value as it is written, and what it means. The first is the default."""
    return field(default=next(iter(choices.values())), metadata={"choices": choices})


def _words(*words: str) -> dict[str, str]:
    return {word: word for word in words}


@dataclass(frozen=True)
class Rules:
    variant: Variant = VARIANTS["six"]
    values: tuple[int, ...] = (-2, 1, -2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 0)  # Indexed by Rank.

    jokers: bool = _rule({"yes": True, "no": False})
    opening: int | None = _rule({"default": None, "0": 0, "1": 1, "2": 2, "3": 3, "4": 4})
    last_turn: bool = _rule({"yes": True, "no": False})
    flip_on_discard: Literal["no", "optional", "forced", "but_last"] = _rule(
        _words("no", "optional", "forced", "but_last")
    )
    flip_as_turn: bool = _rule({"no": False, "yes": True})
    knock: bool = _rule({"no": False, "yes": True})
    lines: Literal["columns", "rows", "all", "anywhere"] = _rule(_words("columns", "rows", "all", "anywhere"))
    negative_sets: Literal["cancel", "keep"] = _rule(_words("cancel", "keep"))
    four_of_a_kind: int = _rule({"0": 0, "-10": -10, "-20": -20})
    finisher_penalty: Literal["none", "10", "double"] = _rule(_words("none", "10", "double"))
    target: int | None = _rule({"off": None, "100": 100})
    joker_pairs: Literal["keep", "cancel"] = _rule(_words("keep", "cancel"))
    going_out_bonus: int = _rule({"0": 0, "-5": -5})
    lowest_bonus: int = _rule({"0": 0, "-3": -3})

    def __post_init__(self) -> None:
        variant = self.variant
        turns_cards_up = self.opening_flips or self.flip_on_discard != "no" or self.flip_as_turn
        conflicts = {
            Conflict.HIDDEN_HANDS_STAY_DOWN: variant.hidden_hands and turns_cards_up,
            Conflict.HIDDEN_HANDS_NEED_KNOCK: variant.hidden_hands and not self.knock,
            Conflict.NO_DIAGONALS: self.lines == "all" and not variant.rows == variant.columns == 3,
            Conflict.ROWS_TOO_SHORT: self.lines == "rows" and variant.columns < 3,
            Conflict.FOUR_OF_A_KIND_NEEDS_PAIRS: self.four_of_a_kind and variant.rows != 2,
            Conflict.ANYWHERE_NEEDS_PAIRS: self.lines == "anywhere" and variant.rows != 2,
        }
        for conflict, found in conflicts.items():
            if found:
                raise ConflictError(conflict)

    def __hash__(self) -> int:
        """Hash only the variant and card values. That is quick and tells most rules apart, and they key many caches."""
        return hash((self.variant.name, self.values))

    @classmethod
    def of(cls, variant: str | Variant = "six", settings: Mapping[str, str] | None = None) -> Self:
        """A variant with house rules, as in `Rules.of("nine", {"lines": "all", "J": "11"})`."""
        if isinstance(variant, str):
            if variant not in VARIANTS:
                raise RulesError(f"There is no variant {variant!r}. Choose from {', '.join(VARIANTS)}.")
            variant = VARIANTS[variant]
        values = list(cls.values)
        chosen = dict[str, Any]()
        for name, text in [*variant.settings.items(), *(settings or {}).items()]:
            text = text.strip().lower().replace("−", "-")
            if (rank := _rank_named(name, text)) is not None:
                values[rank] = _card_value(rank, text)
            else:
                name = name.strip().lower().replace("-", "_")
                chosen[name] = _choice(name, text)
        return cls(variant, tuple(values), **chosen)

    @cached_property
    def settings(self) -> Mapping[str, str]:
        """Every rule and card value, as `of` reads them."""
        chosen = {
            name: next(text for text, value in choices.items() if value == getattr(self, name))
            for name, choices in HOUSE_RULES.items()
        }
        return chosen | {str(rank): str(self.values[rank]) for rank in Rank}

    @cached_property
    def differences(self) -> Mapping[str, str]:
        """The settings that differ from this variant's standard ones."""
        standard = {**Rules.of(self.variant).settings, "opening": str(self.variant.opening)}
        return {name: text for name, text in self.settings.items() if text not in (standard[name], "default")}

    def changed(self, settings: Mapping[str, str]) -> Self:
        return self.of(self.variant, {**self.settings, **settings})

    def for_variant(self, variant: str) -> Self:
        """Another variant, with those of these house rules that make sense in it."""
        rules = self.of(variant)
        for name, text in self.differences.items():
            try:
                rules = rules.changed({name: text})
            except ConflictError:
                continue
        return rules

    @property
    def opening_flips(self) -> int:
        return self.variant.opening if self.opening is None else self.opening

    @property
    def turn_cap(self) -> int:
        """Turns for each seat, after which a hole that nobody has gone out of is scored."""
        return TURNS_PER_CARD * self.variant.size

    def may_skip_flip(self, face_down: int) -> bool:
        """Whether a seat with so many cards face down may discard and turn none up."""
        if self.flip_on_discard == "but_last":
            return face_down == 1
        return self.flip_on_discard != "forced"

    def pack(self, seats: int) -> tuple[Card, ...]:
        return pack(self.variant.decks_from_five_seats if seats >= 5 else self.variant.decks, self.jokers)


HOUSE_RULES: dict[str, Mapping[str, object]] = {
    rule.name: rule.metadata["choices"] for rule in fields(Rules) if rule.metadata
}


def _rank_named(name: str, text: str) -> Rank | None:
    """The rank that a setting names, if any. `Jokers=-5` is a value, but `jokers=0` likely a slip for `jokers=no`."""
    if name.strip().lower() == "jokers":
        is_value = re.fullmatch(r"-\d+" if name.islower() else r"[-+]?\d+", text)
        return Rank.JOKER if is_value else None
    rank = parse_rank(name)
    return parse_plural(name) if rank is None else rank


def _choice(name: str, text: str) -> object:
    if name not in HOUSE_RULES:
        raise RulesError(f"There is no rule or card {name!r}. The rules are {', '.join(HOUSE_RULES)}.")
    if text not in HOUSE_RULES[name]:
        raise RulesError(f"{name} cannot be {text!r}. Choose from {', '.join(HOUSE_RULES[name])}.")
    return HOUSE_RULES[name][text]


def _card_value(rank: Rank, text: str) -> int:
    if text.removeprefix("+") not in map(str, CARD_VALUES):
        raise RulesError(
            f"{rank!s} cannot be worth {text!r}. Use a whole number, {CARD_VALUES[0]} to {CARD_VALUES[-1]}."
        )
    return int(text)
