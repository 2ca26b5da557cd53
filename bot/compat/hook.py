"""Serves the table of moves. Nothing in it is imported until an old name is asked for."""

import functools
import inspect
import pkgutil
import sys
from collections.abc import Callable, Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from operator import attrgetter
from types import ModuleType
from typing import Any

from bot.compat.moves import MOVES, Moved


class _Finder(MetaPathFinder):
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in MOVES:
            return None
        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None)
        spec.loader = _Loader(spec.loader)
        return spec


class _Loader(Loader):
    """Runs a module, if it is still there, and then lets it answer to the names that it has lost."""

    def __init__(self, own: Loader | None) -> None:
        self._own = own

    def exec_module(self, module: ModuleType) -> None:
        if self._own:
            self._own.exec_module(module)
        else:
            vars(module)["__all__"] = list(MOVES[module.__name__])
        vars(module)["__getattr__"] = functools.partial(_find, module.__name__)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._own, name)  # Tracebacks and `inspect` ask a loader for the source.


def install() -> None:
    if not any(isinstance(finder, _Finder) for finder in sys.meta_path):
        sys.meta_path.insert(0, _Finder())


@functools.cache
def _find(module: str, name: str) -> object:
    if name not in MOVES[module]:
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    move = MOVES[module][name]
    home, renamed, members = move if isinstance(move, Moved) else Moved(move)
    thing = pkgutil.resolve_name(home.removesuffix("()") if ":" in home else f"{home}:{name}")
    if home.endswith("()"):
        return thing()
    if renamed:
        thing.__init__ = _with_old_keywords(thing.__init__, renamed)
    for old, new in {**renamed, **members}.items():
        setattr(thing, old, _alias(thing, new))
    return thing


def _with_old_keywords(function: Callable[..., None], renamed: dict[str, str]) -> Callable[..., None]:
    def call(*args: object, **keywords: object) -> None:
        function(*args, **{renamed.get(name, name): value for name, value in keywords.items()})

    old_names, signature = {new: old for old, new in renamed.items()}, inspect.signature(function)
    parameters = [p.replace(name=old_names.get(p.name, p.name)) for p in signature.parameters.values()]
    vars(call)["__signature__"] = signature.replace(parameters=parameters)
    return call


def _alias(owner: type, new: str) -> object:
    """A member under another name, or a function elsewhere that serves as one."""
    if ":" in new:
        return pkgutil.resolve_name(new)
    member = getattr(owner, new, None)
    return member if inspect.isfunction(member) else property(attrgetter(new))
