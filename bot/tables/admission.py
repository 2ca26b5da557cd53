"""Who may open a table, or sit down at one, and where."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.base.caller import Caller, Player
from bot.base.errors import Refusal, RefusedError, WrongChannelError
from bot.db.database import Database
from bot.rules.setup import NO_CLOCK, Setup
from bot.servers import storage as guilds
from bot.tables import line, lobby, play
from bot.tables.clock import takes_room, touched
from bot.tables.live import Tables
from bot.tables.odds import why_unrated
from bot.tables.storage import matches
from bot.tables.table import Status, Table
from engine.seats import Level

TABLES_PER_CHANNEL = 5
TABLES_PER_SERVER = 500
TABLES_PER_PERSON = 50

Seating = Callable[[Table, Player], Table]


class Wishes(NamedTuple):
    """The options of `/golf start`, as text. An empty one takes the server's default."""

    holes: str = ""
    variant: str = ""
    clock: str = ""
    cpus: str = ""
    level: str = ""
    rules: str = ""
    """A code."""

    def applied_to(self, setup: Setup) -> Setup:
        setup = setup.with_game(self.variant, self.rules)
        for topic, value in (("holes", self.holes), ("clock", self.clock)):
            if value:
                setup = setup.changed(topic, value)
        return setup


async def own_table(tables: Tables, caller: Caller) -> Table | None:
    return next((table for table in await tables.in_channel(*caller.venue) if table.holds(caller.user_id)), None)


async def own_fixture(tables: Tables, caller: Caller) -> Table | None:
    """The person's match in this channel's tournament."""
    seated = await tables.with_person(caller.user_id)
    here = (table for table in seated if table.fixture and table.channel_id == caller.venue.channel_id)
    return next((table for table in here if table.holds(caller.user_id)), None)


async def nearest_table(tables: Tables, caller: Caller) -> Table | None:
    """The person's own table in this channel, or else the one that was last in use."""
    here = await tables.in_channel(*caller.venue)
    return max(here, key=lambda table: (table.holds(caller.user_id), table.closes_at), default=None)


async def open_lobby(
    tables: Tables, caller: Caller, wishes: Wishes, instead_of: int | None = None, challenged: int | None = None
) -> Table:
    await check_may_post(tables.database, caller)
    guild = await guilds.get(tables.database, caller.guild_id)
    usual = guild.setup if caller.install.has_bot else guild.setup._replace(clock=NO_CLOCK)  # As nobody is pinged.
    locale = guild.public_locale(caller.locale)
    setup = wishes.applied_to(usual)
    level = Level(wishes.level or Level.CASUAL)
    players = (caller.player, *[Player(level=level)] * int(wishes.cpus or 0))
    lobby.check_has_cards(setup, len(players) + bool(challenged))
    table = Table(*caller.venue, setup, players, level=level, locale=locale, challenged=challenged)
    return await open_table(tables, play.visited(table, caller), instead_of)


async def give_up(tables: Tables, caller: Caller, table_id: int, wishes: Wishes) -> tuple[Table, Table]:
    """Leave a table for a new lobby, and return both. The lobby opens first, so that nobody forfeits for nothing."""
    new = await open_lobby(tables, caller, wishes, instead_of=table_id)
    return await tables.change_for(caller, table_id, lambda table: play.leave_if_seated(table, caller.user_id)), new


async def rematch(tables: Tables, caller: Caller, table_id: int) -> tuple[Table, bool]:
    """The rematch, and whether this opened it. It seats those who are next in line, any of whom may open it too."""
    old = await tables.get_for(caller, table_id)
    here = await tables.in_channel(*caller.venue)
    if not old.is_in_line(caller.user_id):
        old.seat_of(caller.user_id)
    await check_may_post(tables.database, caller)
    locale = (await guilds.get(tables.database, caller.guild_id)).public_locale(caller.locale)
    others = line.leave(old, caller.user_id).next_in_line
    guests = [player for player in others if not any(table.holds(player.user_id or 0) for table in here)]
    wanted = play.visited(replace(lobby.rematch(old, caller.player, guests), locale=locale), caller)
    table = await open_table(tables, wanted)
    return table, table.id == wanted.id


async def to_invite(database: Database, rematch: Table) -> tuple[Player, ...]:
    """Whom to ping. Only a match's first rematch pings, so cancelling and pressing again pesters nobody."""
    if rematch.is_full or not (rematch.yet_to_join and rematch.rematch_of):
        return ()
    return rematch.yet_to_join if await matches.note_rematch_pinged(database, rematch.rematch_of) else ()


async def leave_rematch(tables: Tables, caller: Caller, old_id: int) -> None:
    """Give up a seat that the line led to. Once that would cost something, it takes `/golf leave`."""

    def leave_if_free(table: Table) -> Table:
        is_free = table.status is Status.LOBBY or table.find_seat(caller.user_id) in table.yet_to_arrive
        if table.holds(caller.user_id) and not is_free:
            raise RefusedError(Refusal.NO_LONGER_WAITING)
        return play.leave_if_seated(table, caller.user_id)

    for table in await tables.in_channel(*caller.venue):
        if table.rematch_of == old_id:
            await tables.change(table.id, leave_if_free)


