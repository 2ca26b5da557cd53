"""golf.py. A real install takes too long for this suite, so .ci/run makes it, and here a script plays Python."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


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
