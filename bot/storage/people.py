"""What is known of a person on every server: their settings, and whether they have played."""

from bot.club.people import Preferences
from bot.storage.database import Database, Reader, upsert
from bot.tables.mode import Mode


async def preferences(reader: Reader, user_id: int) -> Preferences:
    rows = await reader.fetch("SELECT text_mode, language FROM people WHERE user_id = $1", user_id)
    return Preferences(bool(rows[0]["text_mode"]), rows[0]["language"]) if rows else Preferences()


async def save(database: Database, user_id: int, chosen: Preferences) -> None:
    sql = upsert("people", "user_id", Preferences._fields)
    await database.write([(sql, (user_id, int(chosen.text_mode), chosen.language))])


async def has_played(reader: Reader, user_id: int, besides: Mode) -> bool:
    """Whether they have been dealt into a match of any other mode, or have a finished hole on record."""
    sql = """SELECT 1 FROM seats JOIN matches ON id = match_id
             WHERE user_id = $1 AND status IN ('playing', 'finished') AND mode != $2
             UNION ALL SELECT 1 FROM results WHERE user_id = $1 AND holes > 0 LIMIT 1"""
    return bool(await reader.fetch(sql, user_id, besides.value))


async def has_result(reader: Reader, user_id: int) -> bool:
    return bool(await reader.fetch("SELECT 1 FROM results WHERE user_id = $1 AND counted = 1 LIMIT 1", user_id))
