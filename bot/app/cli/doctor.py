"""`golf-bot doctor`."""

import asyncio
import re
from typing import Annotated

import typer

from bot.app.cli.shell import fail, out, printable
from bot.app.doctor.verdict import Verdict


def doctor(
    channel: Annotated[
        str | None,
        typer.Option(metavar="ID", help="A channel's ID or link. A test table is posted there, and deleted."),
    ] = None,
) -> None:
    """Check the settings, the database, the token and the commands. It is safe while the bot runs."""
    if failures := asyncio.run(_report(None if channel is None else _channel_id(channel))):
        fail(f"{failures} to mend.")
    out.print("Nothing has failed." + ("" if channel else " To try a table in a channel, add --channel and its ID."))


def _channel_id(text: str) -> int:
    found = re.fullmatch(r"(?:<#|https://[\w.]+/channels/\d+/)?([1-9]\d{0,18})(?:>|/\d*)?", text.strip())
    if not found:
        fail("--channel takes an ID or a link, not a name. In Discord, right-click the channel and press Copy Link.")
    return int(found[1])


async def _report(channel_id: int | None) -> int:
    from bot.app.doctor.checkup import check_up  # Only here, so that the other subcommands start quickly.

    failures = 0
    async for verdict, text, mend in check_up(channel_id):
        failures += verdict is Verdict.FAIL
        lines = (printable(line.strip()) for line in f"{text}\n{mend}".splitlines())
        out.print(f"{verdict:<6}" + f"\n{'':<6}".join(lines))
    return failures
