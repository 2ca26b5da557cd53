"""The leaderboard and stats over a million results, 100,000 daily rounds and 10,000 players, while tables play."""

import asyncio
import random
import sqlite3
import time
from contextlib import closing
from itertools import count

import typer

from benchmarks.harness import milliseconds, play_steadily, rig, seat, spread
from bot.base.calendar import UTC
from bot.base.times import now
from bot.boards import tallies
from bot.boards.results import Result
from bot.daily import standing
from bot.db.connect import connect
from bot.db.database import insert
from tests.support.process import Party, until
from tests.support.world import User

GUILD = 999 << 22
MATCHES = 500_000
PLAYERS = 10_000
DAYS = 100
DAILY_FIELD = 1000
KEENEST = 1
"""The player who is in one match in a hundred."""

COMMANDS = {
    "leaderboard": ("golf leaderboard", {}),
    **{f"leaderboard by {by}": ("golf leaderboard", {"by": by}) for by in ("rating", "wins", "average", "best")},
    **{
        f"leaderboard of the daily round, {period}": ("golf leaderboard", {"by": "daily", "period": period})
        for period in ("today", "month", "season", "all")
    },
    "stats": ("golf stats", {}),
    "history": ("golf history", {}),
    "status": ("golf-admin status", {}),
}


def result_of(number, user, moment, total, holes):
    return Result(
        guild_id=GUILD,
        number=number,
        seat=0,
        match_id=number,
        user_id=user,
        season=1,
        ended_at=moment,
        day=None,
        variant="six",
        standard=1,
        counted=1,
        seats=2,
        place=1,
        won=0,
        total=total,
        holes=holes,
        strokes=total,
        best_hole=0,
        best_round=None,
        went_out=1,
        went_out_lowest=1,
        weight=1.0,
    )


def results(matches):
    rng = random.Random(0)
    moment = now()
    for number in range(1, matches + 1):
        users = rng.sample(range(2, PLAYERS + 1), 2)
        if number % 100 == 0:
            users[rng.randrange(2)] = KEENEST
        for place, user in enumerate(users):
            total = rng.randint(40, 140)
            mu = rng.gauss(1000, 100)
            result = result_of(number, user, moment, total, holes=9)
            result = result._replace(seat=place, place=place + 1, won=1 - place, best_round=total)
            yield result._replace(mu_before=mu, sigma_before=50.0, mu_after=mu + 5, luck=300.0)


def fill(path, matches=MATCHES):
    """Rows are written directly, as playing them would take hours. The matches behind them are left out."""
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("INSERT INTO guilds (guild_id, finished) VALUES (?, ?)", (GUILD, matches))
        db.executemany(insert("results", Result._fields).replace("$", "?"), results(matches))
        db.execute("INSERT INTO members SELECT DISTINCT guild_id, user_id, 'Player ' || user_id, '', 0 FROM results")
        db.execute("INSERT INTO ratings SELECT guild_id, 1, user_id, AVG(mu_after), 50 FROM results GROUP BY user_id")
        for period in (tallies.ALL_TIME, tallies.season_period(1), tallies.month_of_day(UTC.today())):
            for scope in (tallies.ALL_MATCHES, "six"):
                db.execute(
                    """INSERT INTO tallies SELECT guild_id, ?, ?, user_id, COUNT(*), SUM(won), SUM(holes),
                       SUM(strokes), MIN(best_round), 0, 0, 0, 0 FROM results GROUP BY user_id""",
                    (period, scope),
                )


def daily_results(day, numbers):
    rng = random.Random(day)
    users = [KEENEST, *rng.sample(range(2, PLAYERS + 1), DAILY_FIELD - 1)]
    for user, number in zip(users, numbers, strict=False):
        total = rng.randint(0, 60)
        yield result_of(number, user, UTC.begins_at(day), total, holes=3)._replace(day=day)


def fill_daily(path, days_played):
    """Up to today's."""
    numbers = count(MATCHES + 1)
    days = range(UTC.today() - days_played + 1, UTC.today() + 1)
    rounds = [result for day in days for result in daily_results(day, numbers)]
    sums = [(*key, *row) for key, row in tallies.tally(rounds).items()]
    columns = ("guild_id", "period", "scope", "user_id", *tallies.Sums._fields)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE guilds SET finished = ?", (rounds[-1].number,))
        db.executemany(insert("results", Result._fields).replace("$", "?"), rounds)
        db.executemany(insert("tallies", columns).replace("$", "?"), sums)


async def score(path):
    """As the upkeep would have done, day by day."""
    database = await connect(str(path))
    try:
        await standing.score(database, GUILD)
    finally:
        await database.close()


async def measure(share):
    """`share` scales everything down, to try it quickly."""

    def scaled(number):
        return max(2, round(share * number))

    async with rig() as (discord, bot):
        await (await connect(str(bot.folder / "golf.db"))).close()
        fill(bot.folder / "golf.db", max(100, scaled(MATCHES)))
        fill_daily(bot.folder / "golf.db", scaled(DAYS))
        await score(bot.folder / "golf.db")
        channel = discord.add_channel(GUILD)
        parties = [Party(discord, seed=n) for n in range(scaled(50))]
        await bot.start()
        await seat(parties)
        discord.answer_times.clear()
        await play_steadily(parties, scaled(10))
        print(f"{len(parties)} tables alone: {spread(discord.answer_times)}")

        def report(name, times):
            print(f"{name}: median {milliseconds(times, 50):.0f} ms, slowest {1000 * max(times):.0f} ms")

        async def timed(user_id, command, options):
            began = time.monotonic()
            answer = await discord.slash(User("Someone", user_id, is_manager=True), channel, command, **options)
            await until(lambda: answer.reply.text)  # On a busy machine, the answer is deferred.
            took = time.monotonic() - began
            await asyncio.sleep(0.1)
            return took

        discord.answer_times.clear()
        playing = asyncio.create_task(play_steadily(parties, scaled(70)))
        for name, command in COMMANDS.items():
            report(name, [await timed(user_id, *command) for user_id in range(100, 100 + scaled(40))])
        keenest = [await timed(KEENEST, *COMMANDS["stats"]) for _ in range(scaled(10))]
        report(f"stats of {scaled(MATCHES) // 100} matches", keenest)
        await playing
        print(f"{len(parties)} tables meanwhile: {spread(discord.answer_times)}")


def main(share: float = 1):
    asyncio.run(measure(share))


if __name__ == "__main__":
    typer.run(main)
