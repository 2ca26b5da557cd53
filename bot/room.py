"""Whether the host leaves the bot enough threads and address space.

It is tried at the start, because the libraries that run short later abort the process, or retry for ever.
"""

import ctypes
import mmap
import sys
import threading
from contextlib import ExitStack, suppress

from bot.errors import NoRoomError

THREADS = 12
SPARE_BYTES = 64 * 2**20

_M_ARENA_MAX = -8


def check_room() -> None:
    limit = _address_space()
    if limit:
        _share_one_heap()
    try:
        _take_and_give_back()
    except (RuntimeError, OSError, MemoryError):
        if limit:
            raise NoRoomError(
                f"The host limits the bot to {limit // 2**20} MB of address space (ulimit -v), which is too little "
                "for its threads. Allow 512 MB, or limit the memory that it really uses instead."
            ) from None
        raise NoRoomError(
            f"The host does not let the bot start {THREADS} threads. "
            "Raise its limit on processes (ulimit -u, or a container's pids limit), or on memory."
        ) from None


def _take_and_give_back() -> None:
    done = threading.Event()
    with ExitStack() as taken:
        taken.enter_context(mmap.mmap(-1, SPARE_BYTES))
        for _ in range(THREADS):
            thread = threading.Thread(target=done.wait)
            thread.start()
            taken.callback(thread.join)
            taken.callback(done.set)


def _address_space() -> int | None:
    if sys.platform != "linux":
        return None
    import resource

    limit, _ = resource.getrlimit(resource.RLIMIT_AS)
    return None if limit == resource.RLIM_INFINITY else limit


def _share_one_heap() -> None:
    """Left alone, glibc reserves 64 MB for each thread, until none is left for the next one's stack."""
    with suppress(AttributeError):  # Another C library.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
