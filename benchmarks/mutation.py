"""Which slips in the pure rules the tests would miss: `python -m benchmarks.mutation [SUBJECT ...]`.

It needs `pip install mutmut==3.10.0`, and works on a copy. mutmut makes one small change at a time to a function, and
runs the tests that call it. It leaves constants alone. The report has each change that passed, and then the scores.
"""

import ast
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from difflib import ndiff
from fnmatch import fnmatch
from pathlib import Path

ROOT = Path(__file__).parents[1]
PACKAGES = ["bot", "cogs", "engine"]

MODULES = {
    "tables": [f"bot/tables/{name}.py" for name in ("clock", "competition", "lobby", "pause", "play", "table", "turn")],
    "results": [
        "bot/tables/odds.py",
        "bot/boards/ratings.py",
        "bot/boards/results.py",
        "bot/boards/figures.py",
        "bot/boards/tallies.py",
        "engine/standings.py",
    ],
    "rules": [f"engine/{name}.py" for name in ("board", "codes", "hole", "rules", "scoring")] + ["bot/rules/setup.py"],
    "tournaments": [
        "bot/tournaments/plans.py",
        "bot/tournaments/rounds.py",
        "bot/tournaments/tournament.py",
        "bot/tournaments/waits.py",
        "engine/points.py",
        "engine/seating.py",
    ],
    "pings": [
        "bot/pings/turns.py",
        "bot/tables/attention.py",
        "bot/tables/length.py",
        "bot/tables/lobby.py guests_may_start_at start_as_anyone _wanting_host _without",
        "bot/tables/waiting.py",
    ],
    "daily": [
        "bot/servers/guild.py",
        "bot/clubhouse/news.py",
        "bot/daily/points.py",
        "bot/base/calendar.py",
    ],
    "coaching": [
        "bot/coaching/habits.py",
        "bot/coaching/judging.py",
        "bot/coaching/puzzles.py after answer_to _planner_agrees due_again difficulty_of",
        "bot/coaching/tour.py",
    ],
}
"""By subject. A file may be followed by the only functions that are meant, or the ends of their names."""
TESTS = [
    "tests/bot",
    *(f"tests/engine/test_{name}.py" for name in ("hole", "house_rules", "match", "points", "rules", "scoring")),
]

SETTINGS = """
[tool.mutmut]
source_paths = {packages}
only_mutate = {modules}
also_copy = ["benchmarks"]
pytest_add_cli_args_test_selection = {tests}
pytest_add_cli_args = ["-m", "pure", "-k", "not (Difficulty.HARD or back_the_same)"]  # Those take seconds.
process_isolation = "forkserver"
"""
VERDICTS = {0: "survived", 1: "caught", 33: "never called"}
"""By exit code. With any other, the tests hung or crashed, which is noticed too."""


def files(pattern):
    found = sorted(str(path.relative_to(ROOT)) for path in ROOT.glob(pattern))
    return found or sys.exit(f"MODULES has {pattern}, which is not there.")


def mutants_of(subject):
    """Each file, with a pattern for the names that mutmut gives to its changes."""
    for pattern, *functions in map(str.split, MODULES[subject]):
        for file in files(pattern):
            module = file.removesuffix(".py").replace("/", ".")
            if gone := [name for name in functions if f"{name}(" not in (ROOT / file).read_text()]:
                sys.exit(f"MODULES has {gone[0]}, which is not in {file}.")
            yield from ((file, f"{module}.x*{function}__mutmut_*") for function in functions or [""])


def with_plain_properties(source):
    """mutmut skips a decorated method, so `@property` becomes `name = property(name)`."""
    tree = ast.parse(source)
    for owner in (node for node in tree.body if isinstance(node, ast.ClassDef)):
        for method in [node for node in owner.body if isinstance(node, ast.FunctionDef) and node.decorator_list]:
            if (decorator := ast.unparse(method.decorator_list[0])).endswith("property"):
                method.decorator_list = []
                owner.body += ast.parse(f"{method.name} = {decorator}({method.name})").body
    return ast.unparse(tree)


def run_mutmut(copy, modules, patterns):
    for folder in [*PACKAGES, "benchmarks", "tests"]:
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for module in modules:
        (copy / module).write_text(with_plain_properties((ROOT / module).read_text()))
    settings = SETTINGS.format(packages=PACKAGES, modules=modules, tests=TESTS)
    (copy / "pyproject.toml").write_text((ROOT / "pyproject.toml").read_text() + settings)
    environment = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "TEST_POSTGRES")}
    command = [sys.executable, "-m", "mutmut", "run", "--max-children", "1", *patterns]
    subprocess.run(command, cwd=copy, env=environment, stdout=sys.stderr, check=True)


def report(mutated, pattern):
    """Print the changes to one module that the tests missed, and count the verdicts."""
    functions = (node for node in ast.walk(ast.parse(mutated.read_text())) if isinstance(node, ast.FunctionDef))
    lines = {function.name: ast.unparse(function).splitlines() for function in functions}
    verdicts = Counter()
    for mutant, code in json.loads(Path(f"{mutated}.meta").read_text())["exit_code_by_key"].items():
        if not fnmatch(mutant, pattern):
            continue
        verdict = "not run" if code is None else VERDICTS.get(code, "hung")
        verdicts[verdict] += 1
        if verdict != "caught":
            name = mutant.rpartition(".")[2]
            original = name.rpartition("_")[0] + "_orig"
            changed = (line for line in ndiff(lines[original][1:], lines[name][1:]) if line[0] in "+-")
            print(f"{mutant}: {verdict}", *changed, sep="\n")
    return verdicts


def main(chosen):
    if unknown := [subject for subject in chosen if subject not in MODULES]:
        sys.exit(f"There is no subject called {unknown[0]}. Choose from: {', '.join(MODULES)}.")
    subjects = {subject: list(mutants_of(subject)) for subject in chosen}
    wanted = [pair for pairs in subjects.values() for pair in pairs]
    with tempfile.TemporaryDirectory() as folder:
        run_mutmut(Path(folder), sorted({file for file, _ in wanted}), [pattern for _, pattern in wanted])
        scores = {
            subject: sum((report(Path(folder, "mutants", file), pattern) for file, pattern in pairs), Counter())
            for subject, pairs in subjects.items()
        }
    for subject, verdicts in scores.items():
        noticed = verdicts["caught"] + verdicts["hung"]
        print(f"{subject}: {noticed} of {verdicts.total()}, {noticed / verdicts.total():.1%}", dict(verdicts))


if __name__ == "__main__":
    main(sys.argv[1:] or list(MODULES))
