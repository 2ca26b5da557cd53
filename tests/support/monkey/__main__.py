"""One seed's run, as `launch` starts it. Use `python -m benchmarks.monkey` instead."""

import json
import os
import sys
import traceback
from pathlib import Path

from tests.support.monkey import schedule
from tests.support.monkey.run import Run


def main(folder, seed, steps, processes):
    run = Run(folder, seed, processes)
    try:
        run.loop.run_until_complete(schedule.follow(run, steps))
    except Exception as error:
        run.fault(f"the run broke off: {error!r}", traceback.format_exc())
    (folder / "report.json").write_text(json.dumps(vars(run.report)), encoding="utf-8")
    os._exit(0)  # A normal exit would run the `finally` blocks of the killed bots.


if __name__ == "__main__":
    main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
