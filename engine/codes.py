"""A set of rules as one line of text: a form, and what differs in it, as in `six peek=2 opening=0 2=2`."""

import re
import unicodedata

from engine.conflicts import Conflict, ConflictError, WrongWordError, nearest
from engine.rules import HOUSE_RULES, PRESETS, Rules, spelt_plainly
from engine.variants import VARIANTS, Variant

FAMILY_GAMES = {
    "memory": "four lines=none remember=no",
    "peek_two": "four peek=2 swaps=up knock=no last_turn=no",
    "plain_twos": "six jokers=no 2=2",
    "column_first": "eight opening_shape=column flip_on_discard=but_last",
}
"""Presets that have a form of their own. Those in `PRESETS` go with any."""

PRESET_CODES = {
    name: " ".join(f"{rule}={text}" for rule, text in settings.items()) for name, settings in PRESETS.items()
} | FAMILY_GAMES

WORDS = (*VARIANTS, *PRESET_CODES, *HOUSE_RULES)

_EXAMPLES = {"wild": "Joker", "peek": "2", "opening": "2", "target": "100"} | dict.fromkeys(
    ("four_of_a_kind", "six_of_a_kind", "going_out_bonus", "lowest_bonus"), "-10"
)
"""What to suggest for a rule that was named with no value, where its last word would be a poor guess."""


def parse_code(code: str, variant: str | Variant | None = None) -> Rules:
    """Read a code, in which a preset's name stands for its rules. With no form, it takes `variant`, or else six."""
    form, settings = read_code(code)
    if form and variant and form != (variant if isinstance(variant, str) else variant.name):
        raise ConflictError(Conflict.TWO_FORMS)
    return Rules.of(form or variant or "six", settings)


def read_code(code: str) -> tuple[str | None, dict[str, str]]:
    """The form that a code names, if any, and its settings."""
    forms = set()
    settings: dict[str, str] = {}
    for word in _words(code):
        name, equals, text = word.partition("=")
        if equals:
            settings.update([spelt_plainly(name, text)])
        elif word.lower() in VARIANTS:
            forms.add(word.lower())
        else:
            raise _neither_form_nor_preset(word)
    if len(forms) > 1:
        raise ConflictError(Conflict.TWO_FORMS)
    return next(iter(forms), None), settings


def _words(code: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", code)
    words = re.sub(r"\s*([=+])\s*", r"\1", re.sub(r"[`,;、。]|\.(?!\d)", " ", plain)).split()
    return [part for word in words for part in PRESET_CODES.get(word.lower().replace("-", "_"), word).split()]


def _neither_form_nor_preset(word: str) -> WrongWordError:
    near = nearest(word.lower(), WORDS)
    if near in HOUSE_RULES and near not in PRESET_CODES:
        near = f"{near}={_EXAMPLES.get(near) or [*HOUSE_RULES[near]][-1]}"
    return WrongWordError(f"{word!r} is no form or preset, and a rule needs an equals sign.", word, near)
