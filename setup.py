"""Compiles the catalogues into the wheel. All else about the build is in pyproject.toml."""

import sys
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py


class WithCatalogues(build_py):
    def run(self) -> None:
        super().run()
        sys.path.insert(0, str(Path(__file__).parent))
        from cogs.catalogues import catalogues_in, compiled

        for source in catalogues_in(Path(self.build_lib, "cogs", "locales")).values():
            compiled(source)


setup(cmdclass={"build_py": WithCatalogues})
