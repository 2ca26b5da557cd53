"""`golf-bot setup`."""

import asyncio
import os
import re
import sys

import typer

from bot.app.cli.shell import err, fail, out, printable
from bot.base.env_file import ENV, MOST_BYTES, save_token
from bot.base.errors import SettingsError
from bot.base.text import decode
from bot.settings import COMMAND, bare_token, load_settings

_CTRL_V = "\x16"
"""What Windows' classic console gives a hidden prompt for Ctrl+V, instead of the clipboard."""


def setup() -> None:
    """Ask for the bot's token, check it, save it in .env, and print the install links."""
    ask_and_save()
    try:
        load_settings()
    except SettingsError as error:
        fail(f"Another setting needs mending before the bot can start. {error}")
    out.print(f"Start the bot with `{COMMAND} run`, and then type /golf play in Discord.")


def ask_and_save() -> None:
    from bot.app import login  # Only here, so that the other subcommands start quickly.

    out.print(f"Golf needs its bot's token.\n{login.WHERE_THE_TOKEN_IS}")
    while True:
        try:
            token = bare_token(_ask())
            if not token:
                raise ValueError("it is empty. If you cannot paste here, put DISCORD_TOKEN=the-token in .env")
            name, links = asyncio.run(_check(token))
            break
        except (ValueError, login.RejectedTokenError) as error:
            cause = error if isinstance(error, ValueError) else "Discord rejected it. Press Reset Token for a new one"
            err.print(f"That token was not saved: {cause}.")
            if not sys.stdin.isatty():
                raise typer.Exit(1) from None
        except login.UnreachableError as error:
            fail(f"The token was not saved. {error}")
    try:
        save_token(ENV, token)
    except OSError as error:
        fail(f"{ENV.absolute()} cannot be written: {error.strerror}.")
    except SettingsError as error:
        fail(error)
    out.print(f"Discord accepts the token, for {printable(name)}. It is saved in {ENV.absolute()}.\n\n{links}\n")
    if os.environ.get("DISCORD_TOKEN", "").strip() not in ("", token):
        err.print("The environment has another DISCORD_TOKEN, which wins over the file. Remove it.")


def _ask() -> str:
    """Read the token from a prompt or a pipe. A whole line of `.env` will do."""
    if sys.stdin.isatty():
        how = " with a right-click" if sys.platform == "win32" else ""
        text = typer.prompt(f"Paste the token{how}. It is not shown. Then press Enter", hide_input=True)
    else:
        piped = sys.stdin.buffer.read(MOST_BYTES + 1)
        if len(piped) > MOST_BYTES:
            raise ValueError(f"it is far too long: the limit is {MOST_BYTES:,} bytes")
        text = decode(piped)
    return _as_meant(text).removeprefix("DISCORD_TOKEN=")


def _as_meant(typed: str) -> str:
    """Drop a stray Ctrl+V or a second paste. The prompt shows nothing, so people try more than once."""
    pasted = typed.replace(_CTRL_V, "").strip()
    if _CTRL_V in typed and not pasted:
        raise ValueError("Ctrl+V does not paste in this window. Right-click in it instead")
    repeated = re.fullmatch(r"(.{10,200}?)\1+", pasted)
    return repeated[1] if repeated else pasted


async def _check(token: str) -> tuple[str, str]:
    """Log in with the token. Returns the bot's name, and how to install it."""
    from bot.app.login import visiting

    async with visiting(token) as bot:
        assert bot.application is not None
        if bot.application.guild_integration_config and not bot.application.user_integration_config:
            for_people = "For Golf in DMs too, tick User Install on the Developer Portal's Installation page."
        else:
            for_people = f"Add it to your own account, for DMs:\n  {bot.user_install_url}"
        return str(bot.user), f"Invite the bot to your server:\n  {bot.invite_url}\n{for_people}"
