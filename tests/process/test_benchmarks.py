"""A few seconds of each benchmark, so that none goes stale unseen."""

import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks import mutation, stalls

ROOT = Path(__file__).parents[2]

SHORT_RUNS = [
    "boards --share 0.001",
    "chaos --matches 1 --kills 1",
    "clicks 2 --seconds 1 --think 0.1",
    "families --deals 2 --having wild",
    "growth open --size 10",
    "growth finished --size 2",
    "handicaps dash --deals 2 --judged 2",
    "monkey --seeds 1 --steps 20",
    "numbered --rounds 1 --holes 4 --to {folder}/weights.npz",
    "odds --holes 3",
    "playouts --positions 2 --deals 2",
    "puzzles --positions 2 --deals 2",
    "queries --matches 1000",
    "ratings --holes 3 --matches 9",
    "reasons --holes 2",
    *(f"stalls {job} --size 2" for job in stalls.JOBS),
    "strength --deals 2",
    "styles --deals 2",
    "tournaments load tables 4 --rounds 1 --think 0 --arrive-within 0 --variant four --watchers 2",
    "training flips --rounds 1 --to {folder}/weights.npz",
    "tricks --matches 2",
    "words",
]
NOT_PROGRAMS = {"bare", "earlier", "filling", "harness", "lookahead"}


@pytest.mark.parametrize("command", SHORT_RUNS)
def test_it_runs_to_the_end(command, tmp_path):
    name, *options = command.format(folder=tmp_path).split()
    program = [sys.executable, "-m", f"benchmarks.{name}", *options]
    run = subprocess.run(program, cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr[-2000:]


@pytest.mark.parametrize("subject", mutation.MODULES)
def test_the_mutation_tester_finds_its_modules(subject):
    assert list(mutation.mutants_of(subject))


def test_no_benchmark_is_left_out():
    there = {path.stem for path in (ROOT / "benchmarks").glob("[a-z]*")}
    assert there - NOT_PROGRAMS - {"mutation"} == {command.split()[0] for command in SHORT_RUNS}
