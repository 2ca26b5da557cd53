"""Quick matches: one person against a CPU player, dealt at once and played in private."""

from typing import NamedTuple

from bot.base.caller import Caller, Player
from bot.db.database import Database
from bot.rules.setup import QUICK_HOLES, Setup
from bot.servers import storage as guilds
from bot.tables import lobby, play
from bot.tables.admission import Wishes, check_one_solo, check_own_limit
from bot.tables.live import Tables
from bot.tables.mode import Mode
from bot.tables.odds import why_unrated
from bot.tables.storage import matches
from bot.tables.table import Table
from engine.rules import Rules
from engine.seats import Cpu, Level

TAUGHT_APART = ("numbers",)
"""The forms that differ enough from six-card to have a guided practice of their own."""


class Dealt(NamedTuple):
    table: Table
    is_new: bool


async def own_match(tables: Tables, caller: Caller) -> Table | None:
    """The caller's open quick match, or else their guided practice. A server holds at most one of each for them."""
    return min(await _own_matches(tables, caller), key=lambda table: table.policy.has_tips, default=None)


async def deal(tables: Tables, caller: Caller, wishes: Wishes) -> Dealt:
    """Deal or resume a quick match. A newcomer who asks for nothing in particular gets a guided practice."""
    if not any(wishes):
        if table := await own_match(tables, caller):
            return Dealt(table, is_new=False)
        if not await matches.has_played(tables.database, caller.user_id, besides=Mode.GUIDED):
            return await guided(tables, caller)
    asks_only_for_a_form = wishes == Wishes(variant=wishes.variant) and wishes.variant in TAUGHT_APART
    if asks_only_for_a_form and not await matches.has_played_form(tables.database, caller.user_id, wishes.variant):
        return await guided(tables, caller, wishes.variant)
    return await _as_wished(tables, caller, wishes)


async def is_first_at_stake(database: Database, caller: Caller, dealt: Dealt) -> bool:
    """Whether it is the first match of theirs that leaving can lose."""
    return dealt.is_new and not why_unrated(dealt.table) and not await matches.has_result(database, caller.user_id)


async def guided(tables: Tables, caller: Caller, variant: str = "six") -> Dealt:
    """Deal or resume a guided practice. One in another form gives way, as nothing is at stake in it."""
    setup = Setup(Rules.of(variant)).changed("holes", str(QUICK_HOLES))
    for table in await _own_matches(tables, caller):
        if table.policy.has_tips and table.setup.rules != setup.rules:
            await tables.change(table.id, lambda newest: play.leave_if_seated(newest, caller.user_id))
    return await _open(tables, caller, setup, Level.ROOKIE, Mode.GUIDED)


async def against(tables: Tables, caller: Caller, cpu: Cpu) -> Dealt:
    """Deal a quick match against this CPU player under the standard rules, whatever the server's are."""
    return await _open(tables, caller, Setup(holes=QUICK_HOLES), cpu, Mode.QUICK)


async def again(tables: Tables, caller: Caller, table_id: int) -> Dealt:
    """Deal the same match once more. After a guided practice, or to skip one, it is an ordinary quick match."""
    old = await tables.get_for(caller, table_id)
    old.seat_of(caller.user_id)
    if not old.policy.has_tips:
        return await _open(tables, caller, old.setup, old.level, Mode.QUICK)
    await tables.change(table_id, lambda table: play.leave_if_seated(table, caller.user_id))
    form = old.setup.rules.variant.name
    return await _as_wished(tables, caller, Wishes(variant=form if form in TAUGHT_APART else ""))


async def _own_matches(tables: Tables, caller: Caller) -> list[Table]:
    seated = await tables.with_person(caller.user_id)
    return [table for table in seated if table.policy.is_quick and table.venue.guild_id == caller.guild_id]


async def _as_wished(tables: Tables, caller: Caller, wishes: Wishes) -> Dealt:
    usual = (await guilds.get(tables.database, caller.guild_id)).setup.changed("holes", str(QUICK_HOLES))
    return await _open(tables, caller, wishes.applied_to(usual), Level(wishes.level or Level.CASUAL), Mode.QUICK)


async def _open(tables: Tables, caller: Caller, setup: Setup, level: Cpu, mode: Mode) -> Dealt:
    async with tables.lock("person", caller.user_id):
        for table in await _own_matches(tables, caller):
            if table.mode is mode:
                return Dealt(table, is_new=False)
        await check_own_limit(tables.database, caller.player)
        players = (caller.player, Player(level=level))
        table = Table(*caller.venue, setup, players, mode, level, locale=caller.locale, install=caller.install)
        table = lobby.start(table, caller.user_id)
        await check_one_solo(tables, table)
        return Dealt(await tables.create(table), is_new=True)
