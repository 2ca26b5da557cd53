"""A table as a row of `matches`, and back."""

import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from bot.base.caller import Player
from bot.base.venue import Install
from bot.db.database import Row
from bot.rules import setup
from bot.tables import clock, waiting
from bot.tables.attention import Attention
from bot.tables.mode import Mode
from bot.tables.table import Happening, Mark, News, Pause, Pinged, Posts, Status, Table
from bot.tables.turn import read_stretch
from engine.seats import cpu_named

_as_json = lru_cache(4096)(json.dumps)  # Each move compares two rows, and few of their columns differ.


def row_of(table: Table) -> dict[str, object]:
    """Every column that a table decides."""
    fixture = table.fixture
    return {
        "id": table.id,
        "guild_id": table.guild_id,
        "channel_id": table.channel_id,
        "seed": table.seed.hex(),
        "day": table.day,
        "rematch_of": table.rematch_of,
        "locale": table.locale,
        "tournament_id": fixture and fixture.tournament_id,
        "round": fixture and fixture.round,
        "unseen": _as_json(table.yet_to_arrive),
        "status": table.status.value,
        "mode": table.mode.value,
        "setup": setup.dump_setup(table.setup),
        "clock": table.turn_seconds,
        "marks": _as_json(tuple(sorted(table.marks))),
        "news": _as_json(table.news),
        "level": table.level.value,
        "barred": _as_json(table.barred),
        "shared": int(table.is_shared),
        "place": table.install.value,
        "timed_as": table.timed_as,
        "pause": _as_json(table.pause),
        "challenged": table.challenged,
        "attention": _as_json(table.attention),
        "version": table.version,
        "deadline": table.deadline,
        "closes_at": table.closes_at,
        "locked": int(table.locked),
        "message_id": table.posts.message_id,
        "ping_id": table.posts.ping_id,
        "announced": str(table.posts.announced),
        "called": _as_json(table.posts.pinged),
    }


def mode_in(modes: Iterable[Mode]) -> str:
    """An SQL condition that a match has one of these modes."""
    return f"mode IN ({', '.join(repr(mode.value) for mode in modes)})"


def wake_at(table: Table) -> float | None:
    return clock.earliest(waiting.announcement_at(table), clock.action_at(table, pace=0))


def table_of(row: Row, players: tuple[Player, ...]) -> Table:
    install = Install(row["place"])
    attention = _fields(row["attention"])
    unseen = attention.pop() if len(attention) > len(Attention._fields) else ()  # Version 1.1.0 kept some there.
    return Table(
        id=row["id"],
        guild_id=row["guild_id"],
        channel_id=row["channel_id"],
        setup=setup.load_setup(row["setup"]),
        players=players,
        mode=Mode(row["mode"]),
        level=cpu_named(row["level"]),
        day=row["day"],
        rematch_of=row["rematch_of"],
        seed=bytes.fromhex(row["seed"]),
        status=Status(row["status"]),
        version=row["version"],
        deadline=row["deadline"],
        closes_at=row["closes_at"],
        locked=bool(row["locked"]),
        posts=Posts(row["message_id"], row["ping_id"], read_stretch(row["announced"]), Pinged(*_fields(row["called"]))),
        locale=row["locale"],
        barred=tuple(json.loads(row["barred"])),
        is_shared=bool(row["shared"]),
        install=install,
        timer_id=None if row["timed_as"] == install.usually_timed_as(row["guild_id"]) else row["timed_as"],
        challenged=row["challenged"],
        marks=frozenset(map(Mark, json.loads(row["marks"]))),
        news=tuple(
            News(version, turn, Happening(what), by, tuple(to))
            for version, turn, what, by, to in json.loads(row["news"])
        ),
        pause=Pause(*_fields(row["pause"])),
        attention=Attention(*attention),
        yet_to_arrive=unseen or tuple(json.loads(row["unseen"])),
    )


def _fields(stored: str) -> list[Any]:
    return [tuple(field) if isinstance(field, list) else field for field in json.loads(stored)]
