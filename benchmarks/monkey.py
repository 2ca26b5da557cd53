"""People press any button and run any command, seed after seed: `python -m benchmarks.monkey --seeds 20`."""

import math
import textwrap
import time
from typing import Annotated

import typer
from typer import Option

from tests.support.monkey.launch import run_seed
from tests.support.monkey.report import never_reached


def main(
    seeds: Annotated[int, Option(min=1, help="How many seeds to run")] = 10,
    first: Annotated[int, Option(help="The first seed")] = 1,
    steps: Annotated[int, Option(min=0, help="For each seed")] = 3000,
    minutes: Annotated[float, Option(min=0, help="Begin no further seed after this long")] = math.inf,
    processes: Annotated[int, Option(min=1, help="How many of the bot share the database, with a shard each")] = 1,
    trace: Annotated[bool, Option(help="Print every click, message and mishap")] = False,
):
    stop_at = time.monotonic() + 60 * minutes
    reports = []
    for seed in range(first, first + seeds):
        report = run_seed(seed, steps, processes)
        if trace:
            print("\n".join(report.trace))
        report.trace.clear()
        reports.append(report)
        print(report.summary, flush=True)
        print_faults(report, f"--first {seed} --seeds 1 --steps {steps} --processes {processes}")
        if time.monotonic() >= stop_at:
            break
    print("Verbs never pressed:", ", ".join(never_reached(report.verbs for report in reports)) or "none")
    print("Commands never run:", ", ".join(never_reached(report.commands for report in reports)) or "none")
    if any(report.faults for report in reports):
        raise typer.Exit(1)


def print_faults(report, options):
    for kind, detail in report.faults.items():
        print(f"  FAULT {kind}")
        print(textwrap.indent(detail, "    "))
    if report.faults:
        print(f"  To see it again: python -m benchmarks.monkey {options} --trace", flush=True)


if __name__ == "__main__":
    typer.run(main)
