import json
from pathlib import Path

import pytest

from engine.record import MAX_BYTES, Record, RecordError
from engine.seats import Character, Level
from tests.support.holes import SEED, match, random_entries, rules

RELEASED = sorted((Path(__file__).parents[1] / "released").glob("record-*.json"))
each_released = pytest.mark.parametrize("file", RELEASED, ids=lambda file: file.stem)


@pytest.fixture(scope="module")
def text():
    chosen = rules("eight", J="11")
    entries = random_entries(match(1, levels=[Level.PRO], rules=chosen))
    return Record(chosen, 2, ["Zoë", "Pro"], [None, Level.PRO], SEED, entries).dumps()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_reads_back_however_it_was_saved(text, encoding):
    resaved = json.dumps(json.loads(text), indent=4, sort_keys=True).replace("\n", "\r\n")
    assert Record.loads(resaved.encode(encoding)).dumps() == text


@each_released
def test_a_released_record_still_replays(file):
    record = Record.loads(file.read_bytes())
    scores = json.loads(file.read_bytes())["scores"]
    assert [list(result.scores) for result in record.start().after(record.entries).results] == scores


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda r: r.update(seed="00" * 32), "seed does not match its hash"),
        (lambda r: r.update(seed="zz"), "damaged"),
        (lambda r: r["deals"][1].update(discard="Joker!"), "deals are not"),
        (lambda r: r["entries"].insert(0, "1 draw"), "Entry 1, '1 draw', is not a legal move"),
        (lambda r: r["entries"].insert(0, "9 flip 1"), "not a legal move"),
        (lambda r: r["entries"].insert(0, "cheat"), "damaged"),
        (lambda r: r["entries"].pop(), "stop before the match is over"),
        (lambda r: r["scores"][0].__setitem__(0, -99), "scores are not"),
        (lambda r: r["places"].append(1), "places are not"),
        (lambda r: r["seats"][0].update(name="Someone else"), "checksum"),
        (lambda r: r.update(version=4), "version 4.*Upgrade"),
        (lambda r: r.update(holes=99), "1 to 18 holes"),
        (lambda r: r.pop("seats"), "damaged at seats"),
        (lambda r: r.update(format="chess"), "not a Golf match record"),
    ],
)
def test_a_changed_record_is_refused_with_the_reason(text, change, message):
    record = json.loads(text)
    change(record)
    with pytest.raises(RecordError, match=message):
        Record.loads(json.dumps(record).encode())


def test_a_cut_empty_nested_or_oversized_file_is_refused(text):
    for data in (text[:500].encode(), b"", b"[" * 100_000, b"\xff\xfe\xfd"):
        with pytest.raises(RecordError, match="cut short or is not JSON"):
            Record.loads(data)
    with pytest.raises(RecordError, match="too large"):
        Record.loads(text.encode() + b" " * MAX_BYTES)


@each_released
def test_a_released_record_is_written_again_with_the_same_checksum(file):
    again = json.loads(Record.loads(file.read_bytes()).dumps())
    assert again["checksum"] == json.loads(file.read_bytes())["checksum"]


def test_only_a_match_against_one_of_the_tours_characters_takes_version_2(text):
    levels = [None, Character.NOAH]
    written = Record(rules(), 2, ["Ada", "Noah"], levels, SEED, random_entries(match(1, levels=levels[1:]))).dumps()
    assert Record.loads(written.encode()).levels == levels
    assert [json.loads(each)["version"] for each in (text, written)] == [1, 2]
    with pytest.raises(RecordError, match="needs version 2, and says 1"):
        Record.loads(json.dumps(json.loads(written) | {"version": 1}).encode())


def test_a_record_keeps_the_rules_that_the_first_release_lacked():
    chosen = rules(joker_pairs="cancel", going_out_bonus="-5", lowest_bonus="-3", lines="anywhere")
    record = Record(chosen, 2, ["Ada", "Bo"], [None, None], SEED, random_entries(match(rules=chosen)))
    assert Record.loads(record.dumps().encode()).rules == chosen
