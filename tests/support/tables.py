"""Tables played straight through the service, with no Discord."""

import random

from bot.base.caller import Player
from bot.rules.setup import Setup
from bot.tables import clock, lobby, play
from bot.tables.table import Table
from engine.moves import DISCARD, DRAW, KNOCK, READY, flip, swap
from engine.rules import Rules
from tests.support.holes import random_entries

QUICK = Setup(Rules.of("four"), holes=9)


async def start_match(tables, *users, guild_id=1, setup=QUICK, seed=0):
    """The seed also serves as the channel, so that matches do not crowd one another."""
    players = tuple(Player(user, f"Name {user}") if isinstance(user, int) else Player(level=user) for user in users)
    table = Table(guild_id, seed, setup, players, seed=random.Random(seed).randbytes(32))
    return await tables.create(lobby.start(table, users[0]))


async def finish_match(tables, table, seed=0):
    return await tables.change(table.id, lambda newest: newest.after(random_entries(newest.match, seed)))


async def play_match(tables, *users, **options):
    return await finish_match(tables, await start_match(tables, *users, **options))


def played_plainly(table):
    """To its end. People draw, and swap for their first face-down card."""
    while table.is_open:
        table = play.cpu_turns(table)
        if table.is_open and not clock.awaited_cpus(table):
            seat = table.match.waiting_for[0]
            move = _plain_move(table.match.view(seat))
            table = play.make_move(table, table.players[seat].user_id, move, table.match.board.position)
    return table


def _plain_move(view):
    on_card = swap if view.held else flip
    unseen = [on_card(slot) for slot, card in enumerate(view.grid) if card is None]
    wanted = [READY, DRAW, *unseen, DISCARD] if unseen else [KNOCK, READY, DRAW, DISCARD]
    return next(move for move in [*wanted, *view.legal_moves] if move in view.legal_moves)
