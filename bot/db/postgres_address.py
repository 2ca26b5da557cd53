"""A PostgreSQL address as hosts give it for psql, turned into the arguments that asyncpg takes."""

from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, quote, urlencode

from bot.base.certificates import trusted_certificates
from bot.base.errors import AddressError

CONNECT_SECONDS = 5

_ONLY_TUNING = {
    "connect_timeout",
    "fallback_application_name",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "load_balance_hosts",
    "sslcompression",
    "sslsni",
    "tcp_user_timeout",
}
"""Options that are dropped, since asyncpg would send them to PostgreSQL, which does not know them."""
_NOT_OFFERED = ("channel_binding", "gssencmode")
"""Options that asyncpg lacks. They are dropped unless the address requires them."""
_FILES = ("sslcert", "sslkey", "sslrootcert", "sslcrl")


def connect_arguments(address: str) -> dict[str, Any]:
    server, _, query = address.partition("?")
    parts = dict(parse_qsl(query.replace("+", "%2B")))
    arguments: dict[str, Any] = {"timeout": _seconds(parts.get("connect_timeout", ""))}
    if parts.get("gssencmode") == "require":
        raise AddressError("Golf cannot do gssencmode=require. Take it out of the address, and use sslmode.")
    if parts.pop("ssl", "") == "true":
        parts["sslmode"] = "require"
    if parts.get("channel_binding") == "require":
        # asyncpg has no channel binding. Checking the server's certificate guards against the same attack.
        parts = {"sslrootcert": "system", **parts, "sslmode": "verify-full"}
    if parts.get("sslrootcert") == "system":
        del parts["sslrootcert"]
        arguments["ssl"] = trusted_certificates()
    for name in _FILES:
        if name in parts and not Path(parts[name]).is_file():
            raise AddressError(f"The address has {name}={parts[name]}, and there is no such file.")
    if "ssl" in arguments and "sslcert" in parts:
        arguments["ssl"].load_cert_chain(parts["sslcert"], parts.get("sslkey"), parts.get("sslpassword"))
    kept = {name: value for name, value in parts.items() if name not in (*_ONLY_TUNING, *_NOT_OFFERED)}
    return arguments | {"dsn": f"{server}?{urlencode(kept, quote_via=quote)}"}


def _seconds(text: str) -> int:
    """Read connect_timeout. To psql 0 means no limit, but the bot uses its default and tries again."""
    if text and not text.isdecimal():
        raise AddressError("In the address, connect_timeout should be a number of seconds.")
    return int(text or 0) or CONNECT_SECONDS
