"""Button ids and their handlers. An id holds a verb and some fields, so a button needs no other state."""

from collections.abc import Awaitable, Callable
from functools import cached_property
from types import NoneType
from typing import Annotated, Any, Generic, TypeVarTuple, get_args

from bot.base.errors import Refusal, RefusedError
from cogs.kit.context import Context

Fields = TypeVarTuple("Fields")
Handler = Callable[[Context, *Fields], Awaitable[None]]

PREFIX = "golf"
TableId = Annotated[int, "It is named in the log, if the click fails."]

IDS: "dict[str, Id[*tuple[Any, ...]]]" = {}


class Id(Generic[*Fields]):
    """`Id[int, str]("seat")(7, "a")` is `golf:seat:7:a`. A last field that is None is left out."""

    handler: Handler[*Fields]

    def __init__(self, verb: str) -> None:
        self.verb = verb
        IDS[verb] = self

    def __call__(self, *fields: *Fields) -> str:
        written = [str(int(field) if isinstance(field, bool) else field) for field in fields if field is not None]
        return ":".join((PREFIX, self.verb, *written))

    @cached_property
    def types(self) -> tuple[Any, ...]:
        return get_args(self.__orig_class__)  # type: ignore[attr-defined]  # Set by `Id[...]()`.


def on(button: Id[*Fields]) -> Callable[[Handler[*Fields]], Handler[*Fields]]:
    """Make a function the handler of a button. mypy checks that its parameters fit the button's fields."""

    def register(handler: Handler[*Fields]) -> Handler[*Fields]:
        button.handler = handler
        return handler

    return register


def read(custom_id: str) -> tuple[Id[*tuple[Any, ...]], list[Any]]:
    """Parse an id into its button and fields. An id that fits no button is refused."""
    try:
        prefix, verb, *texts = custom_id.split(":")
        button = IDS[verb]
        left_out = [None for kind in button.types[len(texts) :] if NoneType in get_args(kind)]
        if prefix == PREFIX and len(texts) + len(left_out) == len(button.types):
            return button, [*map(_read_field, button.types, texts), *left_out]
    except (KeyError, ValueError):
        pass
    raise RefusedError(Refusal.UNKNOWN_BUTTON)


async def follow(context: Context, custom_id: str) -> None:
    button, fields = read(custom_id)
    if button.types[:1] == (TableId,):
        context.table_id = fields[0]
    await button.handler(context, *fields)


def _read_field(annotation: Any, text: str) -> Any:
    kind = next(iter(get_args(annotation)), annotation)
    if kind is bool:
        return bool(int(text))
    return getattr(kind, "parse", kind)(text)
