"""Saving and loading tables."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from bot.base.caller import Player
from bot.base.errors import Refusal, RefusedError
from bot.base.tasks import for_page, for_play
from bot.base.venue import Shard
from bot.db.database import ON_SHARD, Database, Reader, Row, Session, Statement, apply, insert, update
from bot.db.schema import IS_OPEN
from bot.rules import setup
from bot.rules.setup import Setup
from bot.servers import storage as guilds
from bot.tables.competition import Fixture
from bot.tables.mode import Mode
from bot.tables.play import scores_if_finished
from bot.tables.storage.rows import mode_in, row_of, table_of, wake_at
from bot.tables.table import Outcome, Status, Table
from engine.match import Entry
from engine.moves import IllegalMoveError
from engine.seats import cpu_named

_IS_PUBLIC = mode_in(mode for mode in Mode if mode.policy.is_public)
_ADD_ENTRY = insert("entries", ("match_id", "number", "entry"))


class OutdatedError(Exception):
    """Something else has changed the stored table since it was loaded."""


class DamagedError(Exception):
    """The stored table does not make a match."""


class Results(Protocol):
    """Where a finished match's results are kept."""

    async def record(self, session: Session, table: Table, cut_short: Sequence[int] | None) -> None: ...

    async def outcome(self, reader: Reader, match_id: int) -> Outcome | None: ...


async def create(database: Database, table: Table) -> None:
    columns = row_of(table) | {"wake_at": wake_at(table)}
    new = insert("matches", list(columns)) + " ON CONFLICT DO NOTHING", list(columns.values())
    if not await database.write([new, guilds.ensure(table.guild_id), *_seat_rows(table)]):
        raise RefusedError(Refusal.ALREADY_SEATED)


async def save(database: Database, before: Table, after: Table, results: Results) -> Table:
    """Commit a change with its entries, and the last one with the results. Returns the table as stored."""
    stored = row_of(before)
    changed = {name: value for name, value in row_of(after).items() if value != stored[name]}
    statements = [_update(before, changed | {"wake_at": wake_at(after)})]
    if after.players != before.players:
        statements += _seat_rows(after)
    if after.next_in_line != before.next_in_line:
        statements += _line_rows(after)
    for n, entry in enumerate(after.unsaved, 1):
        statements.append((_ADD_ENTRY, (after.id, before.match.entries + n, str(entry))))

    if after.status is Status.FINISHED and before.is_open:
        cut_short = await for_play(lambda: scores_if_finished(after.match))
        async with database.transaction() as session:
            if is_saved := await apply(session, statements):
                await results.record(session, after, cut_short)
        if is_saved:  # The outcome is read afterwards, so that nobody's move waits for that.
            return replace(after, unsaved=(), outcome=await results.outcome(database, after.id))
    elif await database.write(statements):
        return replace(after, unsaved=())
    raise OutdatedError


async def save_posts(database: Database, table: Table) -> None:
    """Store what the channel has been shown. That is no change to the table, so its version stays."""
    row = row_of(table)
    posts = {name: row[name] for name in ("message_id", "ping_id", "announced", "called")}
    if not await database.write([_update(table, posts | {"wake_at": wake_at(table)})]):
        raise OutdatedError


async def note_rematch_pinged(database: Database, table_id: int) -> bool:
    """Record that a match's rematch has pinged. False if that had been recorded before."""
    sql = "UPDATE matches SET rematch_called = 1 WHERE id = $1 AND rematch_called = 0"
    return await database.write([(sql, (table_id,))])


