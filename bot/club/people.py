"""A person's own settings."""

from typing import NamedTuple


class Preferences(NamedTuple):
    text_mode: bool = False
