"""What one seed's run did and found."""

import re
from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Report:
    seed: int
    faults: dict = field(default_factory=dict)
    """The first case of each kind."""
    commands: dict = field(default_factory=dict)
    """How often the bot ran each one that it registered."""
    verbs: dict = field(default_factory=dict)
    """How often each kind of button was pressed."""
    counts: Counter = field(default_factory=Counter)
    trace: list = field(default_factory=list)

    def add_fault(self, kind, detail):
        without_ids = re.sub(r"\d{3,}", "N", kind)
        self.faults.setdefault(without_ids, detail)

    @property
    def summary(self):
        counts = self.counts
        figures = {
            "faults": len(self.faults),
            "clicks": sum(self.verbs.values()),
            "commands": sum(self.commands.values()),
            "matches": counts["matches"],
            "played out": counts["played out"],
            "tournaments": counts["tournaments"],
            "daily rounds": counts["daily rounds"],
            "pings": counts["pinged to their game"],
            "calls": counts["pinged for games"],
            "reminders": counts["pinged for reminders"],
            "restarts": counts["restarts"],
            "mishaps": counts["mishaps"],
            "erasures": counts["erasures"],
            "days": counts["days"],
        }
        return f"seed {self.seed}: " + ", ".join(f"{name} {count}" for name, count in figures.items())


def never_reached(tallies):
    """The names that have a count of 0 in every one of these."""
    total = Counter()
    for tally in tallies:
        total.update(tally)
    return sorted(name for name, count in total.items() if not count)
