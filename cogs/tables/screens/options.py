"""A lobby's Options, for its host."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.rules.setup import FULL_HOLES, QUICK_HOLES, Setup
from bot.tables.lobby import seating
from bot.tables.mode import Mode
from bot.tables.table import Status, Table
from cogs.kit import ids
from cogs.kit.language import Language, marked
from cogs.kit.screen import Button, Menu, Option, Row, Screen
from cogs.kit.words.naming import LEVELS, names_with_levels, plain_names
from cogs.kit.words.text import lines
from cogs.rules.screens.words import summary
from engine.seats import Level

REMOVE = "remove"

_STYLES = {
    Level.ROOKIE: marked("Makes mistakes. Good for a first match"),
    Level.CASUAL: marked("Plays soundly, one step ahead"),
    Level.PRO: marked("Plays as well as it can"),
}


def options_screen(table: Table, last: Setup | None, language: Language) -> Screen:
    """A lobby's Options. `last` is the setup that the host played last time."""
    if table.status is not Status.LOBBY:
        return Screen(language.say("You closed the lobby."))
    say = language.say
    is_practice = table.mode is Mode.PRACTICE
    is_quick = table.setup.holes == QUICK_HOLES and not table.setup.rules.target
    other_length = FULL_HOLES if is_quick else QUICK_HOLES
    length = language.plural("Make it {n} hole", "Make it {n} holes", other_length)
    practice = say("Practice: on") if is_practice else say("Practice: off")
    add_cpu = Button(say("Add CPU"), ids.ADD_CPU(table.id, seating(table)), enabled=not table.is_full)
    house_rules = Button(say("House rules"), ids.EDIT_RULES(table.id))
    rows: list[Row] = [
        (add_cpu, Button(length, ids.SET_HOLES(table.id, other_length))),
        (Button(practice, ids.PRACTICE(table.id, not is_practice)), house_rules),
    ]
    text = lines(language.with_commas(names_with_levels(table.players, language)), summary(table.setup, language))
    if last and last != table.setup:
        rows.append((Button(say("Use my last rules"), ids.USE_LAST_RULES(table.id)),))
    if seats := tuple(_seat_options(table, language)):
        rows.append((Menu(say("Change a seat"), ids.CHANGE_SEAT(table.id, seating(table)), seats),))
    how_to_play = Button(say("How to play"), ids.HOW_TO_PLAY(table.id))
    rows.append((how_to_play, Button(say("Close table"), ids.CANCEL(table.id), ButtonStyle.danger)))
    return Screen(text, footer=say("Practice has hints, and doesn't count."), rows=tuple(rows))


def _seat_options(table: Table, language: Language) -> Iterator[Option]:
    say = language.say
    for seat, (player, name) in enumerate(zip(table.players, plain_names(table.players, language), strict=True)):
        for level in Level:
            if player.level and level is not player.level:
                label = say("Seat {seat}: change to {level}", seat=seat + 1, level=say(LEVELS[level]))
                yield Option(label, f"{seat} {level}", say(_STYLES[level]))
        if player != table.host:
            yield Option(say("Seat {seat}: remove {name}", seat=seat + 1, name=name), f"{seat} {REMOVE}")
