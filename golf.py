"""Runs Golf from this folder with nothing but Python. What it needs is installed in .venv.

python golf.py demo    Play in your browser
python golf.py run     Run the bot on Discord
python golf.py setup   Save the bot's token
python golf.py doctor  Check that all is well
python golf.py test    Run the quick tests. Add --slow for all of them
python golf.py lint    Check the style and the types

Any other command of golf-bot works too, such as backup."""

from __future__ import annotations  # So that an older Python gets as far as being told.

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = PROGRAMS / ("python.exe" if sys.platform == "win32" else "python")

OLDEST_PYTHON = (3, 11)
EXTRAS = {"demo": "demo", "test": "dev", "lint": "dev"}
LINTERS = (["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"], ["lint-imports"])


def main(command: str = "--help", *arguments: str) -> None:
    if command in ("help", "--help", "-h"):
        print(__doc__)
        return
    check_python()
    os.environ["GOLF_LAUNCHER"] = f"{'py' if sys.platform == 'win32' else 'python3'} golf.py"
    os.chdir(ROOT)  # A scheduler starts it elsewhere, and .env and the database are here.
    make_venv()
    install(EXTRAS.get(command, "postgres"))
    if command == "lint":
        sys.exit(max(subprocess.call([PROGRAMS / linter, *options]) for linter, *options in LINTERS))
    elif command == "test":
        hand_over("pytest", "--numprocesses", "3", "--dist", "worksteal", *arguments)
    elif command == "run":
        hand_over("bot", *arguments)
    else:
        hand_over("bot", command, *arguments)


def check_python() -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            f"Golf needs Python 3.11 or later, and this is {sys.version.split()[0]}. "
            "Get one from python.org, or choose one in your host's settings."
        )


def make_venv() -> None:
    """One that was left half made, or whose Python has since been replaced, is made again."""
    if PYTHON.exists() and subprocess.call([PYTHON, "-c", "import pip"], stderr=subprocess.DEVNULL) == 0:
        return
    if subprocess.call([sys.executable, "-m", "venv", "--clear", VENV]):
        sys.exit(f"{VENV} could not be made. On Debian, Ubuntu or a Raspberry Pi: sudo apt install python3-venv")


def install(extra: str) -> None:
    """Once, and again whenever the dependencies change or the folder moves."""
    inputs = [bytes(ROOT), (ROOT / "pyproject.toml").read_bytes(), (ROOT / "constraints.txt").read_bytes()]
    wanted = hashlib.sha256(b"".join(inputs)).hexdigest()
    stamp = VENV / f"has-{extra}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing what Golf needs in .venv. This can take a few minutes.", file=sys.stderr)
    options = ["--quiet", "--disable-pip-version-check", "--constraint", "constraints.txt"]
    if subprocess.call([PYTHON, "-m", "pip", "install", *options, "--editable", f".[{extra}]"], stdout=sys.stderr):
        sys.exit("The install failed, for the reason above. Check the network, and run this again.")
    stamp.write_text(wanted)


def hand_over(module: str, *arguments: str) -> NoReturn:
    """The module gets this process's signals, and gives its exit status."""
    command = [str(PYTHON), "-m", module, *arguments]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    # Windows cannot replace a process. Its Ctrl-C reaches both, and this one waits for the other to stop.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
