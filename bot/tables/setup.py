"""What a host, or a server, chooses before a match."""

from typing import NamedTuple, Self

from engine.rules import PRESETS, Rules

CLOCKS = (20, 90, 600, 86400)


class Setup(NamedTuple):
    rules: Rules = Rules()
    holes: int = 9
    clock: int = 90

    def changed(self, topic: str, value: str) -> Self:
        """Change one thing. Any other topic is a house rule or a rank. Raises `RulesError` for a bad combination."""
        match topic:
            case "holes":
                return self._replace(holes=int(value), rules=self.rules.changed({"target": "off"}))
            case "clock":
                return self._replace(clock=int(value))
            case "variant":
                return self._replace(rules=self.rules.for_variant(value))
            case "preset":
                return self._replace(rules=Rules.of(self.rules.variant, PRESETS[value]))
        return self._replace(rules=self.rules.changed({topic: value}))
