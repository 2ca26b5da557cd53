"""The `.env` file, however an editor has saved it."""

import io
import re
import stat
from contextlib import suppress
from pathlib import Path

from dotenv import set_key
from dotenv.parser import parse_stream

from bot.base.errors import SettingsError
from bot.base.text import decode

ENV = Path(".env")
MOST_BYTES = 100_000
_ASSIGNMENT = re.compile(r"(?m)^[ \t]*(#?)[ \t]*(?:export )?([\w-]+)[ \t]*=[ \t\"']*[^\s\"']")
_LOOKS_LIKE_A_TOKEN = re.compile(r"(?i)(discord[_-]?)?(bot[_-]?)?token")


def read(path: Path) -> dict[str, str]:
    """The file's values, by lower-case name. `dotenv_values` would skip a bad line, and so use a wrong database."""
    values = {}
    for line in parse_stream(io.StringIO(_text_of(path))):
        if line.error or (line.key and line.value is None):
            blank_lines = len(line.original.string) - len(line.original.string.lstrip("\n"))
            raise SettingsError(f"Line {line.original.line + blank_lines} of {path} should read NAME=value.")
        if line.key and line.value:
            values[line.key.lower()] = line.value
    return values


def save_token(path: Path, token: str) -> None:
    """Write the token, and keep the other lines. The file becomes private, and UTF-8 as Docker and systemd need."""
    text = _text_of(path)
    path = path.resolve()
    draft = path.with_name(f"{path.name}.partial")
    try:
        draft.unlink(missing_ok=True)
        draft.touch(mode=0o600)
        draft.write_text(text, encoding="utf-8")
        set_key(draft, "DISCORD_TOKEN", token, quote_mode="never")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def make_private(path: Path) -> None:
    """Let only its owner read the file, as a copy of the example is public. A missing or foreign one is skipped."""
    with suppress(OSError):
        path.chmod(path.stat().st_mode & stat.S_IRWXU)


def misplaced_token(path: Path, environment: list[str]) -> str:
    """Name the likely slip, when there is no token where it belongs. `environment` has the variables' names."""
    if path.is_dir():
        return f"{path.resolve()} is a folder, and should be a file. Docker makes one if it is told to mount nothing."
    for file in sorted({path, *path.parent.glob("*[eE][nN][vV]*")}):
        with suppress(SettingsError):
            if slip := _slip_in(file, path):
                return slip
    if other := next(filter(_LOOKS_LIKE_A_TOKEN.fullmatch, environment), None):
        return f"The environment has {other}. Name it DISCORD_TOKEN."
    return "" if path.exists() else f"There is no {path.name} in {path.resolve().parent}."


def _slip_in(file: Path, proper: Path) -> str:
    for comment, name in _ASSIGNMENT.findall(_text_of(file)):
        if _LOOKS_LIKE_A_TOKEN.fullmatch(name):
            if file != proper:
                return f"It is in {file.name}, but only a file named exactly {proper.name} is read."
            if comment:
                return f"Its line in {file.name} starts with #, which switches it off."
            return f"{file.name} has {name}=, which should read DISCORD_TOKEN=."
    return ""


def _text_of(path: Path) -> str:
    if not path.is_file():
        return ""
    try:
        if path.stat().st_size > MOST_BYTES:
            raise SettingsError(f"{path} is too large to be a file of settings: the limit is {MOST_BYTES:,} bytes.")
        return decode(path.read_bytes())
    except OSError as error:
        raise SettingsError(f"{path} cannot be read: {error.strerror}.") from None
