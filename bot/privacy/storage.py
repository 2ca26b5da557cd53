"""One person's data, on every server: reading it in small batches, or erasing it."""

from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from functools import partial
from typing import Any

from bot.calls import storage as calls
from bot.clubhouse import storage as clubhouses
from bot.privacy import core
from bot.storage.database import Database, Reader, Row, placeholders
from bot.storage.personal import Section
from bot.tasks import in_background
from bot.tournaments import storage as tournaments

# Matches are first, so that an erasure takes its locks in the order that a move does.
DECLARED = (
    core.MATCHES,
    core.REMOVALS,
    core.CHALLENGES,
    tournaments.PERSONAL,
    clubhouses.PERSONAL,
    calls.PERSONAL,
    core.PROFILE,
)

SECTIONS = sorted((section for each in DECLARED for section in each.sections), key=lambda each: bool(each.matches))
"""The long ones are last."""

MATCHES_AT_ONCE = 20
VERSIONS_AT_ONCE = 500

Fields = dict[str, Any]


async def erase(database: Database, user_id: int) -> None:
    async with database.transaction() as session:
        for personal in DECLARED:
            for statement in personal.erasure:
                await session.execute(statement, user_id)


async def versions(reader: Reader, stored_in: str, ids: list[int]) -> dict[int, int]:
    """Of matches or of tournaments, by id."""
    found: dict[int, int] = {}
    for first in range(0, len(ids), VERSIONS_AT_ONCE):
        some = ids[first : first + VERSIONS_AT_ONCE]
        rows = await reader.fetch(f"SELECT id, version FROM {stored_in} WHERE id IN ({placeholders(len(some))})", *some)
        found |= {row["id"]: row["version"] for row in rows}
    return found


async def batches(reader: Reader, section: Section, user_id: int) -> AsyncIterator[list[Fields]]:
    """Each has queries of its own, so that other people's can come in between."""
    if not section.matches:
        rows = await reader.fetch(section.query, user_id)
        yield await in_background(lambda: [dict(row) for row in rows])
        return
    match_ids = [match_id for (match_id,) in await reader.fetch(section.matches, user_id)]
    for first in range(0, len(match_ids), MATCHES_AT_ONCE):
        yield await _of_matches(reader, section, user_id, match_ids[first : first + MATCHES_AT_ONCE])


async def _of_matches(reader: Reader, section: Section, user_id: int, match_ids: list[int]) -> list[Fields]:
    matches = placeholders(len(match_ids), first=2)
    found = await reader.fetch(section.query.format(matches=matches), user_id, *match_ids)
    rows = sorted(map(dict, found), key=lambda row: match_ids.index(row["match_id"]))
    if section is not core.SEATS:
        return rows
    sql = f"""SELECT match_id, entry FROM seats JOIN entries USING (match_id)
              WHERE match_id IN ({matches}) AND user_id + 0 = $1 AND entry LIKE (seat + 1) || ' %'
              ORDER BY match_id, number"""
    return await in_background(partial(_with_moves, rows, await reader.fetch(sql, user_id, *match_ids)))


def _with_moves(seats: list[Fields], entries: Sequence[Row]) -> list[Fields]:
    moves = defaultdict(list)
    for match_id, entry in entries:
        moves[match_id].append(entry.partition(" ")[2])
    return [seat | {"moves": moves[seat["match_id"]]} for seat in seats]
