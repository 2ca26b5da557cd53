"""What must hold after each long wait, and at the end. Each check yields what it finds wrong."""

import inspect
import math

from bot.base.times import DAY, MINUTE
from bot.boards.storage import results
from bot.tables.storage import matches
from bot.tournaments import storage as tournaments
from cogs.tables.registry import registry_of
from tests.support.monkey import buttons, recount
from tests.support.monkey.places import HOME

LATE_SECONDS = 2 * MINUTE
IS_OPEN = "status IN ('lobby', 'playing')"


def at_the_end(check):
    """For what holds only once everything has had time to close."""
    check.is_for_the_end = True
    return check


def discord_refused_nothing(run):
    yield from run.wire.faults


def no_table_is_overdue(run):
    sql = f"""SELECT id, mode, place FROM matches
              WHERE {IS_OPEN} AND (closes_at < ?1 OR deadline < ?1 OR wake_at IS NULL)"""
    yield from run.rows(sql, run.loop.timestamp() - LATE_SECONDS)


def no_tournament_is_overdue(run):
    sql = "SELECT id, stage FROM tournaments WHERE stage IN ('sign_up', 'playing') AND due_at < ?"
    yield from run.rows(sql, run.loop.timestamp() - LATE_SECONDS)


def no_match_outlives_its_round(run):
    """A tournament that is ended early calls off its matches just afterwards."""
    sql = f"""SELECT m.id, m.mode FROM matches m WHERE {IS_OPEN} AND tournament_id IS NOT NULL AND NOT EXISTS (
                  SELECT 1 FROM tournaments t
                  WHERE t.id = tournament_id AND t.round = m.round AND (stage = 'playing' OR due_at > ?))"""
    yield from run.rows(sql, run.loop.timestamp() - LATE_SECONDS)


def nobody_is_dealt_a_revealed_deal(run):
    for match in run.rows("SELECT id, mode, seed FROM matches"):
        earlier = run.revealed.get(match["seed"])
        if earlier and match["id"] not in earlier:
            yield match


async def no_secret_match_is_judged(run):
    database = run.host.processes[0].bot.database
    for table_id in run.column(
        "SELECT id FROM matches JOIN judgements ON id = match_id WHERE mode IN ('daily', 'open')"
    ):
        if (await matches.load(database, table_id, results)).is_secret:
            yield f"match {table_id}"


def nothing_erased_is_kept(run):
    for table in run.column("SELECT name FROM sqlite_master WHERE type = 'table'"):
        text = repr(run.rows(f"SELECT * FROM {table}"))
        for person in run.people.erased_at:
            if person.name in text or str(person.id) in text:
                yield f"{person.name} ({person.id}) is in {table}"


def each_match_is_counted_once(run):
    yield from run.rows(
        """SELECT id, status FROM matches
           WHERE (SELECT COUNT(*) FROM results WHERE match_id = id)
              != (SELECT COUNT(*) FROM seats WHERE match_id = id AND status = 'finished')"""
    )
    yield from run.rows(
        """SELECT guild_id, finished FROM guilds g
           WHERE finished != (SELECT COUNT(DISTINCT match_id) FROM results WHERE guild_id = g.guild_id)"""
    )


def the_boards_match_a_recount(run):
    kept = recount.from_tallies(run)
    counted = recount.from_results(run)
    for key in kept | counted:
        if kept.get(key) != counted.get(key):
            yield f"{key} has {kept.get(key)}, and should have {counted.get(key)}"


def the_daily_points_match_a_recount(run):
    yield from recount.wrongly_scored(run)


def each_rating_follows_from_the_last(run):
    latest = {}
    for result in run.rows("SELECT * FROM results WHERE user_id AND mu_after IS NOT NULL ORDER BY number"):
        key = _whose_rating(result)
        if key in latest and not math.isclose(latest[key], result["mu_before"]):
            yield f"{latest[key]} is followed by {result}"
        latest[key] = result["mu_after"]
    kept = {_whose_rating(row): row["mu"] for row in run.rows("SELECT * FROM ratings WHERE user_id > 0")}
    for key in kept | latest:
        if kept.get(key) != latest.get(key):
            yield f"{key} has {kept.get(key)}, and should have {latest.get(key)}"


def _whose_rating(row):
    return row["guild_id"], row["season"], row["user_id"]


async def a_restart_would_keep_the_standings(run):
    for row in run.rows("SELECT id, guild_id FROM tournaments WHERE stage = 'playing'"):
        bot = run.host.process_for(row["guild_id"]).bot
        before = bot.tournaments.in_memory(row["id"])
        stored = await tournaments.load(bot.database, row["id"])
        is_unchanged = before is not None and bot.tournaments.in_memory(row["id"]) is before
        if is_unchanged and stored.standings != before.standings:
            yield row


