"""The lobby."""

from discord import ButtonStyle

from bot.tables.lobby import seating
from bot.tables.table import Mode, Status, Table
from cogs.screen import Button, Menu, Option, Row, Screen, button_id
from cogs.screens.rule_words import summary, variant_name
from cogs.screens.words import LEVELS, names, plain_names
from engine.rules import SEATS
from engine.seats import Level

REMOVE = "remove"

_STYLES = {
    Level.ROOKIE: "Makes mistakes. Good for a first match",
    Level.CASUAL: "Plays soundly, one step ahead",
    Level.PRO: "Plays as well as it can",
}


def lobby_screen(table: Table) -> Screen:
    if table.status is Status.EXPIRED:
        return Screen("This lobby closed, as nobody started it. Open another with `/golf start`.")
    if table.status is not Status.LOBBY:
        return Screen("This lobby was cancelled. Open another with `/golf start`.")
    players = names(table.players)
    host = table.players.index(table.host)
    seats = "\n".join(f"{seat + 1}. {name}" + " (host)" * (seat == host) for seat, name in enumerate(players))
    if table.mode is Mode.PRACTICE:
        footer = "Practice is on: everyone has a Hint button, and the match stays off the leaderboard."
    else:
        footer = "New to Golf? Practice gives you a Hint button."
    call = f"{'Anyone can **Join**. ' * (len(players) < SEATS[-1])}{players[host]} starts the match."
    return Screen(
        title=f"⛳ {variant_name(table.setup.rules.variant.name)}",
        text=f"{summary(table.setup)}\n\n{seats}\n\n{call}",
        footer=footer,
        rows=_rows(table),
    )


def _rows(table: Table) -> tuple[Row, ...]:
    has_room, practice = len(table.players) < SEATS[-1], table.mode is Mode.PRACTICE
    start = "Start" if len(table.players) >= SEATS[0] else "Start with a CPU"
    rows: list[Row] = [
        (
            Button("Join", button_id("join", table.id), ButtonStyle.primary, has_room),
            Button(start, button_id("start", table.id), ButtonStyle.success),
        ),
        (
            Button("Add CPU", button_id("cpu", table.id, seating(table)), enabled=has_room),
            Button(f"Practice: {'on' if practice else 'off'}", button_id("practice", table.id, int(not practice))),
        ),
        (
            Button("Rules", button_id("rules", table.id)),
            Button("Leave", button_id("unseat", table.id)),
            Button("Cancel", button_id("cancel", table.id)),
        ),
    ]
    if options := _seat_options(table):
        rows.append((Menu("Host: change a seat", button_id("seat", table.id, seating(table)), options),))
    return tuple(rows)


def _seat_options(table: Table) -> tuple[Option, ...]:
    options = []
    for seat, (player, name) in enumerate(zip(table.players, plain_names(table.players), strict=True)):
        if player.level:
            options += [
                Option(f"Seat {seat + 1}: change to {LEVELS[level]}", f"{seat} {level}", _STYLES[level])
                for level in Level
                if level is not player.level
            ]
        if player != table.host:
            options.append(Option(f"Seat {seat + 1}: remove {name}", f"{seat} {REMOVE}"))
    return tuple(options)
