"""Each seed runs in an interpreter of its own, as it patches libraries and leaves killed bots behind."""

import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.monkey.report import Report

PROJECT = Path(__file__).parents[3]


def run_seed(seed, steps, processes=1):
    env = {name: value for name, value in os.environ.items() if not name.upper().startswith(("GOLF_", "DISCORD_"))}
    env["PYTHONHASHSEED"] = "0"  # A set of strings then has the same order in every run.
    env["OPENBLAS_NUM_THREADS"] = "1"
    with TemporaryDirectory() as folder:
        arguments = [folder, str(seed), str(steps), str(processes)]
        subprocess.run([sys.executable, "-m", __package__, *arguments], cwd=PROJECT, env=env, check=True)
        fields = json.loads(Path(folder, "report.json").read_text(encoding="utf-8"))
    report = Report(**fields)
    report.counts = Counter(report.counts)
    return report
