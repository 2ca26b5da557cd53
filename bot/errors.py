"""Failures that are nobody's slip, and that every layer must be able to name."""


class StorageError(Exception):
    """The database cannot be used just now, or at all. The message says why."""


class TemporaryError(Exception):
    """What is needed is not there yet, as when the bot starts before the network does."""


class UnavailableError(StorageError, TemporaryError):
    """The database's server does not answer."""


class SettingsError(Exception):
    """A setting is wrong. The message names it, and never quotes a secret."""


class AddressError(StorageError, SettingsError):
    """The database's address is wrong in a way that trying again cannot mend."""
