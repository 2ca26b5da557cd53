"""What Discord knows of the application: its settings in the portal, its logins, its servers and its commands."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import discord

from bot.app.doctor.verdict import Finding, Verdict
from bot.app.run import SPARE_LOGINS
from bot.client import PERMISSIONS, GolfBot

_INSTALLATION = "On the Developer Portal's Installation page"


def permission_names(permissions: discord.Permissions) -> str:
    names = (name.replace("read_messages", "view_channel") for name, is_set in permissions if is_set)
    return ", ".join(name.replace("_", " ").title() for name in names)


def check_portal(bot: GolfBot) -> Iterator[Finding]:
    app = bot.application
    assert app is not None
    servers = app.guild_integration_config
    users = app.user_integration_config
    if app.interactions_endpoint_url:
        yield Finding(
            Verdict.FAIL,
            "Discord sends every command and click to a web address, so none reaches the bot.",
            "On the Developer Portal's General Information page, empty the Interactions Endpoint URL.",
        )
    if app.bot_require_code_grant:
        yield Finding(
            Verdict.FAIL,
            "The invite link cannot add the bot to a server.",
            "On the Developer Portal's Bot page, switch off Requires OAuth2 Code Grant.",
        )
    if users and not servers:
        yield Finding(Verdict.FAIL, "Servers cannot add the app.", f"{_INSTALLATION}, tick Guild Install.")
    elif servers and not users:
        yield Finding(
            Verdict.NOTE,
            "User installs are off, so Golf works only in servers that add it, and not in DMs between friends.",
            f"{_INSTALLATION}, tick User Install. Then restart the bot.",
        )
    else:
        yield Finding(Verdict.OK, "Servers and people can add the app.")
    if not app.privacy_policy_url:
        yield Finding(
            Verdict.NOTE,
            "The application has no privacy policy, which Discord's terms require before others use the bot.",
            "Publish the notice in docs/privacy.md, and link it on the Developer Portal's General Information page.",
        )
    link = servers.oauth2_install_params if servers else None
    if link and not ("bot" in link.scopes and (link.permissions >= PERMISSIONS or link.permissions.administrator)):
        yield Finding(
            Verdict.NOTE,
            "The portal's own install link, which Add App uses, leaves out the bot or some of its permissions.",
            f"{_INSTALLATION}, give Guild Install the scope bot, with {permission_names(PERMISSIONS)}.",
        )


async def check_logins(bot: GolfBot, shard_count: int | None) -> Finding:
    advised, _, limit = await bot.http.get_bot_gateway()
    left = f"{limit['remaining']} of today's {limit['total']} logins are left"
    if limit["remaining"] >= (shard_count or advised) + SPARE_LOGINS:
        return Finding(Verdict.OK, f"{left}.")
    return Finding(
        Verdict.FAIL,
        f"Only {left}, so the bot will wait {limit['reset_after'] // 60_000} minutes before it connects.",
        "Look in its log for what keeps restarting it.",
    )


async def check_servers(bot: GolfBot) -> Finding:
    try:
        servers = await bot.http.get_guilds(1, with_counts=False)
    except discord.HTTPException as error:
        return Finding(Verdict.NOTE, f"Discord would not list the bot's servers: {error.text}")
    if servers:
        return Finding(Verdict.OK, "The bot is in a server.")
    return Finding(
        Verdict.NOTE,
        "The bot is in no server. A server that added only its commands has no tournaments.",
        f"Invite it with {bot.invite_url}",
    )


async def check_commands(bot: GolfBot, is_new: bool) -> Finding:
    assert bot.application_id is not None
    ours = set(_outline(command.to_dict(bot.tree) for command in bot.tree.get_commands()))
    theirs = set(_outline(await bot.http.get_global_commands(bot.application_id)))
    if ours == theirs:
        return Finding(Verdict.OK, "Discord has the commands.")
    if is_new and not theirs:
        return Finding(Verdict.NOTE, "Discord has no commands yet.", "Start the bot, which registers them.")
    cause = f"lack `{min(ours - theirs)}`" if ours - theirs else f"include `{min(theirs - ours)}`, which is not Golf's"
    return Finding(
        Verdict.FAIL,
        f"The commands that Discord has {cause}.",
        "Restart the bot, which registers them. Stop any other program that uses its token.",
    )


def _outline(parts: Iterable[Mapping[str, Any]], within: str = "") -> Iterator[str]:
    """Yield the whole name of each command and option. Discord fills in their other fields in its own way."""
    for part in parts:
        yield within + part["name"]
        yield from _outline(part.get("options") or (), f"{within}{part['name']} ")
