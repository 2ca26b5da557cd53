"""The real schema is held to the privacy notice, so that no new table or column can be forgotten."""

import io
import json
import sqlite3
from contextlib import closing

import pytest

from bot.db import copying
from bot.db.database import insert
from bot.db.schema import GUILD_TABLES, MIGRATIONS
from bot.privacy import download, storage

ADA = 123456789012345678
HER_NAME = "Ada Lovelace"
NAMES = {"name", "username"}

TOO_SMALL_FOR_AN_ID = {"INTEGER", "DOUBLE PRECISION"}
NEVER_A_PERSON = {
    "any table": "guild_id channel_id message_id role_id match_id tournament_id setup locale language secret",
    "absent_removals": "fingerprint",
    "clubhouses": "made_role_id",
    "entries": "entry",
    "guilds": "channels calendar switches",
    "judgements": "holes slips",
    "learners": "best_beaten",
    "matches": "id seed rematch_of mode level status ping_id announced unseen place timed_as pause attention called "
    "marks news",
    "puzzles": "id position last_answer",
    "results": "variant",
    "saved_rules": "folded code",
    "seats": "level",
    "subscriptions": "topic",
    "synced_commands": "application_id digest",
    "tallies": "period scope",
    "tournaments": "id format stage call_id series_id previous_id",
}
"""Every other column that has room for a person's id is taken to hold one."""

SAMPLES = {("matches", "status"): "lobby", ("guilds", "setup"): "", ("guilds", "season_months"): 0}
SAMPLES |= {("guilds", column): "[]" for column in ("channels", "calendar", "switches")}
"""Where a query would pass over a row of ones, or could not read it."""

RELEASED_FIELDS = {
    "members": "guild_id user_id name username removed",
    "ratings": "guild_id season user_id mu sigma",
    "tallies": "guild_id period scope user_id matches wins holes strokes best_round cpu_holes cpu_wins",
    "people": "user_id text_mode language",
    "challenges": "user_id challenger_id made_at",
    "champions": "guild_id user_id role_id",
    "results": """guild_id number seat match_id user_id season ended_at day variant standard counted seats place won
                  total holes strokes best_hole best_round went_out went_out_lowest weight mu_before sigma_before
                  mu_after luck gone cpu_holes cpu_strokes cpu_win""",
    "entrants": "tournament_id number user_id name username is_in asked_in",
    "seats": "match_id seat user_id name username level guild_id channel_id status moves",
    "tournaments_organised": "id guild_id channel_id format stage",
}

on_sqlite_alone = pytest.mark.parametrize("address", ["sqlite"], indirect=True)


def read_schema():
    """Each table's columns and their types, in the order of their making."""
    with closing(sqlite3.connect(":memory:")) as db:
        for path in MIGRATIONS:
            db.executescript(path.read_text(encoding="utf-8"))
        tables = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {table: dict(db.execute("SELECT name, type FROM pragma_table_info(?)", (table,))) for table in tables}


def may_hold_an_id(table, column):
    cleared = f"{NEVER_A_PERSON['any table']} {NEVER_A_PERSON.get(table, '')}".split()
    return SCHEMA[table][column] not in TOO_SMALL_FOR_AN_ID and column not in {*cleared, *NAMES}


SCHEMA = read_schema()
ID_COLUMNS = [(table, column) for table in SCHEMA for column in SCHEMA[table] if may_hold_an_id(table, column)]


def value_for(table, column, hers):
    is_text = SCHEMA[table][column] == "TEXT"
    if (table, column) in hers:
        return json.dumps([ADA]) if is_text else ADA
    if column in NAMES and (table, "user_id") in hers:
        return HER_NAME
    return SAMPLES.get((table, column), "1" if is_text else 1)


async def fill(database, hers):
    """One row in every table, with her id in these columns alone."""
    async with database.transaction() as session:
        for table in reversed(SCHEMA):
            await session.execute(f"DELETE FROM {table}")
        for table, columns in SCHEMA.items():
            await session.execute(insert(table, columns), *(value_for(table, column, hers) for column in columns))


async def downloaded(database):
    file = io.BytesIO()
    await download.write(database, ADA, file)
    return json.loads(file.getvalue())


async def everything(database):
    return str([tuple(row) for table in SCHEMA for row in await database.fetch(f"SELECT * FROM {table}")])


async def test_each_column_that_can_hold_a_persons_id_is_downloaded_and_erased(database):
    assert ("matches", "barred") in ID_COLUMNS
    of_a_stranger = await downloaded(database)
    for table, column in ID_COLUMNS:
        cure = f"Declare {table}.{column} in a Personal or, if it never holds a person, add it to NEVER_A_PERSON."
        await fill(database, [(table, column)])
        assert await downloaded(database) != of_a_stranger, f"The download lacks it. {cure}"
        await storage.erase(database, ADA)
        left = await everything(database)
        assert str(ADA) not in left, f"Erasure leaves the id. {cure}"
        assert HER_NAME not in left, f"Erasure leaves the name in {table}."


def test_a_name_is_stored_only_beside_the_id_by_which_it_is_erased():
    assert [table for table, columns in SCHEMA.items() if NAMES & set(columns) and "user_id" not in columns] == []


@on_sqlite_alone
async def test_nobody_elses_row_is_downloaded_or_erased(database):
    of_a_stranger = await downloaded(database)
    await fill(database, hers=[])
    before = await everything(database)
    assert await downloaded(database) == of_a_stranger
    await storage.erase(database, ADA)
    assert await everything(database) == before


@on_sqlite_alone
async def test_the_key_explains_each_section_and_field_and_nothing_else(database):
    await fill(database, ID_COLUMNS)
    data = await downloaded(database)
    key = data["key"]
    assert list(data) == ["format", "version", "key", *key["sections"]]
    assert len(key["sections"]) == len(storage.SECTIONS), "Two sections have one name."
    for name, section in key["sections"].items():
        assert data[name], f"The query of {name} finds nothing. Add what it looks for to SAMPLES."
        fields = set(data[name][0])
        assert fields - {*section["fields"], *key["common_fields"]} == set(), f"Explain these in the fields of {name}."
        assert set(section["fields"]) - fields == set(), f"The rows of {name} lack these."


@on_sqlite_alone
async def test_a_row_with_a_persons_user_id_is_downloaded_with_all_of_its_columns(database):
    for table in (table for table, column in ID_COLUMNS if column == "user_id"):
        await fill(database, [(table, "user_id")])
        data = await downloaded(database)
        fields = {field for section in data["key"]["sections"] for row in data[section] for field in row}
        assert set(SCHEMA[table]) - fields == set(), f"The download lacks these columns of {table}."


@on_sqlite_alone
async def test_the_download_keeps_every_released_field(database):
    await fill(database, ID_COLUMNS)
    file = json.loads((await download.make(database, ADA, 2**20)).data)
    assert file["format"] == "golf-personal-data"
    assert file["version"] == 1
    for section, fields in RELEASED_FIELDS.items():
        assert set(fields.split()) <= file[section][0].keys()
    [result] = file["results"]
    assert result["ended_at"] == 1
    assert result["ended_at_text"] == "1970-01-01 00:00:01 UTC"
    assert result["day"] == 1
    assert result["day_text"] == "1970-01-02"


def test_every_table_with_a_guild_id_is_deleted_with_its_server():
    assert {table for table, columns in SCHEMA.items() if "guild_id" in columns} == set(GUILD_TABLES)


def test_every_table_is_copied_to_another_database():
    assert set(SCHEMA) == set(copying.TABLES)
