"""The `golf-bot` command."""

import io
import os
import sys
from typing import Annotated

# Before numpy loads: its matrices here are tiny, and a pool of threads for them only burns CPU.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import typer

from bot.app.cli import hosting
from bot.app.cli.advise import advise
from bot.app.cli.arena import arena
from bot.app.cli.doctor import doctor
from bot.app.cli.replay import replay
from bot.app.cli.score import score
from bot.app.cli.setup import setup
from bot.app.cli.shell import out
from bot.version import VERSION

# Redirected on Windows, they would be in a code page that has no suits.
for stream in (sys.stdout, sys.stderr):
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding="utf-8", errors=stream.errors)
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.callback(invoke_without_command=True)
def main(
    context: typer.Context, version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False
) -> None:
    """Golf for Discord. With no command, this runs the bot."""
    if version:
        out.print(f"Golf {VERSION}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        hosting.run()


for command in (hosting.run, setup, doctor, hosting.demo, hosting.backup, hosting.restore, hosting.copy_database):
    app.command(rich_help_panel="Hosting")(command)
# A grid may begin with a minus, which would be taken for an option.
app.command(rich_help_panel="The game", context_settings={"ignore_unknown_options": True})(score)
for tool in (advise, arena, replay):
    app.command(rich_help_panel="The game")(tool)
