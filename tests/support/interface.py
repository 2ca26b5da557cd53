"""What a release offers to code and to scripts, as plain data. `python -m tests.support.interface` prints it."""

import ast
import asyncio
import importlib
import inspect
import json
import pkgutil
from enum import EnumType
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

import typer
from prometheus_client.metrics import MetricWrapperBase

from bot import metrics
from bot.cli import app
from bot.settings import Settings
from bot.simulator import simulate
from cogs import ids

# An enum's are Python's own, and it describes them differently from one version to the next. These are 3.11's.
ENUM_PARAMETERS = [
    "value",
    "names=",
    *(f"keyword {name}=" for name in ("module", "qualname", "type", "start", "boundary")),
]


def parameters(thing):
    """As they are written, with `=` after one that has a default. None for what cannot be called."""
    if isinstance(thing, EnumType):
        return ENUM_PARAMETERS
    try:
        found = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return None
    marks = {"VAR_POSITIONAL": "*", "VAR_KEYWORD": "**", "KEYWORD_ONLY": "keyword "}
    return [marks.get(p.kind.name, "") + p.name + ("" if p.default is p.empty else "=") for p in found]


def accepts(new, old):
    """Whether every call that suited the old parameters suits the new ones."""
    in_order = [name.rstrip("=") for name in old if not name.startswith(("keyword ", "**"))]
    return (
        [name.rstrip("=") for name in new[: len(in_order)]] == in_order
        and all(name in new or f"{name}=" in new for name in old)
        and all(name in old or name.endswith("=") or name.startswith("*") for name in new)
    )


def names():
    """Every public function, class, member and constant, by module."""
    found = {}
    for root in ("engine", "bot", "cogs"):
        for info in pkgutil.walk_packages(importlib.import_module(root).__path__, f"{root}."):
            if not info.name.endswith("__main__"):
                found[info.name] = dict(_names_in(importlib.import_module(info.name)))
    return found


def _names_in(module):
    for node in ast.parse(Path(module.__file__).read_text(encoding="utf-8")).body:
        for name in _defined_by(node):
            if name.startswith("_") or name in ("log", "T", "P"):
                continue
            thing = getattr(module, name)
            yield name, parameters(thing) if getattr(thing, "__module__", None) == module.__name__ else None
            if isinstance(node, ast.ClassDef):
                for member in vars(thing):
                    if not member.startswith("_"):
                        yield f"{name}.{member}", parameters(getattr(thing, member))


def _defined_by(node):
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return [node.name]
    targets = node.targets if isinstance(node, ast.Assign) else [node.target] if isinstance(node, ast.AnnAssign) else []
    return [name.id for target in targets for name in ast.walk(target) if isinstance(name, ast.Name)]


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
    return {verb: [_field(kind, name) for name in kind._fields] for verb, kind in ids.KINDS.items()}


def _field(kind, name):
    annotation = kind.__annotations__[name]
    read_as = (get_args(annotation) or [annotation])[0]
    return read_as.__name__ + ("=" if name in kind._field_defaults else "")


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
        "names": names(),
    }
    print(json.dumps(offered, indent=1))
