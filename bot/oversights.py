"""What an owner has set up that will not do what they meant. The log and `doctor` both say it."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from bot.settings import Settings, hidden_settings
from bot.storage.connect import is_postgres
from bot.storage.disk import IN_OUR_IMAGE, is_on_temporary_disk

# Set by our launchers, and by Kubernetes for a service named golf.
_NOT_THE_OWNERS = re.compile(f"GOLF_LAUNCHER|{IN_OUR_IMAGE}|GOLF_(PORT|SERVICE).*")


def oversights(settings: Settings) -> Iterator[str]:
    for name in hidden_settings():
        yield f"{name} in .env is not used, as the environment has another. Remove one of them."
    for name in filter(_is_no_setting, os.environ):
        known = ", ".join(map(str.upper, Settings.model_fields))
        yield f"{name}, in the environment, is not a setting. The settings are {known}."
    address = settings.golf_database
    if is_postgres(os.environ.get("DATABASE_URL", "")) and not is_postgres(address):
        yield "Golf does not read DATABASE_URL. To use that database, set GOLF_DATABASE to its address."
    if is_on_temporary_disk(address):
        folder = Path(address).resolve().parent
        yield (
            f"{folder} is on a temporary disk, so every match and score will be lost when the host resets it. "
            "Mount a volume there, or set GOLF_DATABASE to a lasting place or a PostgreSQL address."
        )


def _is_no_setting(name: str) -> bool:
    return name.startswith("GOLF_") and name.lower() not in Settings.model_fields and not _NOT_THE_OWNERS.match(name)
