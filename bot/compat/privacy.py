"""The released ways to download a person's data, and to forget them, which the bot no longer needs."""

import io

from bot.privacy import download, storage
from bot.services.tables import Tables
from bot.storage.database import Reader
from bot.tables.venue import Shard
from bot.tournaments.live import Tournaments
from bot.tournaments.tournament import Tournament


async def export_file(tables: Tables, user_id: int) -> bytes:
    file = io.BytesIO()
    await download.write(tables.database, user_id, file)
    return file.getvalue()


async def export_rows(reader: Reader, user_id: int) -> dict[str, list[dict[str, object]]]:
    return {
        section.name: [row async for rows in storage.batches(reader, section, user_id) for row in rows]
        for section in storage.SECTIONS
    }


def entered_by(self: Tournaments, user_id: int) -> list[Tournament]:
    return [each for each in self.all_in_memory() if each.number_of(user_id) is not None]


async def note_erasure(tournaments: Tournaments, shards: list[Shard], user_id: int) -> None:
    for tournament in entered_by(tournaments, user_id):
        if tournament.is_open and tournament.is_timed_by(shards):
            await tournaments.reload(tournament.id)
    tournaments.forget(lambda tournament: tournament.number_of(user_id) is not None)
