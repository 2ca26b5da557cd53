"""Saving and loading tournaments."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from bot.base.caller import Player
from bot.base.errors import Refusal, RefusedError
from bot.base.tasks import for_page
from bot.base.venue import Shard, Venue
from bot.boards.figures import Placing
from bot.db.database import ON_SHARD, Database, Reader, Row, Session, Statement, apply, insert, update
from bot.db.personal import Personal, Section
from bot.db.schema import IS_OPEN
from bot.rules import setup
from bot.servers import storage as guilds
from bot.tables.storage.shards import Outage
from bot.tournaments.plans import Format, Plan
from bot.tournaments.rounds import due_after_outage
from bot.tournaments.tournament import Booking, Entrant, Notices, Past, Stage, Tournament, Weekly

_IS_RUNNING = "stage IN ('sign_up', 'playing')"
_IS_SETTLED = f"end_shown = 1 AND NOT EXISTS (SELECT 1 FROM matches WHERE tournament_id = tournaments.id AND {IS_OPEN})"
_OF_A_ROUND = "FROM bookings WHERE tournament_id = $1 AND round = $2"
_BOOKINGS = f"SELECT entrant, match_id, seat {_OF_A_ROUND} ORDER BY seat, entrant"
_TOTALS = f"""SELECT match_id, seat, total, gone, played FROM results
              WHERE match_id IN (SELECT match_id {_OF_A_ROUND}) ORDER BY seat"""
_IN_GUILD = "tournament_id IN (SELECT id FROM tournaments WHERE guild_id = $1)"
_ADD_BOOKING = insert("bookings", ("tournament_id", "round", *Booking._fields))
_PUT_ENTRANT = f"""
    {insert("entrants", ("tournament_id", "number", "user_id", "name", "username", "is_in", "asked_in"))}
    ON CONFLICT (tournament_id, number) DO UPDATE
    SET name = excluded.name, username = excluded.username, is_in = excluded.is_in, asked_in = excluded.asked_in
"""


async def create(database: Database, tournament: Tournament) -> bool:
    """Store a new tournament. False if its channel has one running."""
    return await database.write([_insertion(tournament), guilds.ensure(tournament.venue.guild_id)])


async def follow(database: Database, last: Tournament, following: Tournament) -> bool:
    """Store the next of a series. False if the last has changed since it was loaded, or its channel has one running."""
    hold = "UPDATE tournaments SET version = version WHERE id = $1 AND version = $2 AND next_at IS NOT NULL"
    hand_on = "UPDATE tournaments SET next_at = NULL, version = version + 1 WHERE id = $1", (last.id,)
    async with database.transaction() as session:
        is_newest = await session.execute(hold, last.id, last.version)
        return bool(is_newest) and await apply(session, [_insertion(following), hand_on])


async def to_repeat(reader: Reader, shard: Shard, starting_by: float) -> dict[int, int]:
    """The tournaments whose successors are due, each with its server."""
    sql = f"SELECT id, guild_id FROM tournaments WHERE {ON_SHARD} AND next_at <= $3 AND NOT ({_IS_RUNNING})"
    return {row["id"]: row["guild_id"] for row in await reader.fetch(sql, *shard, starting_by)}


async def newest_of(reader: Reader, guild_id: int, series_id: int) -> int | None:
    """The id of a series' newest tournament, if the series goes on."""
    sql = "SELECT id FROM tournaments WHERE guild_id = $1 AND series_id = $2 AND next_at IS NOT NULL"
    return next((row["id"] for row in await reader.fetch(sql, guild_id, series_id)), None)


def _insertion(tournament: Tournament) -> Statement:
    venue = tournament.venue
    plan = tournament.plan
    columns = {
        "id": tournament.id,
        "guild_id": venue.guild_id,
        "channel_id": venue.channel_id,
        "organiser_id": tournament.organiser_id,
        "format": plan.format.value,
        "setup": setup.dump_setup(plan.setup),
        "rounds": plan.rounds,
        "round_length": plan.round_length,
        "scheduled": int(tournament.is_scheduled),
        "official": int(tournament.is_official),
        "locale": tournament.locale,
        **_changing_columns(tournament),
    }
    return insert("tournaments", list(columns)) + " ON CONFLICT DO NOTHING", list(columns.values())


