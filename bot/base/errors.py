"""Faults, and the reasons for refusing a person. The sentences for those reasons are in cogs/kit/refusals.py."""

from enum import Enum, auto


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


class Refusal(Enum):
    NO_SUCH_TABLE = auto()
    SET_ASIDE = auto()
    NO_TABLE_HERE = auto()
    NOT_AT_A_TABLE = auto()
    NOT_SEATED = auto()
    NOT_HOST = auto()
    NOT_A_MANAGER = auto()
    ALREADY_SEATED = auto()
    SEATED_ELSEWHERE = auto()
    TABLE_FULL = auto()
    CHANNEL_FULL = auto()
    SERVER_FULL = auto()
    STARTED = auto()
    CLOSED = auto()
    OVER = auto()
    NOT_OVER = auto()
    HAS_LEFT = auto()
    STALE = auto()
    DAILY_PLAYED = auto()
    NO_HINTS = auto()
    DAILY_SECRET = auto()
    NO_SUCH_RESULT = auto()
    NO_SUCH_SEASON = auto()
    OLD_SEASON = auto()
    TOO_FAST = auto()
    RESTARTING = auto()
    UNKNOWN_BUTTON = auto()
    UNKNOWN_COMMAND = auto()
    BUSY = auto()
    REMOVED = auto()
    MAY_NOT_POST = auto()
    ALREADY_SHARED = auto()
    JOINED_AS_PRACTICE = auto()
    NOT_YOUR_MATCH = auto()
    NO_RESULTS = auto()
    NO_SUCH_PUZZLE = auto()
    OPPONENT_LOCKED = auto()
    NO_PAUSE = auto()
    SOLO_OPEN = auto()
    POSTED_JUST_NOW = auto()
    NO_SEAT_FOR_THEM = auto()
    NOT_CHALLENGED = auto()
    OWN_CHALLENGE = auto()
    BOT_CHALLENGE = auto()
    NOBODY_TO_CHALLENGE = auto()
    NOT_IN_THE_SERVER = auto()
    CANNOT_SEE_THE_CHANNEL = auto()
    CHALLENGED_ALREADY = auto()
    TOO_MANY_TABLES = auto()
    TOURNAMENT_NEEDS_BOT = auto()
    TOURNAMENT_RUNNING = auto()
    TOURNAMENT_OVER = auto()
    TOURNAMENT_FULL = auto()
    NOT_ENTERED = auto()
    NOT_ORGANISER = auto()
    TOO_FEW_ENTRANTS = auto()
    OWN_MATCH_IN_PLAY = auto()
    LAST_ROUND = auto()
    ROUND_SECRET = auto()
    ROLE_NOT_GIVABLE = auto()
    ROLE_HAS_POWERS = auto()
    NO_LONGER_WAITING = auto()
    CLOCK_IN_OPEN = auto()
    LENGTH_AT_TABLES = auto()
    BAD_ROUND_LENGTH = auto()
    BAD_START = auto()
    AMBIGUOUS_WAIT = auto()
    START_OUT_OF_RANGE = auto()
    NOTHING_TO_LEAVE = auto()
    YOU_CHALLENGED = auto()
    OWN_ROUND = auto()
    ROLE_NOT_MADE = auto()
    PINGS_OFF = auto()
    JOIN_FIRST = auto()
    PRIVATE_THREAD = auto()
    LEAGUE_REPEATS = auto()
    BAD_NAME = auto()
    NO_SUCH_RULES = auto()
    TOO_MANY_SAVED = auto()
    TOO_FEW_CARDS = auto()


class RefusedError(Exception):
    """A person's request that changes nothing. It is their slip or bad timing, never our fault."""

    def __init__(self, why: Refusal) -> None:
        super().__init__(why.name)
        self.why = why


class WrongChannelError(Exception):
    """The server lets matches start only in certain channels."""

    def __init__(self, allowed: tuple[int, ...]) -> None:
        super().__init__(allowed)
        self.allowed = allowed
