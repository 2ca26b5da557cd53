"""A short run of the monkey. To look into a fault: `python -m benchmarks.monkey --seeds 1 --steps 720 --trace`."""

import pytest

from cogs.kit.buttons import IDS
from tests.support.monkey import acts, buttons, errands, gatherings
from tests.support.monkey.commands import discover
from tests.support.monkey.launch import run_seed
from tests.support.monkey.report import never_reached
from tests.support.monkey.schedule import LAST_STEP

SEED = 1
STEPS = 720
REPEATED_STEPS = 250


@pytest.mark.slow
def test_random_play_finds_no_fault_and_a_seed_repeats_it():
    """One test, since each of pytest's workers would make a shared run again."""
    report = run_seed(SEED, STEPS)
    assert not report.faults, "\n".join(f"{kind}\n{detail}" for kind, detail in report.faults.items())

    assert "golf start" in report.commands
    assert never_reached([report.commands]) == []
    assert named_commands() <= report.commands.keys()
    for what in (
        "played out",
        "restarts",
        "mishaps",
        "erasures",
        "screens redrawn",
        "pinged to their game",
        "daily rounds",
    ):
        assert report.counts[what], f"no {what}, so a check had nothing to look at"

    again = run_seed(SEED, REPEATED_STEPS).trace
    shared = next(number for number, line in enumerate(again) if line.endswith(LAST_STEP))
    assert again[:shared] == report.trace[:shared]


def named_commands():
    for_errands = {name for name, _ in errands.ERRANDS + errands.SETTLING_IN}
    for_gatherings = {gathering.command for gathering in gatherings.GATHERINGS}
    return for_errands | for_gatherings | acts.FAVOURITES.keys()


def test_every_verb_that_the_monkey_looks_for_is_one_of_the_bots():
    named = {buttons.MOVE, buttons.ERASE, *buttons.PLAY_VERBS}
    named.update(verb.split(":")[0] for _, verbs in errands.ERRANDS + errands.SETTLING_IN for verb in verbs)
    named.update(verb for gathering in gatherings.GATHERINGS for verb in gathering.verbs)
    assert named - IDS.keys() == set()


def test_a_command_is_found_at_any_depth():
    group = {"name": "tour", "type": 2, "options": [{"name": "join", "type": 1}]}
    registered = [
        {"name": "golf", "type": 1, "options": [group, {"name": "help", "type": 1}]},
        {"name": "putt", "type": 1},
    ]
    assert list(discover(registered)) == ["golf tour join", "golf help", "putt"]


@pytest.mark.parametrize("kind", [pytest.param(3, id="free text"), pytest.param(11, id="a file")])
def test_an_option_with_no_known_values_is_an_obstacle(kind):
    [command] = discover([{"name": "putt", "type": 1, "options": [{"name": "aim", "type": kind}]}]).values()
    [obstacle] = command.obstacles()
    assert "`aim`" in obstacle
