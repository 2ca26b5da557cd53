"""One person's data, on every server: reading it in small batches, or erasing it."""

import json
from collections.abc import AsyncIterator, Sequence
from functools import partial
from typing import Any

from bot.account import storage as core
from bot.base.tasks import in_background
from bot.boards.storage import members
from bot.clubhouse import storage as clubhouses
from bot.coaching import storage as coaching
from bot.db.database import Database, Reader, Row, placeholders
from bot.db.personal import Section
from bot.pings import storage as pings
from bot.rules import storage as saved_rules
from bot.servers import storage as guilds
from bot.tables.storage import personal
from bot.tournaments import storage as tournaments

# Matches are first, so that an erasure takes its locks in the order that a move does.
DECLARED = (
    personal.MATCHES,
    personal.LINES,
    personal.REMOVALS,
    personal.CHALLENGES,
    tournaments.PERSONAL,
    clubhouses.PERSONAL,
    pings.PERSONAL,
    coaching.PERSONAL,
    saved_rules.PERSONAL,
    core.PROFILE,
)

SECTIONS = sorted((section for each in DECLARED for section in each.sections), key=lambda each: bool(each.matches))
"""Every section of the download, with the long ones last."""

PEOPLE_COLUMNS = ("user_id", "organiser_id", "challenger_id", "challenged", "barred")
"""The names of the columns that hold a person's id, or a JSON list of them."""

MATCHES_AT_ONCE = 50
VERSIONS_AT_ONCE = 500

Fields = dict[str, Any]


async def erase(database: Database, user_id: int) -> None:
    for guild_id in await members.servers_of(database, user_id):
        await guilds.current(database, guild_id)  # A season whose time is up has closed, even before upkeep.
    async with database.transaction() as session:
        await members.keep_removals(session, user_id)
        await members.keep_places(session, user_id)
        for declared in DECLARED:
            for statement in declared.erasure:
                await session.execute(statement, user_id)


async def everyone(reader: Reader) -> set[int]:
    """The id of each person of whom a SQLite database stores anything."""
    ids = set()
    sql = "SELECT m.name, c.name FROM sqlite_master AS m, pragma_table_info(m.name) AS c WHERE m.type = 'table'"
    for table, column in await reader.fetch(sql):
        if column in PEOPLE_COLUMNS:
            rows = await reader.fetch(f"SELECT DISTINCT {column} FROM {table} WHERE {column} IS NOT NULL")
            ids |= {user_id for (stored,) in rows for user_id in _ids_in(stored)}
    return ids


def _ids_in(stored: int | str) -> list[int]:
    return json.loads(stored) if isinstance(stored, str) else [stored]


async def versions(reader: Reader, stored_in: str, ids: list[int]) -> dict[int, int]:
    """The stored version of each of these matches or tournaments, by id."""
    found: dict[int, int] = {}
    for first in range(0, len(ids), VERSIONS_AT_ONCE):
        some = ids[first : first + VERSIONS_AT_ONCE]
        rows = await reader.fetch(f"SELECT id, version FROM {stored_in} WHERE id IN ({placeholders(len(some))})", *some)
        found |= {row["id"]: row["version"] for row in rows}
    return found


async def batches(reader: Reader, section: Section, user_id: int) -> AsyncIterator[list[Fields]]:
    """Yield a section's rows in batches. Each is a query of its own, so that other people's can come in between."""
    if not section.matches:
        yield await in_background(partial(_as_fields, await reader.fetch(section.query, user_id)))
        return
    match_ids = await _match_ids(reader, section, user_id)
    for first in range(0, len(match_ids), MATCHES_AT_ONCE):
        some = [int(match_id) for match_id in match_ids[first : first + MATCHES_AT_ONCE]]
        sql = section.query.format(matches=placeholders(len(some), first=2))
        yield await in_background(partial(_in_order, await reader.fetch(sql, user_id, *some), some))


async def _match_ids(reader: Reader, section: Section, user_id: int) -> list[str]:
    """The ids of a section's matches, as one row: at each row, SQLite waits for the interpreter and holds up others."""
    sql = f"SELECT COALESCE(STRING_AGG(CAST(match_id AS TEXT), ' '), '') FROM ({section.matches}) AS theirs"
    [(joined,)] = await reader.fetch(sql, user_id)
    return str(joined).split()


def _in_order(rows: Sequence[Row], match_ids: list[int]) -> list[Fields]:
    return _as_fields(sorted(rows, key=lambda row: match_ids.index(row["match_id"])))


def _as_fields(rows: Sequence[Row]) -> list[Fields]:
    converted = [dict(row) for row in rows]
    for fields in converted:
        if "moves" in fields:
            fields["moves"] = fields["moves"].split(",") if fields["moves"] else []
    return converted