async def load(reader: Reader, table_id: int, results: Results) -> Table:
    rows = await reader.fetch("SELECT * FROM matches WHERE id = $1", table_id)
    if not rows or rows[0]["status"] == Status.SET_ASIDE:
        raise RefusedError(Refusal.SET_ASIDE if rows else Refusal.NO_SUCH_TABLE)
    try:
        table = table_of(rows[0], await players(reader, table_id))
        if table.day is not None:
            table = replace(table, calendar=await guilds.calendar(reader, table.guild_id))
        if rows[0]["tournament_id"]:
            table = replace(table, fixture=await _fixture(reader, rows[0]))
        if table.status is Status.LOBBY and table.rematch_of:
            return replace(table, invited=await players(reader, table.rematch_of))
        if table.status not in (Status.PLAYING, Status.FINISHED):
            return table
        if table.policy.is_public:
            table = replace(table, next_in_line=await _line(reader, table_id))
        played = await entries(reader, table_id)
        match = await (for_play if table.is_open else for_page)(lambda: table.first_deal().after(played))
    except (ValueError, LookupError, TypeError, IllegalMoveError) as error:
        raise DamagedError from error
    if bool(match.ending) != (table.status is Status.FINISHED):
        if not await is_current(reader, table):
            return await load(reader, table_id, results)  # Another process finished it between the reads.
        raise DamagedError("Its status and its entries disagree.")
    return replace(table, started=match, outcome=await results.outcome(reader, table_id) if match.ending else None)


async def is_current(reader: Reader, table: Table) -> bool:
    return bool(await reader.fetch("SELECT 1 FROM matches WHERE id = $1 AND version = $2", table.id, table.version))


async def entries(reader: Reader, table_id: int) -> list[Entry]:
    rows = await reader.fetch("SELECT entry FROM entries WHERE match_id = $1 ORDER BY number", table_id)
    return [Entry.parse(row["entry"]) for row in rows]


async def set_aside(database: Database, table_id: int) -> None:
    """Take a match out of play, keeping its rows for whoever looks into it."""
    async with database.transaction() as session:
        await session.execute("UPDATE matches SET status = 'set_aside', wake_at = NULL WHERE id = $1", table_id)


async def delete_closed_lobbies(database: Database, shard: Shard) -> None:
    """Delete the lobbies that have closed, once that has been shown."""
    closed = "status IN ('cancelled', 'expired') AND wake_at IS NULL"
    async with database.transaction() as session:
        await session.execute(f"DELETE FROM matches WHERE {closed} AND {ON_SHARD}", *shard)


async def delete_old_lines(database: Database, before: float) -> None:
    """Delete the line at each match that ended before this time, and whose rematch never started."""
    ended = "SELECT 1 FROM results WHERE results.match_id = next_in_line.match_id AND ended_at < $1"
    await database.write([(f"DELETE FROM next_in_line WHERE EXISTS ({ended})", (before,))])


async def open_in_channel(reader: Reader, guild_id: int, channel_id: int) -> list[int]:
    sql = f"SELECT id FROM matches WHERE guild_id = $1 AND {IS_OPEN} AND channel_id = $2 AND {_IS_PUBLIC}"
    return [row["id"] for row in await reader.fetch(sql, guild_id, channel_id)]


async def posted(reader: Reader, guild_id: int) -> list[tuple[str, int, int]]:
    """The status, channel and message of each public table: lobbies first, and then the newest."""
    sql = f"""SELECT status, channel_id, message_id FROM matches
              WHERE guild_id = $1 AND {IS_OPEN} AND {_IS_PUBLIC} AND message_id IS NOT NULL
              ORDER BY status, message_id DESC"""
    return [tuple(row) for row in await reader.fetch(sql, guild_id)]


async def last_hosted(reader: Reader, guild_id: int, user_id: int) -> Setup | None:
    sql = f"""SELECT setup FROM results JOIN matches ON id = match_id
              WHERE user_id = $1 AND results.guild_id = $2 AND {_IS_PUBLIC}
              AND seat = (SELECT MIN(seat) FROM seats WHERE match_id = id AND level IS NULL)
              ORDER BY number DESC LIMIT 1"""
    return next((setup.load_setup(row["setup"]) for row in await reader.fetch(sql, user_id, guild_id)), None)


async def open_in_guild(reader: Reader, guild_id: int) -> list[int]:
    sql = f"SELECT id FROM matches WHERE guild_id = $1 AND {IS_OPEN}"
    return [row["id"] for row in await reader.fetch(sql, guild_id)]


async def open_with(reader: Reader, user_id: int) -> list[int]:
    sql = f"SELECT id FROM seats JOIN matches ON id = match_id WHERE user_id = $1 AND {IS_OPEN}"
    return [row["id"] for row in await reader.fetch(sql, user_id)]


