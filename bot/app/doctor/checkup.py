"""All of the checks, in order."""

import platform
from collections.abc import AsyncIterator
from pathlib import Path

from bot.app.doctor import application
from bot.app.doctor.trial import try_table
from bot.app.doctor.verdict import Finding, Verdict
from bot.app.login import GET_A_TOKEN, UnreachableError, token_source, visiting
from bot.app.setting_warnings import setting_warnings
from bot.backups.restoring import check_may_start_without
from bot.base.errors import SettingsError, StorageError
from bot.db.connect import is_postgres, name_of, schema_version
from bot.db.schema import MIGRATIONS
from bot.settings import COMMAND, Settings, load_settings, why_no_token
from bot.version import VERSION


async def check_up(channel_id: int | None) -> AsyncIterator[Finding]:
    yield Finding(Verdict.OK, f"This is Golf {VERSION}, on Python {platform.python_version()}.")
    try:
        settings = load_settings()
    except SettingsError as error:
        yield Finding(Verdict.FAIL, str(error), "Mend that in .env or the environment. The other checks need it.")
        return
    yield Finding(Verdict.OK, "The settings can be read.")
    for warning in setting_warnings(settings):
        yield Finding(Verdict.NOTE, warning)
    database, is_new = await _check_database(settings)
    yield database
    try:
        async for finding in _check_discord(settings, is_new, channel_id):
            yield finding
    except (SettingsError, UnreachableError) as error:
        cause, _, mend = str(error).partition("\n")
        yield Finding(Verdict.FAIL, cause, mend)


async def _check_database(settings: Settings) -> tuple[Finding, bool]:
    """Check the database. Also returns whether the bot has yet to run on it."""
    address = settings.golf_database
    name = f"The database {name_of(address)}"
    try:
        version = await schema_version(address)
        if version == 0 and not is_postgres(address):
            check_may_start_without(Path(address).resolve(), settings)  # noqa: ASYNC240
    except (StorageError, OSError) as error:
        if is_postgres(address):
            mend = "Check that the server is running, and the user, password and database in GOLF_DATABASE."
        else:
            mend = (
                f"Check GOLF_DATABASE. If the file is damaged, stop the bot and run `{COMMAND} restore` with a backup."
            )
        return Finding(Verdict.FAIL, f"{name} cannot be used. {error}", mend), False
    except SettingsError as error:
        cause, _, mend = str(error).partition("\n")
        return Finding(Verdict.FAIL, cause, mend), True
    if version == 0:
        mend = "If the bot has run before, run this in its folder, or with its GOLF_DATABASE."
        return Finding(Verdict.NOTE, f"{name} will be set up at the first start.", mend), True
    if version < len(MIGRATIONS):
        return Finding(Verdict.OK, f"{name} is from an older release, and the next start upgrades it."), False
    return Finding(Verdict.OK, f"{name} is in order."), False


async def _check_discord(settings: Settings, is_new: bool, channel_id: int | None) -> AsyncIterator[Finding]:
    if settings.discord_token is None:
        raise SettingsError(f"{why_no_token()}\n{GET_A_TOKEN}")
    async with visiting(settings.discord_token.get_secret_value()) as bot:
        yield Finding(Verdict.OK, f"Discord accepts the token from {token_source()}, for {bot.user}.")
        for finding in application.check_portal(bot):
            yield finding
        yield await application.check_logins(bot, settings.golf_shard_count)
        yield await application.check_servers(bot)
        yield await application.check_commands(bot, is_new)
        if channel_id:
            async for finding in try_table(bot, channel_id):
                yield finding
