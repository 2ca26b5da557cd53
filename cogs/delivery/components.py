"""Rows of buttons and menus, in Discord's own format."""

from typing import Any

import discord

from cogs.screen import Button, ChannelMenu, Menu, Picker, Row
from cogs.screens.words.deck import suits_as_text


class Components(discord.ui.View):
    """Clicks are routed by their ids, so discord.py needs no item for each button, only what to send."""

    def __init__(self, rows: tuple[Row, ...]) -> None:
        super().__init__(timeout=None)
        self._sent = [_row(row) for row in rows]
        self.stop()  # Or discord.py keeps the view, and a timer for it, long after the match.

    def to_components(self) -> list[dict[str, Any]]:
        return self._sent


def _row(row: Row) -> dict[str, Any]:
    return {"type": discord.ComponentType.action_row.value, "components": [_part(part) for part in row]}


def _part(part: Button | Menu | ChannelMenu | Picker) -> object:
    match part:
        case Button(label, custom_id, style, enabled):
            return {
                "type": discord.ComponentType.button.value,
                "style": style.value,
                "label": suits_as_text(label),
                "custom_id": custom_id,
                "disabled": not enabled,
            }
        case Menu(placeholder, custom_id, options):
            choices = [
                discord.SelectOption(label=o.label, value=o.value, description=o.description, default=o.chosen)
                for o in options
            ]
            return discord.ui.Select(placeholder=placeholder, custom_id=custom_id, options=choices).to_component_dict()
        case ChannelMenu(placeholder, custom_id, chosen):
            kind = discord.ChannelType
            return discord.ui.ChannelSelect(
                placeholder=placeholder,
                custom_id=custom_id,
                channel_types=[kind.text, kind.news, kind.voice, kind.forum],
                default_values=[discord.Object(channel, type=discord.abc.GuildChannel) for channel in chosen],
                min_values=0,
                required=False,
                max_values=25,
            ).to_component_dict()
        case Picker(placeholder, custom_id, one, of_roles=True):
            roles = [discord.Object(one, type=discord.Role)] if one else []
            return discord.ui.RoleSelect(
                placeholder=placeholder, custom_id=custom_id, default_values=roles, min_values=0, required=False
            ).to_component_dict()
        case Picker(placeholder, custom_id, one):
            return discord.ui.ChannelSelect(
                placeholder=placeholder,
                custom_id=custom_id,
                channel_types=[discord.ChannelType.text, discord.ChannelType.news],
                default_values=[discord.Object(one, type=discord.abc.GuildChannel)] if one else [],
                min_values=0,
                required=False,
            ).to_component_dict()
