"""House rules. Each is declared once, as a field of `Rules`; the editor, storage and command line follow."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, Literal, Self

from engine.cards import PLAYING_CARDS, Card, Rank, pack
from engine.conflicts import Conflict, ConflictError, RulesError, WrongWordError, nearest
from engine.notation import parse_plural, parse_rank
from engine.variants import VARIANTS, Variant

__all__ = [
    "CARD_VALUES",
    "HOLES",
    "HOUSE_RULES",
    "PRESETS",
    "SEATS",
    "Conflict",
    "ConflictError",
    "Rules",
    "RulesError",
]

SEATS = range(2, 7)
HOLES = range(1, 19)
CARD_VALUES = range(-10, 21)
TURNS_PER_CARD = 5
LEAST_STOCK = 10
BONUSES = range(-50, 1)

PRESETS: dict[str, dict[str, str]] = {
    "standard": {},
    "bicycle": {"jokers": "no", "last_turn": "no"},
    "knock": {"knock": "yes", "finisher_penalty": "10"},
    "high_stakes": {"J": "11", "Q": "12", "K": "-2", "Joker": "-5", "finisher_penalty": "double"},
}


def _rule(choices: Mapping[str, object], numbers: range = range(0)) -> Any:
    """A house rule: each value as it is written, and what it means. The first is the default."""
    return field(default=next(iter(choices.values())), metadata={"choices": choices, "numbers": numbers})


def _words(*words: str) -> dict[str, str]:
    return {word: word for word in words}


def _numbers(*numbers: int) -> dict[str, int]:
    return {str(number): number for number in numbers}


@dataclass(frozen=True)
class Rules:
    variant: Variant = VARIANTS["six"]
    values: tuple[int, ...] = PLAYING_CARDS.values  # Indexed by rank.

    jokers: bool = _rule({"yes": True, "no": False})
    opening: int | None = _rule({"default": None} | _numbers(0, 1, 2, 3, 4))
    last_turn: bool = _rule({"yes": True, "no": False})
    flip_on_discard: Literal["no", "optional", "forced", "but_last"] = _rule(
        _words("no", "optional", "forced", "but_last")
    )
    flip_as_turn: bool = _rule({"no": False, "yes": True})
    knock: bool = _rule({"no": False, "yes": True})
    lines: Literal["columns", "rows", "all", "anywhere", "none"] = _rule(
        _words("columns", "rows", "all", "anywhere", "none")
    )
    negative_sets: Literal["cancel", "keep"] = _rule(_words("cancel", "keep"))
    four_of_a_kind: int = _rule(_numbers(0), BONUSES)
    finisher_penalty: Literal["none", "double"] | int = _rule(_words("none", "double"), range(1, 51))
    target: int | None = _rule({"off": None}, range(25, 501))
    joker_pairs: Literal["keep", "cancel"] = _rule(_words("keep", "cancel"))
    going_out_bonus: int = _rule(_numbers(0), BONUSES)
    lowest_bonus: int = _rule(_numbers(0), BONUSES)
    peek: Literal["row"] | int = _rule({"no": 0} | _words("row") | _numbers(1, 2, 3, 4))
    swaps: Literal["up", "down", "same", "locked"] = _rule(_words("up", "down", "same", "locked"))
    remember: bool = _rule({"yes": True, "no": False})
    opening_shape: Literal["any", "column", "apart"] = _rule(_words("any", "column", "apart"))
    decks: int | None = _rule({"default": None} | _numbers(1, 2, 3))
    pass_: bool = _rule({"no": False, "yes": True})
    sets: Literal["cancel", "leave"] = _rule(_words("cancel", "leave"))
    wild: frozenset[Rank] = _rule({"none": frozenset()})
    six_of_a_kind: int | None = _rule({"off": None}, BONUSES)

    def __post_init__(self) -> None:
        for conflict, is_found in self._conflicts():
            if is_found:
                raise ConflictError(conflict)

    def _conflicts(self) -> Iterator[tuple[Conflict, bool]]:
        variant = self.variant
        flips = self.opening_flips
        has_kind_bonus = bool(self.four_of_a_kind) or self.six_of_a_kind is not None
        yield Conflict.HIDDEN_HANDS_NEED_KNOCK, self.hides_swaps and not self.knock
        yield Conflict.NO_DIAGONALS, self.lines == "all" and not variant.rows == variant.columns == 3
        yield Conflict.ROWS_TOO_SHORT, self.lines == "rows" and variant.columns < 3
        yield Conflict.FOUR_OF_A_KIND_NEEDS_PAIRS, has_kind_bonus and variant.rows != 2
        yield Conflict.ANYWHERE_NEEDS_PAIRS, self.lines == "anywhere" and variant.rows != 2
        yield Conflict.OPENING_TOO_LARGE, variant.size - flips < max(1, self.chosen_peeks)
        yield Conflict.OPENING_IS_NO_COLUMN, self.opening_shape == "column" and flips != variant.rows
        yield Conflict.OPENING_CANNOT_BE_APART, self.opening_shape == "apart" and flips > variant.columns
        yield Conflict.ONLY_COLUMNS_LEAVE, self.sets == "leave" and (self.lines != "columns" or bool(self.wild))

    def __hash__(self) -> int:
        """Hash only the variant and card values. That is quick and tells most rules apart, and they key many caches."""
        return hash((self.variant.name, self.values))

    @classmethod
    def of(cls, variant: str | Variant = "six", settings: Mapping[str, str] | None = None) -> Self:
        """A variant with house rules, as in `Rules.of("nine", {"lines": "all", "J": "11"})`."""
        if isinstance(variant, str):
            variant = variant_named(variant)
        values = list(variant.deck.values)
        chosen = dict[str, Any]()
        for name, text in [*variant.settings.items(), *(settings or {}).items()]:
            name, text = spelt_plainly(name, text)
            _check_not_fixed(variant, name, text)
            if name in HOUSE_RULES:
                chosen[_FIELDS[name].name] = _meaning(name, text)
            else:
                values[_RANKS[name]] = int(text)
        return cls(variant, tuple(values), **chosen)

    @cached_property
    def settings(self) -> Mapping[str, str]:
        """Every rule, and every card value that can be changed, as `of` reads them."""
        chosen = {name: _written(name, getattr(self, rule.name)) for name, rule in _FIELDS.items()}
        if "values" in self.variant.fixed:
            return chosen
        return chosen | {name: str(self.values[rank]) for name, rank in _RANKS.items()}

    @cached_property
    def differences(self) -> Mapping[str, str]:
        """The settings that differ from this variant's standard ones."""
        standard = {**Rules.of(self.variant).settings, "opening": str(self.variant.opening)}
        return {name: text for name, text in self.settings.items() if text not in (standard[name], "default")}

    @property
    def code(self) -> str:
        """These rules as one line of text, which `engine.codes.parse_code` reads."""
        return " ".join([self.variant.name, *(f"{name}={text}" for name, text in self.differences.items())])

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
    def chosen_peeks(self) -> int:
        """How many face-down cards each seat chooses to look at."""
        return 0 if self.peek == "row" else self.peek

    @property
    def hides_swaps(self) -> bool:
        """Whether a card that is swapped in for a face-down one stays face down."""
        return self.swaps in ("down", "same")

    @property
    def turns_cards_up(self) -> bool:
        """Whether a card can be turned up other than by a swap."""
        return bool(self.opening_flips) or self.flip_on_discard != "no" or self.flip_as_turn

    @cached_property
    def most_seats(self) -> int:
        """How many can play, and still have a stock after the deal."""
        return max(seats for seats in SEATS if len(self.pack(seats)) - seats * self.variant.size > LEAST_STOCK)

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
        usual = self.variant.decks_from_five_seats if seats >= 5 else self.variant.decks
        return pack(self.decks or usual, self.jokers, self.variant.deck)