async def save(database: Database, before: Tournament, after: Tournament) -> bool:
    """Store a change. False if something else has changed the stored tournament since it was loaded."""
    change = update("tournaments", _changing_columns(after), id=before.id, version=before.version)
    return await database.write([change, *_new_rows(before, after)])


async def save_notices(database: Database, tournament_id: int, notices: Notices) -> None:
    await database.write([update("tournaments", notices._asdict(), id=tournament_id)])


async def load(reader: Reader, tournament_id: int) -> Tournament:
    if not (rows := await reader.fetch("SELECT * FROM tournaments WHERE id = $1", tournament_id)):
        raise RefusedError(Refusal.TOURNAMENT_OVER)
    [row] = rows
    entrants = await reader.fetch("SELECT * FROM entrants WHERE tournament_id = $1 ORDER BY number", tournament_id)
    rounds: list[tuple[Booking, ...]] = []
    strokes: defaultdict[int, tuple[int | None, ...]] = defaultdict(tuple)
    no_shows = set()
    for number in range(1, row["round"] + 1):  # One query each, so that other people's can come in between.
        booked = await reader.fetch(_BOOKINGS, tournament_id, number)
        rounds.append(tuple(Booking(*booking) for booking in booked))
        for match_id, seat, total, gone, played in await reader.fetch(_TOTALS, tournament_id, number):
            strokes[match_id] += (None if gone else total,)
            if gone and not played:
                no_shows.add((match_id, seat))
    tournament = Tournament(
        venue=Venue(row["guild_id"], row["channel_id"]),
        plan=_plan(row),
        organiser_id=row["organiser_id"],
        due_at=row["due_at"],
        is_scheduled=bool(row["scheduled"]),
        is_official=bool(row["official"]),
        locale=row["locale"],
        id=tournament_id,
        secret=bytes.fromhex(row["secret"]),
        stage=Stage(row["stage"]),
        version=row["version"],
        entrants=tuple(
            Entrant(Player(e["user_id"], e["name"], e["username"]), bool(e["is_in"]), e["asked_in"]) for e in entrants
        ),
        rounds=tuple(rounds),
        strokes=dict(strokes),
        notices=Notices(*(row[name] for name in Notices._fields)),
        no_shows=frozenset(no_shows),
        rounds_with_absent=row["rounds_with_absent"],
        ended_by=row["ended_by"],
        delay=row["delay"],
        weekly=_weekly(row),
        last_winners=await _winners(reader, row["previous_id"]) if row["previous_id"] else (),
    )
    return await for_page(tournament.with_earlier_rounds_added_up)


async def without_the_erased(reader: Reader, tournament: Tournament) -> Tournament:
    """Blank any entrant erased since loading, or a match dealt from this copy would store their name again."""
    sql = "SELECT number FROM entrants WHERE tournament_id = $1 AND user_id IS NULL AND number < $2"
    entrants = list(tournament.entrants)
    for (number,) in await reader.fetch(sql, tournament.id, len(entrants)):
        entrants[number] = entrants[number]._replace(player=Player())
    return replace(tournament, entrants=tuple(entrants))


async def running_in(reader: Reader, guild_id: int) -> dict[int, int]:
    """The id of each running tournament in a server, by its channel's id."""
    rows = await reader.fetch(f"SELECT channel_id, id FROM tournaments WHERE guild_id = $1 AND {_IS_RUNNING}", guild_id)
    return {row["channel_id"]: row["id"] for row in rows}


async def unsettled(reader: Reader, shard: Shard) -> list[int]:
    """The ids of the tournaments that are running, or whose end is unshown or has left matches open."""
    sql = f"SELECT id FROM tournaments WHERE {ON_SHARD} AND NOT ({_IS_SETTLED}) ORDER BY due_at"
    return [row["id"] for row in await reader.fetch(sql, *shard)]


