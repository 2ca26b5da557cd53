"""Rows of buttons and menus, in Discord's own format."""

from functools import lru_cache
from typing import Any

import discord

from cogs.kit.screen import (
    FORM_LABEL_LIMIT,
    LABEL_LIMIT,
    OPTION_LIMIT,
    PLACEHOLDER_LIMIT,
    Button,
    ChannelMenu,
    Form,
    Menu,
    Option,
    Picker,
    Row,
)
from cogs.kit.words.deck import suits_as_text
from cogs.kit.words.text import cut


class Components(discord.ui.View):
    """A view that holds only the JSON to send. Clicks are routed by their ids, so it needs no item for each button."""

    def __init__(self, rows: tuple[Row, ...]) -> None:
        super().__init__(timeout=None)
        self._sent = [_row(row) for row in rows]
        self.stop()  # Or discord.py keeps the view, and a timer for it, long after the match.

    def to_components(self) -> list[dict[str, Any]]:
        return self._sent


view_of = lru_cache(1024)(Components)
"""Half of all edits have the buttons that they had before. A view that is stopped can be sent any number of times."""


def _row(row: Row) -> dict[str, Any]:
    return {"type": discord.ComponentType.action_row.value, "components": [_part(part) for part in row]}


@lru_cache(4096)
def _button(button: Button) -> dict[str, Any]:
    return {
        "type": discord.ComponentType.button.value,
        "style": button.style.value,
        "label": cut(suits_as_text(button.label), LABEL_LIMIT),
        "custom_id": button.id,
        "disabled": not button.enabled,
    }


def _option(option: Option) -> discord.SelectOption:
    return discord.SelectOption(
        label=cut(option.label, OPTION_LIMIT),
        value=option.value,
        description=option.description and cut(option.description, OPTION_LIMIT),
        default=option.chosen,
    )


def _part(part: Button | Menu | ChannelMenu | Picker) -> object:
    match part:
        case Button():
            return _button(part)
        case Menu(placeholder, custom_id, options):
            choices = [_option(option) for option in options]
            return discord.ui.Select(
                placeholder=cut(placeholder, PLACEHOLDER_LIMIT), custom_id=custom_id, options=choices
            ).to_component_dict()
        case ChannelMenu(placeholder, custom_id, chosen):
            kind = discord.ChannelType
            return discord.ui.ChannelSelect(
                placeholder=cut(placeholder, PLACEHOLDER_LIMIT),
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
                placeholder=cut(placeholder, PLACEHOLDER_LIMIT),
                custom_id=custom_id,
                default_values=roles,
                min_values=0,
                required=False,
            ).to_component_dict()
        case Picker(placeholder, custom_id, one):
            return discord.ui.ChannelSelect(
                placeholder=cut(placeholder, PLACEHOLDER_LIMIT),
                custom_id=custom_id,
                channel_types=[discord.ChannelType.text, discord.ChannelType.news],
                default_values=[discord.Object(one, type=discord.abc.GuildChannel)] if one else [],
                min_values=0,
                required=False,
            ).to_component_dict()


def modal(form: Form) -> discord.ui.Modal:
    made = discord.ui.Modal(title=cut(form.title, FORM_LABEL_LIMIT), custom_id=form.id)
    box = discord.ui.TextInput[discord.ui.Modal](custom_id="text", max_length=form.most_characters)
    made.add_item(discord.ui.Label(text=cut(form.label, FORM_LABEL_LIMIT), component=box))
    made.stop()  # Or discord.py keeps it until it is answered, which it may never be.
    return made
