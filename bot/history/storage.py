"""Finding a player's past matches."""

from bot.boards.results import Result
from bot.boards.storage import results
from bot.db.database import Reader
from bot.history.listed import Occasion
from bot.tables.mode import Mode

_THEIRS = "user_id = $1 AND guild_id = $2"


async def newest(reader: Reader, guild_id: int, user_id: int, before_day: int, skip: int, most: int) -> list[Result]:
    """A player's results, less those of daily rounds from `before_day` on."""
    where = f"{_THEIRS} AND (day IS NULL OR day < $3) ORDER BY number DESC LIMIT $4 OFFSET $5"
    return await results.select(reader, where, user_id, guild_id, before_day, most, skip)


async def last_day(reader: Reader, guild_id: int, user_id: int) -> int | None:
    [(day,)] = await reader.fetch(f"SELECT MAX(day) FROM results WHERE {_THEIRS}", user_id, guild_id)
    return None if day is None else int(day)


async def occasion(reader: Reader, own: Result) -> Occasion:
    sql = """SELECT mode, tournament_id, matches.round, round_length,
                    stage = 'playing' AND tournaments.round = matches.round
             FROM matches LEFT JOIN tournaments ON tournaments.id = tournament_id WHERE matches.id = $1"""
    if not (rows := await reader.fetch(sql, own.match_id)):
        return Occasion(Mode.RATED)  # Its server is being deleted.
    [(mode, tournament_id, number, round_length, is_in_play)] = rows
    if mode != Mode.OPEN or is_in_play or own.gone:
        return Occasion(Mode(mode), number, bool(round_length))
    sql = """SELECT COUNT(*) FROM bookings JOIN results USING (match_id, seat)
             WHERE tournament_id = $1 AND round = $2 AND gone = 0 AND played = 1 AND total < $3"""
    [(ahead,)] = await reader.fetch(sql, tournament_id, number, own.total)
    return Occasion(Mode.OPEN, number, bool(round_length), ahead + 1)
