"""What was written against a release keeps working: buttons, settings, the command line and metrics."""

import pytest

from tests.support import interface
from tests.support.released import INTERFACES

each_release = pytest.mark.parametrize("released", INTERFACES, ids=lambda release: INTERFACES.index(release) + 1)

CHANGED_DEFAULTS = {"GOLF_BACKUP_DAYS": "7"}
"""Each has its step in CHANGELOG.md."""


@each_release
def test_every_released_setting_keeps_its_name_and_default(released):
    assert (released["settings"] | CHANGED_DEFAULTS).items() <= interface.settings().items()


@each_release
def test_every_released_subcommand_keeps_its_arguments_and_options(released):
    offered = interface.command_line()
    for command, old in released["command_line"].items():
        assert offered[command]["arguments"][: len(old["arguments"])] == old["arguments"]
        assert old["options"].items() <= offered[command]["options"].items()


def test_every_released_button_keeps_its_verb_and_fields():
    for release in INTERFACES[1:]:  # The first release's are among the second's.
        for verb, old in release["buttons"].items():
            fields = interface.buttons()[verb]
            assert fields[: len(old)] == old
            assert all(added.endswith("=") for added in fields[len(old) :])


@each_release
def test_every_released_metric_keeps_its_kind_labels_and_buckets(released):
    assert released["metrics"].items() <= interface.metric_names().items()
