"""The released ways to a person's data, which hold all of it in memory."""

import io

from bot.privacy import download, storage
from bot.services.tables import Tables
from bot.storage.database import Reader


async def export_file(tables: Tables, user_id: int) -> bytes:
    file = io.BytesIO()
    await download.write(tables.database, user_id, file)
    return file.getvalue()


async def export_rows(reader: Reader, user_id: int) -> dict[str, list[dict[str, object]]]:
    return {
        section.name: [row async for rows in storage.batches(reader, section, user_id) for row in rows]
        for section in storage.SECTIONS
    }
