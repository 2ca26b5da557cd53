"""The `/golf-admin` commands. They are a command of their own, as Discord applies permissions only at the top."""

from discord import Interaction, User, app_commands
from discord.app_commands import AppCommandChannel, AppCommandThread, Choice, Range
from discord.ext import commands

from cogs.actions import admin, editor, status
from cogs.dispatch import Dispatcher
from cogs.language import choices, marked
from cogs.screens.personal.settings import AUTOMATIC

_LANGUAGES = [
    Choice(name=marked("That of whoever opens the table"), value=AUTOMATIC),
    *(Choice(name=name, value=code) for code, name in choices().items()),
]


@app_commands.allowed_installs(guilds=True, users=False)
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.default_permissions(manage_guild=True)
class GolfAdmin(commands.GroupCog, name="golf-admin", description=marked("Manage Golf on this server")):
    def __init__(self, dispatcher: Dispatcher) -> None:
        self.dispatcher = dispatcher

    @app_commands.command(
        description=marked(
            "Set the default game, holes, clock and house rules, the channels for play, and the clubhouse"
        )
    )
    async def settings(self, interaction: Interaction) -> None:
        await self.dispatcher.handle(interaction, editor.open_for_server)

    @app_commands.command(description=marked("End a table, with no result for anyone"))
    @app_commands.describe(channel=marked("Where the table is; here, if left out"))
    async def end(self, interaction: Interaction, channel: AppCommandChannel | AppCommandThread | None = None) -> None:
        await self.dispatcher.handle(
            interaction, admin.end_in_channel, channel.id if channel else interaction.channel_id or 0
        )

    @app_commands.command(
        name="new-season", description=marked("Start the ratings afresh, keeping this season's standings")
    )
    async def new_season(self, interaction: Interaction) -> None:
        await self.dispatcher.handle(interaction, admin.ask_new_season)

    @app_commands.command(
        name="remove-result", description=marked("Take one of this season's matches off the leaderboard")
    )
    @app_commands.describe(match=marked("The match's number, from /golf history"))
    async def remove_result(self, interaction: Interaction, match: Range[int, 1, 2_000_000_000]) -> None:
        await self.dispatcher.handle(interaction, admin.ask_to_remove, match)

    @app_commands.command(name="remove-player", description=marked("Take someone off the boards, or put them back"))
    @app_commands.describe(player=marked("Who; for someone who has left the server, paste their id"))
    async def remove_player(self, interaction: Interaction, player: User) -> None:
        await self.dispatcher.handle(interaction, admin.ask_to_remove_player, player.id)

    @app_commands.command(description=marked("Choose the language of tables and other public messages"))
    @app_commands.describe(language=marked("Each player's own screens stay in their own language"))
    @app_commands.choices(language=_LANGUAGES)
    async def language(self, interaction: Interaction, language: str) -> None:
        await self.dispatcher.handle(interaction, admin.set_language, "" if language == AUTOMATIC else language)

    @app_commands.command(description=marked("See how much is played here, and whether anything is wrong"))
    async def status(self, interaction: Interaction) -> None:
        await self.dispatcher.handle(interaction, status.show)
