"""What moderators are asked and told."""

from collections.abc import Sequence

from bot.tables.table import Table
from cogs.screen import Menu, Option, Screen, button_id
from cogs.screens.commentary import title
from cogs.screens.notices import question
from cogs.screens.words import listed, names, plain_names


def which_table(tables: Sequence[Table]) -> Screen:
    options = tuple(
        Option(", ".join(plain_names(table.players))[:100], str(table.id), title(table) if table.started else "Lobby")
        for table in tables
    )
    return Screen("Which table should I end?", rows=((Menu("Choose a table", button_id("end"), options),),))


def ended(table: Table) -> Screen:
    return Screen(f"I ended the table of {listed(names(table.players))}. It counts for nobody.")


def season_question(season: int) -> Screen:
    text = f"End season {season}? Ratings start afresh, and `/golf leaderboard season:{season}` keeps its standings."
    return question(text, f"Start season {season + 1}", button_id("season", season + 1))


def season_started(season: int) -> Screen:
    return Screen(f"Season {season} has begun.")


def removal_question(table: Table, number: int) -> Screen:
    text = f"Remove match {number}, of {listed(names(table.players))}? Later ratings will be worked out again."
    return question(text, "Remove it", button_id("remove", number))


def removed(number: int) -> Screen:
    return Screen(f"Match {number} no longer counts, and the ratings are up to date.")
