"""What makes a run repeatable and quick. The bot's parts are found in its loaded modules, wherever they live."""

import importlib
import inspect
import itertools
import secrets
import sys
from datetime import UTC, datetime
from types import SimpleNamespace

import discord

from bot.pictures.render import render
from tests.support import standin, world

DRAWN_ONE_IN = 50


def use_clock(loop):
    discord.utils.utcnow = lambda: datetime.fromtimestamp(loop.timestamp(), UTC)
    clock = SimpleNamespace(time=loop.timestamp, monotonic=loop.time)
    standin.time = clock
    world.time = clock


def seed_secrets(rng):
    secrets.token_bytes = lambda count=32: rng.randbytes(count)
    secrets.randbits = rng.getrandbits
    secrets.randbelow = rng.randrange
    secrets.choice = rng.choice


def order_sets():
    """A set of plain objects is in the order of their addresses, which differ from run to run."""
    serials = itertools.count()

    def serial_of(thing):
        return vars(thing).setdefault("_monkey_serial", next(serials))

    for kind in defined(inspect.isclass):
        if kind.__hash__ is object.__hash__ and kind.__dictoffset__:
            kind.__hash__ = serial_of


def describe_pictures():
    """A picture is sent as its description, in which the watches can read names. Few are drawn, as that is slow."""
    serials = itertools.count()
    draw = render

    def describe(drawing):
        if next(serials) % DRAWN_ONE_IN == 0:
            draw(drawing)
        return repr(drawing).encode()

    replace_everywhere({render: describe})


def defined(is_wanted):
    """The bot's own functions or classes."""
    found = [
        thing
        for module in _modules()
        for thing in vars(module).values()
        if is_wanted(thing) and thing.__module__ == module.__name__
    ]
    return list(dict.fromkeys(found))


def replace_everywhere(replacements):
    by_id = {id(old): new for old, new in replacements.items()}
    for module in _modules():
        for name, thing in list(vars(module).items()):
            if id(thing) in by_id:
                setattr(module, name, by_id[id(thing)])


def _modules():
    importlib.import_module("cogs.wiring")
    return [module for name, module in sys.modules.items() if name.startswith(("bot.", "cogs."))]
