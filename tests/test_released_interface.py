"""What was written against a release keeps working: names, settings, the command line and metrics."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from cogs.listeners.buttons import ROUTES
from tests.support import interface
from tests.support.released import INTERFACES

ROOT = Path(__file__).parents[1]
each_release = pytest.mark.parametrize("released", INTERFACES, ids=lambda release: INTERFACES.index(release) + 1)

LOOK_UP = """
import json, pkgutil, sys
from tests.support.interface import parameters
print(json.dumps({name: parameters(pkgutil.resolve_name(name)) for name in json.load(sys.stdin)}))
"""


@each_release
def test_every_released_name_imports_and_takes_its_old_arguments(released):
    old = {f"{module}:{name}": wanted for module, names in released["names"].items() for name, wanted in names.items()}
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


@each_release
def test_every_released_setting_keeps_its_name_and_default(released):
    assert released["settings"].items() <= interface.settings().items()


@each_release
def test_every_released_subcommand_keeps_its_arguments_and_options(released):
    offered = interface.command_line()
    for command, old in released["command_line"].items():
        assert offered[command]["arguments"][: len(old["arguments"])] == old["arguments"]
        assert old["options"].items() <= offered[command]["options"].items()


def test_every_released_button_keeps_its_verb_and_fields_and_has_a_handler():
    for release in INTERFACES[1:]:  # The first release's are among the second's.
        assert release["buttons"].items() <= interface.buttons().items()
        assert release["buttons"].keys() <= ROUTES.keys()


@each_release
def test_every_released_metric_keeps_its_kind_labels_and_buckets(released):
    assert released["metrics"].items() <= interface.metric_names().items()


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


NEVER_NAMED = """
from cogs.actions.context import Context
print(Context(None, "registry", None, None, 1, 2).stages, Context.stage is Context.messages_of)
"""


def test_a_released_member_is_there_for_code_that_never_names_its_class_by_the_old_path():
    run = subprocess.run([sys.executable, "-c", NEVER_NAMED], capture_output=True, text=True, cwd=ROOT)
    assert run.stdout == "registry True\n", run.stderr


def test_a_name_that_was_never_there_is_still_an_import_error():
    with pytest.raises(ImportError, match="Podium"):
        from cogs.stage import Podium  # noqa: F401