async def count_open_with(reader: Reader, user_id: int) -> int:
    """How many open tables a person has a seat at, apart from those of tournaments."""
    sql = f"""SELECT COUNT(*) FROM seats JOIN matches ON id = match_id
              WHERE user_id = $1 AND {IS_OPEN} AND tournament_id IS NULL"""
    return int((await reader.fetch(sql, user_id))[0][0])


async def count_open(reader: Reader, guild_id: int) -> int:
    """How many public lobbies, and matches between people, are open in a server."""
    sql = f"""SELECT COUNT(*) FROM matches WHERE guild_id = $1 AND {IS_OPEN} AND {_IS_PUBLIC}
              AND (status = 'lobby' OR (SELECT COUNT(user_id) FROM seats WHERE match_id = id) > 1)"""
    return int((await reader.fetch(sql, guild_id))[0][0])


async def players(reader: Reader, table_id: int) -> tuple[Player, ...]:
    """A table's players. A finished match has their present names, and an open one learns them from clicks."""
    sql = """SELECT seats.user_id, seats.level, COALESCE(members.name, seats.name) AS name,
                    COALESCE(members.username, seats.username) AS username
             FROM seats JOIN matches ON id = match_id
             LEFT JOIN members
                 ON status = 'finished' AND members.guild_id = matches.guild_id AND members.user_id = seats.user_id
             WHERE match_id = $1 ORDER BY seat"""
    seats = await reader.fetch(sql, table_id)
    return tuple(Player(s["user_id"], s["name"], s["username"], s["level"] and cpu_named(s["level"])) for s in seats)


async def has_played(reader: Reader, user_id: int, besides: Mode) -> bool:
    """Whether they have been dealt into a match of any other mode, or have a finished hole on record."""
    sql = """SELECT 1 FROM seats JOIN matches ON id = match_id
             WHERE user_id = $1 AND status IN ('playing', 'finished') AND mode != $2
             UNION ALL SELECT 1 FROM results WHERE user_id = $1 AND holes > 0 LIMIT 1"""
    return bool(await reader.fetch(sql, user_id, besides.value))


async def has_played_form(reader: Reader, user_id: int, variant: str) -> bool:
    """Whether they have a finished hole of it on record, if only from a practice."""
    sql = "SELECT 1 FROM results WHERE user_id = $1 AND variant = $2 AND holes > 0 LIMIT 1"
    return bool(await reader.fetch(sql, user_id, variant))


async def has_result(reader: Reader, user_id: int) -> bool:
    return bool(await reader.fetch("SELECT 1 FROM results WHERE user_id = $1 AND counted = 1 LIMIT 1", user_id))


def _update(stored: Table, columns: dict[str, object]) -> Statement:
    """A statement that updates a table if its version is unchanged, which keeps two processes from forking it."""
    return update("matches", columns, id=stored.id, version=stored.version)


def _seat_rows(table: Table) -> list[Statement]:
    add = insert("seats", ("match_id", "seat", *Player._fields))
    rows = [(add, (table.id, seat, *player)) for seat, player in enumerate(table.players)]
    return [("DELETE FROM seats WHERE match_id = $1", (table.id,)), *rows]


def _line_rows(table: Table) -> list[Statement]:
    add = insert("next_in_line", ("match_id", "position", "user_id", "name", "username"))
    rows = [(add, (table.id, n, each.user_id, each.name, each.username)) for n, each in enumerate(table.next_in_line)]
    return [("DELETE FROM next_in_line WHERE match_id = $1", (table.id,)), *rows]


async def has_line(reader: Reader, table_id: int) -> bool:
    """Far cheaper than loading a finished match, which replays it."""
    return bool(await _line(reader, table_id))


async def _line(reader: Reader, table_id: int) -> tuple[Player, ...]:
    sql = "SELECT user_id, name, username FROM next_in_line WHERE match_id = $1 ORDER BY position"
    return tuple(Player(*row) for row in await reader.fetch(sql, table_id))


async def _fixture(reader: Reader, row: Row) -> Fixture:
    key = row["tournament_id"], row["round"]
    in_play = await reader.fetch("SELECT 1 FROM tournaments WHERE id = $1 AND round = $2 AND stage = 'playing'", *key)
    return Fixture(*key, is_over=not in_play)
