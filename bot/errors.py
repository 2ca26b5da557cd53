"""Failures that are nobody's slip, and that every layer must be able to name."""


class StorageError(Exception):
    """The database cannot be used just now, or at all. The message says why."""


class MayPassError(Exception):
    """What is needed is not there yet, as when the bot starts before the network does."""


class UnavailableError(StorageError, MayPassError):
    """The database's server does not answer."""


class NoRoomError(Exception):
    """The host allows the bot too little. The message says of what."""
