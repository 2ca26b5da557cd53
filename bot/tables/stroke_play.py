"""Stroke play: many people each play the same deals, which follow from one secret."""

import hmac

from bot.tables.table import ID_BITS


def attempt_id(secret: bytes, user_id: int) -> int:
    """It follows from the person, so not even erasing their data gives them a second attempt.

    The secret is deleted when play is over, and the link goes with it.
    """
    return int.from_bytes(hmac.digest(secret, b"%d" % user_id, "sha256")) % (1 << ID_BITS)


def shared_seed(secret: bytes) -> bytes:
    return hmac.digest(secret, b"seed", "sha256")