async def open_matches(reader: Reader, tournament_id: int) -> list[int]:
    rows = await reader.fetch(f"SELECT id FROM matches WHERE tournament_id = $1 AND {IS_OPEN}", tournament_id)
    return [row["id"] for row in rows]


async def finished(reader: Reader, guild_id: int, most: int) -> list[Past]:
    """A server's finished tournaments, newest first."""
    sql = """SELECT tournaments.*, user_id, name, username FROM tournaments
             LEFT JOIN entrants ON tournament_id = id
                 AND number = (SELECT MIN(number) FROM entrants WHERE tournament_id = id AND place = 1)
             WHERE guild_id = $1 AND stage = 'finished' ORDER BY due_at DESC LIMIT $2"""
    return [_past(row) for row in await reader.fetch(sql, guild_id, most)]


async def fill_in_places(database: Database, guild_id: int) -> None:
    """Write down the places in each finished tournament that has none yet, so that they can be read without it."""
    sql = "SELECT id FROM tournaments WHERE guild_id = $1 AND stage = 'finished' AND field IS NULL"
    for (tournament_id,) in await database.fetch(sql, guild_id):
        tournament = await load(database, tournament_id)
        medallists = {rank.player for rank in tournament.podium}
        field = "UPDATE tournaments SET field = $2 WHERE id = $1", (tournament_id, len(tournament.standings))
        place = "UPDATE entrants SET place = $3, medal = $4 WHERE tournament_id = $1 AND number = $2"
        places = [
            (place, (tournament_id, rank.player, rank.place, int(rank.player in medallists)))
            for rank in tournament.standings
            if rank.score.finished
        ]
        await database.write([field, *places])


async def placings(reader: Reader, guild_id: int, user_id: int) -> tuple[Placing, ...]:
    """A person's places in a server's tournaments, best first."""
    sql = """SELECT place, medal, field FROM entrants JOIN tournaments ON id = tournament_id
             WHERE guild_id = $1 AND user_id = $2 AND place IS NOT NULL AND field > 1 ORDER BY place, field DESC"""
    rows = await reader.fetch(sql, guild_id, user_id)
    return tuple(Placing(place, bool(medal), field) for place, medal, field in rows)


async def misnaming(reader: Reader, guild_id: int, player: Player) -> set[int]:
    """The ids of the tournaments that have this person under another name."""
    sql = """SELECT id FROM entrants JOIN tournaments ON id = tournament_id
             WHERE guild_id = $1 AND user_id = $2 AND (name != $3 OR username != $4)"""
    return {row["id"] for row in await reader.fetch(sql, guild_id, player.user_id, player.name, player.username)}


async def rename(database: Database, guild_id: int, player: Player) -> None:
    sql = f"UPDATE entrants SET name = $3, username = $4 WHERE user_id = $2 AND {_IN_GUILD}"
    await database.write([(sql, (guild_id, player.user_id, player.name, player.username))])


async def delete_unplayed(database: Database, shard: Shard) -> None:
    sql = f"DELETE FROM tournaments WHERE {ON_SHARD} AND stage != 'finished' AND next_at IS NULL AND {_IS_SETTLED}"
    await database.write([(sql, shard)])


async def make_up_for(session: Session, outage: Outage) -> None:
    sql = f"""UPDATE tournaments SET version = version + 1 WHERE {_IS_RUNNING} AND {ON_SHARD}
              RETURNING id, guild_id, stage, due_at"""
    held = await session.fetch(sql, *outage.shard)
    moved = [
        (key, due_after_outage(Stage(stage), due_at, outage.length_for(guild_id)))
        for key, guild_id, stage, due_at in held
    ]
    await session.execute_many("UPDATE tournaments SET delay = delay + $2 - due_at, due_at = $2 WHERE id = $1", moved)


async def posted(reader: Reader, guild_id: int) -> list[tuple[int, int]]:
    """The channel and message of each running tournament, newest first."""
    sql = f"""SELECT channel_id, message_id FROM tournaments
              WHERE guild_id = $1 AND {_IS_RUNNING} AND message_id IS NOT NULL ORDER BY message_id DESC"""
    return [tuple(row) for row in await reader.fetch(sql, guild_id)]


