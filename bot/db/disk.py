"""Whether the disk under a SQLite database outlasts the bot."""

import os
import re
from pathlib import Path

from bot.db.connect import is_postgres

MOUNTS = Path("/proc/self/mounts")
IN_OUR_IMAGE = "GOLF_IN_IMAGE"

_ON_HEROKU = "DYNO"
_TEMPORARY_KINDS = {"tmpfs", "ramfs", "overlay", "fuse.fuse-overlayfs"}


def is_on_temporary_disk(address: str) -> bool:
    """Whether the file is in memory, or in a container's own files. Only Linux tells, and not of every such disk."""
    if is_postgres(address):
        return False
    kinds = _mounts()
    mount = next((folder for folder in Path(address).resolve().parents if folder in kinds), None)
    if mount is None:
        return False
    is_in_image = IN_OUR_IMAGE in os.environ and mount == Path("/")
    return is_in_image or _ON_HEROKU in os.environ or kinds[mount] in _TEMPORARY_KINDS


def why_temporary(database: Path) -> str:
    return (
        f"{database.resolve().parent} is on a temporary disk, so every match and score would be lost when the host "
        "resets it. Mount a volume there, or set GOLF_DATABASE to a lasting place or a PostgreSQL address."
    )


def _mounts() -> dict[Path, str]:
    """The kind of file system at each mount point."""
    try:
        lines = MOUNTS.read_text(errors="replace").splitlines()
    except OSError:
        return {}
    return {_unescaped(folder): kind for _, folder, kind, *_ in map(str.split, lines)}


def _unescaped(folder: str) -> Path:
    return Path(re.sub(r"\\([0-7]{3})", lambda octal: chr(int(octal[1], 8)), folder))