@at_the_end
def every_table_ends(run):
    yield from run.rows("SELECT id, mode, place, status FROM matches WHERE status != 'finished'")


@at_the_end
def every_day_is_scored(run):
    yield from run.rows("SELECT guild_id, day FROM results WHERE day IS NOT NULL AND seat = 0 AND NOT scored")


@at_the_end
def no_timed_season_is_overdue(run):
    """By the latest hour at which any server's day can close."""
    sql = "SELECT guild_id, next_season_day FROM guilds WHERE season_months > 0 AND next_season_day * ? < ?"
    yield from run.rows(sql, DAY, run.loop.timestamp() - DAY / 2 - LATE_SECONDS)


@at_the_end
def every_tournament_ends(run):
    """A weekly one in a server that has lost the bot waits for it to come back."""
    sql = "SELECT id, guild_id, stage, end_shown, next_at FROM tournaments WHERE stage != 'finished' OR NOT end_shown"
    for row in run.rows(sql):
        has_bot = any(process.bot.access.is_member(row["guild_id"]) for process in run.host.processes)
        if has_bot or not (row["next_at"] and row["end_shown"]):
            yield row


@at_the_end
async def each_result_matches_its_replay(run):
    database = run.host.processes[0].bot.database
    for table_id in run.column("SELECT id FROM matches WHERE status = 'finished'"):
        table = await matches.load(database, table_id, results)
        totals = run.column("SELECT total FROM results WHERE match_id = ? ORDER BY seat", table_id)
        if list(table.match.totals) != totals:
            yield f"match {table_id} has {totals}, and replays to {table.match.totals}"


@at_the_end
def no_public_message_offers_what_is_over(run):
    """Of those that the bot knows of: a kill or a failed commit can make it lose track of one."""
    known = run.column("SELECT message_id FROM matches UNION SELECT message_id FROM tournaments")
    for channel in run.wire.channels_of(HOME):
        for message in channel.newest_first():
            verbs = {buttons.verb_of(part) for part in buttons.parts_of(message)}
            if message.id in known and verbs & buttons.PLAY_VERBS:
                yield f"message {message.id}: {message.text[:400]}"


@at_the_end
async def whoever_was_away_was_told_of_the_ending(run):
    """Where the bot can post by itself. It knows who was away from the monkey's own record of clicks."""
    database = run.host.processes[0].bot.database
    channels = {channel.id for channel in run.wire.channels_of(HOME)}
    for match in run.rows("SELECT match_id, ended_at FROM results WHERE seat = 0 AND guild_id = ?", HOME):
        table = await matches.load(database, match["match_id"], results)
        if not (table.policy.is_public and table.channel_id in channels and len(table.people) > 1):
            continue
        for user_id in filter(None, (table.players[seat].user_id for seat in table.match.people)):
            if not any(0 <= match["ended_at"] - moment < 3 * MINUTE for moment in run.used_at[user_id]):
                run.report.counts["endings told"] += 1
                if not run.told[user_id, table.id]:
                    yield f"{user_id}, of match {table.id}"


@at_the_end
def nothing_stays_in_memory(run):
    tournament_ids = run.column("SELECT id FROM tournaments")
    for process in run.host.processes:
        bot = process.bot
        held = {
            "tables": bot.tables,
            "timers": bot.timers,
            "tasks": bot.tasks,
            "tournaments": list(filter(bot.tournaments.in_memory, tournament_ids)),
            "tables' messages": registry_of(bot).copies(),
        }
        yield from (f"{len(things)} {name}" for name, things in held.items() if len(things))


CHECKS = [
    discord_refused_nothing,
    no_table_is_overdue,
    no_tournament_is_overdue,
    no_match_outlives_its_round,
    nobody_is_dealt_a_revealed_deal,
    no_secret_match_is_judged,
    nothing_erased_is_kept,
    each_match_is_counted_once,
    the_boards_match_a_recount,
    the_daily_points_match_a_recount,
    each_rating_follows_from_the_last,
    a_restart_would_keep_the_standings,
    every_table_ends,
    every_day_is_scored,
    no_timed_season_is_overdue,
    every_tournament_ends,
    each_result_matches_its_replay,
    no_public_message_offers_what_is_over,
    whoever_was_away_was_told_of_the_ending,
    nothing_stays_in_memory,
]


async def check_all(run, is_the_end=False):
    for check in CHECKS:
        if hasattr(check, "is_for_the_end") and not is_the_end:
            continue
        found = check(run)
        details = [detail async for detail in found] if inspect.isasyncgen(found) else found
        for detail in details:
            run.fault(check.__name__, detail)
