"""Large databases. Rows are written directly, as playing them would take hours."""

import random
import sqlite3
from contextlib import closing

OF_A_MATCH = {"matches": "id", "seats": "match_id", "entries": "match_id", "results": "match_id"}


def copy_matches(path, in_all, people=lambda rng, number, seated: seated, entries_from=0):
    """Repeat a server's finished matches. `people` gives a copy's people, from its number and the old ones."""
    rng = random.Random(0)
    with closing(sqlite3.connect(path)) as db, db:
        [(guild_id, finished)] = db.execute("SELECT guild_id, finished FROM guilds WHERE finished > 0")
        [(ended_at,)] = db.execute("SELECT MAX(ended_at) FROM results")
        sql = "SELECT id FROM matches WHERE status = 'finished' AND day IS NULL AND tournament_id IS NULL"
        played = [table_id for (table_id,) in db.execute(sql)]
        rows = {
            (table, original): db.execute(f"SELECT * FROM {table} WHERE {key} = ?", (original,)).fetchall()
            for table, key in OF_A_MATCH.items()
            for original in played
        }
        columns = {table: [name for _, name, *_ in db.execute(f"PRAGMA table_info({table})")] for table in OF_A_MATCH}
        for number in range(finished + 1, in_all + 1):
            original = played[number % len(played)]
            seated = [row[2] for row in rows["seats", original] if row[2]]
            ids = dict(zip(seated, people(rng, number, seated), strict=False))
            copy = rng.getrandbits(62)
            for table, key in OF_A_MATCH.items():
                if table != "entries" or number >= entries_from:
                    changes = {key: copy} | (
                        {"number": number, "ended_at": ended_at + number / in_all} if table == "results" else {}
                    )
                    _insert(db, table, columns[table], rows[table, original], changes, ids)
        db.execute("UPDATE guilds SET finished = ? WHERE guild_id = ?", (in_all, guild_id))


def _insert(db, table, columns, rows, changes, ids):
    copies = [dict(zip(columns, row, strict=True)) | changes for row in rows]
    for copy in copies:
        if "user_id" in copy:
            copy["user_id"] = ids.get(copy["user_id"])
    db.executemany(f"INSERT INTO {table} VALUES ({', '.join(f':{name}' for name in columns)})", copies)


def with_a_couple(one_in, players):
    """For `copy_matches`: the same two people play one match in so many, and strangers the rest."""
    return lambda rng, number, seated: seated if number % one_in == 0 else rng.sample(range(1, players), len(seated))


def add_members(path):
    """The rows that follow from the results."""
    with closing(sqlite3.connect(path)) as db, db:
        people = "FROM results WHERE user_id IS NOT NULL AND day IS NULL GROUP BY guild_id, user_id"
        db.execute(f"INSERT OR IGNORE INTO members SELECT guild_id, user_id, 'Player ' || user_id, '', 0 {people}")
        db.execute(f"INSERT OR IGNORE INTO ratings SELECT guild_id, 1, user_id, AVG(total) + 1000, 50 {people}")
        for period, scope in db.execute("SELECT DISTINCT period, scope FROM tallies WHERE scope != 'daily'").fetchall():
            db.execute(
                f"""INSERT OR REPLACE INTO tallies SELECT guild_id, ?, ?, user_id, COUNT(*), SUM(won), SUM(holes),
                    SUM(strokes), MIN(best_round), 0, 0, 0, 0 {people}""",
                (period, scope),
            )


def add_servers(path, channels, moment):
    """For each pair of a server and a channel: a clubhouse there, a season that ended at `moment`, and its champion."""
    with closing(sqlite3.connect(path)) as db, db:
        for guild_id, channel_id in channels:
            row = {"guild": guild_id, "channel": channel_id, "at": moment}
            for statement in (
                "guilds (guild_id, season, used_at) VALUES (:guild, 2, :at)",
                "seasons (guild_id, season, ended_at) VALUES (:guild, 1, :at)",
                "members (guild_id, user_id, name) VALUES (:guild, 1, 'Ada')",
                "ratings (guild_id, season, user_id, mu, sigma) VALUES (:guild, 1, 1, 1100, 50)",
                """tallies (guild_id, period, scope, user_id, matches, wins, holes, strokes)
                   VALUES (:guild, 'season 1', 'all', 1, 1, 1, 9, 50)""",
                """clubhouses (guild_id, channel_id, role_id, told_day, told_season, told_until, role_checked_at)
                   VALUES (:guild, :channel, 1, 0, 1, 0, :at + 1)""",
                "champions (guild_id, user_id, role_id, given_at) VALUES (:guild, 1, 1, :at)",
            ):
                db.execute(f"INSERT INTO {statement}", row)
