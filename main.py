"""Runs the bot on a panel, or wherever requirements.txt is already installed. It takes golf-bot's commands too."""

import os
import sys
from pathlib import Path

from golf import ROOT, check_python


def main() -> None:
    check_python()
    os.environ["GOLF_LAUNCHER"] = "python main.py"
    os.chdir(ROOT)  # .env and the database are here.
    if sys.stdin and sys.stdin.isatty():
        # A panel's console poses as a terminal, but hides a question that has no line end, and logs what is typed.
        sys.stdin = Path(os.devnull).open()  # noqa: SIM115
    try:
        import bot.__main__  # noqa: F401
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] in ("bot", "cogs", "engine"):
            sys.exit(f"{error.name} is missing from {ROOT}. Upload the whole of Golf, with its folders.")
        sys.exit(
            f"Golf needs {error.name}, which is not installed. On a panel, set the requirements file to "
            "requirements.txt, and restart. On your own computer, use `python3 golf.py run`."
        )


if __name__ == "__main__":
    main()
