"""The `.env` file, however an editor has saved it."""

import codecs
import os
import re
from pathlib import Path

_TOKEN_LINE = re.compile(r"(?i)(?<![^\r\n])[ \t]*(?:export[ \t]+)?DISCORD_TOKEN\b[^\r\n]*")


def decode(data: bytes) -> str:
    """Notepad and PowerShell save UTF-16, a byte-order mark, or the old Windows code page."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in data[:2]:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    else:
        encoding = "utf-8"
    try:
        return data.decode(encoding).replace("\ufeff", "")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def save_token(path: Path, token: str) -> None:
    """The other lines stay as they are. The file becomes UTF-8, which Docker and systemd need, and private."""
    path = path.resolve()
    old = decode(path.read_bytes()) if path.exists() else ""
    line = f"DISCORD_TOKEN={token}"
    new, replaced = _TOKEN_LINE.subn(lambda _: line, old)
    if not replaced:
        newline = found[0] if (found := re.search(r"\r\n?|\n", old)) else os.linesep
        new = line + newline + old
    draft = path.with_name(f"{path.name}.partial")
    try:
        draft.unlink(missing_ok=True)
        draft.touch(mode=0o600)
        draft.write_bytes(new.encode())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
