"""Serves the table of moves. Nothing in it is imported until an old name is asked for."""

import functools
import importlib
import inspect
import pkgutil
import sys
from collections.abc import Callable, Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from operator import attrgetter
from types import ModuleType
from typing import Any

from bot.compat.moves import MEMBERS, MODULES, MOVES, Moved


class _Finder(MetaPathFinder):
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name in MODULES:
            return ModuleSpec(name, _Redirect())
        if name not in MOVES and name not in MEMBERS:
            return None
        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None)
        spec.loader = _Loader(spec.loader)
        return spec


class _Redirect(Loader):
    """Gives the very module that has moved, so that patching it by either name has the same effect."""

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = importlib.import_module(MODULES[module.__name__])


class _Loader(Loader):
    """Runs a module, if it is still there, and then gives it and its classes the names that they have lost."""

    def __init__(self, own: Loader | None) -> None:
        self._own = own

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        if self._own:
            self._own.exec_module(module)
        else:
            vars(module)["__all__"] = list(MOVES[name])
        if name in MOVES:
            vars(module)["__getattr__"] = functools.partial(_find, name)
        for owner, members in MEMBERS.get(name, {}).items():
            for old, new in members.items():
                setattr(vars(module)[owner], old, _Member(new))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._own, name)  # Tracebacks and `inspect` ask a loader for the source.


class _Member:
    """A member under another name, or a function or property elsewhere that serves as one."""

    def __init__(self, new: str) -> None:
        self._new = new

    def __get__(self, instance: object, owner: type) -> object:
        if ":" in self._new:
            return pkgutil.resolve_name(self._new).__get__(instance, owner)
        if instance is None:
            return getattr(owner, self._new, self)
        return attrgetter(self._new)(instance)


def install() -> None:
    if not any(isinstance(finder, _Finder) for finder in sys.meta_path):
        sys.meta_path.insert(0, _Finder())


@functools.cache
def _find(module: str, name: str) -> object:
    if name not in MOVES[module]:
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    move = MOVES[module][name]
    home, renamed, _ = move if isinstance(move, Moved) else Moved(move)
    thing = pkgutil.resolve_name(home.removesuffix("()") if ":" in home else f"{home}:{name}")
    if home.endswith("()"):
        return thing()
    if renamed:
        thing.__init__ = _with_old_keywords(thing.__init__, renamed)
    return thing


def _with_old_keywords(function: Callable[..., None], renamed: dict[str, str]) -> Callable[..., None]:
    def call(*args: object, **keywords: object) -> None:
        function(*args, **{renamed.get(name, name): value for name, value in keywords.items()})

    old_names = {new: old for old, new in renamed.items()}
    signature = inspect.signature(function)
    parameters = [p.replace(name=old_names.get(p.name, p.name)) for p in signature.parameters.values()]
    vars(call)["__signature__"] = signature.replace(parameters=parameters)
    return call
