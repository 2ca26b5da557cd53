"""The chaos test at full size: `python -m benchmarks.chaos --matches 200 --kills 100`."""

import asyncio
from tempfile import TemporaryDirectory

import typer

from tests.support import chaos


def main(matches: int = 200, kills: int = 100, seed: int = 0):
    with TemporaryDirectory() as folder:
        for name, count in asyncio.run(chaos.run(folder, seed, matches, kills)).items():
            print(f"{name}: {count}")


if __name__ == "__main__":
    typer.run(main)
