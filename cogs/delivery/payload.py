"""A screen as the arguments that discord.py takes, within what the bot may do in the channel."""

import io
from typing import Any

import discord

from bot.pictures.render import render
from cogs.delivery.components import Components
from cogs.screen import TITLE_LIMIT, Screen
from cogs.screens.words.deck import suits_as_text
from cogs.screens.words.text import cut

PICTURE_NAME = "golf.png"
CONTENT_LIMIT = 2000
ALT_LIMIT = 1024


def for_sending(screen: Screen, allowed: discord.Permissions) -> dict[str, Any]:
    return {**_body(screen, allowed), "files": _files(screen, allowed), "silent": screen.is_silent}


def for_editing(screen: Screen, allowed: discord.Permissions, shown: Screen | None) -> dict[str, Any]:
    """The picture is uploaded only if it differs from the one that is `shown`."""
    if shown and shown.picture == screen.picture:
        return _body(screen, allowed)
    return {**_body(screen, allowed), "attachments": _files(screen, allowed)}


def _body(screen: Screen, allowed: discord.Permissions) -> dict[str, Any]:
    if not allowed.attach_files:
        screen = screen.without_picture()
    text = suits_as_text(screen.text)
    picture = screen.picture
    prompt = suits_as_text(screen.prompt)
    content = None
    embeds = []
    if screen.title and allowed.embed_links:
        title = cut(screen.title, TITLE_LIMIT)
        content = screen.call or None
        embeds.append(discord.Embed(title=title, description=text or None, colour=screen.tone.value))
        if picture:
            embeds[0].set_image(url=f"attachment://{PICTURE_NAME}")
        if screen.thumbnail:
            embeds[0].set_thumbnail(url=screen.thumbnail)
        if prompt:
            embeds.append(discord.Embed(description=prompt, colour=screen.tone.value))
        if screen.footer:
            embeds[-1].set_footer(text=screen.footer)
    else:
        head = "\n".join(filter(None, [screen.call, screen.title and f"**{screen.title}**", text]))
        small_print = [f"-# {line}" for line in screen.footer.splitlines()]
        tail = "".join(f"\n{part}" for part in (prompt, *small_print) if part)
        content = cut(head, CONTENT_LIMIT - len(tail)) + tail
        if picture and allowed.embed_links:
            embeds.append(discord.Embed(colour=screen.tone.value).set_image(url=f"attachment://{PICTURE_NAME}"))
    mentions = discord.AllowedMentions(
        everyone=False, roles=False, replied_user=False, users=[discord.Object(user) for user in screen.pings] or False
    )
    return {"content": content, "embeds": embeds, "view": Components(screen.rows), "allowed_mentions": mentions}


def _files(screen: Screen, allowed: discord.Permissions) -> list[discord.File]:
    """New each time: a `File` that has been sent once uploads nothing."""
    if screen.download:
        return [discord.File(io.BytesIO(screen.download.data), screen.download.name)]
    if screen.picture and allowed.attach_files:
        data = io.BytesIO(render(screen.picture.drawing))
        return [discord.File(data, PICTURE_NAME, description=cut(screen.picture.alt, ALT_LIMIT))]
    return []
