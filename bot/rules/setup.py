"""What a host, or a server, chooses before a match."""

import json
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple, Self

from bot.base.venue import Install
from engine.rules import PRESETS, ConflictError, Rules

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

    @property
    def preset(self) -> str | None:
        """The preset that these rules are, if any."""
        for name in PRESETS:
            with suppress(ConflictError):
                if self.changed("preset", name).rules == self.rules:
                    return name
        return None

    def changed(self, topic: str, value: str) -> Self:
        """Change one thing. Any other topic is a house rule or a rank. Raises `RulesError` for a bad combination."""
        match topic:
            case "holes":
                return self._replace(holes=int(value), rules=self.rules.changed({"target": "off"}))
            case "clock":
                return self._replace(clock=int(value))
            case "variant":
                return self._in_variant(value)
            case "preset":
                length = {"target": self.rules.settings["target"]}
                return self._replace(rules=Rules.of(self.rules.variant, length | PRESETS[value]), dormant=())
        dormant = tuple(rule for rule in self.dormant if rule[0] != topic)
        return self._replace(rules=self.rules.changed({topic: value}), dormant=dormant)

    def fitted_to(self, install: Install) -> Self:
        if install.has_bot:
            return self._replace(clock=min(self.clock, CLOCKS[-1]))
        return self if self.clock in CLOCKS_WITHOUT_BOT else self._replace(clock=NO_CLOCK)

    def dropped_since(self, before: Self) -> dict[str, str]:
        """The house rules of `before` that no longer apply."""
        return {name: text for name, text in before.rules.differences.items() if self.rules.settings[name] != text}

    def _in_variant(self, variant: str) -> Self:
        rules = self.rules.for_variant(variant)
        chosen = {**dict(self.dormant), **self.rules.differences}
        for name, text in chosen.items():
            with suppress(ConflictError):
                rules = rules.changed({name: text})
        dormant = tuple(rule for rule in chosen.items() if rule[0] not in rules.differences)
        return self._replace(rules=rules, dormant=dormant)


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
