"""Watching the statements that the bot sends to its database."""

from bot.db import sqlite


def count_statements(patch):
    """Returns a list, to which each statement for SQLite is added."""
    made = []
    numbered = sqlite._numbered
    patch.setattr(sqlite, "_numbered", lambda sql: made.append(sql) or numbered(sql))
    return made