_FIELDS = {rule.name.removesuffix("_"): rule for rule in fields(Rules) if rule.metadata}
_OFF = ("no", "none", "off", "0")
"""Each rule has one of these words, and takes the others for it."""
_RANKS = {str(rank): rank for rank in Rank}

HOUSE_RULES: dict[str, Mapping[str, object]] = {name: rule.metadata["choices"] for name, rule in _FIELDS.items()}
"""Each rule's values that have a word of their own. Some take any of a range of numbers too, and `wild` takes ranks."""


def variant_named(name: str) -> Variant:
    if name not in VARIANTS:
        problem = f"There is no variant {name!r}. Choose from {', '.join(VARIANTS)}."
        raise WrongWordError(problem, name, nearest(name, VARIANTS))
    return VARIANTS[name]


def values_of(name: str) -> str:
    """What a house rule can be, for a message."""
    numbers = _FIELDS[name].metadata["numbers"]
    words = [text for text, value in HOUSE_RULES[name].items() if value not in numbers]
    others = [f"{numbers[0]} to {numbers[-1]}"] if numbers else ["ranks such as K+Joker"] if name == "wild" else []
    return ", ".join(words + others)


def spelt_plainly(name: str, text: str) -> tuple[str, str]:
    """A rule or a card's value as it was typed, checked and spelt as in `Rules.settings`."""
    typed = f"{name.strip()}={text.strip()}"
    text = text.strip().lower().replace("−", "-").replace("–", "-").replace("—", "-")
    if (rank := _rank_named(name, text)) is not None:
        problem = f"{rank!s} cannot be worth {text!r}. Use a whole number, {CARD_VALUES[0]} to {CARD_VALUES[-1]}."
        return str(rank), _one_of(str(rank), text, (), CARD_VALUES, problem, typed)
    rule = name.strip().lower().replace("-", "_")
    if rule not in HOUSE_RULES:
        problem = f"There is no rule or card {rule!r}. The rules are {', '.join(HOUSE_RULES)}."
        raise WrongWordError(problem, name.strip(), nearest(rule, HOUSE_RULES))
    problem = f"{rule} cannot be {text!r}. Choose from {values_of(rule)}."
    numbers = _FIELDS[rule].metadata["numbers"]
    if text in _OFF and text not in (*HOUSE_RULES[rule], *map(str, numbers)):
        text = next((word for word in HOUSE_RULES[rule] if word in _OFF), text)
    if rule == "wild" and text != "none":
        return rule, "+".join(str(_wild_rank(word, problem)) for word in text.split("+"))
    return rule, _one_of(rule, text, tuple(HOUSE_RULES[rule]), numbers, problem, typed)


