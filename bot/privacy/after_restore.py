"""Makes again each erasure and removal that came after the backup from which the database was restored."""

import logging

from bot.boards import moderation
from bot.boards.storage import members, rerating
from bot.db import ledger
from bot.db.database import Database
from bot.db.ledger import Deed, Line, fingerprint
from bot.privacy import storage

log = logging.getLogger(__name__)


async def follow_ledger(database: Database) -> None:
    """Redo the ledger's lines that are newer than the database. Do it at each start, before anyone adds new data."""
    key, lines = await ledger.unfollowed(database)
    if not lines:
        return
    people = {fingerprint(key, user_id): user_id for user_id in await storage.everyone(database)}
    for line in lines:
        if line.deed is Deed.RESULT_REMOVED:
            await _remove_result(database, key, line)
        elif line.deed is not Deed.ERASED:
            await _set_removed(database, key, line, people.get(line.subject))
        elif line.subject in people:
            await storage.erase(database, people[line.subject])
    await ledger.note_followed(database, lines[-1].made_at)
    await database.tidy()
    log.info("Erasures and removals that were newer than the database have been made again: %d", len(lines))


async def _set_removed(database: Database, key: str, line: Line, user_id: int | None) -> None:
    is_removed = line.deed is Deed.PLAYER_REMOVED
    if user_id and await members.find(database, line.guild_id, user_id):
        await members.set_removed(database, line.guild_id, user_id, is_removed)
    else:
        await members.set_removed_while_absent(database, line.guild_id, key, line.subject, is_removed)


async def _remove_result(database: Database, key: str, line: Line) -> None:
    for match_id, number in (await rerating.removable(database, line.guild_id)).items():
        if fingerprint(key, match_id) == line.subject:
            await moderation.remove(database, line.guild_id, number)
