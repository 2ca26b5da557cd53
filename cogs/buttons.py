"""Routes every click. Buttons stay on old messages for ever, so a verb and its arguments never change."""

from collections.abc import Awaitable, Callable

import discord
from discord.ext import commands

from bot.refusals import No, RefusedError
from cogs.actions import admin, club, editor, history, lobby, opening, play, privacy
from cogs.context import Context
from cogs.desk import Desk
from cogs.screen import ID_PREFIX

ROUTES: dict[str, Callable[..., Awaitable[None]]] = {
    "join": lobby.join,
    "unseat": lobby.leave,
    "cpu": lobby.add_cpu,
    "seat": lobby.change_seat,
    "practice": lobby.set_practice,
    "cancel": lobby.cancel,
    "start": lobby.start,
    "rules": editor.open_for_lobby,
    "topic": editor.choose_topic,
    "set": editor.set_value,
    "channels": editor.set_channels,
    "move": play.move,
    "grid": play.grid,
    "hint": play.hint,
    "scores": play.scores,
    "howto": play.how_to_play,
    "leave": play.leave,
    "dismiss": play.dismiss,
    "resume": opening.resume,
    "giveup": opening.give_up,
    "rematch": opening.rematch,
    "standings": club.leaderboard,
    "board": club.turn_page,
    "board-by": club.rank_by,
    "board-period": club.choose_period,
    "share": club.share,
    "history": history.list_matches,
    "past": history.open_match,
    "replay": history.start_replay,
    "frame": history.step_replay,
    "review": history.start_review,
    "mistake": history.step_review,
    "record": history.download,
    "export": privacy.export,
    "erase-ask": privacy.ask_to_erase,
    "erase": privacy.erase,
    "end": admin.end,
    "season": admin.new_season,
    "remove": admin.remove,
}


class Buttons(commands.Cog):
    def __init__(self, desk: Desk) -> None:
        self.desk = desk

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component and interaction.data:
            await self.desk.handle(interaction, _route, str(interaction.data.get("custom_id")))


async def _route(context: Context, custom_id: str) -> None:
    match custom_id.split(":"):
        case [prefix, verb, *args] if prefix == ID_PREFIX and verb in ROUTES:
            await ROUTES[verb](context, *args)
        case _:
            raise RefusedError(No.UNKNOWN_BUTTON)
