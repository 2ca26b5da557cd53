"""Starting the simulated bot on a database that a release wrote."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.db import copying
from bot.db.connect import connect, is_postgres
from bot.settings import Settings

RELEASED = Path(__file__).parents[1] / "released"
INTERFACES = [json.loads(file.read_text(encoding="utf-8")) for file in sorted(RELEASED.glob("interface-*.json"))]


async def restart_on(club, dump, ours, folder, downtime=0):
    """`ours` has what stands, in this simulator, for each id of a server, person, channel or role in the dump."""
    ids = {str(old): str(new.id) for old, new in ours.items()}
    script = re.sub(r"\d{19}", lambda found: ids.get(found[0], found[0]), (RELEASED / dump).read_text("utf-8"))
    file = folder / "released.db"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)
    if is_postgres(club.settings.golf_database):
        async with club.bot.database.transaction() as session:
            await session.execute(f"TRUNCATE {', '.join(copying.TABLES)}")
        source = await connect(str(file))
        await copying.copy(source, club.bot.database, lambda rows: None)
        await source.close()
    else:
        club.settings = Settings(golf_database=str(file), golf_cpu_pace=0)
    await club.restart(downtime)


async def press(club, person, custom_id, *values):
    """A released button or menu, on a private message."""
    return await club.press_old(person, await club.slash(person, "golf help"), custom_id, *values)
