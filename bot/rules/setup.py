"""What a host, or a server, chooses before a match."""

import json
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple, Self

from bot.base.venue import Install
from engine.codes import FAMILY_GAMES, parse_code, read_code
from engine.rules import PRESETS, Conflict, ConflictError, Rules

CLOCKS = (20, 90, 600, 86400)
NO_CLOCK = 7 * 86400
CLOCKS_WITHOUT_BOT = (20, 90, NO_CLOCK)
"""The clocks where the bot is no member. A longer turn could end unseen, over 15 minutes after the last click."""
QUICK_HOLES = 3
FULL_HOLES = 9


class Setup(NamedTuple):
    rules: Rules = Rules()
    holes: int = FULL_HOLES
    clock: int = 90
    dormant: tuple[tuple[str, str], ...] = ()
    """House rules chosen in another form, which this one has as standard or cannot use. They return with the next."""

    def changed(self, topic: str, value: str) -> Self:
        """Change one thing. Any other topic is a house rule or a rank. Raises `RulesError` for a bad combination."""
        match topic:
            case "holes":
                return self._replace(holes=int(value), rules=self.rules.changed({"target": "off"}))
            case "clock":
                return self._replace(clock=int(value))
            case "variant":
                return self._in_variant(value)
            case "preset" if value in FAMILY_GAMES:
                return self.with_rules(parse_code(value))
            case "preset":
                length = {"target": self.rules.settings["target"]}
                return self._replace(rules=Rules.of(self.rules.variant, length | PRESETS[value]), dormant=())
        return self.answered(f"{topic}={value}")

    def answered(self, code: str) -> Self:
        """Change some house rules, along with any that they need. Raises `ConflictError` if the form forbids them."""
        _, chosen = read_code(code)
        dormant = tuple(rule for rule in self.dormant if rule[0] not in chosen)
        return self._replace(rules=_with_what_it_needs(self.rules, chosen), dormant=dormant)

    def with_rules(self, rules: Rules) -> Self:
        return self._replace(rules=rules, dormant=())

    def with_game(self, variant: str, code: str) -> Self:
        """Apply a command's options. A code starts from its form's standard rules, and a form alone from these."""
        if code:
            return self.with_rules(parse_code(code, variant))
        return self.changed("variant", variant) if variant else self

    def fitted_to(self, install: Install) -> Self:
        if install.has_bot:
            return self._replace(clock=min(self.clock, CLOCKS[-1]))
        return self if self.clock in CLOCKS_WITHOUT_BOT else self._replace(clock=NO_CLOCK)

    def _in_variant(self, variant: str) -> Self:
        rules = self.rules.for_variant(variant)
        chosen = {**dict(self.dormant), **self.rules.differences}
        for name, text in [*chosen.items()] * 2:  # One may need another that comes after it.
            with suppress(ConflictError):
                rules = rules.changed({name: text})
        dormant = tuple(rule for rule in chosen.items() if rule[0] not in rules.differences)
        return self._replace(rules=rules, dormant=dormant)


def _with_what_it_needs(rules: Rules, chosen: dict[str, str]) -> Rules:
    try:
        return rules.changed(chosen)
    except ConflictError as error:
        for remedy in _remedies(error.conflict, rules, chosen):
            if remedy.keys().isdisjoint(chosen):
                return _with_what_it_needs(rules, remedy | chosen)
        raise


def _remedies(conflict: Conflict, rules: Rules, chosen: dict[str, str]) -> list[dict[str, str]]:
    """The changes that would each end a conflict, the likeliest first."""
    variant = rules.variant
    peek = chosen.get("peek", "")
    any_shape = {"opening_shape": "any"}
    return {
        Conflict.HIDDEN_HANDS_NEED_KNOCK: [{"knock": "yes"}, {"swaps": "up"}],
        Conflict.OPENING_TOO_LARGE: [{"opening": str(variant.size - int(peek))} if peek.isdigit() else {"peek": "no"}],
        Conflict.OPENING_IS_NO_COLUMN: [{"opening": str(variant.rows)}, any_shape],
        Conflict.OPENING_CANNOT_BE_APART: [{"opening": str(variant.columns)}, any_shape],
        Conflict.ONLY_COLUMNS_LEAVE: [{"lines": "columns", "wild": "none"}, {"sets": "cancel"}],
    }.get(conflict, [])


@lru_cache(256)
def dump_setup(setup: Setup) -> str:
    rules = setup.rules
    data = {"variant": rules.variant.name, "rules": rules.settings, "holes": setup.holes, "clock": setup.clock}
    return json.dumps(data | ({"dormant": dict(setup.dormant)} if setup.dormant else {}), separators=(",", ":"))


@lru_cache(256)
def load_setup(text: str) -> Setup:
    data = json.loads(text)
    dormant = tuple(data.get("dormant", {}).items())
    return Setup(Rules.of(data["variant"], data["rules"]), data["holes"], data["clock"], dormant)
