"""The people, with awkward names and in many languages."""

import itertools
from contextlib import contextmanager
from dataclasses import dataclass

from tests.support.world import User

COUNT = 6
MANAGERS = 2
LONGEST_NAME = 32
LOCALES = ["en-US", "de", "es-ES", "fr", "ja", "ko", "pl", "pt-BR", "ru", "tr"]
FILLERS = ["*", "_", "W", "界", "😀", "e\u0301", "`", "|", "<", "\u202e", "@everyone"]


@dataclass(eq=False)
class Person(User):
    display_name: str = ""
    locale: str = "en-US"

    def payload(self):
        return {**super().payload(), "global_name": self.display_name}


class People:
    def __init__(self, rng):
        self._rng = rng
        self._serials = itertools.count(1)
        self.present = [self._newcomer(is_manager=number < MANAGERS) for number in range(COUNT)]
        self.owner = self.present[0]
        """Of the bot's application."""
        self.erased_at = {}
        """When each person who never came back had their data erased."""

    def anyone(self):
        return self._rng.choice(self.present)

    def rename(self, person):
        filler = self._rng.choice(FILLERS) * LONGEST_NAME
        person.display_name = (person.name + filler)[:LONGEST_NAME]

    def replace(self, person):
        self.present[self.present.index(person)] = self._newcomer(person.is_manager)

    @contextmanager
    def with_visitors(self, count):
        self.present += [self._newcomer(is_manager=False) for _ in range(count)]
        yield
        del self.present[COUNT:]

    def _newcomer(self, is_manager):
        name = f"zq{next(self._serials)}x"  # Nothing else has these letters, so a search finds only the name.
        person = Person(name, is_manager=is_manager, locale=self._rng.choice(LOCALES))
        self.rename(person)
        return person
