"""The rules that people have saved, as they are stored."""

from bot.db.database import Database, Reader
from bot.db.personal import Personal, Section

PERSONAL = Personal(
    sections=(
        Section(
            "saved_rules",
            "The rules that you have saved.",
            "SELECT * FROM saved_rules WHERE user_id = $1",
            {
                "name": "The name that you gave them.",
                "folded": "That name in small letters.",
                "code": "The rules, as the rules option of a command reads them.",
            },
        ),
    ),
    erasure=("DELETE FROM saved_rules WHERE user_id = $1",),
)


async def codes_by_name(reader: Reader, user_id: int) -> dict[str, str]:
    rows = await reader.fetch("SELECT name, code FROM saved_rules WHERE user_id = $1", user_id)
    return {row["name"]: row["code"] for row in sorted(rows, key=lambda row: row["name"].casefold())}


async def save(database: Database, user_id: int, folded: str, name: str, code: str, most: int) -> bool:
    """Save a code, in place of any of that name. False if the person has `most` others already."""
    sql = """INSERT INTO saved_rules (user_id, folded, name, code) SELECT $1, $2, $3, $4
             WHERE (SELECT COUNT(*) FROM saved_rules WHERE user_id = $1 AND folded != $2) < $5
             ON CONFLICT (user_id, folded) DO UPDATE SET name = excluded.name, code = excluded.code RETURNING name"""
    async with database.transaction() as session:
        return bool(await session.fetch(sql, user_id, folded, name, code, most))


async def forget(database: Database, user_id: int, folded: str) -> None:
    await database.write([("DELETE FROM saved_rules WHERE user_id = $1 AND folded = $2", (user_id, folded))])
