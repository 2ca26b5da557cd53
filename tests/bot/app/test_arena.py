import re

import pytest
import typer
from typer.testing import CliRunner

from bot.app.cli.arena import arena

app = typer.Typer()
app.command()(arena)


def run(arguments):
    return CliRunner().invoke(app, f"--deals 2 --holes 2 {arguments}")


def rows(arguments):
    return re.findall(r"(\w+) +(\w+) +([+-][\d.]+ ± [\d.]+) +([\d.]+% ± [\d.]+%)", run(arguments).stdout)


def test_by_default_each_level_plays_those_below_it():
    assert [row[:2] for row in rows("")] == [("pro", "casual"), ("pro", "rookie"), ("casual", "rookie")]


def test_a_level_draws_with_itself_because_it_plays_each_deal_from_every_seat():
    assert rows("casual casual --players 4") == [("casual", "casual", "+0.00 ± 0.00", "25.0% ± 0.0%")]


def test_the_seed_and_the_rules_decide_the_result():
    standard = rows("casual rookie")
    assert rows("casual rookie") == standard
    assert rows("casual rookie --seed 1") != standard
    assert rows("casual rookie --variant nine --rule lines=all --value J=11") != standard


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("pro", "two levels"),
        ("pro champion", "champion"),
        ("--players 7", "--players"),
        ("--rule lines=all", "diagonals"),
    ],
)
def test_a_bad_option_is_refused_with_the_cause(arguments, cause):
    result = run(arguments)
    assert result.exit_code != 0
    assert cause in result.stderr
