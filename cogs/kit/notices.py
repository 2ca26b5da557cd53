"""Warnings and questions that several subjects share."""

import re
from collections.abc import Mapping, Set

from discord import ButtonStyle

from cogs.kit import ids
from cogs.kit.buttons import on
from cogs.kit.context import Context
from cogs.kit.language import Language, marked
from cogs.kit.screen import Button, Screen
from cogs.kit.words.text import mentions, sentences

_PERMISSIONS = {
    "read_messages": marked("View Channel"),
    "send_messages": marked("Send Messages"),
    "send_messages_in_threads": marked("Send Messages in Threads"),
    "embed_links": marked("Embed Links"),
    "attach_files": marked("Attach Files"),
}


def lobby_made_private(language: Language) -> Screen:
    text = language.say(
        "Discord showed that table only to you, so nobody else could join. That happens when you lack "
        "**Use External Apps** here, or can't post just now. A moderator can allow it, or add me to the server. "
        "You can still play on your own."
    )
    return Screen(text, rows=((Button(language.say("Play"), ids.PLAY(None), ButtonStyle.success),),))


def moved(language: Language) -> Screen:
    return Screen(language.say("This table has moved further down the channel."))


def permission_names(missing: tuple[str, ...], language: Language) -> str:
    return language.listed(language.say(_PERMISSIONS[name]) for name in missing)


def needs(missing: tuple[str, ...], language: Language) -> str:
    permissions = permission_names(missing, language)
    return language.say("I need {permissions} here. Please ask a moderator.", permissions=permissions)


def with_warning(screen: Screen, missing: tuple[str, ...], language: Language) -> Screen:
    return screen._replace(footer=sentences("⚠️", needs(missing, language), screen.footer)) if missing else screen


def with_invite(screen: Screen, url: str, language: Language) -> Screen:
    note = language.say(
        "⚠️ This server has my commands but not me, so I can't keep a long clock. "
        "A moderator can [add me properly]({url}).",
        url=url,
    )
    return screen._replace(text=f"{screen.text}\n\n{note}")


def with_command_mentions(screen: Screen, command_ids: Mapping[str, int]) -> Screen:
    """Make each command in a screen's text a mention that can be tapped. One with options or no known id stays."""

    def mention(found: re.Match[str]) -> str:
        return f"</{found[1]} {found[2]}:{command_ids[found[1]]}>" if found[1] in command_ids else found[0]

    return screen._replace(text=re.sub(r"`/(golf|golf-admin) ([a-z-]+)`", mention, screen.text))


def question(text: str, label: str, action: str, *others: Button, language: Language) -> Screen:
    """Ask to confirm something that cannot be undone. Any `others` replace the Cancel button."""
    keep = others or (Button(language.say("Cancel"), ids.DISMISS()),)
    return Screen(text, rows=((*keep, Button(label, action, ButtonStyle.danger)),))


@on(ids.DISMISS)
async def dismiss(context: Context) -> None:
    await context.reply.update(Screen(context.language.say("Nothing was changed.")))


def role_goes_to(holders: Set[int] | None, winners: Set[int] | None, language: Language) -> str:
    """For a question whose answer may move the champion's role. Empty if it would not, or the server has none."""
    if holders is None or winners is None or winners == holders:
        return ""
    if not winners:
        return language.say("👑 Nobody will have the champion's role until the next title is won.")
    return language.say(
        "👑 The champion's role will go to {names}.", names=language.listed(mentions([w]) for w in sorted(winners))
    )
