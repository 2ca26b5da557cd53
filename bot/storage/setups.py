"""A setup as JSON. Every rule is written out, so that a later change of defaults cannot alter a stored match."""

import json
from functools import lru_cache

from bot.tables.setup import Setup
from engine.rules import Rules


@lru_cache(256)
def dump(setup: Setup) -> str:
    rules = setup.rules
    data = {"variant": rules.variant.name, "rules": rules.settings, "holes": setup.holes, "clock": setup.clock}
    return json.dumps(data | ({"dormant": dict(setup.dormant)} if setup.dormant else {}), separators=(",", ":"))


@lru_cache(256)
def load(text: str) -> Setup:
    data = json.loads(text)
    dormant = tuple(data.get("dormant", {}).items())
    return Setup(Rules.of(data["variant"], data["rules"]), data["holes"], data["clock"], dormant)
