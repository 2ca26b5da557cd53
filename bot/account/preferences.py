"""What a person has chosen for themselves."""

from typing import NamedTuple


class Preferences(NamedTuple):
    text_mode: bool = False
    language: str = ""
    """Empty for the language that their Discord is in."""
