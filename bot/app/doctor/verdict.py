"""What one check found."""

from enum import StrEnum
from typing import NamedTuple


class Verdict(StrEnum):
    OK = "ok"
    NOTE = "note"
    """The bot works, but could work better."""
    FAIL = "FAIL"


class Finding(NamedTuple):
    verdict: Verdict
    text: str
    mend: str = ""
