"""golf.py and main.py. A real install is too slow for this suite, so .ci/run makes it, and a script plays Python."""

import os
import pty
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "My Golf"
    (folder / ".venv/bin").mkdir(parents=True)
    for name in ("golf.py", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, folder)
    python = folder / ".venv/bin/python"
    python.write_text('#!/bin/sh\necho "$*" >> calls\ncase "$2" in bot) exit 78;; pip) test ! -e offline;; esac\n')
    python.chmod(0o755)
    return folder


def launch(project, *arguments):
    command = [sys.executable, project / "golf.py", *arguments]
    return subprocess.run(command, cwd=project.parent, capture_output=True, text=True)


def installs(project):
    return (project / "calls").read_text().count("pip install")


def test_it_runs_in_its_own_folder_and_passes_on_arguments_and_the_exit_status(project):
    assert launch(project, "demo", "--language", "de").returncode == 78
    assert (project / "calls").read_text().endswith(".[demo]\n-m bot demo --language de\n")


def test_it_installs_again_only_after_a_failure_or_a_change(project):
    (project / "offline").touch()
    assert "The install failed" in launch(project, "run").stderr
    (project / "offline").unlink()
    launch(project, "run")
    launch(project, "doctor")
    assert installs(project) == 2
    (project / "constraints.txt").write_text("rich==1")
    launch(project, "run")
    assert installs(project) == 3


def requirements_in(name):
    lines = (ROOT / name).read_text().splitlines()
    return [Requirement(line) for line in lines if not line.startswith(("#", "-"))]


def test_a_panel_installs_what_the_project_needs_at_the_versions_that_were_tested():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    needed = map(Requirement, project["dependencies"] + project["optional-dependencies"]["postgres"])
    listed = requirements_in("requirements.txt")
    assert {(each.name, each.marker) for each in listed} == {(each.name, each.marker) for each in needed}
    assert [each for each in listed if each.specifier] == []
    pinned = {canonicalize_name(each.name) for each in requirements_in("constraints.txt")}
    assert {canonicalize_name(each.name) for each in listed} <= pinned


def run_main(project, *options):
    shutil.copy(ROOT / "main.py", project)
    command = [sys.executable, *options, project / "main.py"]
    return subprocess.run(command, cwd=project.parent, stdin=subprocess.DEVNULL, capture_output=True, text=True)


def test_main_runs_the_bot_in_its_own_folder_and_asks_nothing(project):
    ran = run_main(project)
    assert ran.returncode == 78
    assert f"There is no .env in {project}" in ran.stderr
    assert "`python main.py setup`" in ran.stderr


def test_main_names_what_was_not_uploaded_or_installed(project):
    bare = ["-S", "-E"]
    assert "Upload the whole of Golf" in run_main(project, *bare).stderr
    (project / "bot").symlink_to(ROOT / "bot")
    assert "set the requirements file to requirements.txt" in run_main(project, *bare).stderr


def test_main_asks_nothing_at_a_panels_console_which_poses_as_a_terminal(tmp_path):
    for name in ("golf.py", "main.py"):
        shutil.copy(ROOT / name, tmp_path)
    keyboard, terminal = pty.openpty()
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    streams = {"stdin": terminal, "stdout": terminal, "stderr": subprocess.PIPE}
    run = subprocess.run([sys.executable, tmp_path / "main.py"], env=environment, timeout=60, **streams)
    os.close(keyboard)
    os.close(terminal)
    assert run.returncode == 78
    assert b"Put DISCORD_TOKEN=" in run.stderr
