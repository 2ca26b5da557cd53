"""What a release offers to users and to scripts, as plain data. `python -m tests.support.interface` prints it."""

import asyncio
import json
from tempfile import TemporaryDirectory
from types import NoneType
from typing import get_args

import typer
from prometheus_client.metrics import MetricWrapperBase

from bot.app.cli import app
from bot.app.demo.simulator import simulate
from bot.base import metrics
from bot.settings import Settings
from cogs.kit import ids  # noqa: F401  It fills IDS.
from cogs.kit.buttons import IDS


def settings():
    return {name.upper(): repr(field.default) for name, field in Settings.model_fields.items()}


def command_line():
    """Each subcommand's arguments in order, and its options with their defaults."""
    return {
        name: {
            "arguments": [p.name for p in command.params if p.param_type_name == "argument"],
            "options": {
                flag: str(p.default)
                for p in command.params
                if p.param_type_name == "option"
                for flag in p.opts + p.secondary_opts
            },
        }
        for name, command in typer.main.get_command(app).commands.items()
    }


def metric_names():
    found = [thing for thing in vars(metrics).values() if isinstance(thing, MetricWrapperBase)]
    return {m._name: [m._type, *m._labelnames, *map(str, getattr(m, "_upper_bounds", []))] for m in found}


def buttons():
    """Each verb's fields in order, as their types, with `=` after one that an id may leave out."""
    return {verb: list(map(_field, button.types)) for verb, button in IDS.items()}


def _field(annotation):
    read_as = (get_args(annotation) or [annotation])[0]
    written_as = int if read_as is bool else read_as
    return written_as.__name__ + ("=" if NoneType in get_args(annotation) else "")


async def commands():
    """As Discord is sent them, less the translations."""
    with TemporaryDirectory() as folder:
        async with simulate(Settings(golf_database=f"{folder}/golf.db")) as env:
            return [command.to_dict(env.bot.tree) for command in env.bot.tree.get_commands()]


if __name__ == "__main__":
    offered = {
        "commands": asyncio.run(commands()),
        "buttons": buttons(),
        "settings": settings(),
        "command_line": command_line(),
        "metrics": metric_names(),
    }
    print(json.dumps(offered, indent=1))
