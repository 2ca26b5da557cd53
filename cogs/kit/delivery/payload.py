"""A screen as the arguments that discord.py takes. If it is refused with its picture, it goes again without."""

import io
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, NamedTuple, TypeVar

import discord

from bot.base.access import Access
from bot.base.tasks import for_page
from bot.pictures.render import render
from cogs.kit.delivery.components import view_of
from cogs.kit.delivery.failures import DeliveryError, Failure
from cogs.kit.language import Language
from cogs.kit.screen import TITLE_LIMIT, Screen
from cogs.kit.words.deck import suits_as_text
from cogs.kit.words.text import cut

PICTURE_NAME = "golf.png"
CONTENT_LIMIT = 2000
ALT_LIMIT = 1024

T = TypeVar("T")


class Parcel(NamedTuple):
    screen: Screen
    allowed: discord.Permissions
    shown: Screen | None = None

    def as_new(self) -> dict[str, Any]:
        files = _files(self.screen, self.allowed)
        return {**_body(self.screen, self.allowed), "files": files, "silent": self.screen.is_silent}

    def as_edit(self) -> dict[str, Any]:
        """The arguments for an edit. The picture is uploaded only if it differs from the one that is shown."""
        if self.shown and self.shown.picture == self.screen.picture:
            return _body(self.screen, self.allowed)
        return {**_body(self.screen, self.allowed), "attachments": _files(self.screen, self.allowed)}

    def as_answer(self) -> dict[str, Any]:
        """The arguments for a click's answer. The picture is always sent: Discord does not promise to keep it."""
        return self._replace(shown=None).as_edit()

    async def deliver(self, access: Access, guild_id: int, attempt: "Callable[[Parcel], Awaitable[T]]") -> T:
        if not (self.screen.picture and self.allowed.attach_files):
            return await attempt(self)
        if not access.may_upload(guild_id):
            return await attempt(self._without_picture())
        try:
            return await attempt(self._replace(shown=None) if access.has_refused_uploads(guild_id) else self)
        except DeliveryError as error:
            if error.failure is not Failure.REFUSED:
                raise
        access.note_refused_upload(guild_id)
        return await attempt(self._without_picture())

    def _without_picture(self) -> "Parcel":
        return Parcel(self.screen, self.allowed & ~discord.Permissions(attach_files=True))


async def drawn(screen: Screen, language: Language) -> Screen:
    """Render a screen's picture off the event loop, so that it is already cached when the screen is sent."""
    if screen.picture and not language.text_mode:
        await for_page(partial(render, screen.picture.drawing))
    return screen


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
        content = screen.above or None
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
        head = "\n".join(filter(None, [screen.above, screen.title and f"**{screen.title}**", text]))
        small_print = [f"-# {line}" for line in screen.footer.splitlines()]
        tail = "".join(f"\n{part}" for part in (prompt, *small_print) if part)
        content = cut(head, CONTENT_LIMIT - len(tail)) + tail
        if picture and allowed.embed_links:
            embeds.append(discord.Embed(colour=screen.tone.value).set_image(url=f"attachment://{PICTURE_NAME}"))
    mentions = discord.AllowedMentions(
        everyone=False, roles=False, replied_user=False, users=[discord.Object(user) for user in screen.pings] or False
    )
    return {"content": content, "embeds": embeds, "view": view_of(screen.rows), "allowed_mentions": mentions}


def _files(screen: Screen, allowed: discord.Permissions) -> list[discord.File]:
    """A screen's attachments, made anew each time: a `File` that has been sent once uploads nothing."""
    if screen.download:
        return [discord.File(io.BytesIO(screen.download.data), screen.download.name)]
    if screen.picture and allowed.attach_files:
        data = io.BytesIO(render(screen.picture.drawing))
        return [discord.File(data, PICTURE_NAME, description=cut(screen.picture.alt, ALT_LIMIT))]
    return []
