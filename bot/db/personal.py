"""How the core and each feature declare what they store about a person."""

from collections.abc import Mapping
from typing import NamedTuple

COMMON_FIELDS = {
    "user_id": "Your Discord id.",
    "name": "Your display name there.",
    "username": "Your Discord username.",
    "guild_id": "The server's Discord id or, for a conversation, its channel's.",
    "channel_id": "The channel's Discord id.",
    "match_id": "The match's id, which is the same in every section.",
    "tournament_id": "The tournament's id, which is the same in every section.",
    "seat": "Your seat, counted from 0.",
    "season": "The season's number there.",
}
"""The meanings of fields that many sections have, so that none need explain them again."""


class Section(NamedTuple):
    """One list in the download. `about` and `fields` go into its key, and speak to the person."""

    name: str
    about: str
    query: str
    """Selects the rows, with the person's id as $1. With `SELECT *`, a later column cannot be left out."""
    fields: Mapping[str, str]
    """What each field means. A time (`…_at`, `…_until`) or a day (`…day`) is also written out in the download."""
    matches: str = ""
    """For a section with a row for each match: a query of their ids. `query` gets a few at a time, as `{matches}`."""


class Personal(NamedTuple):
    """What one subject stores about a person, and how to erase it. `bot/privacy/storage.py` lists them all."""

    sections: tuple[Section, ...]
    erasure: tuple[str, ...]
    """Statements, in which $1 is the person's id. They raise the version of each match or tournament that changes."""
