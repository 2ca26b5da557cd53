"""Settings, from the environment or a `.env` file."""

import os
import re
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, EnvSettingsSource, NoDecode, SettingsConfigDict

from bot.base import env_file
from bot.base.env_file import ENV
from bot.base.errors import SettingsError
from bot.db.connect import is_postgres
from bot.pictures.fonts import is_font

COMMAND = os.environ.get("GOLF_LAUNCHER", "golf-bot")
"""What the owner types to run this, for advice. Whoever uses golf.py has no golf-bot on their path."""

DUEL_PACE = 0.4

_REFERENCE = re.compile(r"^\$|\$\{|\{\{|^%\w+%|^[A-Z]+(_[A-Z]+)+$")
"""Matches a variable's name, such as `${DATABASE_URL}`, where a host was meant to put its value."""
_CONNECTION = re.compile(r"(?i)://|^[\w.-]{2,}:|^:|^[^/\\]*:[^/\\]*@|(^|[\s;])(host|server|dbname|user|password)\s*=")
"""Matches an address that is no path, such as `host=… password=…`, `user:password@host` or `localhost:5432`."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, hide_input_in_errors=True)

    discord_token: SecretStr | None = None
    golf_database: str = Field(default="golf.db", repr=False)  # An address may hold a password.
    golf_backup_days: int = Field(default=7, ge=0, le=365)
    golf_restore: Literal["newest", "none"] | None = None
    golf_throwaway: bool = False
    golf_cpu_pace: float = Field(default=1.5, ge=0, le=60)
    golf_shard_count: int | None = Field(default=None, ge=1)
    golf_shard_ids: Annotated[list[int] | None, NoDecode] = None
    golf_metrics_port: int | None = Field(default=None, ge=1, le=65535)
    golf_metrics_host: str = "127.0.0.1"
    golf_font: Path | None = None

    @property
    def duel_pace(self) -> float:
        """The CPU's pace against one person, quicker as there is only its move to follow, unless the owner set one."""
        return self.golf_cpu_pace if "golf_cpu_pace" in self.model_fields_set else DUEL_PACE

    @model_validator(mode="before")
    @classmethod
    def _unquote(cls, values: dict[str, object]) -> dict[str, object]:
        unquoted = {name: _unquoted(value) if isinstance(value, str) else value for name, value in values.items()}
        return {name: value for name, value in unquoted.items() if value != ""}

    @field_validator("golf_restore", mode="before")
    @classmethod
    def _any_case(cls, word: str | None) -> str | None:
        return word and word.lower()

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
        if _REFERENCE.search(address):
            raise ValueError("it names another variable, which nothing has filled in. Put the address itself there")
        if _CONNECTION.search(address):
            raise ValueError("it must be a file's path, or read postgresql://user:password@host:port/database")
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
        is_asked_for = "golf_backup_days" in self.model_fields_set and self.golf_backup_days
        if is_asked_for and is_postgres(self.golf_database):
            raise ValueError("GOLF_BACKUP_DAYS is only for SQLite. Remove it, and back PostgreSQL up with pg_dump")
        return self


def bare_token(pasted: str) -> str:
    token = re.sub(r"(?i)^bot\s+", "", _unquoted(pasted))
    if not re.fullmatch(r"[!-~]*", token):
        raise ValueError("it has a space or a stray character in it. Copy it again from the Bot page")
    return token


def _unquoted(value: str) -> str:
    """Strip the quotes around a value. Docker's --env-file keeps them, and a word processor curls them."""
    return value.strip().strip("\"'“”‘’").strip()  # noqa: RUF001


def load_settings(path: Path = ENV) -> Settings:
    """Read the settings. The environment wins over the file, and an empty value counts as none."""
    try:
        return Settings.model_validate(_in_file(path) | _in_environment())
    except ValidationError as error:
        raise SettingsError("\n".join(_describe(each["loc"], each["msg"]) for each in error.errors())) from None


def hidden_settings() -> list[str]:
    """The names in `.env` for which the environment has another value."""
    given = _in_environment()
    in_file = _in_file(ENV)
    return [name.upper() for name in in_file if name in given and _unquoted(given[name]) != _unquoted(in_file[name])]


def is_token_from_environment() -> bool:
    return "discord_token" in _in_environment()


def why_no_token() -> str:
    return f"DISCORD_TOKEN is not set. {env_file.misplaced_token(ENV, list(os.environ))}"


def no_such_setting(name: str, where: str) -> str:
    return f"{name.upper()}, in {where}, is not a setting. The settings are {', '.join(Settings.model_fields).upper()}."


def _in_environment() -> dict[str, str]:
    return {name: value for name, value in EnvSettingsSource(Settings)().items() if _unquoted(value)}


def _in_file(path: Path) -> dict[str, str]:
    values = env_file.read(path)
    for name in values:
        if name.startswith("golf_") and name not in Settings.model_fields:
            raise SettingsError(no_such_setting(name, str(path)))
    return {name: value for name, value in values.items() if name in Settings.model_fields}


def _describe(location: tuple[int | str, ...], message: str) -> str:
    message = message.removeprefix("Value error, ").replace("Input should", "it should")
    return f"{str(location[0]).upper()} is wrong: {message}." if location else f"{message}."