async def start(tables: Tables, caller: Caller, table_id: int) -> Table:
    """Start a lobby's match. It is still a lobby afterwards if a guest must first wait for the host."""
    step = partial(lobby.start_as_anyone, user_id=caller.user_id)
    async with tables.lock("person", caller.user_id):
        await check_one_solo(tables, step(await tables.get_for(caller, table_id)))
        table = await tables.change_for(caller, table_id, step)
    if table.started and table.rematch_of and await matches.has_line(tables.database, table.rematch_of):
        await tables.change(table.rematch_of, line.dissolve)
    return table


async def last_setup(database: Database, caller: Caller) -> Setup | None:
    """The setup of the last match that this person hosted here."""
    found = await matches.last_hosted(database, caller.guild_id, caller.user_id)
    return found and found.fitted_to(caller.install)


async def check_one_solo(tables: Tables, table: Table) -> None:
    """Refuse a second rated solo match. They have no clock, so a player could finish only those they were winning."""
    if _is_rated_solo(table):
        for other in await tables.with_person(table.host.user_id or 0):
            if other.guild_id == table.guild_id and other.holds(table.host.user_id or 0) and _is_rated_solo(other):
                raise RefusedError(Refusal.SOLO_OPEN)


def _is_rated_solo(table: Table) -> bool:
    is_alone = table.status is Status.PLAYING and len(table.match.people) == 1
    return is_alone and not table.competition.is_in_tournament and not why_unrated(table)


async def check_own_limit(database: Database, player: Player) -> None:
    if await matches.count_open_with(database, player.user_id or 0) >= TABLES_PER_PERSON:
        raise RefusedError(Refusal.TOO_MANY_TABLES)


async def check_may_post(database: Database, caller: Caller) -> None:
    if not caller.may_post:
        raise RefusedError(Refusal.MAY_NOT_POST)
    allowed = (await guilds.get(database, caller.guild_id)).channels
    if allowed and caller.channel_ids.isdisjoint(allowed):
        raise WrongChannelError(allowed)


async def open_table(tables: Tables, table: Table, instead_of: int | None = None) -> Table:
    """Returns the new table or, if the same rematch is already open, that one with the would-be host seated."""
    async with tables.lock("server", table.venue.guild_id):
        user_id = table.host.user_id or 0
        here = await tables.in_channel(*table.venue)
        others = [play.leave_if_seated(other, user_id) if other.id == instead_of else other for other in here]
        for other in others:
            if table.rematch_of and other.rematch_of == table.rematch_of and other.status is Status.LOBBY:
                return await _seat(tables, other, table.host, others)
        giving_way = [other for other in others if lobby.is_alone_in(other, user_id) and _is_for_others(table)]
        others = [other for other in others if other not in giving_way]
        _check_free(table.host, others)
        await check_one_solo(tables, table)
        await check_own_limit(tables.database, table.host)
        if takes_room(touched(table)):
            if sum(map(takes_room, others)) >= TABLES_PER_CHANNEL:
                raise RefusedError(Refusal.CHANNEL_FULL)
            if await matches.count_open(tables.database, table.venue.guild_id) >= TABLES_PER_SERVER:
                raise RefusedError(Refusal.SERVER_FULL)
        opened = await tables.create(table)
        for other in giving_way:
            await tables.change(other.id, lambda newest: play.leave_if_seated(newest, user_id))
        return opened


async def join(tables: Tables, table: Table, player: Player, how: Seating = lobby.join) -> Table:
    async with tables.lock("server", table.venue.guild_id):
        return await _seat(tables, table, player, await tables.in_channel(*table.venue), how)


async def _seat(
    tables: Tables, table: Table, player: Player, in_channel: list[Table], how: Seating = lobby.join
) -> Table:
    """Seat a player. Any lobby that they are alone in closes, or two people who each opened one could not meet."""
    user_id = player.user_id or 0
    others = [other for other in in_channel if other.id != table.id]
    _check_free(player, [other for other in others if not lobby.is_alone_in(other, user_id)])
    if not table.holds(user_id):
        await check_own_limit(tables.database, player)
    seated = await tables.change(table.id, lambda newest: how(newest, player))
    for other in others:
        if other.holds(user_id):
            await tables.change(other.id, lambda newest: play.leave_if_seated(newest, user_id))
    return seated


def _check_free(player: Player, tables: list[Table]) -> None:
    if player.user_id and any(table.holds(player.user_id) for table in tables):
        raise RefusedError(Refusal.SEATED_ELSEWHERE)


def _is_for_others(table: Table) -> bool:
    """A challenge or a rematch replaces a lobby that its host is alone in. A doubled `/golf start` does not."""
    return bool(table.challenged or table.rematch_of)
