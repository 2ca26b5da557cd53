"""The commands' descriptions and choices in each language. Names stay English, so friends can tell what to type."""

from discord import Locale, app_commands
from discord.app_commands import TranslationContextLocation as Location

from cogs.language import language_for
from cogs.screen import OPTION_LIMIT
from cogs.screens.words.text import cut

_NAMES = (Location.command_name, Location.group_name, Location.parameter_name)


class CommandTranslator(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, locale: Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        if context.location in _NAMES:
            return None
        said = language_for(locale.value).say(string.message)
        return None if said == string.message else cut(said, OPTION_LIMIT)  # Or Discord refuses every command.