def _past(row: Row) -> Past:
    winner = Player(row["user_id"], row["name"], row["username"]) if row["user_id"] else None
    return Past(row["id"], _plan(row), row["due_at"], winner, row["field"] or 0)


def _weekly(row: Row) -> Weekly | None:
    if row["series_id"] is None:
        return None
    return Weekly(row["series_id"], row["previous_id"], row["next_at"], row["unplayed"], bool(row["is_last"]))


async def _winners(reader: Reader, tournament_id: int) -> tuple[Player, ...]:
    sql = """SELECT user_id, name, username FROM entrants
             WHERE tournament_id = $1 AND place = 1 AND medal = 1 AND user_id IS NOT NULL ORDER BY number"""
    return tuple(Player(*row) for row in await reader.fetch(sql, tournament_id))


def _plan(row: Row) -> Plan:
    return Plan(Format(row["format"]), setup.load_setup(row["setup"]), row["rounds"], row["round_length"])


def _changing_columns(tournament: Tournament) -> dict[str, object]:
    weekly = tournament.weekly
    return {
        **(weekly._asdict() | {"is_last": int(weekly.is_last)} if weekly else {}),
        "secret": tournament.secret.hex(),
        "stage": tournament.stage.value,
        "round": tournament.round,
        "due_at": tournament.due_at,
        "version": tournament.version,
        "ended_by": tournament.ended_by,
        "delay": tournament.delay,
    }


def _new_rows(before: Tournament, after: Tournament) -> Iterator[Statement]:
    for number, (old, new) in enumerate(zip_longest(before.entrants, after.entrants)):
        if new != old:
            person = new.player.user_id, new.player.name, new.player.username
            yield _PUT_ENTRANT, (after.id, number, *person, int(new.is_in), new.asked_in)
    if after.rounds:
        known = len(before.rounds[after.round - 1]) if after.round <= before.round else 0
        for booking in after.rounds[-1][known:]:
            yield _ADD_BOOKING, (after.id, after.round, *booking)


PERSONAL = Personal(
    sections=(
        Section(
            "entrants",
            "The tournaments that you joined.",
            """SELECT entrants.*, guild_id, channel_id FROM entrants JOIN tournaments ON id = tournament_id
               WHERE user_id = $1""",
            {
                "number": "Your number in the order of joining, counted from 0.",
                "is_in": "1 if the next round has a place for you.",
                "asked_in": "The round in which you last joined or came back. 0 is the sign-up.",
                "place": "Where you finished.",
                "medal": "1 if that earned a medal.",
            },
        ),
        Section(
            "bookings",
            "The seat that was kept for you in each round of those tournaments, whether or not you came.",
            """SELECT bookings.* FROM entrants JOIN bookings USING (tournament_id)
               WHERE user_id = $1 AND entrant = number ORDER BY tournament_id, round""",
            {"round": "The round, counted from 1.", "entrant": "Your number in entrants."},
        ),
        Section(
            "tournaments_organised",
            "The tournaments that you opened.",
            "SELECT id, guild_id, channel_id, format, stage, due_at FROM tournaments WHERE organiser_id = $1",
            {
                "id": "The tournament's id.",
                "format": "tables for a game night, or open for stroke play.",
                "stage": "sign_up, playing, finished, or why it did not finish.",
                "due_at": "When the sign-up or the round ends or, once the tournament is over, when it did.",
            },
        ),
    ),
    # Their points stay, with no name.
    erasure=(
        """UPDATE tournaments SET version = version + 1, organiser_id = NULLIF(organiser_id, $1)
           WHERE organiser_id = $1 OR id IN (SELECT tournament_id FROM entrants WHERE user_id = $1)""",
        # The next of a series names its winner.
        """UPDATE tournaments SET version = version + 1
           WHERE previous_id IN (SELECT tournament_id FROM entrants WHERE user_id = $1 AND place = 1)""",
        "UPDATE entrants SET user_id = NULL, name = '', username = '', is_in = 0 WHERE user_id = $1",
    ),
)
