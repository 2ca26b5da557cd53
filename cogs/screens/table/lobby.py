"""The lobby."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.tables.length import minutes
from bot.tables.lobby import seating
from bot.tables.mode import Mode
from bot.tables.setup import FULL_HOLES, QUICK_HOLES
from bot.tables.table import Status, Table
from cogs import ids
from cogs.language import ENGLISH, Language, marked
from cogs.screen import Button, Menu, Option, Row, Screen
from cogs.screens.table.counting import whether_rated
from cogs.screens.words.naming import LEVELS, names, plain_names
from cogs.screens.words.rule_words import summary, variant_name
from cogs.screens.words.text import lines, sentences
from engine.rules import SEATS
from engine.seats import Level

REMOVE = "remove"

_STYLES = {
    Level.ROOKIE: marked("Makes mistakes. Good for a first match"),
    Level.CASUAL: marked("Plays soundly, one step ahead"),
    Level.PRO: marked("Plays as well as it can"),
}


def lobby_screen(table: Table, language: Language = ENGLISH) -> Screen:
    say = language.say
    if table.status is Status.EXPIRED:
        return Screen(say("This lobby closed, as nobody started it. Open another with `/golf start`."))
    if table.status is not Status.LOBBY:
        return Screen(say("This lobby was cancelled. Open another with `/golf start`."))
    players = list(names(table.players, language))
    host = table.players.index(table.host)
    call = sentences(_who_may_join(table, language), say("{name} starts the match.", name=players[host]))
    length = length_line(table, language)
    players[host] = say("{name} (host)", name=players[host])
    seats = lines(*(f"{number}. {name}" for number, name in enumerate(players, 1)))
    if table.mode is Mode.PRACTICE:
        footer = say("Practice is on: everyone has a Hint button.")
    else:
        footer = say("New to Golf? Practice gives you a Hint button.")
    return Screen(
        title=f"⛳ {variant_name(table.setup.rules.variant.name, language)}",
        text=f"{length}\n{summary(table.setup, language)}\n{whether_rated(table, language)}\n\n{seats}\n\n{call}",
        footer=footer,
        rows=_rows(table, language),
    )


def length_line(table: Table, language: Language) -> str:
    return language.plural("⏱️ About {n} minute of play", "⏱️ About {n} minutes of play", minutes(table))


def _who_may_join(table: Table, language: Language) -> str:
    if len(table.players) == SEATS[-1]:
        return ""
    if table.yet_to_join:
        awaited = language.listed(names(table.yet_to_join, language))
        return language.say("A rematch: waiting for {names} to **Join**.", names=awaited)
    return language.say("Anyone can **Join**.", note="Join is a button. Quote its label, and do not inflect it.")


def _rows(table: Table, language: Language) -> tuple[Row, ...]:
    has_room = len(table.players) < SEATS[-1]
    practice = table.mode is Mode.PRACTICE
    say = language.say
    start = say("Start") if len(table.players) >= SEATS[0] else say("Start with a CPU")
    is_quick = table.setup.holes == QUICK_HOLES and not table.setup.rules.target
    other_length = FULL_HOLES if is_quick else QUICK_HOLES
    rows: list[Row] = [
        (
            Button(say("Join"), str(ids.Join(table.id)), ButtonStyle.primary, has_room),
            Button(
                start, str(ids.Start(table.id)), ButtonStyle.secondary if table.yet_to_join else ButtonStyle.success
            ),
        ),
        (
            Button(say("Add CPU"), str(ids.AddCpu(table.id, seating(table))), enabled=has_room),
            Button(
                say("Practice: on") if practice else say("Practice: off"),
                str(ids.Practice(table.id, int(not practice))),
            ),
        ),
        (
            Button(
                language.plural("Make it {n} hole", "Make it {n} holes", other_length),
                str(ids.SetHoles(table.id, other_length)),
            ),
            Button(say("House rules"), str(ids.EditRules(table.id))),
        ),
        (
            Button(say("How to play"), str(ids.HowToPlay(table.id))),
            Button(say("Leave"), str(ids.Unseat(table.id))),
            Button(say("Cancel", context="call it off"), str(ids.Cancel(table.id))),
        ),
    ]
    if options := tuple(_seat_options(table, language)):
        rows.append((Menu(say("Host: change a seat"), str(ids.ChangeSeat(table.id, seating(table))), options),))
    return tuple(rows)


def _seat_options(table: Table, language: Language) -> Iterator[Option]:
    say = language.say
    for seat, (player, name) in enumerate(zip(table.players, plain_names(table.players, language), strict=True)):
        for level in Level:
            if player.level and level is not player.level:
                label = say("Seat {seat}: change to {level}", seat=seat + 1, level=say(LEVELS[level]))
                yield Option(label, f"{seat} {level}", say(_STYLES[level]))
        if player != table.host:
            yield Option(say("Seat {seat}: remove {name}", seat=seat + 1, name=name), f"{seat} {REMOVE}")
