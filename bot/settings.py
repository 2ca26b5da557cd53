"""Settings, from the environment or a `.env` file."""

import io
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Self

from dotenv.parser import parse_stream
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.env_file import decode
from bot.pictures.fonts import is_font
from bot.storage.connect import is_postgres

COMMAND = os.environ.get("GOLF_LAUNCHER", "golf-bot")
"""What the owner types to run this, for advice. Whoever uses golf.py has no golf-bot on their path."""

DUEL_PACE = 0.4

_LOOKS_LIKE_OURS = re.compile(r"(?i)(discord[_-]?)?(bot[_-]?)?token")
_LARGEST_FILE = 100_000


class SettingsError(Exception):
    """A setting is wrong. The message names it, and never quotes a secret."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, hide_input_in_errors=True)

    discord_token: SecretStr | None = None
    golf_database: str = Field(default="golf.db", repr=False)  # An address may hold a password.
    golf_backup_days: int = Field(default=0, ge=0, le=365)
    golf_cpu_pace: float = Field(default=1.5, ge=0, le=60)
    golf_shard_count: int | None = Field(default=None, ge=1)
    golf_shard_ids: Annotated[list[int] | None, NoDecode] = None
    golf_metrics_port: int | None = Field(default=None, ge=1, le=65535)
    golf_metrics_host: str = "127.0.0.1"
    golf_font: Path | None = None

    @property
    def duel_pace(self) -> float:
        """A person against one CPU player has only its move to follow. A pace that the owner sets holds there too."""
        return self.golf_cpu_pace if "golf_cpu_pace" in self.model_fields_set else DUEL_PACE

    @field_validator("*", mode="before")
    @classmethod
    def _unquote(cls, value: object) -> object:
        return _unquoted(value) if isinstance(value, str) else value

    @field_validator("discord_token")
    @classmethod
    def _bare_token(cls, token: SecretStr | None) -> SecretStr | None:
        text = bare_token(token.get_secret_value()) if token else ""
        return SecretStr(text) if text else None

    @field_validator("golf_database")
    @classmethod
    def _address(cls, address: str) -> str:
        if is_postgres(address):
            return address
        if "://" in address or not address:
            raise ValueError("it must be a file's path or a postgresql:// address")
        if not address.isprintable():
            raise ValueError("double quotes turned a backslash into a control character. Use single quotes")
        return str(Path(address).expanduser())

    @field_validator("golf_font")
    @classmethod
    def _readable_font(cls, file: Path | None) -> Path | None:
        if file and not is_font(file := file.expanduser()):
            raise ValueError("it must be the path of a .ttf, .otf or .ttc file that the bot can read")
        return file

    @field_validator("golf_shard_ids", mode="before")
    @classmethod
    def _split_ids(cls, ids: object) -> object:
        return re.findall(r"[^\s,;\[\]\"']+", ids) or None if isinstance(ids, str) else ids

    @model_validator(mode="after")
    def _ids_fit_count(self) -> Self:
        ids = self.golf_shard_ids
        count = self.golf_shard_count
        if ids and not count:
            raise ValueError("GOLF_SHARD_IDS needs GOLF_SHARD_COUNT too")
        if ids and count and (len(set(ids)) < len(ids) or not all(0 <= shard < count for shard in ids)):
            raise ValueError(f"GOLF_SHARD_IDS must be different numbers from 0 to {count - 1}")
        return self

    @model_validator(mode="after")
    def _backups_need_sqlite(self) -> Self:
        if self.golf_backup_days and is_postgres(self.golf_database):
            raise ValueError("GOLF_BACKUP_DAYS is only for SQLite. Remove it, and back PostgreSQL up with pg_dump")
        return self


def bare_token(pasted: str) -> str:
    token = re.sub(r"(?i)^bot\s+", "", _unquoted(pasted))
    if not re.fullmatch(r"[!-~]*", token):
        raise ValueError("it has a space or a stray character in it. Copy it again from the Bot page")
    return token


def _unquoted(value: str) -> str:
    """Docker's --env-file keeps the quotes around a value, and a word processor curls them."""
    return value.strip().strip("\"'“”‘’").strip()  # noqa: RUF001


def load_settings(path: Path = Path(".env")) -> Settings:
    """The environment wins over the file, and an empty value counts as none."""
    values = _read_file(path) | _read_environment()
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        raise SettingsError(
            "\n".join(_describe(problem["loc"], problem["msg"]) for problem in error.errors())
        ) from None


def hidden_settings(path: Path = Path(".env")) -> list[str]:
    """Those of the file for which the environment has another value."""
    given = _read_environment()
    return [name.upper() for name, value in _read_file(path).items() if _differ(given.get(name, value), value)]


def _differ(one: str, other: str) -> bool:
    return _unquoted(one) != _unquoted(other)


def is_token_from_environment() -> bool:
    return "discord_token" in _read_environment()


def misplaced_token(path: Path = Path(".env")) -> str:
    """Names the likely slip, when there is no token where it belongs."""
    if path.is_dir():
        return f"{path.resolve()} is a folder, and should be a file. Docker makes one if it is told to mount nothing."
    for file in sorted({path, *path.parent.glob("*[eE][nN][vV]*")}):
        with suppress(OSError):
            if file.is_file() and file.stat().st_size < _LARGEST_FILE and (slip := _slip_in(file, path)):
                return slip
    if other := next(filter(_LOOKS_LIKE_OURS.fullmatch, os.environ), None):
        return f"The environment has {other}. Name it DISCORD_TOKEN."
    return "" if path.exists() else f"There is no {path.name} in {path.resolve().parent}."


def _slip_in(file: Path, proper: Path) -> str:
    text = decode(file.read_bytes())
    for comment, name in re.findall(r"(?m)^[ \t]*(#?)[ \t]*(?:export )?([\w-]+)[ \t]*=[ \t\"']*[^\s\"']", text):
        if _LOOKS_LIKE_OURS.fullmatch(name):
            if file != proper:
                return f"It is in {file.name}, but only a file named exactly {proper.name} is read."
            if comment:
                return f"Its line in {file.name} starts with #, which switches it off."
            return f"{file.name} has {name}=, which should read DISCORD_TOKEN=."
    return ""


def _ours(values: dict[str, str]) -> dict[str, str]:
    return {
        name.lower(): value
        for name, value in values.items()
        if name.lower() in Settings.model_fields and value.strip("\"' \r")
    }


def _read_environment() -> dict[str, str]:
    return _ours(dict(os.environ))


def _read_file(path: Path) -> dict[str, str]:
    try:
        text = decode(path.read_bytes()) if path.is_file() else ""
    except OSError as error:
        raise SettingsError(f"{path} cannot be read: {error.strerror}.") from None
    values = {}
    for binding in parse_stream(io.StringIO(text, newline=None)):
        name = binding.key or ""
        original = binding.original.string
        line = binding.original.line + original[: len(original) - len(original.lstrip())].count("\n")
        if binding.error or (name and binding.value is None):
            raise SettingsError(f"Line {line} of {path} should read NAME=value.")
        if name.lower().startswith("golf_") and name.lower() not in Settings.model_fields:
            known = ", ".join(map(str.upper, Settings.model_fields))
            raise SettingsError(f"{name} on line {line} of {path} is not a setting. The settings are {known}.")
        values[name] = binding.value or ""
    return _ours(values)


def _describe(location: tuple[int | str, ...], message: str) -> str:
    message = message.removeprefix("Value error, ").replace("Input should", "it should")
    return f"{str(location[0]).upper()} is wrong: {message}." if location else f"{message}."
