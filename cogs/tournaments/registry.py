"""The live messages of every tournament that is in use."""

from collections.abc import Set
from typing import cast

import discord
from discord.ext import commands

from bot.client import GolfBot
from bot.tables.table import Table
from bot.tournaments.tournament import Tournament
from cogs.kit.context import Context
from cogs.kit.language import Language
from cogs.kit.screen import Screen
from cogs.tables.competition import AddToGrid, Competition
from cogs.tables.registry import registry_of
from cogs.tournaments.messages import TournamentMessages
from cogs.tournaments.screens.entrant import in_tournament


class TournamentRound(Competition):
    async def look_up(self, table: Table) -> AddToGrid:
        return self._add_to_grid

    def _add_to_grid(self, grid: Screen, table: Table, seat: int, language: Language) -> Screen:
        assert table.fixture is not None
        return in_tournament(grid, table, seat, self.bot.tournaments.in_memory(table.fixture.tournament_id), language)


class TournamentRegistry(commands.Cog):
    def __init__(self, bot: GolfBot) -> None:
        self._bot = bot
        self._by_id: dict[int, TournamentMessages] = {}
        self._running_in: dict[int, TournamentMessages] = {}

    def of(self, tournament: Tournament) -> TournamentMessages:
        if tournament.id not in self._by_id:
            self._by_id[tournament.id] = TournamentMessages(self._bot, tournament, self._refresh_grids)
            if tournament.is_open:
                self._running_in[tournament.venue.channel_id] = self._by_id[tournament.id]
        return self._by_id[tournament.id]

    def show(self, tournament: Tournament) -> None:
        self.of(tournament).show(tournament)

    def show_move(self, table: Table) -> None:
        messages = table.fixture and self._by_id.get(table.fixture.tournament_id)
        if messages and messages.tournament.tables:
            messages.show_move()

    def copies(self) -> list[Tournament]:
        return [messages.tournament for messages in self._by_id.values()]

    def renew(self, tournament: Tournament) -> None:
        """Replace a stale copy. One that is still running was shown when it was loaded."""
        if messages := self._by_id.get(tournament.id):
            messages.tournament = tournament

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.author != self._bot.user and (running := self._running_in.get(message.channel.id)):
            running.public.messages_below += 1

    def forget_idle(self) -> None:
        self._by_id = {key: m for key, m in self._by_id.items() if m.tournament.is_open or not m.idle}
        self._running_in = {key: m for key, m in self._running_in.items() if m.tournament.is_open}

    def _refresh_grids(self, tournament: Tournament, match_ids: Set[int] | None) -> None:
        """Redraw the grids that are waiting for the next round, or for the end."""
        tables = registry_of(self._bot)
        for messages in (
            tables.in_channel(tournament.venue.channel_id) if match_ids is None else tables.among(match_ids)
        ):
            fixture = None if messages.table.is_open else messages.table.fixture
            if fixture and fixture.tournament_id == tournament.id and fixture.round >= tournament.round - 1:
                messages.refresh()


def tournaments_of(bot: GolfBot) -> TournamentRegistry:
    return cast(TournamentRegistry, bot.cogs[TournamentRegistry.__name__])


def tournament_messages(context: Context, tournament: Tournament) -> TournamentMessages:
    messages = tournaments_of(context.bot).of(tournament)
    messages.heard(context.reply)
    return messages
