"""An earlier commit: its source, and its Pro as an opponent, which is its own `golf-bot advise` behind a pipe."""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from shutil import unpack_archive
from subprocess import PIPE
from tempfile import TemporaryDirectory

from engine.ai.arena import Player
from engine.board import Phase, View
from engine.moves import READY, Move
from engine.notation import format_grid


@contextmanager
def source_of(commit: str) -> Iterator[str]:
    """A folder that holds it."""
    with TemporaryDirectory() as folder:
        archive = Path(folder, "source.zip")
        subprocess.run(["git", "archive", "--output", archive, commit], cwd=Path(__file__).parents[1], check=True)
        unpack_archive(archive, folder)
        if "orjson" not in Path(folder, "pyproject.toml").read_text():  # Or discord.py would find today's, and use it.
            Path(folder, "orjson.py").write_text("raise ModuleNotFoundError")
        yield folder


@contextmanager
def pro_of(commit: str) -> Iterator[Player]:
    with source_of(commit) as folder:
        command = [sys.executable, "-m", "bot", "advise"]  # With -m, the working directory's packages come first.
        with subprocess.Popen(command, cwd=folder, stdin=PIPE, stdout=PIPE, text=True) as process:

            def choose(view: View) -> Move:
                assert process.stdout
                if view.choices == [READY]:
                    return READY
                print(json.dumps(position(view)), file=process.stdin, flush=True)
                answer = json.loads(process.stdout.readline())
                if "error" in answer:
                    sys.exit(f"{commit} says: {answer['error']}")
                return Move.parse(answer["move"])

            yield choose


def position(view: View) -> dict[str, object]:
    """The view, as `advise` reads it."""
    board = view.board
    variant = view.board.rules.variant
    grids = view.grid, *board.grids[view.seat + 1 :], *board.grids[: view.seat]
    keys: dict[str, object] = {
        "grids": [format_grid(grid, variant.columns) for grid in grids],
        "discards": " ".join(map(str, board.discards)),
        "flip": board.phase in (Phase.OPENING, Phase.FLIPPING),
        "variant": variant.name,
        "rules": board.rules.differences,
        "turns_played": board.turns_played,
    }
    if view.held:
        keys["taken" if board.phase is Phase.TAKEN else "drawn"] = str(view.held)
    if board.out is not None and board.rules.knock:
        keys["knocked"] = (board.out - view.seat) % board.seats + 1
    return keys
