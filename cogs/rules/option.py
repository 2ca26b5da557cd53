"""The `rules` option of a command: what it suggests, and what its text stands for."""

from contextlib import suppress

import discord
from discord.app_commands import Choice

from bot.base.errors import StorageError
from bot.client import GolfBot
from bot.rules import saved
from bot.servers import settings
from cogs.kit.context import Context
from cogs.kit.language import ENGLISH, Language, language_for
from cogs.kit.screen import OPTION_LIMIT
from cogs.kit.words.text import cut
from cogs.rules.screens.words import PRESETS
from engine.rules import Rules


async def code_for(context: Context, typed: str) -> str:
    """The code for what was typed. A suggestion is sent as its name, so that typing it does the same."""
    if not typed:
        return ""
    usual = (await context.guild()).setup.rules
    own = await saved.of(context.database, context.user_id)
    return saved.code_for(typed, _shared(usual, ENGLISH) | _shared(usual, context.language) | own)


async def suggest(bot: GolfBot, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    """The person's own names, then the usual rules here, then the presets. With none that fits, their text stands."""
    names = list(_shared(Rules(), ENGLISH))
    with suppress(StorageError):
        chosen = await bot.people.preferences(interaction.user.id)
        language = language_for(chosen.language or interaction.locale.value)
        guild = await settings.get(bot.database, interaction.guild_id or interaction.channel_id or 0)
        names = list(await saved.of(bot.database, interaction.user.id) | _shared(guild.setup.rules, language))
    fitting = (cut(name, OPTION_LIMIT) for name in names if saved.folded(typed) in saved.folded(name))
    return [Choice(name=name, value=name) for name in fitting]


def _shared(usual: Rules, language: Language) -> dict[str, str]:
    """The codes that everyone here is offered, by name."""
    here = {language.say("The usual rules here"): usual.code} if usual != Rules() else {}
    return here | {language.say(name): key for key, (name, _) in PRESETS.items()}
