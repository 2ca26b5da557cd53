"""Running the bot, and looking after its database."""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import Progress

from bot.app.cli.setup import ask_and_save
from bot.app.cli.shell import err, fail, out
from bot.base.errors import SettingsError, StorageError
from bot.db import copying, sqlite_file
from bot.db.connect import connect, is_postgres
from bot.db.sole_use import sole_use
from bot.settings import load_settings, why_no_token

MISCONFIGURED = 78
"""An exit status that tells a service manager not to try again."""


@contextmanager
def _in_plain_words() -> Iterator[None]:
    try:
        yield
    except SettingsError as error:
        err.print(str(error))
        raise typer.Exit(MISCONFIGURED) from None
    except StorageError as error:
        fail(error)
    except OSError as error:
        fail(f"{error.filename}: {error.strerror}." if error.filename else error)


def run() -> None:
    """Run the bot on Discord."""
    from bot.app import run as runner  # Only here, so that the other subcommands start quickly.
    from bot.app.login import UnreachableError

    with _in_plain_words():
        if load_settings().discord_token is None and sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
            out.print(why_no_token())
            if typer.confirm("Set it up now?", default=True):
                ask_and_save()
        try:
            runner.run(load_settings())
        except UnreachableError as error:
            fail(error)


def demo(
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="The port on loopback; any free one.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
    language: Annotated[str, typer.Option(help="The people's language in Discord, such as de or pt-BR.")] = "en-US",
) -> None:
    """Play in your browser, with no token and no account."""
    try:
        from bot.app.demo import locale_named, serve
    except ModuleNotFoundError:
        fail('The demo needs an extra. In the project\'s folder, run `python3 golf.py demo`, or pip install ".[demo]"')
    try:
        locale = locale_named(language)
    except LookupError as error:
        fail(error)
    try:
        asyncio.run(serve(port, browser, out.print, locale))
    except OSError as error:
        fail(f"The demo cannot start: {error}")
    except KeyboardInterrupt:
        return


def backup(file: Annotated[Path, typer.Argument(help="The copy to make.")]) -> None:
    """Copy the SQLite database safely, even while the bot runs."""
    from bot.backups.daily import note_backup  # Only here, so that the other subcommands start quickly.

    with _in_plain_words():
        source = _sqlite_path("Back it up with pg_dump.")
        sqlite_file.check_log_is_its_own(source)
        sqlite_file.backup(source, file)
    note_backup(source)
    out.print(f"Backed up to {file}.")


def restore(file: Annotated[Path, typer.Argument(help="A backup, such as one in daily-backups.")]) -> None:
    """Check a backup, and put it in the database's place. What was there is set aside. Stop the bot first."""
    with _in_plain_words():
        database = _sqlite_path("Restore it with pg_restore.")
        set_aside = asyncio.run(_restore(database, file))
    if set_aside:
        out.print(f"The database as it was is set aside in {set_aside}. Delete that folder when you are sure.")
    out.print(f"Restored {file}. Start the bot.")


async def _restore(database: Path, file: Path) -> Path | None:
    from bot.backups import restoring  # Only here, so that the other subcommands start quickly.

    async with sole_use(str(database), None):
        return restoring.restore(database, file)


def copy_database(address: Annotated[str, typer.Argument(help="postgresql://user:password@host/database")]) -> None:
    """Move everything from SQLite to an empty PostgreSQL database. Stop the bot first."""
    with _in_plain_words():
        source = _sqlite_path("Set it to the SQLite file to copy from.")
        sqlite_file.check_log_is_its_own(source)
        sqlite_file.check_not_empty(source)
        if not is_postgres(address):
            fail("The address should read postgresql://user:password@host:port/database.")
        rows = asyncio.run(_copy(str(source), address))
    out.print(f"Copied and checked {rows:,} rows. Set GOLF_DATABASE to the new address, and start the bot.")


def _sqlite_path(advice: str) -> Path:
    address = load_settings().golf_database
    if is_postgres(address):
        fail(f"GOLF_DATABASE is a PostgreSQL address. {advice}")
    return Path(address).resolve()


async def _copy(*addresses: str) -> int:
    from bot.privacy.after_restore import follow_ledger  # Only here, so that the other subcommands start quickly.

    async with AsyncExitStack() as stack:
        databases = []
        for address in addresses:
            databases.append(await connect(address))
            stack.push_async_callback(databases[-1].close)
        source, target = databases
        await follow_ledger(source)
        rows = await copying.count_rows(source)
        with Progress(console=err, transient=True) as progress:
            task = progress.add_task("Copying and checking", total=2 * rows)
            await copying.copy(source, target, partial(progress.advance, task))
    return rows
