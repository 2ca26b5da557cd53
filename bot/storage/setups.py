"""A setup as JSON. Every rule is written out, so that a later change of defaults cannot alter a stored match."""

import json
from functools import lru_cache

from bot.tables.setup import Setup
from engine.rules import Rules


def dump(setup: Setup) -> str:
    rules = setup.rules
    return json.dumps(
        {"variant": rules.variant.name, "rules": rules.settings, "holes": setup.holes, "clock": setup.clock},
        separators=(",", ":"),
    )


@lru_cache(256)
def load(text: str) -> Setup:
    data = json.loads(text)
    return Setup(Rules.of(data["variant"], data["rules"]), data["holes"], data["clock"])
