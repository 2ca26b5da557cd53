"""A message as HTML. It knows only as much of Discord's markdown and components as the bot uses."""

import re
from collections.abc import Mapping
from html import escape
from typing import Any
from urllib.parse import urlsplit

import discord
import simcord

Named = Mapping[str, Any]
"""The people, channels and roles, by id."""

# Matched against escaped text, in this order.
_MARKDOWN = {
    r"`([^`\n]+)`": r"<code>\1</code>",
    r"\*\*(.+?)\*\*": r"<b>\1</b>",
    r"\*(\S.*?)\*": r"<i>\1</i>",
    r"~~(.+?)~~": r"<s>\1</s>",
    r"\[(.+?)\]\((?:&lt;)?(https://\S+?)(?:&gt;)?\)": r'<a href="\2">\1</a>',
    r"&lt;t:(\d+):(\w)&gt;": r'<time data-at="\1" data-style="\2"></time>',
    r"&lt;(/[\w -]+):\d+&gt;": r"<mark>\1</mark>",
    r"(?m)^-# (.*)": r"<small>\1</small>",
    r"(?m)^#{1,3} (.*)": r"<b>\1</b>",
    r"(?m)^- ": "• ",
}


def message_html(message: discord.Message, named: Named, *, has_notified: bool) -> str:
    badge = ' <span class="app">APP</span>' if message.author.bot else ""
    sent = _text(f"<t:{int(message.created_at.timestamp())}:f>", named)
    bell = ' <small class="notified">Notified you</small>' if has_notified else ""
    parts = [f"<header><b>{escape(message.author.name)}</b>{badge} <small>{sent}</small>{bell}</header>"]
    parts.append(_paragraph(message.content, named))
    parts += [_embed(embed, message, named) for embed in message.embeds]
    embedded = {picture.url for embed in message.embeds for picture in (embed.image, embed.thumbnail)}
    parts += [_attachment(file) for file in message.attachments if _address(file) not in embedded]
    for row in message.components:
        assert isinstance(row, discord.ActionRow)
        parts.append(f'<div class="row">{"".join(_control(part, named) for part in row.children)}</div>')
    if message.flags.ephemeral:
        parts.append('<footer>Only you can see this · <button class="dismiss">Dismiss</button></footer>')
    return "".join(parts)


def _text(text: str, named: Named) -> str:
    def mention(found: re.Match[str]) -> str:
        return f"<mark>{found[1]}{escape(named[found[2]].name) if found[2] in named else 'unknown'}</mark>"

    html = re.sub(r"\\(&\S+?;|[^\w\s]|_)", lambda found: _as_entity(found[1]), escape(text))
    for pattern, replacement in _MARKDOWN.items():
        html = re.sub(pattern, replacement, html)
    return re.sub(r"&lt;([@#])(?:&amp;)?(\d+)&gt;", mention, html)


def _as_entity(sign: str) -> str:
    """An escaped sign as an HTML entity, so that no rule of markdown sees it."""
    return sign if sign.startswith("&") else f"&#{ord(sign)};"


def _paragraph(text: str | None, named: Named) -> str:
    return f"<p>{_text(text, named)}</p>" if text else ""


def _embed(embed: discord.Embed, message: discord.Message, named: Named) -> str:
    pictures = {_address(file): _attachment(file) for file in message.attachments}
    title = f"<h2>{_text(embed.title, named)}</h2>" if embed.title else ""
    words = title + _paragraph(embed.description, named)
    if embed.thumbnail.url:
        words = f'<div class="with-thumbnail"><div>{words}</div>{pictures.get(embed.thumbnail.url, "")}</div>'
    parts = [words, pictures.get(embed.image.url or "", "")]
    if embed.footer.text:
        parts.append(f"<p><small>{escape(embed.footer.text)}</small></p>")
    return f'<section style="border-color: {embed.colour or "grey"}">{"".join(parts)}</section>'


def _address(file: discord.Attachment) -> str:
    """The URL by which an embed refers to an attachment."""
    return f"attachment://{file.filename}"


def _attachment(file: discord.Attachment) -> str:
    path = escape(urlsplit(file.url).path)
    if file.filename.endswith(".png"):
        return f'<img src="{path}" alt="{escape(file.description or "")}">'
    return f'<p><a href="{path}" download>{escape(file.filename)}</a></p>'


def _control(part: discord.Component, named: Named) -> str:
    assert isinstance(part, discord.Button | discord.SelectMenu)
    common = f'data-id="{escape(part.custom_id or "")}"{" disabled" if part.disabled else ""}'
    if isinstance(part, discord.Button):
        return f'<button class="{part.style.name}" {common}>{escape(part.label or "")}</button>'
    label = escape(part.placeholder or "")
    options = [f'<option value=""{" hidden" if part.min_values else ""}>{label}</option>']
    options += [
        f'<option value="{escape(option.value)}"{" selected" if option.default else ""}>{escape(option.label)}</option>'
        for option in part.options or _channels_or_roles(part, named)
    ]
    return f'<select aria-label="{label}" {common}>{"".join(options)}</select>'


def _channels_or_roles(menu: discord.SelectMenu, named: Named) -> list[discord.SelectOption]:
    kind = simcord.RoleHandle if menu.type is discord.ComponentType.role_select else simcord.ChannelHandle
    chosen = {value.id for value in menu.default_values}
    return [
        discord.SelectOption(label=str(one.name), value=str(one.id), default=one.id in chosen)
        for one in named.values()
        if isinstance(one, kind)
    ]
