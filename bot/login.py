"""Logging in to Discord, and what to say when that fails."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp
import discord

from bot.client import GolfBot
from bot.settings import COMMAND, Settings, SettingsError
from bot.storage.connect import connect

WHERE_THE_TOKEN_IS = """\
  1. Open https://discord.com/developers/applications, and create or choose an application.
  2. On its Bot page, press Reset Token, and copy the token. It is not the Client Secret or the Public Key."""

GET_A_TOKEN = f"""\
{WHERE_THE_TOKEN_IS}
  3. Run `{COMMAND} setup`, or put DISCORD_TOKEN=the-token in a file named .env in this folder.
To try the game with no token, run `{COMMAND} demo`."""


class UnreachableError(Exception):
    """Discord could not be reached."""


class RejectedTokenError(SettingsError):
    def __init__(self) -> None:
        super().__init__(f"Discord rejected DISCORD_TOKEN. It may have been reset.\n{GET_A_TOKEN}")


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise RejectedTokenError from None
    except discord.ConnectionClosed as error:
        if error.code == 4004:
            raise RejectedTokenError from None
        raise UnreachableError(
            f"Discord closed the connection with code {error.code}. Check the shard settings."
        ) from None
    except (OSError, aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound) as error:
        cause = str(error) or "it did not answer"
        raise UnreachableError(f"Discord cannot be reached: {cause}\nCheck the network, and try again.") from None


class _Visitor(GolfBot):
    async def setup_hook(self) -> None:
        """It knows its commands, and does not register them."""
        await self.load_extension("cogs.extension")


@asynccontextmanager
async def visiting(token: str) -> AsyncIterator[GolfBot]:
    """A bot that only makes requests. It stays off the gateway, and its database is thrown away."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # The bot has no use for voice.
    with TemporaryDirectory() as folder:
        database = await connect(str(Path(folder, "visit.db")))
        try:
            async with _Visitor(Settings.model_construct(), database) as bot:
                with explained():
                    await bot.login(token)
                    yield bot
        finally:
            await database.close()
