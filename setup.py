"""Compiles the catalogues into the wheel. All else about the build is in pyproject.toml."""

import runpy
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py


class WithCatalogues(build_py):
    def run(self) -> None:
        super().run()
        for source in Path(self.build_lib, "cogs", "locales").glob("*.po"):
            runpy.run_path("cogs/catalogues.py")["compiled"](source)


setup(cmdclass={"build_py": WithCatalogues})
