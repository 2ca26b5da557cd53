"""Routes every click."""

from collections.abc import Awaitable, Callable
from typing import TypeVarTuple

import discord
from discord.ext import commands

from cogs import ids
from cogs.actions import (
    admin,
    calendar,
    calls,
    club,
    clubhouse,
    coaching,
    editor,
    history,
    leaving,
    lobby,
    opening,
    play,
    privacy,
    quick,
    settings,
    tournament,
)
from cogs.actions.context import Context
from cogs.dispatch import Dispatcher

Fields = TypeVarTuple("Fields")

ROUTES: dict[str, Callable[..., Awaitable[None]]] = {}


def _route(kind: Callable[..., tuple[*Fields]], handler: Callable[[Context, *Fields], Awaitable[None]]) -> None:
    """mypy checks here that the record's fields fit the handler's parameters."""
    [verb] = [verb for verb, known in ids.KINDS.items() if known is kind]
    ROUTES[verb] = handler


_route(ids.Join, lobby.join)
_route(ids.Unseat, lobby.leave)
_route(ids.AddCpu, lobby.add_cpu)
_route(ids.ChangeSeat, lobby.change_seat)
_route(ids.Practice, lobby.set_practice)
_route(ids.SetHoles, lobby.set_holes)
_route(ids.Cancel, lobby.cancel)
_route(ids.Start, lobby.start)
_route(ids.Accept, lobby.accept)
_route(ids.Decline, lobby.decline)
_route(ids.SetPause, lobby.set_pause)
_route(ids.EditRules, editor.open_for_lobby)
_route(ids.ChooseTopic, editor.choose_topic)
_route(ids.SetValue, editor.set_value)
_route(ids.SetChannels, editor.set_channels)
_route(ids.OpenClubhouse, clubhouse.show)
_route(ids.SetClubhouse, clubhouse.set_channel)
_route(ids.SetChampionRole, clubhouse.set_role)
_route(ids.MakeChampionRole, clubhouse.make_role)
_route(ids.MakeMove, play.move)
_route(ids.MyGrid, play.grid)
_route(ids.Hint, play.hint)
_route(ids.Scores, play.scores)
_route(ids.HowToPlay, play.how_to_play)
_route(ids.Leave, leaving.leave)
_route(ids.ChooseWhatToLeave, leaving.choose)
_route(ids.Dismiss, play.dismiss)
_route(ids.Resume, opening.resume)
_route(ids.GiveUp, opening.give_up)
_route(ids.Rematch, opening.rematch)
_route(ids.Play, quick.play)
_route(ids.PlayAgain, quick.again)
_route(ids.Guide, quick.guide)
_route(ids.SkipPractice, quick.ask_to_skip)
_route(ids.EndPractice, quick.skip_practice)
_route(ids.Enter, tournament.join)
_route(ids.TournamentGrid, tournament.grid)
_route(ids.StartTournament, tournament.start)
_route(ids.TournamentStandings, tournament.show_standings)
_route(ids.TournamentPage, tournament.turn_page)
_route(ids.AskToWithdraw, tournament.ask_to_leave)
_route(ids.Withdraw, tournament.leave)
_route(ids.AskToEndTournament, tournament.ask_to_end)
_route(ids.EndTournament, tournament.end)
_route(ids.EndRound, tournament.end_round)
_route(ids.PastTournaments, tournament.list_past)
_route(ids.PastTournament, tournament.open_past)
_route(ids.Standings, club.open_board)
_route(ids.BoardPage, club.turn_page)
_route(ids.RankBy, club.rank_by)
_route(ids.ChoosePeriod, club.choose_period)
_route(ids.Share, club.share)
_route(ids.PostBoard, club.post_board)
_route(ids.BoardDetails, club.board_details)
_route(ids.PostCard, club.post_card)
_route(ids.CardDetails, club.card_details)
_route(ids.Daily, club.daily_round)
_route(ids.History, history.list_matches)
_route(ids.PastMatch, history.open_match)
_route(ids.Replay, history.start_replay)
_route(ids.Frame, history.step_replay)
_route(ids.Review, history.start_review)
_route(ids.Mistake, history.step_review)
_route(ids.Overview, history.back_to_overview)
_route(ids.TryAgain, coaching.try_again)
_route(ids.RetryMove, coaching.retry_move)
_route(ids.OpenPuzzle, coaching.open_puzzle)
_route(ids.NextPuzzle, coaching.next_puzzle)
_route(ids.Answer, coaching.answer)
_route(ids.OpenTour, coaching.open_tour)
_route(ids.ChooseOpponent, coaching.choose_opponent)
_route(ids.PlayOnTour, coaching.play_on_tour)
_route(ids.Record, history.download)
_route(ids.OwnLanguage, settings.set_language)
_route(ids.TextMode, settings.set_text_mode)
_route(ids.Export, privacy.export)
_route(ids.AskToErase, privacy.ask_to_erase)
_route(ids.Erase, privacy.erase)
_route(ids.EndTable, admin.end_chosen)
_route(ids.NewSeason, admin.new_season)
_route(ids.RemoveResult, admin.remove)
_route(ids.LobbyOptions, lobby.options)
_route(ids.UseLastRules, lobby.use_last_rules)
_route(ids.Stay, lobby.stay)
_route(ids.CallPlayers, calls.call_players)
_route(ids.OpenLobby, opening.open_lobby)
_route(ids.AllCommands, play.all_commands)
_route(ids.Seed, history.show_seed)
_route(ids.Subscribe, settings.subscribe)
_route(ids.AllowCalls, editor.allow_calls)
_route(ids.OpenCalendar, calendar.show)
_route(ids.SetDayOffset, calendar.set_day_offset)
_route(ids.SetSeasonMonths, calendar.set_season_months)
_route(ids.Yesterday, club.yesterday)
_route(ids.SeasonBoard, club.season_board)
_route(ids.RemindMe, settings.ask_for_reminders)
_route(ids.RemovePlayer, admin.remove_player)


class Buttons(commands.Cog):
    def __init__(self, dispatcher: Dispatcher) -> None:
        self.dispatcher = dispatcher

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component and interaction.data:
            await self.dispatcher.handle(interaction, _follow, str(interaction.data.get("custom_id")))


async def _follow(context: Context, custom_id: str) -> None:
    verb, record = ids.read(custom_id)
    context.table_id = getattr(record, "table_id", None)
    await ROUTES[verb](context, *record)