def _one_of(name: str, text: str, words: tuple[str, ...], numbers: range, problem: str, typed: str) -> str:
    if text in words:
        return text
    allowed = [*numbers, *(int(word) for word in words if word.isdigit())]
    if not (allowed and re.fullmatch(r"[-+]?[0-9]{1,9}", text)):
        raise WrongWordError(problem, typed, f"{name}={nearest(text, words or ('0',))}")
    number = int(text)
    if number in allowed:
        return str(number)
    closest = -number if -number in allowed else min(allowed, key=lambda each: abs(each - number))
    raise WrongWordError(problem, typed, f"{name}={closest}")


def _rank_named(name: str, text: str) -> Rank | None:
    """The rank that a setting names, if any. `Jokers=-5` is a value, but `jokers=0` means `jokers=no`."""
    if name.strip().lower() == "jokers":
        is_value = re.fullmatch(r"-\d+" if name.islower() else r"[-+]?\d+", text)
        return Rank.JOKER if is_value else None
    rank = parse_rank(name)
    return parse_plural(name) if rank is None else rank


def _wild_rank(word: str, problem: str) -> Rank:
    for rank in (parse_rank(word), parse_plural(word)):
        if rank is not None:
            return rank
    raise WrongWordError(problem, f"wild={word}", f"wild={nearest(word.title(), [*_RANKS, 'none'])}")


def _check_not_fixed(variant: Variant, name: str, text: str) -> None:
    """Refuse a change to what a variant fixes. Saying what it has anyway is no change."""
    if name in HOUSE_RULES:
        own = variant.settings.get(name, next(iter(HOUSE_RULES[name])))
        is_refused = name in variant.fixed and text != own and (name, text) != ("opening", str(variant.opening))
    else:
        is_refused = "values" in variant.fixed
    if is_refused:
        raise ConflictError(Conflict.FIXED_IN_THIS_FORM)


def _meaning(name: str, text: str) -> object:
    if text in HOUSE_RULES[name]:
        return HOUSE_RULES[name][text]
    return frozenset(_RANKS[rank] for rank in text.split("+")) if name == "wild" else int(text)


def _written(name: str, meaning: object) -> str:
    if isinstance(meaning, frozenset) and meaning:
        return "+".join(map(str, sorted(meaning, key=lambda rank: (rank is Rank.JOKER, rank))))
    return next((text for text, value in HOUSE_RULES[name].items() if value == meaning), str(meaning))
