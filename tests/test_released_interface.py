"""What was written against a release keeps working: names, settings, the command line and metrics."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import interface

ROOT = Path(__file__).parents[1]
RELEASED = json.loads((ROOT / "tests/released/interface-1.json").read_text(encoding="utf-8"))

LOOK_UP = """
import json, pkgutil, sys
from tests.support.interface import parameters
print(json.dumps({name: parameters(pkgutil.resolve_name(name)) for name in json.load(sys.stdin)}))
"""


def test_every_released_name_imports_and_takes_its_old_arguments():
    old = {f"{module}:{name}": wanted for module, names in RELEASED["names"].items() for name, wanted in names.items()}
    command = [sys.executable, "-c", LOOK_UP]  # A fresh process, so that no other test's imports can help.
    run = subprocess.run(command, input=json.dumps(list(old)), capture_output=True, text=True, cwd=ROOT)
    assert run.stderr == ""
    new = json.loads(run.stdout)
    assert [name for name, wanted in old.items() if wanted and not interface.accepts(new[name] or [], wanted)] == []


@pytest.mark.parametrize(
    ("new", "fits"),
    [
        (["a", "b=", "c="], True),
        (["a=", "b="], True),
        (["a", "b"], False),
        (["b=", "a"], False),
        (["a", "renamed="], False),
        (["a", "b=", "keyword c"], False),
    ],
)
def test_a_change_of_parameters_is_judged_by_the_old_calls(new, fits):
    assert interface.accepts(new, ["a", "b="]) is fits


def test_every_released_setting_keeps_its_name_and_default():
    assert RELEASED["settings"].items() <= interface.settings().items()


@pytest.mark.parametrize("command", RELEASED["command_line"])
def test_every_released_subcommand_keeps_its_arguments_and_options(command):
    old, new = RELEASED["command_line"][command], interface.command_line()[command]
    assert new["arguments"][: len(old["arguments"])] == old["arguments"]
    assert old["options"].items() <= new["options"].items()


def test_every_released_metric_keeps_its_kind_labels_and_buckets():
    assert RELEASED["metrics"].items() <= interface.metric_names().items()


OLD_CALLS = """
from bot.refusals import No, RefusedError
from bot.tables.service import *
from cogs.context import Context
from cogs.golf import Golf
from cogs.screens.notices import MOVED
from cogs.screens.words import count, listed
import bot.services.tables, cogs.actions.context

context = Context(bot=None, stages="stages", limits=None, reply=None, guild_id=1, channel_id=2, staged=["one"])
print(Tables is bot.services.tables.Tables, type(context) is cogs.actions.context.Context)
print(context.stages, context.staged, Golf(desk="desk").desk, RefusedError(No.STALE))
print(count(-1, "hole", "holes"), listed("ABC"), MOVED.text)
"""


def test_old_imports_give_todays_objects_under_their_old_names():
    run = subprocess.run([sys.executable, "-X", "utf8", "-c", OLD_CALLS], capture_output=True, text=True, cwd=ROOT)
    assert run.stdout.splitlines() == [
        "True True",
        "stages ['one'] desk STALE",
        "−1 hole A, B and C This table has moved further down the channel.",
    ], run.stderr


def test_a_name_that_was_never_there_is_still_an_import_error():
    with pytest.raises(ImportError, match="Podium"):
        from cogs.stage import Podium  # noqa: F401
