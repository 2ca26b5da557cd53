import asyncio
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.app.cli import app
from bot.boards.storage import results
from bot.db.connect import connect
from bot.tables.live import Tables
from bot.version import VERSION
from engine.match import Entry
from engine.record import Record
from engine.rules import Rules
from tests.support.tables import play_match

RECORD = Path(__file__).parents[2] / "released" / "record-1.json"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*args, status=0):
    result = CliRunner().invoke(app, args, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def make_database():
    async def make():
        database = await connect("golf.db")
        await play_match(Tables(database, results), 1, 2)
        await database.close()

    asyncio.run(make())


@pytest.mark.parametrize(
    "grid",
    [
        ["K 5 7 / K 3 9"],
        ["k,5,7/k,3,9"],
        ["K♠ 5h 7D | king 3♣️ 9c"],
        ["K 5 7\nK 3 9\n"],
        ["[K] [5] [7]\n[K] [3] [9]"],
        ["K", "5", "7", "/", "K", "3", "9"],
    ],
)
def test_a_grid_may_be_typed_loosely(grid):
    assert run("score", *grid).splitlines() == [
        "Column 1 (K K): a set, so 0",
        "Column 2 (5 3): 5 + 3 = 8",
        "Column 3 (7 9): 7 + 9 = 16",
        "24",
    ]


@pytest.mark.parametrize(
    ("args", "score"),
    [
        (["2 7 / K 7"], -2),
        (["2 7 / K 7", "--variant", "four"], 2),
        (["Joker 2 7 7 / K 3 7 7", "--variant", "eight"], -10),
        (["J J J / Q 2 K", "--value", "Q=12", "--value", "k=-2", "--rule", "lines=rows"], 8),
        (["9 A 3 / K 9 K / 4 A 9", "--rule", "lines=all"], 9),
    ],
)
def test_the_score_stands_alone_on_the_last_line(args, score):
    assert run("score", *args).splitlines()[-1] == str(score)


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["K 5 7 / K 3"], "3, 2 cards"),
        (["K 5 11 / K 3 9"], "'11' is not a card"),
        (["K ? 7 / K 3 9"], "cannot be scored"),
        (["K 5 7 K 3 9"], "at least two rows"),
        ([" "], "no cards"),
        (["K 5 / K 3", "--variant", "nine"], "3 rows of 3"),
        (["K 5 / K 3", "--variant", "five"], "no variant 'five'"),
        (["K 5 / K 3", "--value", "K"], "equals sign"),
        (["K 5 / K 3", "--rule", "lines=all"], "diagonals"),
        (["Joker 5 / K 3", "--variant", "four"], "these rules have none"),
    ],
)
def test_a_bad_grid_or_rule_is_named(args, message):
    assert message in run("score", *args, status=1)


def test_replay_prints_the_match_and_its_hash():
    record = json.loads(RECORD.read_text())
    printed = run("replay", str(RECORD))
    assert f"Ada scores {record['scores'][1][0]} with" in printed
    assert "Bo: leave" in printed
    assert printed.splitlines()[-1] == record["seed_hash"]


def test_replay_names_what_is_wrong_with_a_file():
    Path("cut.json").write_text(RECORD.read_text()[:-99])
    assert "cut short" in run("replay", "cut.json", status=1)
    assert "cannot be read" in run("replay", "missing.json", status=1)


def test_backup_needs_a_database_and_overwrites_nothing():
    assert "no database at" in run("backup", "copy.db", status=1)
    Path("golf.db").touch()
    assert "is empty" in run("backup", "copy.db", status=1)
    assert "is empty" in run("copy-database", "postgresql://127.0.0.1:1/golf", status=1)
    make_database()
    assert "cannot be written" in run("backup", "no/such/folder.db", status=1)
    assert "Backed up" in run("backup", "copy.db")
    assert "already exists" in run("backup", "copy.db", status=1)


def test_copy_database_moves_everything_once(postgres):
    make_database()
    assert "Copied and checked" in run("copy-database", postgres)
    assert "already has data" in run("copy-database", postgres, status=1)
    assert "should read postgresql://" in run("copy-database", "other.db", status=1)


def test_replay_writes_utf_8_where_windows_would_use_a_code_page():
    command = [sys.executable, "-m", "bot", "replay", str(RECORD)]
    printed = subprocess.run(command, env={**os.environ, "PYTHONIOENCODING": "cp1252"}, capture_output=True, check=True)
    assert re.search(r"turning up \w+[♠♥♦♣]\n", printed.stdout.decode())


def test_a_records_unknown_key_cannot_write_to_the_terminal():
    Path("odd.json").write_text(json.dumps({**json.loads(RECORD.read_bytes()), "\x1b[2J\nFinal": 1}))
    assert "at ?[2J?Final" in run("replay", "odd.json", status=1)


def test_replay_prints_a_called_off_match_as_one_with_no_result():
    record = Record(Rules(), 1, ["Ada", "Bo"], [None, None], bytes(32), [Entry.parse("1 void")])
    Path("void.json").write_text(record.dumps(), encoding="utf-8")
    assert "called off, with no result\n  Ada: 0\n  Bo: 0" in run("replay", "void.json")


def test_a_ten_may_be_typed_as_its_two_letter_code():
    assert run("score", "0H 5S / KD 3C").splitlines()[-1] == "18"


def test_the_version_is_printed_and_nothing_is_run():
    assert run("--version") == f"Golf {VERSION}\n"


@pytest.mark.parametrize(
    ("arguments", "limit"),
    [
        (["score", "K " * 9000 + "/" + " K" * 9000], "the limit is 100"),
        (["arena", "--deals", str(10**20)], "1000000"),
        (["backup", "x" * 300], "name too long"),
        (["restore", "x" * 300], "name too long"),
        (["replay", "x" * 300], "name too long"),
    ],
    ids=lambda value: value[0],
)
def test_what_is_far_too_large_is_refused_with_its_limit(arguments, limit):
    make_database()
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code
    assert limit in result.output


@pytest.mark.parametrize(
    ("args", "strokes"),
    [
        (["-2 9 0 4 / -2 9 1 2 / -2 9 3 12", "--variant", "numbers"], "22"),
        (["--rules", "numbers", *["-1", "1", "_", "3", "/", "-2", "4", "_", "6", "/", "0", "7", "_", "9"]], "27"),
        (["Joker 5 7 / 9 5 K", "--rules", "`wild=Joker`"], "7"),
        (["J 5 / J 3", "--rules", "memory"], "28"),
    ],
)
def test_score_takes_a_code_a_gap_and_a_leading_minus(args, strokes):
    assert run("score", *args).splitlines()[-1] == strokes


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["K 5 / K 3", "--rules", "peak=2"], "The nearest is peek."),
        (["K 5 / K 3", "--rules", "four", "--variant", "six"], "two different forms"),
        (["_ 5 / K 3", "--rules", "sets=leave"], "a whole column"),
        (["K 5 / K 3", "--varient", "four"], "no option --varient"),
    ],
)
def test_score_names_what_is_wrong_with_its_rules(args, said):
    assert said in run("score", *args, status=1)
