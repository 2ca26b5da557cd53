"""Every query's time and plan, on a server ten times the usual large one: `python -m benchmarks.queries`.

Each feature is used in the simulator by two people who have played one in fifty of the server's matches together.
"""

import asyncio
import re
import time
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from benchmarks import filling
from bot.base.times import DAY, now
from bot.db import copying, postgres, sqlite
from bot.db.connect import connect, is_postgres
from bot.settings import Settings
from tests.support.club import open_club
from tests.support.clubhouse import choose, open_clubhouse
from tests.support.days import go_to
from tests.support.features import FEATURES
from tests.support.released import press

LARGE = ("matches", "seats", "results", "entries")
SHOWN = 12


def time_statements():
    """Returns each statement's slowest time, and the arguments that it had then."""
    slowest = defaultdict(lambda: (0, ()))

    def timed(method):
        async def run(session, sql, *args):
            began = time.perf_counter()
            result = await method(session, sql, *args)
            slowest[sql] = max(slowest[sql], (time.perf_counter() - began, args), key=lambda each: each[0])
            return result

        return run

    def noted(method):
        async def write(database, statements):
            for sql, args in statements:  # They share a commit, so only their plans are looked at.
                slowest.setdefault(sql, (0, args))
            return await method(database, statements)

        return write

    for owner in (sqlite._Session, postgres._Session, postgres.Postgres):
        for name in {"fetch", "execute"} & vars(owner).keys():
            setattr(owner, name, timed(getattr(owner, name)))
    sqlite.SQLite.write = noted(sqlite.SQLite.write)
    return slowest


async def grow(club, matches, address):
    await club.play_match()
    await club.wait(60)
    file = club.settings.golf_database
    filling.copy_matches(file, matches, filling.with_a_couple(50, players=matches // 100), entries_from=matches - 4000)
    filling.add_members(file)
    filling.add_servers(file, [(number << 22, 1) for number in range(1, matches // 40)], now() - 30 * DAY)
    if address:
        target = await connect(address)
        await copying.copy(club.bot.database, target, lambda rows: None)
        await target.fetch("ANALYZE")
        await target.close()
        club.settings = Settings(golf_database=address, golf_cpu_pace=0)
        await club.restart()


async def use_everything(club):
    await open_clubhouse(club)
    await choose(club, "Choose the champion", club.guild.create_role("Champion"))
    for feature in FEATURES:
        club.channel = club.guild.create_text_channel(feature.name)
        await club.wait(60)  # Or they would be asked to slow down.
        await feature.use(club)
        for reader in (club.ada, club.cy):
            await feature.look(club, reader)
    await club.slash(club.ada, "golf play")
    await club.slash(club.moderator, "golf-admin status")
    await press(club, club.moderator, f"golf:remove-player:{club.bo.id}:1")
    await go_to(club, 9)
    for verb in ("export", "erase"):
        await press(club, club.ada, f"golf:{verb}")


async def reads_all_of(database, sql, args, explain):
    """The large tables that a statement's plan reads from end to end."""
    if not re.match(r"\s*(SELECT|WITH|UPDATE|DELETE|INSERT)", sql):
        return []
    plan = " ".join(str(row[-1]) for row in await database.fetch(f"{explain} {sql}", *args))
    return [table for table in LARGE if re.search(rf"(SCAN|Seq Scan on) {table}\b(?! USING)", plan)]


async def measure(matches, address):
    with TemporaryDirectory() as folder:
        async with open_club(str(Path(folder, "golf.db"))) as club:
            with club.env.time_context():
                await grow(club, matches, address)
                slowest = time_statements()
                await use_everything(club)
                found = sorted(slowest.items(), key=lambda each: -each[1][0])
                print(f"{len(found)} statements, with {matches:,} matches")
                explain = "EXPLAIN" if is_postgres(address) else "EXPLAIN QUERY PLAN"
                for rank, (sql, (seconds, args)) in enumerate(found):
                    scanned = await reads_all_of(club.bot.database, sql, args, explain)
                    if scanned or rank < SHOWN:
                        note = f" [scans {', '.join(scanned)}]" if scanned else ""
                        print(f"{1000 * seconds:5.0f} ms{note} {' '.join(sql.split())[:170]}")


def main(matches: int = 200_000, database: str = ""):
    """`database` is the address of an empty one in PostgreSQL."""
    asyncio.run(measure(matches, database))


if __name__ == "__main__":
    typer.run(main)
