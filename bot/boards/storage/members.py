"""The people who have a result on a server: their present names, and whether they are on its boards."""

from collections.abc import Sequence
from itertools import product

from bot.base.caller import Player
from bot.base.random_ids import new_id
from bot.boards.tallies import open_periods
from bot.db.database import Database, Reader, Session, placeholders
from bot.db.ledger import fingerprint, new_key
from bot.servers import storage as guilds

NOT_REMOVED = "user_id NOT IN (SELECT user_id FROM members WHERE guild_id = $1 AND removed = 1)"
_THEIRS = "guild_id = $1 AND user_id = $2"

_ADD_ABSENT = "INSERT INTO absent_removals (guild_id, secret, fingerprint) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING"
_FORGET_ABSENT = "DELETE FROM absent_removals WHERE guild_id = $1 AND fingerprint = $2"
_UNCOUNT_DAYS_OFF = """
    UPDATE results SET counted = 0, points = 0
    WHERE user_id = $1
      AND (guild_id, 'day ' || day) IN (SELECT guild_id, period FROM tallies WHERE user_id = $1 AND is_off = 1)
"""


async def add(session: Session, guild_id: int, people: Sequence[Player]) -> None:
    """Add people as members. Someone who was removed, and then erased their data, comes back as removed."""
    await session.execute_many(
        "INSERT INTO members (guild_id, user_id, name, username) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
        [(guild_id, player.user_id, player.name, player.username) for player in people],
    )
    absent = await session.fetch("SELECT secret, fingerprint FROM absent_removals WHERE guild_id = $1", guild_id)
    for (key, removed_one), player in product(absent, people):
        if fingerprint(key, player.user_id or 0) == removed_one:
            await session.execute(f"UPDATE members SET removed = 1 WHERE {_THEIRS}", guild_id, player.user_id)
            await session.execute(_FORGET_ABSENT, guild_id, removed_one)


async def keep_removals(session: Session, user_id: int) -> None:
    """Make a person's removals outlast their erasure, and keep their nameless daily rounds out of each field."""
    for (guild_id,) in await session.fetch("SELECT guild_id FROM members WHERE user_id = $1 AND removed = 1", user_id):
        key = new_key()
        await session.execute(_ADD_ABSENT, guild_id, key, fingerprint(key, user_id))
    await session.execute(_UNCOUNT_DAYS_OFF, user_id)


async def set_removed_while_absent(database: Database, guild_id: int, key: str, person: str, removed: bool) -> None:
    """Remove or put back someone who is known only by their fingerprint under a key."""
    change = (_ADD_ABSENT, (guild_id, key, person)) if removed else (_FORGET_ABSENT, (guild_id, person))
    await database.write([guilds.ensure(guild_id), change])


async def find(reader: Reader, guild_id: int, user_id: int) -> Player | None:
    rows = await reader.fetch(f"SELECT user_id, name, username FROM members WHERE {_THEIRS}", guild_id, user_id)
    return Player(*rows[0]) if rows else None


async def has_namesake(reader: Reader, guild_id: int, player: Player) -> bool:
    sql = "SELECT 1 FROM members WHERE guild_id = $1 AND user_id != $2 AND name = $3 LIMIT 1"
    return bool(await reader.fetch(sql, guild_id, player.user_id, player.name))


async def rename(database: Database, guild_id: int, player: Player) -> None:
    sql = f"UPDATE members SET name = $3, username = $4 WHERE {_THEIRS}"
    await database.write([(sql, (guild_id, player.user_id, player.name, player.username))])


async def is_removed(reader: Reader, guild_id: int, user_id: int) -> bool:
    return bool(await reader.fetch(f"SELECT 1 FROM members WHERE {_THEIRS} AND removed = 1", guild_id, user_id))


async def set_removed(database: Database, guild_id: int, user_id: int, removed: bool) -> None:
    """Remove or put back a member, in the periods that are open. Any daily round that is open is scored again."""
    guild = await guilds.current(database, guild_id)
    hold = guilds.ensure(guild_id)  # Waits for any day that is being scored.
    mark = f"UPDATE members SET removed = $3 WHERE {_THEIRS}", (guild_id, user_id, int(removed))
    hide = f"UPDATE tallies SET is_off = $3 WHERE {_THEIRS} AND period = $4"
    hidden = [(hide, (guild_id, user_id, int(removed), period)) for period in open_periods(guild)]
    unscore = f"UPDATE results SET scored = 0 WHERE {_THEIRS} AND day > $3"
    await database.write([hold, mark, *hidden, (unscore, (guild_id, user_id, guild.calendar.last_whole_day()))])


async def off_the_board(reader: Reader, guild_id: int, period: str) -> set[int]:
    sql = "SELECT user_id FROM tallies WHERE guild_id = $1 AND period = $2 AND is_off = 1"
    return {row["user_id"] for row in await reader.fetch(sql, guild_id, period)}


async def keep_places(session: Session, user_id: int) -> None:
    """Before an erasure, give a person's lines on closed boards to a new id that is nobody's, so no place moves."""
    for guild_id in await servers_of(session, user_id):
        guild = await guilds.get(session, guild_id)
        key = guild_id, user_id, -new_id() - 1
        still_open = open_periods(guild)
        closed = f"is_off = 0 AND period NOT IN ({placeholders(len(still_open), first=4)})"
        await session.execute(f"UPDATE tallies SET user_id = $3 WHERE {_THEIRS} AND {closed}", *key, *still_open)
        await session.execute(f"UPDATE ratings SET user_id = $3 WHERE {_THEIRS} AND season < $4", *key, guild.season)


async def name_of(reader: Reader, guild_id: int, user_id: int) -> str:
    player = await find(reader, guild_id, user_id)
    return player.name if player else ""


async def servers_of(reader: Reader, user_id: int) -> list[int]:
    return [row["guild_id"] for row in await reader.fetch("SELECT guild_id FROM members WHERE user_id = $1", user_id)]
