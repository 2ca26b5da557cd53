"""The `/golf` commands."""

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot.storage.boards import By
from cogs.actions import club, history, opening, play, privacy
from cogs.desk import Desk
from cogs.screens.leaderboard import BOARDS, PERIODS
from cogs.screens.rule_words import CLOCKS, variant_name
from cogs.screens.words import LEVELS
from engine.variants import VARIANTS

_VARIANTS = [Choice(name=variant_name(name), value=name) for name in VARIANTS]


class Golf(commands.GroupCog, name="golf", description="Play the card game Golf"):
    def __init__(self, desk: Desk) -> None:
        self.desk = desk

    @app_commands.command(description="Open a table, for friends or against the CPU")
    @app_commands.describe(
        holes="How many holes to play",
        cpus="How many CPU players to seat",
        level="How well the CPU players play",
        variant="Which form of Golf",
        clock="How long a turn may take",
    )
    @app_commands.choices(
        level=[Choice(name=name, value=level.value) for level, name in LEVELS.items()],
        variant=_VARIANTS,
    )
    @app_commands.choices(clock=[Choice(name=name, value=seconds) for seconds, name in CLOCKS.items()])
    async def start(
        self,
        interaction: Interaction,
        holes: Range[int, 1, 18] | None = None,
        cpus: Range[int, 0, 5] | None = None,
        level: str | None = None,
        variant: str | None = None,
        clock: int | None = None,
    ) -> None:
        wishes = opening.Wishes(*(str(option or "") for option in (holes, variant, clock, cpus, level)))
        await self.desk.handle(interaction, opening.start, wishes)

    @app_commands.command(description="Play today's three holes against Pro")
    async def daily(self, interaction: Interaction) -> None:
        await self.desk.handle(interaction, club.daily_round)

    @app_commands.command(description="Bring the table down to the bottom of the channel")
    async def table(self, interaction: Interaction) -> None:
        await self.desk.handle(interaction, play.bring_table_down)

    @app_commands.command(description="Give up your seat")
    async def leave(self, interaction: Interaction) -> None:
        await self.desk.handle(interaction, play.ask_to_leave)

    @app_commands.command(description="Learn how to play")
    async def rules(self, interaction: Interaction) -> None:
        await self.desk.handle(interaction, play.rules)

    @app_commands.command(description="List the commands")
    async def help(self, interaction: Interaction) -> None:
        await self.desk.handle(interaction, play.list_commands)

    @app_commands.command(description="See this server's best players")
    @app_commands.describe(
        by="What to rank by",
        period="Over what time; ratings always belong to a season",
        variant="The form of Golf for averages and best rounds",
        season="An earlier season's number",
    )
    @app_commands.choices(
        by=[Choice(name=name, value=by.value) for by, name in BOARDS.items()],
        period=[Choice(name=name, value=period.value) for period, name in PERIODS.items()],
        variant=_VARIANTS,
    )
    async def leaderboard(
        self,
        interaction: Interaction,
        by: str = By.RATING,
        period: str | None = None,
        variant: str | None = None,
        season: Range[int, 1, 1_000_000] | None = None,
    ) -> None:
        await self.desk.handle(interaction, club.leaderboard, by, period, variant, season)

    @app_commands.command(description="See a player's card")
    @app_commands.describe(player="Whose card; yours, if left out")
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        user = player or interaction.user
        await self.desk.handle(interaction, club.player_card, user.id, user.display_name)

    @app_commands.command(description="Replay and review past matches")
    @app_commands.describe(player="Whose matches; yours, if left out")
    async def history(self, interaction: Interaction, player: discord.User | None = None) -> None:
        await self.desk.handle(interaction, history.list_matches, (player or interaction.user).id)

    @app_commands.command(description="See, download or erase your data")
    async def privacy(self, interaction: Interaction) -> None:
        await self.desk.handle(interaction, privacy.notice)
