import io
import json
import sys
from types import SimpleNamespace

import pytest
import typer
from typer.testing import CliRunner

from bot.app.cli.advise import MAX_LINE_BYTES, advise, read_view
from engine.board import Phase
from tests.engine.ai.positions import position

app = typer.Typer()
app.command()(advise)

GRIDS = ["K ? 7 / ? 4 ?", "9 ? ? / 9 ? Joker"]
HIDDEN = ["? ? / K 4", "? ? / ? ?"]


def line(**keys):
    return json.dumps({"grids": GRIDS, "discards": "Q 9", **keys}).encode()


def answers(*lines, level="pro"):
    result = CliRunner().invoke(app, ["--level", level], input=b"\n".join(lines))
    assert result.exit_code == 0, result.output
    return [json.loads(answer) for answer in result.stdout.splitlines()]


@pytest.mark.parametrize("level", ["casual", "pro"])
def test_each_position_gets_a_move(level):
    assert answers(line(drawn="4"), line(), line(discards="", taken="7♥"), level=level) == [
        {"move": "swap 2"},
        {"move": "draw"},
        {"move": "swap 6"},
    ]


def test_a_byte_order_mark_and_windows_line_ends_are_read():
    assert answers(b"\xef\xbb\xbf" + line(drawn="4") + b"\r") == [{"move": "swap 2"}]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (b"{grids", "not JSON"),
        pytest.param(b"[" * 100_000, "not JSON", id="deep"),
        (b"\xff\xfe{\x00", "not UTF-8"),
        (b"[1]", "JSON object"),
        (b"{}", "grids: Field required"),
        (line(grid="K"), "no key 'grid'"),
        (line(grids="K ? 7 / ? 4 ?"), "grids: Input should be a valid list"),
        (line(grids=GRIDS[:1]), "at least 2"),
        (line(grids=GRIDS * 4), "at most 6"),
        (line(grids=[GRIDS[0], 7]), "grids.1"),
        (line(grids=[GRIDS[0], "? ? / ? ?"]), "Grid 2 is 2 by 2"),
        (line(grids=[GRIDS[0], "? ? ? / ? ?"]), "rows differ"),
        (line(grids=["K 5 7 / K 3 9", GRIDS[1]]), "all face up"),
        (line(drawn=4), "drawn: Input should be a valid string"),
        (line(drawn="11"), "'11' is not a card"),
        (line(drawn=""), "'' is not a card"),
        (line(drawn="4", taken="5"), "only one of"),
        (line(discards=""), "discards is empty"),
        (line(discards="9 9 9"), "Too many of 9"),
        (line(discards="Qh Qh"), "Too many of Q♥"),
        (line(discards="A 2 3 5 6 8 10 J Q " * 4 + "K K K 7 7 7"), "stock is empty"),
        (line(discards="A 2 3 5 6 8 10 J Q " * 4 + "K K K 7 7 7 4"), "Too many cards"),
        (line(rules={"jokers": False}), "Too many of Joker"),
        (line(flip="yes"), "flip: Input should be a valid boolean"),
        (line(flip=True), "no flip_on_discard"),
        (line(variant="seven"), "no variant 'seven'"),
        (line(rules=["J=11"]), "rules: Input should be a valid dictionary"),
        (line(rules={"mulligan": "yes"}), "no rule or card 'mulligan'"),
        (line(rules={"J": 99}), "J cannot be worth"),
        (line(rules={"lines": "all"}), "diagonals"),
        (line(knocked=2), "no knocking"),
        (line(knocked=3, rules={"knock": "yes"}), "only 2 grids"),
        (line(grids=[GRIDS[0], "A A 3 / 5 6 8"], rules={"last_turn": "no"}), "no last turn"),
        (line(grids=HIDDEN[::-1], variant="four"), "hidden hands"),
        (line(turns_played=60), "cap"),
        (line(turns_played=-1), "turns_played"),
        (line(totals=[1, 2]), "go together"),
        (line(totals=[1], holes_left=0), "each of the 2 grids"),
    ],
)
def test_a_bad_line_gets_an_error_that_names_the_cause_and_the_next_is_read(bad, cause):
    error, move = answers(bad, line(drawn="4"))
    assert cause in error["error"]
    assert move == {"move": "swap 2"}


def test_a_flip_is_an_opening_one_until_enough_cards_are_up():
    rules = {"flip_on_discard": "forced"}
    assert read_view(line(grids=["K ? ? / ? ? ?", GRIDS[1]], flip=True, rules=rules)).board.phase is Phase.OPENING
    assert read_view(line(flip=True, rules=rules)).board.phase is Phase.FLIPPING


def test_the_first_full_grid_after_the_movers_is_the_one_that_went_out():
    assert read_view(line(grids=[*GRIDS, "A A 3 / 5 6 8", "2 2 3 / 5 6 8"])).board.out == 2


def test_nobody_knocks_after_a_knock():
    good_hand = {"grids": ["K A / K A", HIDDEN[1]], "variant": "four", "turns_played": 6}
    assert answers(line(**good_hand), line(**good_hand, knocked=2)) == [{"move": "knock"}, {"move": "draw"}]


def test_a_line_over_the_limit_gets_one_error_and_the_next_is_read():
    longest = line(drawn="4").ljust(MAX_LINE_BYTES)
    assert answers(longest, longest * 3, line(drawn="4")) == [
        {"move": "swap 2"},
        {"error": "The line is too long: the limit is 100,000 bytes."},
        {"move": "swap 2"},
    ]


def test_an_endless_line_is_answered_before_it_has_been_read(monkeypatch, capsys):
    class Endless(io.RawIOBase):
        given = 0

        def readable(self):
            return True

        def readinto(self, buffer):
            self.given += len(buffer)
            if self.given > 10 * MAX_LINE_BYTES:
                raise InterruptedReadError
            buffer[:] = b"x" * len(buffer)
            return len(buffer)

    class InterruptedReadError(Exception):
        pass

    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=io.BufferedReader(Endless())))
    with pytest.raises(InterruptedReadError):
        advise()
    assert "too long" in json.loads(capsys.readouterr().out)["error"]


def test_blank_lines_are_skipped():
    position = b'{"grids": ["K 5 ? / ? ? ?", "2 9 ? / ? ? ?"], "discards": "K"}'
    result = CliRunner().invoke(app, input=b"\xef\xbb\xbf\n \r\n" + position + b"\n\n")
    assert result.output == '{"move": "take"}\n'


def test_a_card_in_round_brackets_is_known_but_face_down():
    view = position("K (5) ? / ? ? 3", "9 ? ? / ? ? 4", discards="Q", rules={"peek": 2}, peek=True)
    assert view.board.face_down(0) == [1, 2, 3, 4]
    assert [str(move) for move in view.choices] == ["peek 3", "peek 4", "peek 5"]


def test_a_numbered_grid_may_have_a_gap():
    view = position(
        "_ 5 ? 12 / _ -2 0 ? / _ ? ? 7", "? " * 10 + "-1 3", variant="numbers", discards="4 4 4", drawn="-2"
    )
    assert "swap 1" not in map(str, view.choices)
    assert view.board.stock == 150 - 21 - 4
