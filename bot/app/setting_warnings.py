"""What an owner has set up that will not do what they meant. The log and `doctor` both say it."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from bot.backups.restoring import set_aside_folders
from bot.db.connect import is_postgres
from bot.db.disk import IN_OUR_IMAGE, is_on_temporary_disk, why_temporary
from bot.settings import Settings, hidden_settings, no_such_setting

# Set by our launchers, and by Kubernetes for a service named golf.
_NOT_THE_OWNERS = re.compile(f"GOLF_LAUNCHER|{IN_OUR_IMAGE}|GOLF_(PORT|SERVICE).*")


def setting_warnings(settings: Settings) -> Iterator[str]:
    for name in hidden_settings():
        yield f"{name} in .env is not used, as the environment has another. Remove one of them."
    for name in filter(_is_no_setting, os.environ):
        yield no_such_setting(name, "the environment")
    address = settings.golf_database
    if is_postgres(os.environ.get("DATABASE_URL", "")) and not is_postgres(address):
        yield "Golf does not read DATABASE_URL. To use that database, set GOLF_DATABASE to its address."
    if is_on_temporary_disk(address) and Path(address).exists():
        yield why_temporary(Path(address))
    if not is_postgres(address):
        for folder in set_aside_folders(Path(address).resolve()):
            yield f"{folder} has old data, which erasures do not reach. Delete it once you are sure that all is well."


def _is_no_setting(name: str) -> bool:
    return name.startswith("GOLF_") and name.lower() not in Settings.model_fields and not _NOT_THE_OWNERS.match(name)
