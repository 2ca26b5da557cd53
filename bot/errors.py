"""Failures that are nobody's slip, and that every layer must be able to name."""


class StorageError(Exception):
    """The database cannot be used just now, or at all. The message says why."""
