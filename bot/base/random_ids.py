"""Ids for matches, tournaments and puzzles, which nobody can guess and both databases can hold."""

import secrets

ID_BITS = 62


def new_id() -> int:
    return secrets.randbits(ID_BITS)
