"""Logging in to Discord, and what to say when that fails."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp
import discord

from bot.base.certificates import trusted_certificates
from bot.base.errors import SettingsError, TemporaryError
from bot.client import GolfBot
from bot.db.connect import connect
from bot.settings import COMMAND, Settings, hidden_settings, is_token_from_environment

WHERE_THE_TOKEN_IS = """\
  1. Open https://discord.com/developers/applications, and create or choose an application.
  2. On its Bot page, press Reset Token, and copy the token. It is not the Client Secret or the Public Key."""

GET_A_TOKEN = f"""\
{WHERE_THE_TOKEN_IS}
  3. Put DISCORD_TOKEN=the-token in a file named .env in this folder, or run `{COMMAND} setup` at a terminal.
To try the game with no token, run `{COMMAND} demo`."""


class UnreachableError(Exception):
    """Discord could not be reached."""


class NoAnswerError(UnreachableError, TemporaryError):
    """The fault is in the network, or at Discord."""


class RejectedTokenError(SettingsError):
    def __init__(self) -> None:
        cause = f"Discord rejected DISCORD_TOKEN, which came from {token_source()}. It may have been reset."
        super().__init__(f"{cause}\n{_how_to_replace_the_token()}")


def token_source() -> str:
    return "the environment" if is_token_from_environment() else str(Path(".env").absolute())


def _how_to_replace_the_token() -> str:
    if "DISCORD_TOKEN" in hidden_settings():
        return "It hides another in .env. Remove it from the environment, and that one will be used."
    if is_token_from_environment():
        return f"{WHERE_THE_TOKEN_IS}\n  3. Change it where it is set, as in your host's variables or Docker's .env."
    return GET_A_TOKEN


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
    except discord.HTTPException as error:
        raise _refusal(error) from None
    except aiohttp.ClientConnectorCertificateError as error:
        raise NoAnswerError(
            f"Discord's certificate is not trusted: {error.certificate_error}\n"
            "Check this computer's date. If a proxy or an antivirus program reads its traffic, "
            "set SSL_CERT_FILE to the file of that one's certificate."
        ) from None
    except (OSError, aiohttp.ClientError, discord.GatewayNotFound) as error:
        cause = str(error) or "it did not answer"
        raise NoAnswerError(f"Discord cannot be reached: {cause}\nCheck the network.") from None


def _refusal(error: discord.HTTPException) -> Exception:
    if error.status == HTTPStatus.UNAUTHORIZED:
        return RejectedTokenError()
    if error.status == HTTPStatus.TOO_MANY_REQUESTS:
        return NoAnswerError(
            "Discord has blocked this host's address for a while, for too many requests.\n"
            "On a shared host, another bot may be the cause. If it keeps happening, ask for another address."
        )
    if error.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return NoAnswerError(f"Discord is having trouble, and answered {error.status}.\nThat should pass.")
    return UnreachableError(f"Discord refused the login: {error}")


async def log_in(bot: GolfBot, token: str) -> None:
    """Log in on a fresh connection, so that it can be tried again after a failure."""
    await bot.http.close()
    bot.http.connector = aiohttp.TCPConnector(limit=0, ssl=trusted_certificates())
    await bot.login(token)


class _Visitor(GolfBot):
    async def setup_hook(self) -> None:
        """Load the commands without registering them."""
        await self.load_extension("cogs.wiring")


@asynccontextmanager
async def visiting(token: str) -> AsyncIterator[GolfBot]:
    """A bot that only makes requests. It stays off the gateway, and its database is thrown away."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # The bot has no use for voice.
    with TemporaryDirectory() as folder:
        database = await connect(str(Path(folder, "visit.db")))
        try:
            async with _Visitor(Settings.model_construct(), database) as bot:
                with explained():
                    await log_in(bot, token)
                    yield bot
        finally:
            await database.close()
