"""The rules that a person keeps under names of their own, which follow them everywhere."""

import unicodedata
from difflib import get_close_matches

from bot.base.errors import Refusal, RefusedError
from bot.db.database import Database
from bot.rules import storage
from engine.codes import WORDS, read_code
from engine.conflicts import WrongWordError
from engine.rules import Rules

MOST_SAVED = 10
LONGEST_NAME = 32


def folded(name: str) -> str:
    """A name as it is compared: in any case or width, and with or without the backticks that it was shown in."""
    return " ".join(unicodedata.normalize("NFKC", name).replace("’", "'").replace("`", "").casefold().split())


async def of(database: Database, user_id: int) -> dict[str, str]:
    """Each code, by its name."""
    return await storage.codes_by_name(database, user_id)


async def save(database: Database, user_id: int, name: str, rules: Rules) -> None:
    if not folded(name) or len(name) > LONGEST_NAME:
        raise RefusedError(Refusal.BAD_NAME)
    if not await storage.save(database, user_id, folded(name), name, rules.code, MOST_SAVED):
        raise RefusedError(Refusal.TOO_MANY_SAVED)


async def forget(database: Database, user_id: int, name: str) -> None:
    await storage.forget(database, user_id, folded(name))


def code_for(typed: str, named: dict[str, str]) -> str:
    """The code of the name that was typed, or else the code that was. Anything else is refused."""
    names = {folded(name): name for name in named}
    if folded(typed) in names:
        return named[names[folded(typed)]]
    try:
        read_code(typed)
    except WrongWordError as error:
        if "=" in typed:
            raise
        if like_it := get_close_matches(folded(typed), names, n=1):
            raise WrongWordError("No rules have that name.", typed, names[like_it[0]]) from error
        if not any(get_close_matches(word, WORDS, cutoff=0.7) for word in folded(typed).split()):
            raise RefusedError(Refusal.NO_SUCH_RULES) from error
        raise
    return typed
