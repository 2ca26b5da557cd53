"""What a person has chosen for themselves."""

from typing import NamedTuple


class Preferences(NamedTuple):
    text_mode: bool = False
    language: str = ""
    """Empty for the one that their Discord is in."""
